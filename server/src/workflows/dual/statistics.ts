import type { Agreement } from '../../../../shared/src/dual';
import { kappaOf, ratio } from '../statistics/classification';

/** One issue, by its claim and by who raised it. */
export interface Raised {
  readonly claim: number;
  readonly byA: boolean;
  readonly byB: boolean;
}

const STRONGLY_NEGATIVE = -0.3;

/**
 * Cohen's kappa over the claims that both reviewers answered, each rated as having an issue or not, and three measures of
 * the two sets of issues. A measure whose denominator is 0 is `null`.
 */
export function agreementOf(claims: readonly number[], issues: readonly Raised[]): Agreement {
  const [ofA, ofB] = [issues.filter(({ byA }) => byA), issues.filter(({ byB }) => byB)];
  const shared = ofA.filter(({ byB }) => byB).length;
  const [byA, byB] = [claimsOf(ofA), claimsOf(ofB)];
  const kappa = kappaOf(claims.map((claim) => [byA.has(claim), byB.has(claim)] as const));
  return {
    claims_compared: claims.length,
    Kappa_raw: kappa,
    Kappa_signal: signalOf(kappa),
    Jaccard: ratio(shared, ofA.length + ofB.length - shared),
    Dice: ratio(2 * shared, ofA.length + ofB.length),
    overlap: ratio(shared, Math.min(ofA.length, ofB.length)),
  };
}

const claimsOf = (issues: readonly Raised[]) => new Set(issues.map(({ claim }) => claim));

function signalOf(kappa: number | null): Agreement['Kappa_signal'] {
  if (kappa === null) return 'undefined';
  return kappa <= STRONGLY_NEGATIVE ? 'negative_strong' : kappa < 0 ? 'negative' : 'positive';
}
