import { isBound, significantDigits } from '../../text/agreement';
import type { Quantity } from '../../text/quantity';
import type { Derivation } from './derivations';
import { convert } from './facts';
import { Inquiry } from './inquiry';
import { type Suspicion } from './suspicions';

/** Fit that a suspicion loses for not being sure. */
const DOUBT = 0.3;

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
export function bestExcuse(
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

/** Fractions, multiples and bounds stand further from the words that they are about than figures in digits do. */
export const isLooselyPut = (figure: Quantity) =>
  figure.numeral.form === 'fraction' || figure.unit?.dimension === 'multiple' || isBound(figure);
