import { join } from 'node:path';
import { CONFIG_FILE, type Settings } from '../../../../shared/src/config';
import { isFaulty, originOf, type Row } from '../../../../shared/src/corpus';
import type { LearningRecord, PreferenceFormat } from '../../../../shared/src/learning';
import type { LearningView } from '../../../../shared/src/learning-protocol';
import { defineMessages, render, type Locale } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { exampleOfRecord, exampleOfRow } from '../../workflows/learning/adapter/examples';
import { adapterLessons } from '../../workflows/learning/adapter/proposals';
import { gatedInRecords, gatedOfRow } from '../../workflows/learning/policy/examples';
import { policyLessons } from '../../workflows/learning/policy/proposals';
import { linesOf, pairsIn } from '../../workflows/learning/preferences';
import { idOf, type Lessons } from '../../workflows/learning/proposal';
import { judgementsIn } from '../../workflows/learning/rows';
import { ruleLessons } from '../../workflows/learning/rules/proposals';
import { proposalViewOf } from '../../workflows/learning/view';
import { readCorpus, shuffled } from '../corpus/reader';
import { RowChecker } from '../corpus/row-checker';
import type { FileEdit } from '../project';
import { Store } from '../store/store';
import type { Workspace } from '../workspace';
import { Changes } from './changes';
import { readRecords } from './records';

const say = defineMessages('learning', {
  summary: {
    en: 'Records: {records}, of which judged by a person: {judged}.',
    zh: '共 {records} 条记录，其中 {judged} 条经人判断。',
  },
  withCorpus: { en: '{summary} Labelled rows: {rows}.', zh: '{summary}另有 {rows} 条标注语料。' },
  sampled: { en: 'Only a sample of {most} of the {rows} rows was used.', zh: '{rows} 条语料中只抽取了 {most} 条。' },
  none: {
    en: 'Nothing is recorded yet. Accept fixes and rewrites, mark findings as correct and missed faults as wrong, or learn from a labelled corpus.',
    zh: '尚无记录。请接受修复或改写、把误报标为无误、把漏报标为有误，或从标注语料中学习。',
  },
  off: { en: 'Recording is turned off in plumbline.json.', zh: 'plumbline.json 中已关闭记录。' },
  damaged: {
    en: 'Records that could not be read, and were passed over: {count}, such as .plumbline/learning/{name}.',
    zh: '有 {count} 条记录无法读取，已跳过，例如 .plumbline/learning/{name}。',
  },
  noPairs: {
    en: 'There is nothing to export: a pair takes an accepted fix, rewrite or correction.',
    zh: '没有可导出的内容：每个偏好对都需要一次已接受的修复、改写或更正。',
  },
});

const MOST_ROWS = 600;

/** What can be learned in one workspace root. Its methods throw what `reasonOf` puts into words. */
export class Learner {
  readonly changes: Changes;

  /** `path` is any file of the root. `save` writes an edit to `plumbline.json`. */
  static async of(workspace: Workspace, path: string, save: (edit: FileEdit) => Promise<unknown>): Promise<Learner> {
    return new Learner(workspace, await workspace.rootOf(path), save);
  }

  private constructor(
    private readonly workspace: Workspace,
    readonly root: string,
    save: (edit: FileEdit) => Promise<unknown>,
  ) {
    this.changes = new Changes(workspace, root, save);
  }

  /** Proposes, and changes no setting. */
  async learn(corpora: readonly string[], locale: Locale): Promise<{ view: LearningView; records: LearningRecord[] }> {
    const settings = await this.settings();
    const rows = shuffled((await Promise.all(corpora.map(readCorpus))).flat());
    const { records, damaged } = await readRecords(this.root);
    const lessons = await lessonsOf(records, rows.slice(0, MOST_ROWS), settings);
    const proposals = lessons.flatMap((some) => some.proposals);
    await this.changes.offer(
      proposals.map((proposal) => {
        const title = { en: render(proposal.title, 'en'), zh: render(proposal.title, 'zh') };
        return { id: idOf(proposal), title, edits: [...proposal.edits] };
      }),
    );
    const summary = say.summary({ records: records.length, judged: judgementsIn(records).length });
    const notes = [
      ...(settings.learning ? (records.length || rows.length ? [] : [say.none()]) : [say.off()]),
      ...damaged.slice(0, 1).map((name) => say.damaged({ name, count: damaged.length })),
      ...(rows.length > MOST_ROWS ? [say.sampled({ most: MOST_ROWS, rows: rows.length })] : []),
      ...lessons.flatMap((some) => some.notes),
    ];
    const accepted = await this.changes.accepted();
    const view: LearningView = {
      version: 1,
      isRecording: settings.learning,
      summary: render(rows.length ? say.withCorpus({ summary, rows: rows.length }) : summary, locale),
      proposals: proposals.map((proposal) => proposalViewOf(proposal, locale)),
      notes: notes.map((note) => render(note, locale)),
      accepted: accepted.map(({ id, title, timestamp }) => ({ id, title: title[locale], timestamp })),
      pairs: pairsIn(records).length,
    };
    return { view, records };
  }

  /** Neither format has room for a version, so the file's name carries it. */
  async export(format: PreferenceFormat): Promise<{ path: string; count: number }> {
    const pairs = pairsIn((await readRecords(this.root)).records);
    if (!pairs.length) throw new Refusal(say.noPairs());
    const path = await new Store(this.root).write('exports', `dpo-${format}.v1.jsonl`, linesOf(pairs, format));
    return { path, count: pairs.length };
  }

  /** A fault in the file leaves a setting out, and a change would be measured against the wrong ones. */
  private async settings(): Promise<Settings> {
    const path = join(this.root, CONFIG_FILE);
    const [fault] = (await this.workspace.projectOf(path)).config.faults;
    if (fault) throw new Refusal(fault.message);
    return { ...(await this.workspace.settingsOf(path)), kind: undefined };
  }
}

async function lessonsOf(
  records: readonly LearningRecord[],
  rows: readonly Row[],
  settings: Settings,
): Promise<Lessons[]> {
  const judgements = judgementsIn(records);
  const [examples, gated] = [judgements.map(exampleOfRecord), gatedInRecords(judgements)];
  const checker = new RowChecker({ ...settings, tier: settings.tier === 'review' ? undefined : settings.tier });
  for (const row of rows) {
    const { result, underlines, layout } = await checker.check(row);
    if (!result) continue;
    const checked = { ...layout, result, underlines, faulty: isFaulty(row), cluster: originOf(row) };
    examples.push(exampleOfRow(checked));
    gated.push(gatedOfRow(checked));
  }
  const ofRules = await ruleLessons(records, settings, async (row, rule) => {
    const { underlines } = await new RowChecker({ ...settings, ...rule, tier: 'rules' }).check(row);
    return underlines;
  });
  return [ofRules, policyLessons(gated, settings), adapterLessons(examples, settings)];
}
