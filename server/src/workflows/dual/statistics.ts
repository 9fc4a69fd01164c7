import type { Agreement } from '../../../../shared/src/dual';

/** One issue, by its claim and by who raised it. */
export interface Raised {
  readonly claim: number;
  readonly byA: boolean;
  readonly byB: boolean;
}

export const STRONGLY_NEGATIVE = -0.3;

/**
 * Cohen's kappa over the claims that both reviewers answered, each rated as having an issue or not, and three measures of
 * the two sets of issues. A measure whose denominator is 0 is `null`.
 */
export function agreementOf(claims: readonly number[], issues: readonly Raised[]): Agreement {
  const [ofA, ofB] = [issues.filter(({ byA }) => byA), issues.filter(({ byB }) => byB)];
  const shared = ofA.filter(({ byB }) => byB).length;
  const kappa = kappaOf(claims, claimsOf(ofA), claimsOf(ofB));
  return {
    claims_compared: claims.length,
    Kappa_raw: kappa,
    Kappa_signal: signalOf(kappa),
    Jaccard: ratio(shared, ofA.length + ofB.length - shared),
    Dice: ratio(2 * shared, ofA.length + ofB.length),
    overlap: ratio(shared, Math.min(ofA.length, ofB.length)),
  };
}

export const ratio = (part: number, whole: number): number | null => (whole ? part / whole : null);

export function meanOf(values: readonly (number | null)[]): number | null {
  const defined = values.filter((value) => value !== null);
  return ratio(
    defined.reduce((sum, value) => sum + value, 0),
    defined.length,
  );
}

const claimsOf = (issues: readonly Raised[]) => new Set(issues.map(({ claim }) => claim));

/** (Po − Pe) ÷ (1 − Pe), times n² above and below, so that whole numbers decide whether chance agreement is 1. */
function kappaOf(claims: readonly number[], a: ReadonlySet<number>, b: ReadonlySet<number>): number | null {
  const count = (test: (claim: number) => boolean) => claims.filter(test).length;
  const [all, byA, byB] = [claims.length, count((claim) => a.has(claim)), count((claim) => b.has(claim))];
  const byChance = byA * byB + (all - byA) * (all - byB);
  return ratio(all * count((claim) => a.has(claim) === b.has(claim)) - byChance, all * all - byChance);
}

function signalOf(kappa: number | null): Agreement['Kappa_signal'] {
  if (kappa === null) return 'undefined';
  return kappa <= STRONGLY_NEGATIVE ? 'negative_strong' : kappa < 0 ? 'negative' : 'positive';
}
