import { follows, hasCue, isBare, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { isCurrency } from '../../../../text/units';
import { countSame, extend, isRate, perOf } from './rates';
import {
  isAlike,
  isBeside,
  minus,
  operandsOf,
  over,
  plus,
  sizeOf,
  sumOf,
  times,
  valueOf,
  type Place,
  type Reading,
  type Term,
} from './reading';

/**
 * A figure that closes a run of amounts: parts and their total, prices times counts, a remainder, a price after a
 * discount or a tax. The run starts in the figure's sentence, or in one of those before it.
 */
export function tallies(place: Place): Reading[] {
  const { figure, earlier } = place;
  const isDrawn = earlier.some(
    (other) => isBeside(other, figure) && other.clause === figure.clause && follows(other, 'outcome'),
  );
  const isClosing =
    isDrawn ||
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

const isAside = (figure: Figure): boolean => figure.joint === 'bracket' && isBare(figure);

function runsOf(place: Place): Reading[] {
  const { earlier } = place;
  const starts = earlier.flatMap((other, at) => (earlier[at + 1]?.prose === other.prose ? [] : at + 1));
  return starts.flatMap((length) => tally(earlier.slice(0, length).reverse(), place) ?? []);
}

function tally(run: readonly Figure[], { figure, earlier, later }: Place): Reading | undefined {
  const isMultiplier = (other: Figure) => isBeside(other, figure) && other.clause === figure.clause;
  const opening = run.findLastIndex(
    (other) => isAlike(other, figure) && countSame(other, figure) && isResult(other) && !isMultiplier(other),
  );
  const steps = run.slice(Math.max(0, opening));
  const rates = steps.filter(
    (other) =>
      isAlike(other, figure) &&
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
  let isTaken = isRemainder;
  for (const step of amounts.filter((amount) => amount !== whole)) {
    const isRepeat = follows(step, 'again') && !hasCue(step, 'plus', 'minus');
    if (!isRepeat)
      isTaken = hasCue(step, 'minus', 'fall') || (isRemainder && (whole !== first || !hasCue(step, 'plus', 'rise')));
    term = (isTaken ? minus : plus)(term, products.get(step) ?? step);
  }
  // In "a 15% discount, or $30 off" the amount stands for the percentage.
  const percentages = steps.filter(
    (other, at) => other.kind === 'percent' && !isItsAmount(steps[at + 1], other, amounts),
  );
  const adjusted = percentages.reduce<Term | undefined>((sum, rate) => sum && adjust(sum, rate, figure), term);
  if (!adjusted || adjusted === whole) return undefined;
  const isProduct = [...products].some(([rate, product]) => rate !== product);
  return { term: adjusted, fit: fitOf(figure, amounts, percentages, isProduct ? [...used] : []) };
}

const isItsAmount = (next: Figure | undefined, rate: Figure, amounts: readonly Figure[]): boolean =>
  next !== undefined && amounts.indexOf(next) > 0 && isBeside(next, rate);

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

/** Undefined where the words do not say what the percentage does. */
function adjust(amount: Term, rate: Figure, result: Figure): Term | undefined {
  const isCut = hasCue(rate, 'discount', 'fall', 'saving');
  if (!isCut && !hasCue(rate, 'surcharge', 'rise', 'plus')) return undefined;

  // The result is the new amount or the part that changes hands: its size tells which.
  const [portion, whole] = [times(amount, rate), times(amount, (isCut ? minus : plus)(1, rate))];
  const distance = (term: Term) => Math.abs(valueOf(term) - sizeOf(result));
  return distance(portion) < distance(whole) && (!hasCue(result, 'total') || follows(result, 'is')) ? portion : whole;
}

function fitOf(
  figure: Figure,
  amounts: readonly Figure[],
  percentages: readonly Figure[],
  counts: readonly Figure[],
): Reading['fit'] {
  const operands = [...amounts, ...percentages];
  const words = new Set(operands.flatMap(({ subject, nouns }) => [...subject, ...nouns]));
  const strangers = figure.subject.filter((key) => !words.has(key)).length;
  const isOneSentence = operands.every((other) => isBeside(other, figure));
  const isConcluded = isAside(figure) || hasCue(figure, 'total', 'rest') || follows(figure, 'outcome');
  if (amounts.some((other) => follows(other, 'from', 'versus') && !percentages.length && !hasCue(figure, 'rest')))
    return 'possible';
  if (counts.length) {
    const isDrawn = counts.some(
      (count) => isBeside(count, figure) && count.clause === figure.clause && follows(count, 'outcome'),
    );
    const isMeant =
      isConcluded ||
      isDrawn ||
      (follows(figure, 'measure', 'plus', 'is') && (strangers === 0 || (isOneSentence && strangers < 2)));
    return isMeant ? 'likely' : 'possible';
  }
  if (percentages.length) {
    const isPriced =
      (isCurrency(figure.unit) || (!figure.nouns.length && !figure.unit)) &&
      percentages.every((rate) => hasCue(rate, 'discount', 'surcharge'));
    const isCarriedOn =
      isPriced ||
      (percentages.every(isBare) &&
        amounts.length === 1 &&
        follows(figure, 'to', 'outcome', 'later') &&
        isBare(figure));
    return isCarriedOn &&
      !(hasCue(figure, 'rest') && percentages.some((rate) => hasCue(rate, 'surcharge'))) &&
      strangers <= Number(isConcluded || isOneSentence)
      ? 'likely'
      : 'possible';
  }
  const isRunning = amounts.slice(1).every((other) => hasCue(other, 'plus', 'minus', 'again'));
  const isListed = amounts.every((other) => isBeside(other, amounts[0] ?? other));
  const isSeries = isListed && amounts.slice(1).every(({ joint }) => joint === 'list');
  const isSummed =
    hasCue(figure, 'total', 'rest') ||
    (follows(figure, 'outcome', 'later') && isRunning) ||
    (follows(figure, 'outcome') && !follows(figure, 'same') && isSeries);
  const isOneThing =
    figure.kind !== 'count' ||
    (isRunning && hasCue(figure, 'rest')) ||
    (isListed &&
      amounts.every(({ hedge }) => !hedge) &&
      (hasCue(figure, 'total') || isOneSentence) &&
      figure.numeral.form === 'digits') ||
    amounts.every((other) => countSame(other, figure));
  return isSummed &&
    isOneThing &&
    strangers <= Number(isOneSentence && isRunning) &&
    (isListed || isRunning || hasCue(figure, 'rest'))
    ? 'likely'
    : 'possible';
}

/** "48 staff: 30 engineers, 12 designers and 6 managers". */
export function breakdowns({ figure, later }: Place): Reading[] {
  const [first] = later;
  const items = later.filter((other) => isAlike(other, figure));
  if (!first || items.length < 2 || isRatio(figure) || later.some((other) => isRate(other) && !isRate(figure)))
    return [];
  const isOpened =
    first.joint === 'colon' ||
    first.joint === 'bracket' ||
    follows(first, 'breakdown') ||
    figure.after.has('breakdown');
  const isList = items.every(
    (item) =>
      sizeOf(item) < sizeOf(figure) && !hasCue(item, 'total', 'from', 'to', 'versus', 'rise', 'fall', 'earlier'),
  );
  const isPlain =
    items.slice(1).every((item) => item.joint === 'list' && !follows(item, 'within', 'of')) &&
    later.every((other) => isAlike(other, figure) || isRatio(other));
  const isPair = items.length === 2 && items.every((item) => hasCue(item, 'side'));
  const isClosed = items.some((item) => follows(item, 'rest', 'others'));
  const isExhaustive =
    isPair ||
    (follows(first, 'within')
      ? isClosed || (hasCue(figure, 'total') && items.length > 2 && valueOf(sumOf(items)) > sizeOf(figure))
      : isOpened);
  const isLeftToTally = items.some((item) => follows(item, 'rest'));
  if (!isList || isLeftToTally) return [];
  return [{ term: sumOf(items), fit: isExhaustive && isPlain ? 'likely' : 'possible' }];
}

/** "12, 15 and 18, an average of 15". */
export function averages({ figure, earlier, later }: Place): Reading[] {
  const isAnnounced =
    follows(figure, 'is') && earlier.some((other) => isBeside(other, figure) && follows(other, 'average'));
  if (!hasCue(figure, 'average') && !isAnnounced) return [];
  return [earlier.toReversed(), later].flatMap((side): Reading[] => {
    const nearest = side === later ? side[0] : side.at(-1);
    const list = side.filter((other) => nearest && isBeside(other, nearest));
    // In "62, 70 and 75 minutes" the last figure gives its unit to all.
    const run = list.slice(list.findLastIndex((other, at) => at > 0 && other.joint !== 'list') + 1 || 0);
    const opener = list[list.length - run.length - 1];
    const items = (opener ? [opener, ...run] : run).filter((other) => isAlike(other, figure) || !other.unit);
    if (items.length < 2 || items.some((item) => hasCue(item, 'total') || !countSame(item, figure))) return [];
    const values = items.map((item): Term =>
      isAlike(item, figure) ? item : { figure: item, per: 1 / (figure.unit?.factor ?? 1) },
    );
    const isMeant =
      items.length > 2 ? figure.subject.length <= 2 : isBare(figure) && !items.some((item) => hasCue(item, 'average'));
    return [{ term: over(sumOf(values), items.length), fit: isMeant && side !== later ? 'likely' : 'possible' }];
  });
}
