import { isBound, significantDigits } from '../../text/agreement';
import type { Quantity } from '../../text/quantity';
import { sharesLine } from './cell-fact';
import type { Derivation } from './derivations';
import { convert } from './facts';
import { Inquiry } from './inquiry';
import { type Suspicion } from './suspicions';

/** A calculation that gives the figure, and how likely it is to do so by chance. */
export interface Excuse {
  readonly derivation: Derivation;
  readonly chance: number;
}

const PRECISE_DIGITS = 3;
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
export function bestExcuse(inquiry: Inquiry, suspicion: Suspicion | undefined): Excuse | undefined {
  const { figure, derivations } = inquiry;
  const size = Math.abs(figure.value) || 1;
  const leastRoom = Math.min(MOST_ROOM, 10 ** (0.5 - significantDigits(figure)) / 4);
  const lead = (suspicion?.score ?? derivations[0]?.fit ?? 0) - (suspicion?.certainty === 'sure' ? 0 : DOUBT);
  const steepness = isLooselyPut(figure) ? STEEPNESS.loose : STEEPNESS.exact;
  let best: Excuse | undefined;
  for (const derivation of derivations) {
    const { amount, certainty, fit, pair, operands } = derivation;
    if (!inquiry.agreesWith(amount, certainty !== undefined)) continue;
    const error = Math.abs(Math.abs(convert(amount, figure.unit) ?? 0) - size) / size;
    // "10 under budget" is no mistake for the budget or the spend: it is worked out from them.
    const buildsOnSuspect =
      error === 0 && suspicion?.kind === 'wrong' && operands.some(({ facts }) => facts.includes(suspicion.fact));
    if (suspicion && !buildsOnSuspect && isRuledOut(derivation, suspicion, figure)) continue;
    const room = Math.max(leastRoom, Math.min(2 * error, BOUND_ROOM));
    const isSamePair = suspicion?.kind === 'points' && pair === suspicion.derivation.pair;
    const chance = isSamePair
      ? 0
      : room *
        Math.exp(
          steepness *
            (lead - fit - (buildsOnSuspect ? DOUBT + Number(operands.some(({ facts }) => !facts.length)) : 0)),
        );
    if (!best || chance < best.chance) best = { derivation, chance };
  }
  return best;
}

/** Calculations that cannot speak against a suspicion, however well they agree. */
function isRuledOut(
  { amount, certainty, pair, isUnusual, operation, operands }: Derivation,
  suspicion: Suspicion,
  figure: Quantity,
): boolean {
  if (suspicion.kind === 'slip' && suspicion.slip === 'unit' && !amount.unit) return true;
  // Adding up the wrong column gives the wrong column's total again.
  if (
    suspicion.kind === 'misplaced' &&
    operation === 'sum' &&
    operands[0]?.facts.every((fact) => sharesLine(fact, suspicion.found) && !sharesLine(fact, suspicion.fact))
  )
    return true;
  if (suspicion.certainty !== 'sure') return false;
  if (suspicion.kind === 'miscalculated') {
    // Where the words settle what changed since when, another change is not what they mean.
    const meant = suspicion.derivation;
    const isOtherChange = operation === meant.operation && pair?.subject.facts.length !== 0;
    const isStray = isUnusual === true && significantDigits(figure) < PRECISE_DIGITS && !isLooselyPut(figure);
    return !certainty && (isStray || (meant.pair?.kind === 'series' && isOtherChange));
  }
  if (isBound(figure)) return !certainty;
  return isUnusual === true && significantDigits(figure) < PRECISE_DIGITS && pair?.subject.facts.length !== 0;
}

/** Fractions, multiples and bounds stand further from the words that they are about than figures in digits do. */
export const isLooselyPut = (figure: Quantity) =>
  figure.numeral.form === 'fraction' || figure.unit?.dimension === 'multiple' || isBound(figure);
