import { isBound, significantDigits } from '../../text/agreement';
import { figuresOf } from '../../text/figures/amounts';
import { perObject } from '../../text/prose';
import type { Quantity } from '../../text/quantity';
import { underHeaders } from '../../text/figures/cells';
import { trendOfChange } from '../../text/figures/relations';
import { surroundingsOf } from '../../text/figures/surroundings';
import { anchorsOf } from './anchors';
import type { Claim } from '../claims';
import type { Derivation } from './derivations';
import { bestExcuse } from './excuses';
import { type Fact } from './facts';
import { Inquiry } from './inquiry';
import { isMisreading, isMissingFromSheet } from './misreadings';
import { isStated } from './scopes';
import { statementOf } from './statements';
import { strongestSuspicion, type Suspicion } from './suspicions';

/** What the evidence says of one figure. */
export type Outcome =
  | { readonly kind: 'stated'; readonly fact: Fact; readonly fit: number; readonly dissent?: Fact }
  | { readonly kind: 'derived'; readonly derivation: Derivation }
  | { readonly kind: 'counted' | 'absent' | 'unclear' }
  | Suspicion;

export type FigureMatch = Outcome & { readonly figure: Quantity };

/** Each figure is weighed against the others of its sentence. A run of more than this is left unchecked. */
const MOST_FIGURES = 100;
const UNCLEAR: Outcome = { kind: 'unclear' };

/** Each figure of a claim, held against the evidence. */
export const matchesOf = (claim: Claim, tolerance: number): readonly FigureMatch[] => matcherOf(claim)(tolerance);

const matcherOf = perObject((claim: Claim) => {
  let matches: FigureMatch[] | undefined;
  const isDump = figuresOf(claim.prose).length > MOST_FIGURES;
  return (tolerance: number) =>
    (matches ??= figuresOf(claim.prose)
      .map((figure) => (claim.isCell ? underHeaders(figure, claim.before) : figure))
      .filter((figure) => claim.evidence.sources.length > 0 && isStated(claim, figure))
      .map((figure) => ({
        ...(isDump ? UNCLEAR : (plainStatementOf(claim, figure) ?? citedOutcomeOf(claim, figure, tolerance))),
        figure,
      })));
});

/** Most figures are simply right, and finding the sentence's anchors has shown that already. */
function plainStatementOf({ prose, evidence, isCell }: Claim, figure: Quantity): Outcome | undefined {
  const anchor = isCell ? undefined : anchorsOf(prose, evidence).find((each) => each.figure === figure);
  const isSettled =
    anchor?.isPlain &&
    !anchor.fact.rate &&
    !anchor.fact.trend &&
    !trendOfChange(prose, figure, surroundingsOf(prose, figure).stretch);
  return isSettled ? { kind: 'stated', fact: anchor.fact, fit: anchor.fit } : undefined;
}

/** A clause may give a share, and leave the sum to another: what follows from both is not missing from the sources. */
function citedOutcomeOf(claim: Claim, figure: Quantity, tolerance: number): Outcome {
  const within = (held: Claim) => outcomeOf(held, new Inquiry(held, figure, tolerance));
  const outcome = within(claim);
  if (outcome.kind !== 'absent' || claim.evidence === claim.allEvidence) return outcome;
  const { kind } = within({ ...claim, evidence: claim.allEvidence });
  return kind === 'derived' ? UNCLEAR : outcome;
}

/** How likely by chance an agreeing calculation may be, and still support a figure or clear it of suspicion. */
const CHANCE = { provesUnusual: 0.02, proves: 0.15, clears: 0.3, clearsOfGuess: 1 };

/**
 * A figure is right if the source states it where the words point. Otherwise a calculation that gives it is weighed
 * against the likeliest mistake that explains it.
 */
function outcomeOf(claim: Claim, inquiry: Inquiry): Outcome {
  if (inquiry.isSmallCount && inquiry.isCount()) return { kind: 'counted' };
  const stated = statementOf(inquiry);
  if (inquiry.isDeterminer && stated?.kind !== 'stated') return { kind: 'unclear' };
  if (stated?.kind === 'stated')
    return betterThan(stated, inquiry) ?? (isTelling(stated, inquiry) ? stated : { kind: 'unclear' });
  const converted = inquiry.atOtherRate();
  if (converted) return { kind: 'stated', fact: converted, fit: 0 };

  const suspicion = strongestSuspicion(inquiry, stated);
  const excuse = bestExcuse(inquiry, suspicion);
  if (excuse && excuse.chance < CHANCE.clears) {
    const isProof = excuse.chance < (excuse.derivation.isUnusual ? CHANCE.provesUnusual : CHANCE.proves);
    return isProof ? { kind: 'derived', derivation: excuse.derivation } : { kind: 'unclear' };
  }
  if (inquiry.isCount() && !suspicion) return { kind: 'counted' };
  // One guess at the calculation does not outweigh another that hits the figure exactly.
  if (
    suspicion?.kind === 'miscalculated' &&
    excuse &&
    !excuse.derivation.isUnusual &&
    excuse.chance < CHANCE.clearsOfGuess
  )
    return { kind: 'unclear' };
  if (inquiry.isGiven() || (suspicion && isMisreading(suspicion, claim, inquiry.figure))) return { kind: 'unclear' };
  if (suspicion) return suspicion;
  const mayBeRight = excuse !== undefined || (inquiry.mayBeElsewhere() && !isMissingFromSheet(claim, inquiry.figure));
  return { kind: mayBeRight ? 'unclear' : 'absent' };
}

/** The least fit at which a value that occurs in the source supports a figure, by how much the figure commits to. */
const LEAST_FIT = { bound: 0.5, round: 0.12 };

/** That 20% occurs somewhere clears a figure of being invented. It does not show that this 20% is right. */
function isTelling({ fit }: { fit: number }, { figure }: Inquiry): boolean {
  if (isBound(figure)) return fit >= LEAST_FIT.bound;
  return fit >= LEAST_FIT.round || significantDigits(figure) > 2;
}

/** A calculation that the words ask for is a better ground than a value that merely occurs. */
function betterThan({ fit }: { fit: number }, inquiry: Inquiry): Outcome | undefined {
  if (fit > inquiry.topFit - 1) return undefined;
  const derivation = inquiry.derivations.find(
    (each) => each.certainty && each.fit > fit && inquiry.agreesWith(each.amount, true),
  );
  return derivation && { kind: 'derived', derivation };
}
