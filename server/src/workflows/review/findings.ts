import type { Measure, RuleObservation } from '../../engine/rules/rule';
import type { Snapshot } from '../../engine/scoring/checker';
import { Reviewed } from '../../engine/scoring/reviewed';
import { groupBy } from '../../engine/text/collections';
import { defineMessages, type Message } from '../../engine/text/message';
import type { Issue, ReviewedClaim } from './locate';
import type { Review } from './review';

const say = defineMessages('review', {
  issue: { en: '{model}: {reason}', zh: '{model}：{reason}' },
  opinion: { en: 'Opinion of {model}, from no source: {reason}', zh: '{model} 的意见（无来源依据）：{reason}' },
  contradicted: { en: 'This conflicts with “{quote}”.', zh: '这与“{quote}”不符。' },
  fcs: { en: 'Nothing that it was shown backs this.', zh: '它看到的材料均不支持这一说法。' },
  unexplained: { en: 'It finds a fault here, and gives no reason.', zh: '它认为此处有误，但未说明理由。' },
  supported: { en: '{model} finds this backed by the evidence.', zh: '{model} 认为证据支持这句话。' },
  unanswered: {
    en: '{model} left {count} of {total} sentences unanswered; they were not reviewed.',
    zh: '{model} 未回答 {total} 句中的 {count} 句；这些句子未经审阅。',
  },
  dropped: {
    en: '{count} of its quotes could not be found in the text or the evidence, and what rested on them was dropped.',
    zh: '其中 {count} 处引文在文本和证据中均找不到，相应判断已被丢弃。',
  },
});

const MEASURES: Record<Issue['dimension'], Measure> = { fcs: 'statement', rcs: 'logic', sas: 'context' };

export const isFromModel = ({ rule }: { rule: string }): boolean => rule.endsWith('/model-review');

/** A review in the form that the checker takes, as `Snapshot.reviewed`. `undefined` if no claim was answered. */
export function reviewedIn(snapshot: Snapshot, { claims, issues, route: { model } }: Review): Reviewed | undefined {
  const issuesOf = groupBy(issues, ({ claim }) => claim.id);
  const answered = claims.filter(({ label, id }) => label !== undefined || issuesOf.has(id));
  const reviewed = answered.map((claim) => ({
    sentence: claim.sentence,
    observations: [
      ...supportOf(claim, model),
      ...(issuesOf.get(claim.id) ?? []).map((issue) => observationOf(issue, model)),
    ],
  }));
  return reviewed.length ? new Reviewed(snapshot, reviewed) : undefined;
}

/** Why a review is incomplete, if it is. */
export function shortfallOf({ claims, failures, route: { model } }: Review): Message | undefined {
  const count = claims.filter(({ label }) => !label).length;
  return failures[0]?.reason ?? (count ? say.unanswered({ model, count, total: claims.length }) : undefined);
}

export const droppedNote = ({ dropped: count }: Review): Message | undefined =>
  count ? say.dropped({ count }) : undefined;

/** What a model finds is a warning at most, since it is not proved. `model` may name several. */
export function observationOf(issue: Issue, model: string): RuleObservation {
  const { dimension, priority, span, evidence, isOpinion } = issue;
  const implied = evidence?.quote
    ? say.contradicted({ quote: evidence.quote })
    : dimension === 'fcs' && !isOpinion
      ? say.fcs()
      : say.unexplained();
  return {
    rule: `${dimension}/model-review`,
    measure: MEASURES[dimension],
    verdict: dimension === 'fcs' && !evidence ? 'unsupported' : 'contradicted',
    severity: priority === 'P2' ? 'info' : 'warning',
    span,
    message: say[isOpinion ? 'opinion' : 'issue']({ model, reason: issue.reason || implied }),
    evidence: evidence && [evidence],
  };
}

function supportOf({ sentence, verdict, evidence }: ReviewedClaim, model: string): RuleObservation[] {
  if (verdict !== 'supported' || !evidence) return [];
  const about = { rule: 'fcs/model-review', measure: 'statement', span: sentence.prose.whole } as const;
  return [{ ...about, verdict, message: say.supported({ model }), evidence: [evidence] }];
}
