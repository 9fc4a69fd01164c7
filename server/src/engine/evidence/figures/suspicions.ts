import { significantDigits } from '../../text/agreement';
import { perObject } from '../../text/prose';
import { isCurrency } from '../../text/units';
import { CellFact } from './cell-fact';
import { derivationsOf, type Derivation } from './derivations';
import { convert, isPercent, isSameKind, spread, type Amount, type Fact } from './facts';
import type { Inquiry } from './inquiry';
import type { Certainty, Named } from './scope';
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
/** Which calculation is meant is always partly a guess, so its result must lie nearer still. */
const MAX_MISCALCULATION = { sure: 2.1, likely: 1.45 };
/** Among numbers this small, a large ratio says nothing. */
const SMALL = 10;
/** A mistake that accounts for the very digits written is likelier than one that does not. */
const EXPLAINS_DIGITS = 0.7;
/** Fit lost for each factor of e between the figure and the value that it would be a mistake for. */
const COST_OF_DISTANCE = 0.4;
/** How far a reading may trail the likeliest, and still be what the figure was meant as. */
const BEHIND = { fact: 1, derivation: 0.25 };
const LEAST_SCORE = 0.4;
const CLOSE = 0.1;
const SLIP_FIT = { least: 0.3, sure: 0.6, behindBest: 0.6, behindBestIfRound: 0.15 };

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
    .map((named): Named => (asksForTotal(inquiry, named.fact) ? { ...named, certainty: 'likely' } : named))
    .filter(({ fact, certainty }) => distanceTo(fact.amount, certainty, inquiry) !== undefined)
    .filter(({ fit }) => fit >= inquiry.topFit - BEHIND.fact)
    .sort((a, b) => b.fit - a.fit);
  const isContested = best && next && next.fit > best.fit * 0.75 && best.fact.amount?.value !== next.fact.amount?.value;
  return isContested ? { ...best, certainty: 'likely' } : best;
});

/** "More medals overall" is not the number in any one cell. */
const asksForTotal = ({ relations }: Inquiry, fact: Fact) =>
  relations[0] === 'total' &&
  fact instanceof CellFact &&
  fact.grid.table.rows.length > 1 &&
  !fact.row.isTotal &&
  !fact.column.isTotal;

/** The fit lost by supposing that the figure is a mistake for the amount; `undefined` if it is too far off for that. */
function distanceTo(amount: Amount | undefined, certainty: Certainty, { figure }: Inquiry): number | undefined {
  const value = amount && convert(amount, figure.unit);
  if (value === undefined) return undefined;
  const times = spread(value, figure.value);
  const areSmall = value === amount?.value && Math.abs(value - figure.value) < SMALL && Number.isInteger(value);
  // A decimal point out of place.
  if (
    certainty === 'sure' &&
    figure.numeral.form === 'digits' &&
    !figure.unit === !amount?.unit &&
    times >= 10 &&
    Number.isInteger(Number(Math.log10(times).toFixed(9)))
  )
    return 0;
  if (times > MAX_SPREAD[certainty] && !areSmall) return undefined;
  return COST_OF_DISTANCE * Math.log(Math.min(times, MAX_SPREAD.sure));
}

