import { isBound, significantDigits } from '../../text/agreement';
import { figuresOf } from '../../text/figures/stretches';
import { perObject } from '../../text/prose';
import type { Quantity } from '../../text/quantity';
import type { Claim } from '../claims';
import type { Derivation } from './derivations';
import { convert, isSameKind, type Fact } from './facts';
import { Inquiry } from './inquiry';
import { isStated } from './scopes';
import { namedFact, strongestSuspicion, type Suspicion } from './suspicions';

/** What the evidence says of one figure. */
export type Outcome =
  | { readonly kind: 'stated'; readonly fact: Fact; readonly dissent?: Fact }
  | { readonly kind: 'derived'; readonly derivation: Derivation }
  | { readonly kind: 'counted' | 'absent' | 'unclear' }
  | Suspicion;

export type FigureMatch = Outcome & { readonly figure: Quantity };

/** Each figure of a claim, held against the evidence. */
export const matchesOf = (claim: Claim, tolerance: number): readonly FigureMatch[] => matcherOf(claim)(tolerance);

const matcherOf = perObject((claim: Claim) => {
  let matches: FigureMatch[] | undefined;
  return (tolerance: number) =>
    (matches ??= figuresOf(claim.prose)
      .filter((figure) => claim.evidence.sources.length > 0 && isStated(claim, figure))
      .map((figure) => ({ ...outcomeOf(new Inquiry(claim, figure, tolerance)), figure })));
});

/** How much fit a value that agrees is worth for each factor of e by which such agreement is unlikely to be chance. */
const WORTH_OF_AGREEMENT = 0.15;
/** A fault must be this much likelier than an innocent reading: a false alarm costs more than a miss. */
const BENEFIT_OF_DOUBT = 0.1;
/** A stated value with less fit than this may be a coincidence. */
const INCIDENTAL_FIT = 0.3;

/**
 * A figure is right if the source states it where the words point. Otherwise the likeliest calculation that gives it is
 * weighed against the likeliest mistake that explains it.
 */
function outcomeOf(inquiry: Inquiry): Outcome {
  if (inquiry.isCount() && inquiry.isSmallCount) return { kind: 'counted' };
  const stated = statementOf(inquiry);
  if (stated?.kind === 'stated') return stated;
  const converted = inquiry.atOtherRate();
  if (converted) return { kind: 'stated', fact: converted };

  const suspicion = strongestSuspicion(inquiry, stated);
  const excuse = bestExcuse(inquiry);
  if (excuse && excuse.score + BENEFIT_OF_DOUBT >= (suspicion?.score ?? inquiry.topFit)) {
    return { kind: 'derived', derivation: excuse.derivation };
  }
  if (inquiry.isCount() && !suspicion) return { kind: 'counted' };
  if (inquiry.isGiven()) return { kind: 'unclear' };
  return suspicion ?? { kind: excuse !== undefined || inquiry.mayBeElsewhere() ? 'unclear' : 'absent' };
}

/** Among hundreds of calculations some agree with a round figure by chance, so agreement counts by how exact it is. */
function bestExcuse(inquiry: Inquiry): { derivation: Derivation; score: number } | undefined {
  const { figure } = inquiry;
  const size = Math.abs(figure.value) || 1;
  const lastPlace = size / 10 ** (significantDigits(figure) - 0.5);
  let best: { derivation: Derivation; score: number } | undefined;
  for (const derivation of inquiry.derivations) {
    if (!inquiry.agreesWith(derivation.amount, derivation.certainty !== undefined)) continue;
    const error = Math.abs(Math.abs(convert(derivation.amount, figure.unit) ?? 0) - size);
    const width = isBound(figure) ? Math.max(error, size / 10) : Math.max(2 * error, lastPlace / 4);
    const score = derivation.fit + WORTH_OF_AGREEMENT * Math.max(0, Math.log(size / width));
    if (!best || score > best.score) best = { derivation, score };
  }
  return best;
}

/** Where the sources state the figure's value: in the place that the words name, or in another. */
function statementOf(inquiry: Inquiry): (Outcome & { kind: 'stated' | 'misplaced' }) | undefined {
  const { figure, admits } = inquiry;
  const named = namedFact(inquiry);
  if (named && inquiry.agreesWith(named.fact.amount, true) && !inquiry.slipIn(named.fact)) {
    return { kind: 'stated', fact: named.fact };
  }
  const isVague = figure.numeral.form === 'fraction' || figure.hedge !== undefined;
  let misplaced: (Suspicion & { kind: 'misplaced' }) | undefined;
  for (const { fact, fit, scope } of inquiry.candidates) {
    if (!fact.amount || !inquiry.agreesWith(fact.amount, false) || inquiry.slipIn(fact)) continue;
    const isOtherKind = !isSameKind(figure, fact.amount);
    const isLevelForChange = inquiry.isChange && !fact.trend && (isVague || fit < INCIDENTAL_FIT || fact.label !== '');
    if ((isOtherKind || isLevelForChange) && inquiry.derivations.some(({ certainty }) => certainty)) continue;
    const rival = fact.isLoose
      ? undefined
      : scope.rival(fact, (other) => admits(other) && !inquiry.agreesWith(other.amount, true));
    if (rival) {
      misplaced ??= { kind: 'misplaced', ...rival, found: fact, score: rival.fit };
      continue;
    }
    const isOutshone = named?.certainty === 'sure' && (fit < INCIDENTAL_FIT || isOtherKind || isVague);
    if (isOutshone || (misplaced && fit < misplaced.score - 1)) continue;
    const disagrees = named?.certainty === 'sure' && named.fact.source !== fact.source && fit >= 1;
    return { kind: 'stated', fact, dissent: disagrees ? named.fact : undefined };
  }
  return misplaced;
}
