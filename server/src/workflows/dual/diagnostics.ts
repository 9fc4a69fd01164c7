import { SIDES, type DualRecord, type IssueRecord, type JointIssue } from '../../../../shared/src/dual';
import type { Sentence } from '../../engine/documents/document';
import type { RuleObservation } from '../../engine/rules/rule';
import { Reviewed } from '../../engine/scoring/reviewed';
import { groupBy } from '../../engine/text/collections';
import { defineMessages } from '../../engine/text/message';
import type { Reference } from '../../engine/text/reference';
import type { Span } from '../../engine/text/span';
import { observationOf } from '../review/findings';
import type { ObjectUnderReview } from './object';
import { leadOf } from './pairing';
import { inTurn, rulingLine, viewsOf } from './wording/findings';

const say = defineMessages('dual/diagnostic', {
  agreed: { en: 'Both reviewers agree.', zh: '两位评审一致。' },
  disputed: { en: 'Disputed: {model} does not raise this.', zh: '有分歧：{model} 未提出此问题。' },
});

/** The issues that stand, in the form that the checker takes: they move with the text, and can be rewritten. */
export function reviewedOf(object: ObjectUnderReview, record: DualRecord): Reviewed {
  const standing = groupBy(
    record.issues.filter(({ priority }) => priority),
    (issue) => leadOf(issue).claim,
  );
  const sentences = object.claims.map(({ id, sentence }) => ({
    sentence,
    observations: (standing.get(id) ?? []).map((issue) => observe(object, record, issue, sentence)),
  }));
  return new Reviewed(object.result.snapshot, sentences);
}

function observe(
  object: ObjectUnderReview,
  record: DualRecord,
  issue: JointIssue,
  sentence: Sentence,
): RuleObservation {
  const lead = leadOf(issue);
  const located = {
    ...lead,
    claim: { id: lead.claim, sentence },
    priority: issue.priority ?? lead.priority,
    span: spanIn(sentence, lead),
    evidence: referenceOf(object, lead),
    isOpinion: lead.opinion,
  };
  const silent = SIDES.find((side) => !issue[side]);
  const standing = silent ? say.disputed({ model: record.reviews[silent].model }) : say.agreed();
  const parts = [...viewsOf(record, issue), ...(issue.ruling ? [rulingLine(issue.ruling, !silent)] : [])];
  return { ...observationOf(located, ''), message: parts.reduce((first, next) => inTurn(first, next), standing) };
}

/** A record places an issue in the file, and an observation in the sentence, where the same words may stand twice. */
function spanIn(sentence: Sentence, { quote, start }: IssueRecord): Span {
  const { text, whole } = sentence.prose;
  for (let at = text.indexOf(quote); at >= 0; at = text.indexOf(quote, at + 1)) {
    const span = { start: at, end: at + quote.length };
    if (sentence.locate(span).start === start) return span;
  }
  return whole;
}

function referenceOf({ result, display }: ObjectUnderReview, { evidence: cited }: IssueRecord): Reference | undefined {
  const { evidence, instructions, document } = result.snapshot;
  const files = [document, ...evidence.sources, ...instructions.map(({ file }) => file)];
  const file = files.find(({ path }) => display.pathOf(path) === cited?.path);
  if (!file || !cited) return undefined;
  const { start, end, quote, sheet, cell } = cited;
  return { file, span: { start, end }, quote, sheet, cell };
}
