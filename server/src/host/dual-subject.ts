import { readFile } from 'node:fs/promises';
import { dirname, extname, isAbsolute, join, resolve } from 'node:path';
import { DualRecord } from '../../../shared/src/dual';
import type { Result } from '../engine/scoring/checker';
import { sha256Of } from '../engine/text/hash';
import { defineMessages } from '../engine/text/message';
import type { Deliverables, Kept, Subject } from '../workflows/dual/ports';
import { Files } from './files';
import { recordRulings } from './learning/rulings';
import { isInside, portablePath } from './paths';
import { Refusal } from '../engine/text/refusal';
import { isExtracted } from './sources';
import { Archive } from './store/archive';
import { Store } from './store/store';
import type { Workspace } from './workspace';

const say = defineMessages('dual/subject', {
  unsaved: {
    en: 'Save the document first: the record of a dual verification names its path.',
    zh: '请先保存文档：双模校核的记录需要写明其路径。',
  },
});

const RECORD = 'record.json';
const PAGE_ENDING = /\.html?$/;

/** A file as the subject of dual verification. Throws a Refusal for a buffer that has none. */
export async function subjectOf(path: string, workspace: Workspace): Promise<Subject> {
  if (!isAbsolute(path)) throw new Refusal(say.unsaved());
  const root = await workspace.rootOf(path);
  const store = new Store(root);
  const archive = new Archive(store);
  // A run must not be paid for if its record cannot be kept.
  await Promise.all([store.pathOf('archive', '.'), store.pathOf('reports', '.')]);
  const pathOf = (file: string) => portablePath(root, file);

  // Each check looks at the disk again, whatever a watcher has reported, and redoes only what has changed there.
  let last: Result | undefined;
  async function check(): Promise<Result | undefined> {
    for (const file of last ? [root, ...last.snapshot.evidence.sources.map((source) => source.path)] : [])
      workspace.changed(file);
    return (last = await workspace.check(path, undefined, { isKept: true }));
  }

  async function keep(deliverables: Deliverables, text?: string): Promise<Kept> {
    const { id: run, revision, verdict } = deliverables.record;
    const snapshot = text === undefined ? {} : await snapshotOf(path, text);
    await archive.add({ run, revision, document: pathOf(path), verdict }, { ...snapshot, ...filesOf(deliverables) });
    return publish(deliverables);
  }

  async function publish(deliverables: Deliverables): Promise<Kept> {
    const contents = filesOf(deliverables);
    const copy = async (name: keyof typeof contents) => {
      const inZone = `${deliverables.record.id}/${name}`;
      const file = await store.pathOf('reports', inZone);
      const isCurrent = (await readFile(file, 'utf8').catch(() => undefined)) === contents[name];
      return isCurrent ? file : store.write('reports', inZone, contents[name]);
    };
    const [record, report, brief] = await Promise.all([copy(RECORD), copy('report.md'), copy('brief.md')]);
    return { record: deliverables.record, files: { record, report, brief } };
  }

  /** A ruling may come after the text has changed. The archive has the text that it is about. */
  async function resultOf({ id, object }: DualRecord): Promise<Result | undefined> {
    const now = await check();
    if (!now || sha256Of(now.snapshot.document.text) === object.sha256) return now;
    const name = `snapshot${isExtracted(path) ? '.txt' : extname(path)}`;
    const entry = await archive.last(
      ({ run, files }) => run === id && Object.keys(files).some((file) => file.endsWith(name)),
    );
    const text = entry && (await archive.read(entry, name));
    return text ? workspace.trialsOf(now)(text) : undefined;
  }

  return {
    async learn(record, rulings) {
      const result = await resultOf(record).catch(() => undefined);
      if (result) await recordRulings(workspace, result, record, rulings);
    },
    pathOf,
    keep,
    publish,
    now: () => new Date(),
    check,
    deadAmong: (links) => deadAmong(links, dirname(path), root),
    // It comes from the archive, so that an edit to the working copy cannot become a verdict.
    async lastRecord() {
      const entry = await archive.last(({ document }) => document === pathOf(path));
      const json = entry && (await archive.read(entry, RECORD));
      return json ? DualRecord.safeParse(JSON.parse(json)).data : undefined;
    },
  };
}

const filesOf = ({ record, report, brief }: Deliverables) => ({
  [RECORD]: `${JSON.stringify(record, null, 2)}\n`,
  'report.md': report,
  'brief.md': brief,
});

/** What was reviewed of a PDF or DOCX is its text, so both are kept. */
async function snapshotOf(path: string, text: string): Promise<Record<string, string | Buffer>> {
  const name = `snapshot${extname(path)}`;
  return isExtracted(path) ? { [name]: await readFile(path), 'snapshot.txt': text } : { [name]: text };
}

/** Links that leave the root are not followed. A site may build `page` or `page.html` from `page.md`. */
async function deadAmong(links: ReadonlySet<string>, folder: string, root: string): Promise<Set<string>> {
  const files = new Files();
  const dead = new Set<string>();
  for (const link of links) {
    const target = link.startsWith('/') ? join(root, link) : resolve(folder, link);
    if (!isInside(root, target)) continue;
    if (!(await files.exists(target)) && !(await files.exists(`${target.replace(PAGE_ENDING, '')}.md`))) dead.add(link);
  }
  return dead;
}
