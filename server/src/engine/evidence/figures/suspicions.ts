import { agrees, significantDigits } from '../../text/agreement';
import { perObject } from '../../text/prose';
import { CellFact } from './cell-fact';
import { type Derivation } from './derivations';
import { convert, isPercent, spread, type Amount, type Fact } from './facts';
import type { Inquiry } from './inquiry';
import type { Certainty, Named } from './scope';
import { otherCurrency, pointsForPercent, slip } from './slip-suspicions';
import type { Slip } from './slips';

/** A mistake that would explain a figure. `score` is on the scale of a fit. */
export type Suspicion = { readonly certainty: Certainty; readonly score: number } & (
  | { readonly kind: 'wrong'; readonly fact: Fact }
  | { readonly kind: 'misplaced'; readonly fact: Fact; readonly found: Fact }
  | { readonly kind: 'slip'; readonly fact: Fact; readonly slip: Slip }
  | { readonly kind: 'points' | 'miscalculated'; readonly derivation: Derivation }
);

/** A wrong figure is seldom further than this from the right one, except by a slip of scale. */
const MAX_SPREAD = { sure: 8, likely: 3 };
/** Which calculation is meant is partly a guess, unless it is a change over time, so its result must lie nearer still. */
const MAX_MISCALCULATION = { sure: 2.1, likely: 1.45 };
/** Among numbers this small, a large ratio says nothing. */
const SMALL = 10;
/** A mistake that accounts for the very digits written is likelier than one that does not. */
export const EXPLAINS_DIGITS = 0.7;
/** Fit lost for each factor of e between the figure and the value that it would be a mistake for. */
const COST_OF_DISTANCE = 0.4;
/** How far a reading may trail the likeliest, and still be what the figure was meant as. */
const BEHIND = { fact: 1, derivation: 0.25 };
export const LEAST_SCORE = 0.4;
const NOISE = 1e-9;
const CLOSE = 0.1;

export function strongestSuspicion(inquiry: Inquiry, misplaced: Suspicion | undefined): Suspicion | undefined {
  const telling = [misplaced, pointsForPercent(inquiry), slip(inquiry) ?? otherCurrency(inquiry)].flatMap((each) =>
    each ? { ...each, score: each.score + EXPLAINS_DIGITS } : [],
  );
  const [best, ...others] = [...telling, ...wrongValues(inquiry)]
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score);
  const isContested =
    best && others.some((other) => other.score > best.score - CLOSE && valueOf(other) !== valueOf(best));
  const suspicion = isContested ? ({ ...best, certainty: 'likely' } as const) : best;
  const isOpenToDoubt = inquiry.isSmallCount || inquiry.figure.rangeEnd !== undefined;
  return isOpenToDoubt && suspicion?.certainty !== 'sure' ? undefined : suspicion;
}

const valueOf = (suspicion: Suspicion) => ('fact' in suspicion ? suspicion.fact : suspicion.derivation).amount?.value;

/** The one fact that the words point at, across all sources. */
export const namedFact = perObject((inquiry: Inquiry): Named | undefined => {
  const [best, next] = inquiry.scopes
    .flatMap((scope) => scope.named(inquiry.admits) ?? [])
    .map((named): Named => (asksForCalculation(inquiry, named.fact) ? { ...named, certainty: 'likely' } : named))
    .filter(({ fact, certainty }) => distanceTo(fact.amount, certainty, inquiry) !== undefined)
    .filter(({ fit }) => fit >= inquiry.topFit - BEHIND.fact)
    .sort((a, b) => b.fit - a.fit);
  const isContested = best && next && next.fit > best.fit * 0.75 && best.fact.amount?.value !== next.fact.amount?.value;
  return isContested ? { ...best, certainty: 'likely' } : best;
});

/** "More medals overall" or "40p a copy" is not the number in any one cell. */
const asksForCalculation = ({ relations }: Inquiry, fact: Fact) =>
  (relations[0] === 'total' || (relations[0] === 'per' && !fact.isRelative)) &&
  fact instanceof CellFact &&
  fact.grid.table.rows.length > 1 &&
  !fact.row.isTotal &&
  !fact.column.isTotal;

