import { isBound, significantDigits } from '../../text/agreement';
import { figuresOf } from '../../text/figures/stretches';
import { perObject } from '../../text/prose';
import type { Quantity } from '../../text/quantity';
import type { Claim } from '../claims';
import type { Derivation } from './derivations';
import { convert, isSameKind, spread, type Fact } from './facts';
import { Inquiry } from './inquiry';
import type { Candidate } from './scope';
import { isStated } from './scopes';
import { namedFact, strongestSuspicion, type Suspicion } from './suspicions';

/** What the evidence says of one figure. */
export type Outcome =
  | { readonly kind: 'stated'; readonly fact: Fact; readonly fit: number; readonly dissent?: Fact }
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

/** How likely by chance an agreeing calculation may be, and still support a figure or clear it of suspicion. */
const CHANCE = { provesUnusual: 0.02, proves: 0.15, clears: 0.3, clearsOfGuess: 1 };
/** Fit that a suspicion loses for not being sure. */
const DOUBT = 0.3;
const MOST_DIGITS_BY_CHANCE = 3;
const AS_SURELY = 0.8;
/** Sources whose values lie further apart than this speak of different things. */
const DISSENT_SPREAD = 1.5;
/** A stated value with less fit than this may be a coincidence. */
const INCIDENTAL_FIT = 0.3;

/**
 * A figure is right if the source states it where the words point. Otherwise a calculation that gives it is weighed
 * against the likeliest mistake that explains it.
 */
function outcomeOf(inquiry: Inquiry): Outcome {
  if (inquiry.isCount() && inquiry.isSmallCount) return { kind: 'counted' };
  const stated = statementOf(inquiry);
  if (inquiry.isDeterminer && stated?.kind !== 'stated') return { kind: 'unclear' };
  if (stated?.kind === 'stated') return betterThan(stated, inquiry) ?? stated;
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
  if (suspicion?.kind === 'miscalculated' && excuse && excuse.chance < CHANCE.clearsOfGuess) return { kind: 'unclear' };
  if (inquiry.isGiven()) return { kind: 'unclear' };
  return suspicion ?? { kind: excuse !== undefined || inquiry.mayBeElsewhere() ? 'unclear' : 'absent' };
}

/** A calculation that the words ask for is a better ground than a value that merely occurs. */
function betterThan({ fit }: { fit: number }, inquiry: Inquiry): Outcome | undefined {
  if (fit > inquiry.topFit - 1) return undefined;
  const derivation = inquiry.derivations.find(
    (each) => each.certainty && each.fit > fit && inquiry.agreesWith(each.amount, true),
  );
  return derivation && { kind: 'derived', derivation };
}

/** Each unit of fit by which a calculation trails the likeliest reading makes it e to this power less likely. */
const STEEPNESS = { exact: 3.5, loose: 2 };
/** However round a figure is, a calculation that hits it exactly had about this much room. */
const MOST_ROOM = 0.02;
/** A bound that holds is taken to be this near. */
const BOUND_ROOM = 0.06;

/**
 * Among hundreds of calculations some agree with a round figure by chance. That chance grows with the room that the
 * figure's precision leaves, and with how far the calculation trails the reading that the words point at.
 */
function bestExcuse(
  inquiry: Inquiry,
  suspicion: Suspicion | undefined,
): { derivation: Derivation; chance: number } | undefined {
  const { figure, derivations } = inquiry;
  const size = Math.abs(figure.value) || 1;
  const leastRoom = Math.min(MOST_ROOM, 10 ** (0.5 - significantDigits(figure)) / 4);
  const lead = suspicion
    ? suspicion.score - (suspicion.certainty === 'sure' ? 0 : DOUBT)
    : (derivations[0]?.fit ?? 0) - DOUBT;
  const steepness = isLooselyPut(figure) ? STEEPNESS.loose : STEEPNESS.exact;
  const needsUnit = suspicion?.kind === 'slip' && suspicion.slip === 'unit';
  let best: { derivation: Derivation; chance: number } | undefined;
  for (const derivation of derivations) {
    const { amount, certainty, fit, pair } = derivation;
    const isWeak = isBound(figure)
      ? !certainty
      : derivation.isUnusual === true && significantDigits(figure) < 3 && pair?.subject.facts.length !== 0;
    const isFarFetched = isWeak && suspicion?.certainty === 'sure' && suspicion.kind !== 'miscalculated';
    if ((needsUnit && !amount.unit) || isFarFetched || !inquiry.agreesWith(amount, certainty !== undefined)) continue;
    const error = Math.abs(Math.abs(convert(amount, figure.unit) ?? 0) - size) / size;
    const room = Math.max(leastRoom, Math.min(2 * error, BOUND_ROOM));
    const buildsOnSuspect =
      error === 0 &&
      suspicion?.kind === 'wrong' &&
      derivation.operands.some(({ facts }) => facts.includes(suspicion.fact));
    const isSamePair = suspicion?.kind === 'points' && pair === suspicion.derivation.pair;
    const chance = isSamePair ? 0 : room * Math.exp(steepness * (lead - fit - (buildsOnSuspect ? DOUBT : 0)));
    if (!best || chance < best.chance) best = { derivation, chance };
  }
  return best;
}

