import type { ReviewRecord, Signal } from '../../../../shared/src/dual';
import type { Review } from '../review/review';
import { isAnotherModel } from './independence';

const LEAST_SCORE = 70;
const PERFECT = 100;

/** E3 and M2: what is wrong with the replies, whatever they say. */
export function replySignals(review: Review): Signal[] {
  const { route, replies, failures, claims, issues, confidences } = review;
  const faulted = new Set(issues.map(({ claim }) => claim.id));
  const isCutOff = failures.length > 0;
  const supported = claims.filter(({ label }) => label === 'supported');
  // Any model misquotes now and then. One that mostly does has not held the text against the evidence.
  const misquoted = supported.filter(({ isMisquoted }) => isMisquoted);
  const lacks = {
    noMetadata: replies.some(({ model, finishReason }) => !model || !finishReason),
    noScores: replies.length > 0 && Object.values(confidences).includes(null),
    cutOff: isCutOff,
    unanswered: !isCutOff && claims.some(({ label }) => !label),
    lostIssues: review.lostIssues > 0 || claims.some(({ id, label }) => label === 'contradicted' && !faulted.has(id)),
    misquoted: misquoted.length > supported.length / 2,
  };
  const isSwapped = replies.some(({ model }) => model && isAnotherModel(route, model));
  return [
    ...(isSwapped ? [{ code: 'E3', cause: 'otherModel' } as const] : []),
    ...(Object.keys(lacks) as (keyof typeof lacks)[]).flatMap((cause) =>
      lacks[cause] ? ({ code: 'M2', cause } as const) : [],
    ),
  ];
}

/** Why an empty issue list cannot be believed, whatever a probe would show. */
export function doubtOf({ confidences }: ReviewRecord, hasRuleFaults: boolean): Signal['cause'] | undefined {
  if (hasRuleFaults) return 'rules';
  return Object.values(confidences).some((score) => (score ?? 0) < LEAST_SCORE) ? 'lowScore' : undefined;
}

/** Z3 or E1. */
export function disbelief({ confidences }: ReviewRecord, cause: Signal['cause']): Signal {
  return { code: Object.values(confidences).every((score) => score === PERFECT) ? 'Z3' : 'E1', cause };
}
