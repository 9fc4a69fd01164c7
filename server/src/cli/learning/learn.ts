import { join, resolve } from 'node:path';
import { CONFIG_FILE } from '../../../../shared/src/config';
import { PreferenceFormat } from '../../../../shared/src/learning';
import type { LearningView, ProposalView, RecordView } from '../../../../shared/src/learning-protocol';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { Learner } from '../../host/learning/learner';
import { readRecords } from '../../host/learning/records';
import { Workspace } from '../../host/workspace';
import { recordViewOf } from '../../workflows/learning/view';
import type { LearnOptions } from '../commands/learn';
import { asParagraphs, asText, display, inWords, note, paint, print, printJson, tell } from '../terminal';

const say = defineMessages('cli/learning', {
  nothing: { en: 'There is nothing to propose.', zh: '没有可提出的建议。' },
  how: {
    en: 'Nothing has been changed. "plumbline learn accept {id}" writes that proposal to plumbline.json.',
    zh: '尚未作任何更改。“plumbline learn accept {id}”会把该建议写入 plumbline.json。',
  },
  inForce: {
    en: 'Accepted earlier ("plumbline learn undo ID" takes one back):',
    zh: '此前已接受（可用“plumbline learn undo ID”撤销）：',
  },
  pairs: {
    en: 'Preference pairs: {count}. "plumbline learn export trl" or "… openai" writes them.',
    zh: '偏好对共 {count} 个，可用“plumbline learn export trl”或“… openai”导出。',
  },
  accepted: { en: 'Accepted {id}: {title}', zh: '已接受 {id}：{title}' },
  undone: { en: 'Undid {id}: {title}', zh: '已撤销 {id}：{title}' },
  noRecords: { en: 'There are no records.', zh: '没有记录。' },
  damaged: {
    en: 'Passed over, as it could not be read: .plumbline/learning/{name}',
    zh: '无法读取，已跳过：.plumbline/learning/{name}',
  },
  format: { en: 'The formats are trl and openai, not "{format}".', zh: '格式应为 trl 或 openai，而不是“{format}”。' },
  exported: { en: 'Wrote {path}. Pairs: {count}.', zh: '已写入 {path}，共 {count} 个偏好对。' },
  on: { en: 'Recording is on.', zh: '已开启记录。' },
  off: {
    en: 'Recording is off. "plumbline clean learning" moves what was recorded to the trash.',
    zh: '已关闭记录。“plumbline clean learning”可把已有记录移入回收站。',
  },
});

function learnerHere(): Promise<Learner> {
  const workspace = new Workspace();
  return Learner.of(workspace, join(process.cwd(), CONFIG_FILE), (edit) => workspace.save(edit));
}

export async function propose({ corpus = [], format }: LearnOptions): Promise<void> {
  const { view } = await (
    await learnerHere()
  ).learn(
    corpus.map((file) => resolve(file)),
    display.locale,
  );
  await (format === 'json' ? printJson(view) : print(textOf(view)));
}

export async function accept(ids: readonly string[]): Promise<void> {
  const { changes } = await learnerHere();
  for (const id of ids) await tell(say.accepted({ id, title: (await changes.accept(id)).title[display.locale] }));
}

export async function undo(wanted?: string): Promise<void> {
  const { id, title } = await (await learnerHere()).changes.undo(wanted);
  await tell(say.undone({ id, title: title[display.locale] }));
}

export async function showRecords({ format }: LearnOptions): Promise<void> {
  const { records, damaged } = await readRecords((await learnerHere()).root);
  if (format === 'json') return printJson({ version: 1, records, damaged });
  for (const record of records) await print(`${linesOfRecord(recordViewOf(record, display.locale)).join('\n')}\n`);
  if (!records.length) await tell(say.noRecords());
  for (const name of damaged) note(say.damaged({ name }));
}

export async function exportPairs(format: string): Promise<void> {
  const known = PreferenceFormat.safeParse(format.toLowerCase()).data;
  if (!known) throw new Refusal(say.format({ format }));
  const { path, count } = await (await learnerHere()).export(known);
  await tell(say.exported({ path: display.pathOf(path), count }));
}

export async function setRecording(isOn: boolean): Promise<void> {
  await (await learnerHere()).changes.setRecording(isOn);
  await tell(isOn ? say.on() : say.off());
}

function textOf({ summary, proposals, notes, accepted, pairs }: LearningView): string {
  const [first] = proposals;
  const earlier = accepted.map(({ id, title }) => asText(`  ${id}  ${title}`));
  return asParagraphs([
    [summary],
    ...proposals.map(linesOfProposal),
    [inWords(first ? say.how({ id: first.id }) : say.nothing())],
    notes.map(asText),
    earlier.length ? [inWords(say.inForce()), ...earlier] : [],
    pairs ? [inWords(say.pairs({ count: pairs }))] : [],
  ]);
}

const linesOfProposal = ({ id, title, basis, evidence, outcome }: ProposalView) => [
  paint('bold', asText(`${id}  ${title}`)),
  `  ${asText(basis)}`,
  ...evidence.flatMap(linesOfRecord).map((line) => `    ${line}`),
  `  ${outcome}`,
];

const DAY = 'YYYY-MM-DD'.length;

const linesOfRecord = ({ timestamp, label, path, rule, snippet, accepted }: RecordView) => [
  paint('dim', asText([timestamp.slice(0, DAY), path, label, rule ?? []].flat().join('  '))),
  `  ${asText(snippet)}`,
  ...(accepted === undefined ? [] : [`  → ${asText(accepted)}`]),
];