function wrongValues(inquiry: Inquiry): Suspicion[] {
  const named = namedFact(inquiry);
  const suspicions: Suspicion[] = [];
  if (named) {
    const score = named.fit - (distanceTo(named.fact.amount, named.certainty, inquiry) ?? 0);
    suspicions.push({ kind: 'wrong', fact: named.fact, certainty: named.certainty, score });
  }
  const likeliest = inquiry.derivations.find(({ certainty }) => certainty)?.fit ?? 0;
  for (const derivation of inquiry.derivations.filter(({ fit }) => fit >= likeliest - BEHIND.derivation)) {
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
      distance !== undefined && distance <= COST_OF_DISTANCE * Math.log(MAX_MISCALCULATION[certainty ?? 'likely']);
    if (certainty && isNear) suspicions.push({ kind: 'miscalculated', derivation, certainty, score: fit - distance });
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

/** "From 50% to 62%, a rise of 12%", and the other way round. */
function pointsForPercent(inquiry: Inquiry): Suspicion | undefined {
  const { figure, relations } = inquiry;
  const dimension = figure.unit?.dimension;
  if (!inquiry.isChange || !figure.unit || (dimension !== 'percent' && dimension !== 'points')) return undefined;
  const mistaken = { ...figure, unit: { ...figure.unit, dimension: dimension === 'percent' ? 'points' : 'percent' } };
  const pairs = inquiry.pairs.filter(({ subject, other }) => isPercent(subject) && isPercent(other));
  const derivation = derivationsOf(mistaken, relations, pairs, []).find(
    ({ amount, operation, fit }) =>
      (operation === 'growth' || operation === 'points') &&
      fit >= LEAST_SCORE &&
      inquiry.agreesWith(amount, false, mistaken),
  );
  return (
    derivation && {
      kind: 'points',
      derivation,
      certainty: derivation.pair?.certainty ?? 'likely',
      score: derivation.fit,
    }
  );
}

/** A sum that is right, in a currency that the evidence does not have. */
function otherCurrency(inquiry: Inquiry): Suspicion | undefined {
  const { figure, candidates, relations, scopes } = inquiry;
  const priced = candidates.filter(({ fact }) => isCurrency(fact.amount?.unit));
  const unit = priced[0]?.fact.amount?.unit;
  if (!isCurrency(figure.unit) || !unit || priced.some(({ fact }) => fact.amount && isSameKind(figure, fact.amount)))
    return undefined;
  const mistaken = { ...figure, unit };
  const derivation = derivationsOf(
    mistaken,
    relations,
    inquiry.pairs,
    scopes.flatMap((scope) => scope.groups()),
  ).find(({ amount }) => amount.unit && convert(amount, unit) === figure.value);
  const fact = priced[0]?.fact;
  return derivation && fact && { kind: 'slip', slip: 'unit', fact, certainty: 'likely', score: inquiry.topFit };
}

function slip(inquiry: Inquiry): Suspicion | undefined {
  const { figure, candidates, mention } = inquiry;
  const digits = significantDigits(figure);
  const amounts = candidates.filter(({ fact }) => fact.amount && !mention.anchors.includes(fact));
  const least = Math.max(
    SLIP_FIT.least,
    (amounts[0]?.fit ?? 0) - (digits > 1 ? SLIP_FIT.behindBest : SLIP_FIT.behindBestIfRound),
  );
  for (const { fact, fit } of amounts) {
    const found = inquiry.slipIn(fact);
    if (!found || (found === 'scale' && fact instanceof CellFact && fact.mayLackScale(figure))) continue;
    // Round numbers often differ by a factor of ten. It takes a scale word, or the very place named, to call that a slip.
    const hasScaleWord = figure.scale > 1 || (fact.amount?.scale ?? 1) > 1;
    if (found === 'scale' && !hasScaleWord && !figure.unit !== !fact.amount?.unit) continue;
    if (
      found === 'scale' &&
      !hasScaleWord &&
      inquiry.scopes.every((scope) => scope.named(inquiry.admits)?.fact !== fact)
    )
      continue;
    // The same digits in a sister unit, or three of them under another scale word, are telling wherever they stand.
    const isTelling = found === 'unit' ? digits > 1 : digits > 2 && figure.scale > 1;
    if (fit < least && (!isTelling || fit < 0)) continue;
    const isSure = fit >= (digits > 1 ? SLIP_FIT.sure : 1);
    const score = Math.max(fit, least) - (found === 'scale' && !hasScaleWord ? EXPLAINS_DIGITS : 0);
    return { kind: 'slip', fact, slip: found, certainty: isSure ? 'sure' : 'likely', score };
  }
  return undefined;
}
