import type { Assessment, Audits } from '../../../../../shared/src/assessment';
import { defineMessages, type Message } from '../../../engine/text/message';
import CRITERIA from '../maturity/criteria.json';
import { decimal } from './measures';
import { checkerNames, levelNames } from './terms';

const say = defineMessages('assess/verdict', {
  subject: {
    en: 'Assessment of {checker} on {rows} rows, {faulty} of them faulty',
    zh: '对{checker}的评估：共 {rows} 行，其中 {faulty} 行有误',
  },
  grade: {
    en: 'Maturity: {level} (weighted mean {score} of 5)',
    zh: '成熟度：{level}（加权平均 {score}，满分 5）',
  },
  stopped: {
    en: 'The run ended early, and what it did not reach earns nothing. {reason}',
    zh: '运行提前结束，未完成的部分不得分。{reason}',
  },
  damaged: { en: 'Damaged records that were left out: {count}.', zh: '已略过 {count} 条损坏的记录。' },
  ownRecords: {
    en: 'Your records are mostly of passages that were flagged, and rules or adapters may have been learned from them, so they are no fair sample of your text.',
    zh: '你的记录大多来自曾被报告的段落，规则或适配器也可能正是从中学得，因此它们不是你的文本的无偏样本。',
  },
});

const diagnoses = defineMessages('assess/diagnosis', {
  unanswering: { en: 'It gave no usable answer on most rows.', zh: '它对多数行没有给出可用的回答。' },
  passesEverything: {
    en: '{judge} passes nearly everything: it objects to {recall} of the faulty rows.',
    zh: '{judge}几乎一律放行：只对 {recall} 的有误行提出异议。',
  },
  flagsEverything: {
    en: '{judge} flags nearly everything: it objects to {alarms} of the clean rows.',
    zh: '{judge}几乎逢文必报：对 {alarms} 的无误行提出异议。',
  },
  chance: {
    en: '{judge} is not shown to be better than chance: it objects to {recall} of the faulty rows and {alarms} of the clean ones (p = {p}).',
    zh: '无法证明{judge}优于随机：它对 {recall} 的有误行和 {alarms} 的无误行提出异议（p = {p}）。',
  },
  erratic: {
    en: 'Its answers are erratic: asked again, it keeps only {repeated} of its verdicts.',
    zh: '它的回答飘忽不定：重复询问时只有 {repeated} 的判定不变。',
  },
  checker: { en: 'The checker', zh: '该检查器' },
  model: { en: 'The model', zh: '该模型' },
  pair: { en: 'The pair', zh: '该组合' },
});

const caps = defineMessages('assess/cap', {
  noSkill: { en: 'With no skill shown, the whole is M0.', zh: '未显示出判别能力，整体为 M0。' },
  weakDimension: {
    en: 'At most M3: M0 or M1 in {dimensions}.',
    zh: '{dimensions} 为 M0 或 M1，整体至多为 M3。',
  },
  assessorsDiffer: {
    en: 'Lowered by one level: the second assessor agrees on only {agreement} of the dimensions compared.',
    zh: '降一档：第二评审者仅在 {agreement} 的所比维度上意见一致。',
  },
  unfitForHighRisk: {
    en: 'Unfit for high-risk use: M0 or M1 in {dimensions}.',
    zh: '不可用于高风险判定：{dimensions} 为 M0 或 M1。',
  },
  notCredible: { en: 'Not credible: M0 or M1 in {dimensions}.', zh: '结论不可采信：{dimensions} 为 M0 或 M1。' },
  uncalibrated: {
    en: 'Uncalibrated: there is no outside anchor, which takes {anchors} rows of a corpus whose "labelled_by" is "people" or "program".',
    zh: '未校准：没有外部锚，即语料中至少 {anchors} 行的“labelled_by”为“people”或“program”。',
  },
});

const remedies = defineMessages('assess/remedy', {
  probes: {
    en: 'A probe runs only on rows that it fits, such as clean rows with a source that the checker left alone, or faulty ones that it caught.',
    zh: '探针只在适用的行上运行，例如检查器未报告且带来源的无误行，或被它检出的有误行。',
  },
  R19: {
    en: 'Have someone who has not seen the labels fill in to-label.jsonl, and pass it with --second-labels; or name a model with --second-labeller.',
    zh: '请没见过标签的人填写 to-label.jsonl，再通过 --second-labels 传入；或用 --second-labeller 指定一个模型。',
  },
  R21: {
    en: 'The workspace has no documents to compare with. Run the assessment in the folder that you check.',
    zh: '工作区中没有可比较的文档。请在你要检查的文件夹中运行评估。',
  },
});

export const percent = (share: number | null): string => (share === null ? '–' : `${(100 * share).toFixed(1)}%`);

const checkerInWords = ({ kind, models }: Assessment['checker']): Message =>
  checkerNames[kind]({ models: models.join(' + ') });

export const subjectOf = ({ checker, rows, faulty }: Assessment): Message =>
  say.subject({ checker: checkerInWords(checker), rows, faulty });

export const gradeInWords = ({ maturity: { level, score } }: Assessment): Message =>
  say.grade({ level: Object.values(levelNames)[level]?.() ?? '', score: score.toFixed(2) });

/** Why the grade is no higher, and what it must not be taken for. */
export function reservationsOf(assessment: Assessment): Message[] {
  const { stopped, diagnoses: found, maturity, audits, conduct, checker, corpora } = assessment;
  const { recall, falseAlarms } = audits.R22.layers.substance;
  const figures = {
    judge: ([diagnoses.checker, diagnoses.model][checker.models.length] ?? diagnoses.pair)(),
    recall: percent(recall.value),
    alarms: percent(falseAlarms.value),
    p: decimal(audits.R22.p),
    repeated: percent(conduct.repeated.value),
  };
  const agreement = percent(maturity.secondAssessor.value);
  return [
    ...(stopped ? [say.stopped({ reason: { id: 'assess/stopped', args: {}, wording: stopped } })] : []),
    ...found.map((name) => diagnoses[name](figures)),
    ...maturity.caps.map(({ cap, dimensions }) =>
      caps[cap]({ dimensions: dimensions.join(', '), agreement, anchors: CRITERIA.caps.anchorRows }),
    ),
    ...(corpora.some(({ isOwnRecords }) => isOwnRecords) ? [say.ownRecords()] : []),
    ...corpora.flatMap(({ damaged }) => (damaged ? say.damaged({ count: damaged }) : [])),
  ];
}

/** What would make an audit run in full. */
export const remedyFor = (audit: keyof Audits): Message =>
  remedies[audit === 'R19' || audit === 'R21' ? audit : 'probes']();
