import { resolve } from 'node:path';
import { SIDES } from '../../../shared/src/dual';
import { defineMessages } from '../engine/text/message';
import { subjectOf } from '../host/dual-subject';
import { Refusal } from '../engine/text/refusal';
import { reasonOf } from '../host/refusal';
import { Workspace } from '../host/workspace';
import { objectOf, resend, rule } from '../workflows/dual/disputes';
import type { Kept, Reviewers, Subject } from '../workflows/dual/ports';
import { verify } from '../workflows/dual/verify';
import { usageOf } from '../workflows/dual/wording/findings';
import { stageName } from '../workflows/dual/wording/terms';
import type { DualOptions } from './commands/dual';
import { EXIT } from './exit-code';
import { Models } from './models';
import { summaryOf } from './output/dual';
import { ask, canAsk, display, inWords, note, print, printJson, shownPaths } from './terminal';

const say = defineMessages('cli/dual', {
  noRun: {
    en: 'There is no intact record of a dual verification of {name}. Run "plumbline dual" on it first.',
    zh: '没有 {name} 的完好校核记录。请先对其运行“plumbline dual”。',
  },
  both: { en: '{id} cannot be both upheld and dismissed.', zh: '{id} 不能既成立又不成立。' },
  evidence: {
    en: 'This draft has no source. Give the path of one, or press Enter to have the models judge from their own knowledge: ',
    zh: '此文稿没有来源。请输入来源路径，或直接回车，让模型凭自身知识判断：',
  },
});

/** `plumbline dual`. With no verdict it prints why, and as JSON a `verdict` of `null`. */
export async function verifyFile(file: string, options: DualOptions): Promise<number> {
  const path = resolve(file);
  const isJson = options.format === 'json';
  try {
    const kept = await run(path, options);
    await (isJson ? printJson({ ...kept.record, files: shownPaths(kept.files) }) : print(summaryOf(kept)));
    return kept.record.verdict === 'PASS' ? EXIT.passed : EXIT.failed;
  } catch (error) {
    const reason = reasonOf(error, display.pathOf(path));
    note(reason);
    if (isJson) await print(`${JSON.stringify({ version: 1, verdict: null, error: inWords(reason) })}\n`);
    return EXIT.incomplete;
  }
}

async function run(path: string, options: DualOptions): Promise<Kept> {
  const { source: sources, kind, uphold = [], dismiss = [] } = options;
  const workspace = new Workspace({ settings: { kind }, sources });
  const subject = await subjectOf(path, workspace);
  const withReviewers = async (work: (reviewers: Reviewers) => Promise<Kept>) => {
    const models = await Models.load(options);
    const kept = await models.during(() => work(reviewersOf(models, path, workspace, options)));
    for (const usage of usageOf(kept.record)) note(usage);
    return kept;
  };
  if (!options.resend && !uphold.length && !dismiss.length) return withReviewers((both) => verify(subject, both));

  const conflict = uphold.find((id) => dismiss.includes(id));
  if (conflict) throw new Refusal(say.both({ id: conflict }));
  const last = await lastRecordOf(subject, path);
  const rulings = [...uphold, ...dismiss].map((id) => {
    return { subject: id, decision: uphold.includes(id) ? 'uphold' : 'dismiss', note: options.note } as const;
  });
  const ruled = rulings.length ? await rule(subject, last, rulings) : undefined;
  return ruled && !options.resend ? ruled : withReviewers((both) => resend(subject, ruled?.record ?? last, both));
}

/** A script would take exit code 0 for a pass of the file as it is now, so the file must be the one verified. */
async function lastRecordOf(subject: Subject, path: string) {
  const record = await subject.lastRecord();
  if (!record) throw new Refusal(say.noRun({ name: display.pathOf(path) }));
  await objectOf(subject, record);
  return record;
}

function reviewersOf(models: Models, path: string, workspace: Workspace, { yes }: DualOptions): Reviewers {
  const { settings, pair } = models.routes;
  const [a, b] = pair;
  const runs = { a: models.start(a), b: models.start(b) };
  return {
    ...runs.a.options,
    routes: { a: runs.a.route, b: runs.b.route },
    allowSharedGateway: settings.allowSharedGateway,
    askForEvidence: canAsk() && !yes ? () => askForSource(path, workspace) : undefined,
    async consent(destinations) {
      for (const side of SIDES) await models.announce(runs[side], display.pathOf(path), destinations[side].tokens);
      return true;
    },
    onStage(stage) {
      if (process.stderr.isTTY) note(stageName(stage));
    },
  };
}

async function askForSource(path: string, workspace: Workspace): Promise<boolean> {
  const answer = await ask(say.evidence());
  if (answer?.trim()) workspace.setLocalSources(path, [{ path: answer.trim() }]);
  return answer !== undefined;
}
