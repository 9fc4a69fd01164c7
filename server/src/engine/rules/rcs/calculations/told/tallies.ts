import { follows, hasCue, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { countSame, extend, isRate, perOf } from './rates';
import {
  isAlike,
  isBeside,
  minus,
  operandsOf,
  plus,
  sizeOf,
  times,
  valueOf,
  type Place,
  type Reading,
  type Term,
} from './reading';
import { isAside, isDrawnWith, isResultOf } from './tally-fit';

/**
 * A figure that closes a run of amounts: parts and their total, prices times counts, a remainder, a price after a
 * discount or a tax. The run starts in the figure's sentence, or in one of those before it.
 */
export function tallies(place: Place): Reading[] {
  const { figure, earlier } = place;

  const isClosing =
    isDrawnWith(figure, earlier) ||
    isAside(figure) ||
    hasCue(figure, 'total', 'rest') ||
    follows(figure, 'outcome', 'measure', 'later', 'to', 'plus', 'is', 'saving');
  if (isRatio(figure) || !isClosing || follows(figure, 'from', 'versus', 'of', 'earlier')) {
    return isRatio(figure) || !earlier.some(isRate) ? [] : runsOf(place).map(({ term }) => ({ term, fit: 'possible' }));
  }
  const runs = runsOf(place);
  // The shortest run that makes a calculation is the one meant; a longer one may still be right.
  return runs.map(({ term, fit }, rank) => ({ term, fit: rank ? 'possible' : fit }));
}

function runsOf(place: Place): Reading[] {
  const { earlier } = place;
  const starts = earlier.flatMap((other, at) => (earlier[at + 1]?.prose === other.prose ? [] : at + 1));
  return starts.flatMap((length) => tally(earlier.slice(0, length).reverse(), place) ?? []);
}

function tally(run: readonly Figure[], { figure, earlier, later }: Place): Reading | undefined {
  const isMultiplier = (other: Figure) => isBeside(other, figure) && other.clause === figure.clause;
  const opening = run.findLastIndex(
    (other, at) =>
      isAlike(other, figure) &&
      countSame(other, figure) &&
      isResult(other) &&
      !isMultiplier(other) &&
      !isPortion(other, run[at - 1]),
  );
  const steps = run.slice(Math.max(0, opening));
  const isCountOfRate = (other: Figure) =>
    other.unit?.dimension === 'time' &&
    steps.some(({ per }) => per.some(({ unit }) => unit?.factor === other.unit?.factor));
  const rates = steps.filter(
    (other) =>
      isAlike(other, figure) &&
      !isCountOfRate(other) &&
      isRate(other) &&
      (countSame(other, figure) || (isBeside(other, figure) && follows(figure, 'measure'))),
  );
  const used = new Set<Figure>();
  const products = new Map<Figure, Term>();
  for (const rate of rates) {
    const others = countsNear(rate, [...run, ...later.filter(({ clause }) => clause === figure.clause)], earlier);
    const term = extend(
      rate,
      others.filter((other) => !used.has(other) || other.unit),
      figure,
    );
    // A unit price stays one through a discount, and a yearly sum may be spoken of as just a sum.
    if (!term && rates.length === 1 && (isResult(rate) || (steps.some(isRatio) && !hasCue(figure, 'total')))) continue;
    if (!term) return undefined;
    products.set(rate, term);
    for (const operand of operandsOf(term)) if (operand !== rate) used.add(operand);
  }

  const amounts = steps.filter((other) => isAlike(other, figure) && !used.has(other));
  const [first] = amounts;
  if (!first) return undefined;
  const isRemainder = hasCue(figure, 'rest');
  const whole = isRemainder ? amounts.reduce((a, b) => (sizeOf(b) > sizeOf(a) && !isRate(b) ? b : a)) : first;
  let term = products.get(whole) ?? whole;
  const isDiscount = (step: Figure) =>
    steps.some((rate, at) => steps[at + 1] === step && isPortion(step, rate) && hasCue(rate, 'discount'));
  let isTaken = isRemainder;
  for (const step of amounts.filter((amount) => amount !== whole)) {
    const isRepeat = follows(step, 'again') && !hasCue(step, 'plus', 'minus');
    if (!isRepeat)
      isTaken =
        hasCue(step, 'minus', 'fall') ||
        isDiscount(step) ||
        (isRemainder && (whole !== first || !hasCue(step, 'plus', 'rise')));
    term = (isTaken ? minus : plus)(term, products.get(step) ?? step);
  }
  // In "a 15% discount, or $30 off" the amount stands for the percentage.
  const stated = steps.filter((other, at) => other.kind === 'percent' && !isItsAmount(steps[at + 1], other, amounts));
  const percentages = stated.filter((rate) => hasCue(rate, ...CUTS, 'surcharge', 'rise', 'plus'));
  const isUnclear = stated.some((rate) => !percentages.includes(rate) && !isAside(rate));
  const adjusted = percentages.reduce((sum, rate) => adjust(sum, rate, figure), term);
  if (adjusted === whole) return undefined;
  const isProduct = [...products].some(([rate, product]) => rate !== product);
  const counts = isProduct ? [...used] : [];
  return {
    term: adjusted,
    fit: !isUnclear && isResultOf(figure, { amounts, percentages, counts }) ? 'likely' : 'possible',
  };
}

/** The $30 of "10% off, which is $30". */
const isPortion = (amount: Figure, previous?: Figure): boolean =>
  previous?.kind === 'percent' &&
  isBeside(previous, amount) &&
  follows(amount, 'same') &&
  hasCue(previous, 'discount', 'surcharge');

const isItsAmount = (next: Figure | undefined, rate: Figure, amounts: readonly Figure[]): boolean =>
  next !== undefined && (isPortion(next, rate) || (amounts.indexOf(next) > 0 && isBeside(next, rate)));

/** A total inside the run sums up what came before it. */
const isResult = (figure: Figure): boolean =>
  follows(figure, 'total', 'outcome', 'rest', 'same') && perOf(figure).every(({ unit }) => unit?.dimension === 'time');

/** Those of the rate's own clause first, then of its sentence, then the rest by nearness to the result. */
function countsNear(rate: Figure, run: readonly Figure[], earlier: readonly Figure[]): Figure[] {
  const at = run.indexOf(rate);
  const distance = (other: Figure) => {
    if (!isBeside(other, rate)) return run.indexOf(other) > at ? 100 : 200;
    return Math.abs(other.clause - rate.clause) * 10 + Math.abs(run.indexOf(other) - at + 0.4);
  };
  return [...new Set([...run.toSorted((a, b) => distance(a) - distance(b)), ...earlier])];
}

const CUTS = ['discount', 'fall', 'saving'] as const;

function adjust(amount: Term, rate: Figure, result: Figure): Term {
  const isCut = hasCue(rate, ...CUTS);

  // The result is the new amount or the part that changes hands: its size tells which.
  const [portion, whole] = [times(amount, rate), times(amount, (isCut ? minus : plus)(1, rate))];
  const distance = (term: Term) => Math.abs(valueOf(term) - sizeOf(result));
  return distance(portion) < distance(whole) && (!hasCue(result, 'total') || follows(result, 'is')) ? portion : whole;
}
