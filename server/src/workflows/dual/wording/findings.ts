// What a record found, in sentences. The deliverables, the command line and the editor all show these.
import {
  FORM_GATE,
  SIDES,
  type Cause,
  type DualRecord,
  type IssueRecord,
  type JointIssue,
  type Ruling,
} from '../../../../../shared/src/dual';
import type { EvidenceReport, FindingReport } from '../../../../../shared/src/report';
import type { Words } from '../../../engine/text/markdown-writer';
import { defineMessages, type Message } from '../../../engine/text/message';
import { usageLine } from '../../routes/run';
import { isSerious } from '../consensus';
import { confirmedPriority, leadOf } from '../pairing';
import { causes, formNames, signals } from './terms';

const say = defineMessages('dual/finding', {
  issue: { en: '{id}, line {line}: “{quote}”. {standing}', zh: '{id}，第 {line} 行：“{quote}”。{standing}' },
  agreed: { en: 'Both reviewers raise it.', zh: '两位评审都提出了。' },
  differing: { en: 'Both raise it, but differ on how grave it is.', zh: '双方都提出了，但对严重程度看法不同。' },
  disputed: { en: 'Only {model} raises it.', zh: '仅 {model} 提出。' },
  uphold: { en: 'A person ruled that it is a real fault.', zh: '人工裁定：确属错误。' },
  dismiss: { en: 'A person ruled that it is no fault.', zh: '人工裁定：不是错误。' },
  graver: { en: 'A person ruled for the graver priority.', zh: '人工裁定：按较重的一档。' },
  milder: { en: 'A person ruled for the milder priority.', zh: '人工裁定：按较轻的一档。' },
  note: { en: '{ruling} Note: {note}', zh: '{ruling}备注：{note}' },
  view: { en: '{model} ({priority}{opinion}): {reason}', zh: '{model}（{priority}{opinion}）：{reason}' },
  opinion: { en: ', its own opinion, with no evidence', zh: '，模型自己的看法，无证据' },
  noReason: { en: 'The evidence does not bear this out.', zh: '证据不支持此说法。' },
  evidence: { en: 'Evidence, {place}: “{quote}”', zh: '证据，{place}：“{quote}”' },
  line: { en: '{path}, line {line}', zh: '{path} 第 {line} 行' },
  page: { en: '{path}, page {page}', zh: '{path} 第 {page} 页' },
  finding: { en: 'Line {line}: {message} ({rule})', zh: '第 {line} 行：{message}（{rule}）' },
  then: { en: '{first} {second}', zh: '{first}{second}' },
  and: { en: '{first}, {second}', zh: '{first}、{second}' },
  noEvidence: {
    en: 'There was no evidence. The models judged from their own knowledge, so no fact here counts as verified.',
    zh: '没有证据。模型仅凭自身知识判断，因此文中事实均不算已核实。',
  },
  unverified: {
    en: 'Sentences that neither reviewer could hold against the evidence: {count} of {total}.',
    zh: '{total} 句中有 {count} 句，两位评审都未能对照证据核实。',
  },
  gateway: {
    en: 'Both models were reached through one gateway, as you allowed. Their independence rests on that gateway.',
    zh: '按你的许可，两个模型经由同一网关访问，其独立性取决于该网关。',
  },
  selection: {
    en: 'Only a selection was verified. The verdict says nothing of the rest.',
    zh: '只校核了选区，结论不涉及其余部分。',
  },
  suppressed: {
    en: 'Sentences or findings that you had taken out of the check: {count}.',
    zh: '有 {count} 个句子或问题已被你排除在检查之外。',
  },
  ruled: { en: "A person's rulings are part of this verdict.", zh: '此结论包含人工裁定。' },
  notComparable: {
    en: 'Not comparable: the last run on this document ({id}) used other models, prompts or methods, so its agreement figures cannot be set beside these.',
    zh: '不可比：此文档的上一次校核（{id}）使用了不同的模型、提示词或方法，其共识数值不能与本次比较。',
  },
});

/** Why the verdict is not PASS. */
export const reasonsFor = (record: DualRecord): Message[] =>
  record.causes.flatMap((cause) =>
    cause === 'signal' ? signalsOf(record) : causes[cause]({ ids: subjectsOf(record, cause) }),
  );

const signalsOf = ({ reviews }: DualRecord): Message[] =>
  SIDES.flatMap((side) =>
    reviews[side].signals.map(({ code, cause }) => signals[cause]({ model: reviews[side].model, code })),
  );