/** The fit lost by supposing that the figure is a mistake for the amount; `undefined` if it is too far off for that. */
function distanceTo(amount: Amount | undefined, certainty: Certainty, inquiry: Inquiry): number | undefined {
  const { figure } = inquiry;
  const value = amount && convert(amount, figure.unit);
  if (value === undefined) return undefined;
  const times = spread(value, figure.value);
  const areSmall = value === amount?.value && Math.abs(value - figure.value) < SMALL && Number.isInteger(value);
  if (amount && hasPointOutOfPlace(inquiry, amount, value, certainty)) return 0;
  if (times > MAX_SPREAD[certainty] && !areSmall) return undefined;
  return COST_OF_DISTANCE * Math.log(Math.min(times, MAX_SPREAD.sure));
}

/** The right digits, ten or a thousand times too large or small. "Per 100 km" does that on purpose. */
function hasPointOutOfPlace(
  { figure, relations }: Inquiry,
  amount: Amount,
  value: number,
  certainty: Certainty,
): boolean {
  const digits = significantDigits(figure);
  if (figure.numeral.form !== 'digits' || !figure.unit !== !amount.unit || relations.includes('per')) return false;
  const power = Math.round(Math.log10(Math.abs(figure.value / value)));
  const shifted = Math.abs(value) * 10 ** power;
  const isSame = digits > 1 ? agrees(figure, shifted, 0) : spread(shifted, figure.value) < 1 + NOISE;
  return power !== 0 && isSame && (certainty === 'sure' || digits > 2);
}

function wrongValues(inquiry: Inquiry): Suspicion[] {
  const named = namedFact(inquiry);
  const suspicions: Suspicion[] = [];
  if (named) {
    const score = named.fit - (distanceTo(named.fact.amount, named.certainty, inquiry) ?? 0);
    suspicions.push({ kind: 'wrong', fact: named.fact, certainty: named.certainty, score });
  }
  // A quotient far from the figure is a chance pairing of cells, and must not hide the mean that the words ask for.
  const isStray = ({ operation, amount }: Derivation) =>
    operation === 'quotient' && distanceTo(amount, 'sure', inquiry) === undefined;
  const likeliest = inquiry.derivations.find((each) => each.certainty && !isStray(each))?.fit ?? 0;
  for (const derivation of inquiry.derivations.filter(
    ({ fit, operands }) =>
      fit >= likeliest - BEHIND.derivation && !(inquiry.isOfUnknownLevel && operands[0]?.facts.length === 1),
  )) {
    const { amount, certainty, fit, operation } = derivation;
    const isOfAmounts =
      ['growth', 'multiple'].includes(operation) &&
      !derivation.operands.some(({ facts }) => facts[0]?.isRelative ?? isPercent(facts[0]?.amount ?? { value: 0 }));
    if ((isOfAmounts && inquiry.isAboutRatio) || (inquiry.rate && !isRateLike(derivation))) continue;
    // Which of two things is the multiple of the other is easily misread, so the inverse is never a fault.
    if (operation === 'multiple' && amount.value < 1 !== inquiry.figure.value < 1 && derivation.pair?.kind !== 'series')
      continue;
    const distance =
      certainty && !inquiry.agreesWith(amount, true) ? distanceTo(amount, certainty, inquiry) : undefined;
    const isNear =
      distance !== undefined &&
      distance <=
        COST_OF_DISTANCE *
          Math.log((derivation.pair?.kind === 'series' ? MAX_SPREAD : MAX_MISCALCULATION)[certainty ?? 'likely']);
    if (!certainty || !isNear) continue;
    // A mean names no row, so its fit is low even where the words leave no doubt.
    const floor = operation === 'mean' && certainty === 'sure' ? LEAST_SCORE : -Infinity;
    suspicions.push({ kind: 'miscalculated', derivation, certainty, score: Math.max(floor, fit - distance) });
  }
  return suspicions;
}

/** An amount for each unit is a quotient, a mean over periods, or a change in what is already such an amount. */
function isRateLike({ operation, operands }: Derivation): boolean {
  const [fact] = operands[0]?.facts ?? [];
  const isOverPeriods = fact instanceof CellFact && (fact.row.order ?? fact.column.order) !== undefined;
  return (
    operation === 'quotient' ||
    fact?.rate !== undefined ||
    (operation === 'mean' && isOverPeriods && (operands[0]?.facts.length ?? 0) > 2)
  );
}
