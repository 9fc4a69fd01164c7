import type {
  Agreement,
  Arbitration,
  ArbitrationRule,
  Consensus,
  JointIssue,
  Priority,
} from '../../../../shared/src/dual';
import { meanOf } from '../statistics/classification';
import { leadOf, spanOverlap } from './pairing';
import { methodOf, reasonSimilarity, type Cosines } from './reasons';
import { agreementOf, type Raised } from './statistics';

const PARTS = ['Kappa_raw', 'Jaccard', 'Dice', 'overlap'] as const;
const MAX_OVERLAP_LEAD = 0.3;
const HALF = 0.5;
const LEAST_CLAIMS_FOR_KAPPA = 10;
/** Keeps 0.8 − 0.5 from lying above 0.3. */
const ROUNDING = 1e-9;

/** How far the two reviews agree, as they were given: rulings change none of this. `claims` are those that both answered. */
export function consensusOf(claims: readonly number[], issues: readonly JointIssue[], cosines?: Cosines): Consensus {
  const agreement = agreementOf(
    claims,
    issues.map((issue) => ({ claim: leadOf(issue).claim, byA: !!issue.a, byB: !!issue.b })),
  );
  const pairs = issues.flatMap((issue) => {
    const { id, a, b } = issue;
    return a && b
      ? { issue: id, span_overlap: spanOverlap(a, b), reason_similarity: reasonSimilarity(issue, cosines) }
      : [];
  });
  const raw = meanOf(PARTS.map((name) => agreement[name] && Math.max(0, agreement[name])));
  const similarity = meanOf(pairs.map((pair) => pair.reason_similarity));
  const measures = { ...agreement, S_raw: raw, S_adj: raw === null || similarity === null ? null : raw * similarity };
  const reasons: Consensus['null_reasons'] = {
    Kappa_raw: claims.length ? 'chanceIsOne' : 'noCommonClaims',
    Jaccard: 'noIssues',
    Dice: 'noIssues',
    overlap: issues.length ? 'oneEmpty' : 'noIssues',
    S_raw: 'noIssues',
    S_adj: pairs.length ? 'noReasons' : issues.length ? 'noPairs' : 'noIssues',
  };
  const isNull = ([name]: [string, unknown]) => measures[name as keyof typeof reasons] === null;
  return {
    ...measures,
    similarity_method: methodOf(cosines),
    null_reasons: Object.fromEntries(Object.entries(reasons).filter(isNull)),
    per_pair_detail: pairs,
  };
}

/** The three rules that are part of the verdict. They count P0 and P1 issues only. */
export function arbitrationOf(claims: readonly number[], issues: readonly JointIssue[]): Arbitration {
  const serious = agreementOf(claims, issues.map(asSerious));
  return {
    used: PARTS.filter((name) => serious[name] !== null),
    dropped: PARTS.filter((name) => serious[name] === null),
    serious,
    fired: rulesFiredBy(serious),
  };
}

export const isSerious = (priority: Priority | null | undefined): boolean => priority === 'P0' || priority === 'P1';

function rulesFiredBy({ overlap, Jaccard, Dice, Kappa_signal, claims_compared }: Agreement): ArbitrationRule[] {
  const fired: ArbitrationRule[] = [];
  if (overlap !== null && Jaccard !== null && overlap - Jaccard > MAX_OVERLAP_LEAD + ROUNDING)
    fired.push('noConsensus');
  if (overlap !== null && Dice !== null && overlap >= HALF && Dice < HALF) fired.push('unstable');
  if (Kappa_signal === 'negative_strong' && claims_compared >= LEAST_CLAIMS_FOR_KAPPA) fired.push('opposed');
  return fired;
}

/** A ruling settles an issue for both sides. */
function asSerious(issue: JointIssue): Raised {
  const by = (own?: Priority) => isSerious(issue.ruling ? issue.priority : own);
  return { claim: leadOf(issue).claim, byA: by(issue.a?.priority), byB: by(issue.b?.priority) };
}