function subjectsOf({ issues, form }: DualRecord, cause: Cause): Words {
  if (cause === FORM_GATE)
    return listed(form.filter(({ findings }) => findings.length).map(({ rule }) => formName(rule)));
  const wanted = cause === 'confirmedP0' ? 'P0' : 'P1';
  const isMeant = (issue: JointIssue) =>
    cause === 'disputed'
      ? isSerious(issue.priority) && !isSerious(confirmedPriority(issue))
      : confirmedPriority(issue) === wanted;
  return issues
    .filter(isMeant)
    .map(({ id }) => id)
    .join(', ');
}

/** What the verdict does not cover. These stand beside it wherever it is shown. */
export function limitsOf({ object, meta, rulings, claims, reviews }: DualRecord): Message[] {
  const isOpen = (index: number) =>
    SIDES.every((side) => (reviews[side].verdicts[index] ?? 'unchecked') === 'unchecked');
  const count = claims.filter((_, index) => isOpen(index)).length;
  return [
    !object.has_evidence && say.noEvidence(),
    object.has_evidence && count > 0 && say.unverified({ count, total: claims.length }),
    meta.hetero_audit.shared_gateway && say.gateway(),
    !!object.selection && say.selection(),
    object.suppressed > 0 && say.suppressed({ count: object.suppressed }),
    rulings.length > 0 && say.ruled(),
    meta.previous?.comparable === false && say.notComparable({ id: meta.previous.id }),
  ].filter((limit) => limit !== false);
}

/** A record leaves out the pre-check's few tokens. */
export const usageOf = ({ reviews }: DualRecord): Message[] =>
  SIDES.map((side) => usageLine(reviews[side].model, { ...reviews[side].usage, isEstimated: true }));

/** Where it is and how it stands; then each reviewer's view, and the evidence. */
export function issueLines(record: DualRecord, issue: JointIssue): Message[] {
  const { claim, quote, evidence = issue.a?.evidence ?? issue.b?.evidence } = leadOf(issue);
  const line = record.claims[claim - 1]?.line ?? 0;
  return [
    say.issue({ id: issue.id, line, quote, standing: standingOf(record, issue) }),
    ...viewsOf(record, issue),
    ...(evidence ? [evidenceLine(evidence)] : []),
  ];
}

export function standingOf({ reviews }: DualRecord, { a, b, open_to_ruling, ruling }: JointIssue): Message {
  const isShared = !!a && !!b;
  const shared = open_to_ruling ? say.differing() : say.agreed();
  const first = isShared ? shared : say.disputed({ model: reviews[a ? 'a' : 'b'].model });
  return ruling ? inTurn(first, rulingLine(ruling, isShared)) : first;
}

export function rulingLine({ decision, note }: Ruling, isOnPriority = false): Message {
  const ruling = say[isOnPriority ? (decision === 'uphold' ? 'graver' : 'milder') : decision]();
  return note ? say.note({ ruling, note }) : ruling;
}

export const viewsOf = ({ reviews }: DualRecord, issue: JointIssue): Message[] =>
  SIDES.flatMap((side) => (issue[side] ? viewOf(reviews[side].model, issue[side]) : []));

const viewOf = (model: string, issue: IssueRecord) =>
  say.view({ model, priority: issue.priority, opinion: opinionMark(issue), reason: reasonOf(issue) });

const opinionMark = ({ opinion }: IssueRecord): Words => (opinion ? say.opinion() : '');

export const reasonOf = ({ reason }: IssueRecord): Words => reason || say.noReason();

export function evidenceLine({ path, line, page, sheet, cell, quote }: EvidenceReport): Message {
  const place = sheet && cell ? `${path} ${sheet}!${cell}` : page ? say.page({ path, page }) : say.line({ path, line });
  return say.evidence({ place, quote });
}

export const findingLine = ({ line, message, rule }: FindingReport): Message => say.finding({ line, message, rule });

/** What the rules and the checks of form found, in the order of the text. */
export const offlineFindingsOf = ({ rule_findings, form }: DualRecord): FindingReport[] =>
  [...rule_findings, ...form.flatMap(({ findings }) => findings)].sort((a, b) => a.start - b.start);

export const formName = (rule: string): Words =>
  rule in formNames ? formNames[rule as keyof typeof formNames]() : rule;

/** Sentences, one after another. */
export const inTurn = (first: Words, second: Words): Message => say.then({ first, second });

const listed = ([head = '', ...rest]: readonly Words[]): Words =>
  rest.reduce((first, second) => say.and({ first, second }), head);
