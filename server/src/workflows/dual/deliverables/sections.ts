// The parts that both deliverables have.
import { Priority, type Cause, type DualRecord, type MeasureName } from '../../../../../shared/src/dual';
import { MarkdownWriter, type Words } from '../../../engine/text/markdown-writer';
import { defineMessages, type Message } from '../../../engine/text/message';
import { leadOf } from '../pairing';
import { issueLines, limitsOf, reasonsFor } from '../wording/findings';
import { dimensions, nullReasons, priorities, verdicts } from '../wording/terms';

const say = defineMessages('dual/section', {
  reviewed: {
    en: '{a} (by {makerA}) and {b} (by {makerB}) each reviewed the same text without seeing the other. Sentences reviewed: {count}.',
    zh: '{a}（出自 {makerA}）和 {b}（出自 {makerB}）在互不知情的条件下，各自评审了同样的 {count} 句话。',
  },
  limits: { en: 'Keep in mind:', zh: '请注意：' },
  noIssues: { en: 'Neither reviewer raised an issue.', zh: '两位评审都没有提出问题。' },
  tested: {
    en: '{model} raised nothing. To test that it was paying attention, we planted a fault in a copy of the text, and it found it.',
    zh: '{model} 没有提出问题。为测试它是否认真，我们在文本副本中故意埋入一处错误，它发现了。',
  },
  dismissed: { en: 'Dismissed by a person', zh: '经人工裁定不成立' },
  null: { en: 'null: {reason}', zh: 'null：{reason}' },
  dimension: { en: 'Dimension', zh: '维度' },
  risk: { en: 'Risk', zh: '风险' },
  fromReviewers: { en: 'Issues from the reviewers', zh: '评审提出的问题' },
  fromRules: { en: 'Findings from the rules', zh: '规则发现的问题' },
  high: { en: 'High', zh: '高' },
  medium: { en: 'Medium', zh: '中' },
  low: { en: 'Low', zh: '低' },
  none: { en: 'None found', zh: '未发现' },
  unknown: { en: 'Not known', zh: '无法判断' },
});

const actions = defineMessages('dual/action', {
  fix: { en: 'Correct the confirmed faults, then verify again.', zh: '改正已确认的错误，然后重新校核。' },
  rule: {
    en: 'Rule on each dispute in the Dual Verification panel, or with plumbline dual FILE --uphold ID or --dismiss ID. Or put the disputes to both models once more with --resend.',
    zh: '在“双模校核”面板中裁定每项分歧，或使用 plumbline dual 文件 --uphold 编号（或 --dismiss 编号）；也可用 --resend 把分歧再发给两个模型一次。',
  },
  retry: {
    en: 'Do not rely on a review that is flagged above. Verify again, with a stronger model if it recurs.',
    zh: '不要依赖上面被标记的评审。请重新校核；若再次出现，请换用更强的模型。',
  },
  rules: {
    en: 'Correct what the rules found, or suppress it if it is meant, then verify again.',
    zh: '改正规则发现的问题（若属有意为之，可将其忽略），然后重新校核。',
  },
  form: {
    en: 'Mend the form, or accept it as it is: in the panel, or with plumbline dual FILE --dismiss form.',
    zh: '修正形式缺陷，或按现状接受：在面板中操作，或使用 plumbline dual 文件 --dismiss form。',
  },
  send: {
    en: 'Nothing more is needed. Verify again if the text or its sources change.',
    zh: '无需进一步处理。若正文或来源有改动，请重新校核。',
  },
});

const ACTIONS: Record<Cause, keyof typeof actions | []> = {
  confirmedP0: 'fix',
  confirmed: 'fix',
  disputed: 'rule',
  noConsensus: 'rule',
  unstable: 'rule',
  opposed: 'rule',
  signal: 'retry',
  ruleError: 'rules',
  form: 'form',
  gatesDisagree: [],
};

export function nextActionsOf({ causes }: DualRecord): Message[] {
  const names = new Set(causes.flatMap((cause) => ACTIONS[cause]));
  return names.size ? [...names].map((name) => actions[name]()) : [actions.send()];
}

/** A deliverable opens with the verdict, its reasons, and what it does not cover. */
export function opened(record: DualRecord, title: Message): MarkdownWriter {
  const { a, b } = record.reviews;
  const limits = limitsOf(record);
  const page = new MarkdownWriter(record.language)
    .heading(1, title)
    .strong(verdicts[record.verdict]())
    .list(reasonsFor(record))
    .paragraph(say.reviewed({ a: a.model, makerA: a.maker, b: b.model, makerB: b.maker, count: record.claims.length }));
  return limits.length ? page.paragraph(say.limits()).list(limits) : page;
}

export function writeIssues(page: MarkdownWriter, record: DualRecord): void {
  if (!record.issues.length) page.paragraph(say.noIssues());
  const tested = Object.values(record.reviews).filter(({ probe, issues }) => probe?.caught && !issues.length);
  page.list(tested.map(({ model }) => say.tested({ model })));
  for (const priority of [...Priority.options, null]) {
    const issues = record.issues.filter((issue) => issue.priority === priority);
    if (!issues.length) continue;
    page.heading(3, priority ? priorities[priority]() : say.dismissed());
    page.list(issues.map((issue) => issueLines(record, issue)));
  }
}

export function writeRisks(page: MarkdownWriter, record: DualRecord): void {
  const rows = (['fcs', 'rcs', 'sas'] as const).map((dimension) => {
    const standing = record.issues.flatMap((issue) => (leadOf(issue).dimension === dimension && issue.priority) || []);
    const findings = record.rule_findings.filter((finding) => finding.dimension === dimension);
    const isBlind = record.causes.includes('signal') || (dimension === 'fcs' && !record.object.has_evidence);
    const risks = {
      high: standing.includes('P0') || findings.some(({ severity }) => severity === 'error'),
      medium: standing.includes('P1') || findings.length > 0,
      unknown: isBlind,
      low: standing.length > 0,
    };
    const risk = (Object.keys(risks) as (keyof typeof risks)[]).find((name) => risks[name]) ?? 'none';
    return [dimensions[dimension](), say[risk](), standing.length, findings.length];
  });
  page.table([say.dimension(), say.risk(), say.fromReviewers(), say.fromRules()], rows);
}

/** A measure, or `null` with its reason. */
export function valueOf({ consensus }: DualRecord, name: MeasureName): Words {
  const reason = consensus.null_reasons[name];
  return reason ? say.null({ reason: nullReasons[reason]() }) : figure(consensus[name]);
}

export const figure = (value: number | null): string => value?.toFixed(2) ?? 'null';
