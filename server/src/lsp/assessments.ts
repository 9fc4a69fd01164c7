import type { CancellationToken } from 'vscode-languageserver';
import type { AssessParams, StoredAssessment } from '../../../shared/src/assessment-protocol';
import { Bench } from '../host/assessment/bench';
import { keepAssessment, listAssessments, readAssessment } from '../host/assessment/stored';
import { isFolder } from '../host/paths';
import { assess } from '../workflows/assess/assess';
import { rowsOf } from '../workflows/assess/corpora';
import { PROBE_ROWS } from '../workflows/assess/probes';
import { reportPage } from '../workflows/assess/report/page';
import { stageNames } from '../workflows/assess/wording/terms';
import { gradeInWords, subjectOf } from '../workflows/assess/wording/verdict';
import type { Context } from './context';
import { reportProgress, signalOf } from './progress';
import { fileUri, pathOf } from './uris';

const MOST_LISTED = 20;

export async function storedNear(context: Context, near: string): Promise<StoredAssessment[]> {
  const { tell } = context;
  const stored: StoredAssessment[] = [];
  for (const path of (await listAssessments(await rootNear(context, near))).slice(0, MOST_LISTED)) {
    const read = await readAssessment(path).catch(() => undefined);
    if (!read) continue;
    stored.push({
      uri: fileUri(path),
      created: read.created,
      subject: tell(subjectOf(read)),
      grade: tell(gradeInWords(read)),
    });
  }
  return stored;
}

export async function assessOffline(context: Context, params: AssessParams, token: CancellationToken): Promise<string> {
  const { connection, tell, locale } = context;
  const { workDoneToken } = params;
  const signal = signalOf(token);
  const paths = params.corpora.map((uri) => pathOf(uri));
  const bench = await Bench.in(await rootNear(context, params.near));
  const corpora = await bench.corpora(paths);
  const rows = rowsOf(corpora);
  const assessee = bench.offline();
  const assessment = await assess({
    ...{ assessee, corpora, signal },
    probes: PROBE_ROWS.offline,
    rivals: assessee.kind === 'rules' ? [] : [bench.offline('rules')],
    documents: await bench.documents(paths, signal),
    settings: Object.keys(bench.settings),
    now: new Date(),
    onProgress: (stage, done, total) =>
      reportProgress(connection, workDoneToken, `${tell(stageNames[stage]())} ${done}/${total}`),
  });
  return fileUri((await keepAssessment(bench.root, assessment, rows, locale)).json);
}

export const pageOf = async ({ locale }: Context, uri: string): Promise<string> =>
  reportPage(await readAssessment(pathOf(uri)), locale);

async function rootNear({ workspace }: Context, near: string): Promise<string> {
  const path = pathOf(near);
  return (await isFolder(path)) ? workspace.rootOfFolder(path) : workspace.rootOf(path);
}