/** Where the sources state the figure's value: in the place that the words name, or in another. */
function statementOf(inquiry: Inquiry): (Outcome & { kind: 'stated' | 'misplaced' }) | undefined {
  const { figure, admits } = inquiry;
  const named = namedFact(inquiry);
  if (named && inquiry.agreesWith(named.fact.amount, true) && !inquiry.slipIn(named.fact)) {
    return { kind: 'stated', fact: named.fact, fit: named.fit, dissent: dissentFrom(named, inquiry) };
  }
  const isVague = figure.numeral.form === 'fraction' || figure.hedge !== undefined;
  let misplaced: (Suspicion & { kind: 'misplaced' }) | undefined;
  for (const { fact, fit, scope } of inquiry.candidates) {
    if (!fact.amount || !inquiry.agreesWith(fact.amount, false) || inquiry.slipIn(fact)) continue;
    // Somewhere in a long source, any round number occurs.
    if (fit < 0 && fit < inquiry.topFit - 1 && significantDigits(figure) <= MOST_DIGITS_BY_CHANCE) continue;
    const isOtherKind = !isSameKind(figure, fact.amount);
    const isLevelForChange =
      inquiry.isChange &&
      !fact.trend &&
      (isVague || fit < INCIDENTAL_FIT || (fact.label !== '' && figure.unit?.dimension === 'percent'));
    if ((isOtherKind || isLevelForChange) && inquiry.derivations.some(({ certainty }) => certainty)) continue;
    const rival =
      fact.isLoose || isLooselyPut(figure)
        ? undefined
        : scope.rival(fact, (other) => admits(other) && !inquiry.agreesWith(other.amount, true));
    if (rival) {
      misplaced ??= { kind: 'misplaced', ...rival, found: fact, score: rival.fit };
      continue;
    }
    const isOutshone = named?.certainty === 'sure' && (fit < INCIDENTAL_FIT || isOtherKind || isVague);
    if (isOutshone || (misplaced && fit < misplaced.score - 1)) continue;
    return { kind: 'stated', fact, fit, dissent: dissentFrom({ fact, fit }, inquiry) };
  }
  return misplaced;
}

/** Another source's value for what the words name just as surely. */
function dissentFrom({ fact, fit }: Candidate, inquiry: Inquiry): Fact | undefined {
  const others = inquiry.scopes.filter(
    ({ candidates: [first] }) => first && first.fact.source !== fact.source && first.fit >= fit * AS_SURELY,
  );
  const rival = others
    .map((scope) => scope.named(inquiry.admits))
    .find((named) => named?.certainty === 'sure' && named.fit >= fit * AS_SURELY);
  const value = rival?.fact.amount && convert(rival.fact.amount, inquiry.figure.unit);
  const isNear = value !== undefined && spread(value, inquiry.figure.value) < DISSENT_SPREAD;
  return fit >= 1 && isNear && !inquiry.agreesWith(rival?.fact.amount, true) ? rival?.fact : undefined;
}

/** Fractions, multiples and bounds stand further from the words that they are about than figures in digits do. */
const isLooselyPut = (figure: Quantity) =>
  figure.numeral.form === 'fraction' || figure.unit?.dimension === 'multiple' || isBound(figure);
