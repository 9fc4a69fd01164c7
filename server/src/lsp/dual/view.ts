import { basename } from 'node:path';
import { FORM_GATE, SIDES, type DualRecord, type JointIssue, type Side } from '../../../../shared/src/dual';
import type { DualView, Matter, SideView } from '../../../../shared/src/dual-protocol';
import { groupBy } from '../../engine/text/collections';
import type { Words } from '../../engine/text/markdown-writer';
import { defineMessages } from '../../engine/text/message';
import type { TextFile } from '../../engine/text/reference';
import type { Span } from '../../engine/text/span';
import { resendable } from '../../workflows/dual/disputes';
import { leadOf } from '../../workflows/dual/pairing';
import type { Kept } from '../../workflows/dual/ports';
import * as found from '../../workflows/dual/wording/findings';
import { claimVerdicts, priorities, verdicts } from '../../workflows/dual/wording/terms';
import type { Context } from '../context';
import { fileUri } from '../uris';

const say = defineMessages('dual/panel', {
  form: { en: 'Form', zh: '形式' },
  substance: { en: 'Substance', zh: '实质' },
  zero_trust: { en: 'Rules ({checked} of {total} decided)', zh: '规则（判定 {checked}/{total}）' },
  uphold: { en: 'It is a fault', zh: '确属错误' },
  dismiss: { en: 'It is no fault', zh: '不是错误' },
  priority: { en: 'It is {priority}', zh: '定为 {priority}' },
  formFails: { en: 'The form has flaws.', zh: '形式上有缺陷。' },
  mend: { en: 'They must be mended', zh: '必须修正' },
  accept: { en: 'Accept as it is', zh: '按现状接受' },
  opinion: { en: '{reason} (Its own opinion, with no evidence.)', zh: '{reason}（模型自己的看法，无证据。）' },
});

/** What the panel shows. `current` is the document, if it is still the version that was verified. */
export function dualViewOf(context: Context, uri: string, { record, files }: Kept, current?: TextFile): DualView {
  const { tell, places } = context;
  const locationOf = (span: Span) => current && places.locationOf({ file: current, span });
  const issuesOf = groupBy(record.issues, (issue) => leadOf(issue).claim);
  return {
    uri,
    name: basename(record.object.path),
    verdict: record.verdict,
    headline: tell(verdicts[record.verdict]()),
    reasons: found.reasonsFor(record).map(tell),
    limits: found.limitsOf(record).map(tell),
    usage: found.usageOf(record).map(tell).join(' '),
    isStale: !current,
    isSelection: !!record.object.selection,
    gates: (['form', 'substance', 'zero_trust'] as const).map((gate) => ({
      name: tell(say[gate](record.rule_coverage)),
      isPassed: record.gates[gate] === 'pass',
    })),
    reviewers: SIDES.map((side) => ({ model: record.reviews[side].model, maker: record.reviews[side].maker })),
    claims: record.claims.map(({ id, text, start, end }) => {
      const issues = issuesOf.get(id) ?? [];
      const sides = SIDES.map((side) => sideView(context, record, side, id, issues));
      const matters = issues.map((issue) => matterOf(context, record, issue));
      return { id, text, location: locationOf({ start, end }), sides, matters };
    }),
    findings: found
      .offlineFindingsOf(record)
      .map((finding) => ({ text: tell(found.findingLine(finding)), location: locationOf(finding) })),
    formMatter: record.gates.form === 'fail' ? formMatterOf(context, record) : undefined,
    canResend: !!current && resendable(record).length > 0,
    deliverables: { brief: fileUri(files.brief), report: fileUri(files.report) },
  };
}

function sideView({ tell }: Context, record: DualRecord, side: Side, claim: number, all: JointIssue[]): SideView {
  const inWords = (words: Words) => (typeof words === 'object' ? tell(words) : String(words));
  const verdict = record.reviews[side].verdicts[claim - 1];
  const issues = all
    .flatMap((issue) => issue[side] ?? [])
    .map((issue) => ({
      priority: tell(priorities[issue.priority]()),
      quote: issue.quote,
      reason: inWords(issue.opinion ? say.opinion({ reason: found.reasonOf(issue) }) : found.reasonOf(issue)),
      evidence: issue.evidence && tell(found.evidenceLine(issue.evidence)),
    }));
  return { verdict: verdict ?? 'unchecked', label: tell(claimVerdicts[verdict ?? 'unanswered']()), issues };
}

function matterOf({ tell }: Context, record: DualRecord, issue: JointIssue): Matter {
  const { id, a, b, ruling } = issue;
  const labels = a && b ? [a.priority, b.priority].sort().map((priority) => say.priority({ priority })) : [];
  const [uphold = say.uphold(), dismiss = say.dismiss()] = labels;
  const choices = issue.open_to_ruling ? choicesOf(tell(uphold), tell(dismiss)) : [];
  return { id, standing: tell(found.standingOf(record, issue)), choices, decided: ruling?.decision };
}

const formMatterOf = ({ tell }: Context, { rulings }: DualRecord): Matter => ({
  id: FORM_GATE,
  standing: tell(say.formFails()),
  choices: choicesOf(tell(say.mend()), tell(say.accept())),
  decided: rulings.findLast(({ subject }) => subject === FORM_GATE)?.decision,
});

const choicesOf = (uphold: string, dismiss: string): Matter['choices'] => [
  { decision: 'uphold', label: uphold },
  { decision: 'dismiss', label: dismiss },
];
