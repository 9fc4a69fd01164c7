import { follows, hasCue, isBare, isRatio, type Figure, type Per } from '../../../../text/arithmetic/figure';
import { isCurrency } from '../../../../text/units';
import { isAlike, isBeside, over, productOf, times, type Place, type Reading, type Term } from './reading';

/** What a figure is for each of. A price after "at" is for each of the things before it. */
export function perOf(figure: Figure): readonly Per[] {
  // "Posts at £14" is a price for each of the things just named.
  const isNamedPrice =
    follows(figure, 'at') &&
    isCurrency(figure.unit) &&
    figure.subject.length === 1 &&
    !follows(figure, 'measure', 'minus', 'plus');
  if (isNamedPrice && !figure.per.length) return [{ nouns: figure.subject }];
  const isUnitPrice =
    follows(figure, 'at') &&
    (isCurrency(figure.unit) || figure.kind === 'time') &&
    figure.joint === 'words' &&
    isBare(figure);
  return figure.per.length || !isUnitPrice ? figure.per : [{ nouns: [] }];
}

export const isRate = (figure: Figure): boolean => perOf(figure).length > 0;

/**
 * A rate times the counts that it is for, leaving out what the result is itself a rate of.
 * Undefined unless each count is found among `others`, which are in order of preference.
 */
export function extend(rate: Figure, others: readonly Figure[], result: Figure, depth = 0): Term | undefined {
  const open = perOf(rate).filter((per) => !result.per.some((other) => isSamePer(per, other)));
  let term: Term = rate;
  let free = others.filter((other) => other !== rate);
  // A named count is looked for first, so that "each" does not take it.
  for (const per of open.toSorted((a, b) => b.nouns.length - a.nouns.length)) {
    const found = countFor(per, free, rate);
    const ratio = found ? undefined : periodsIn(result.per[0], per);
    if (ratio && ratio > 1) {
      term = times(term, ratio);
      continue;
    }
    if (!found) return undefined;
    free = free.filter((other) => other !== found.figure);
    const count = found.figure.per.length && depth < 2 ? extend(found.figure, free, result, depth + 1) : found.figure;
    // "Five days a week" may leave the week unsaid in a result of the same sentence.
    const isOnePeriod = isBeside(found.figure, result) && !result.per.length;
    if (!count && !isOnePeriod && found.figure.per.some(({ unit }) => unit)) return undefined;
    term = times(count && count !== found.figure ? count : found, term);
  }
  return term;
}

/** "8,400 orders in seven days, or 1,200 a day", "$1,200 a year is $100 a month". */
export function quotients({ figure, earlier, later }: Place): Reading[] {
  const isWorkedOut =
    hasCue(figure, 'average', 'split') ||
    (hasCue(figure, 'outcome', 'same') && !follows(figure, 'measure')) ||
    figure.joint === 'bracket';
  const per = figure.per.length || !hasCue(figure, 'average') ? figure.per : [{ nouns: [] }];
  const [last] = earlier;
  if (!per[0] || !last || isRatio(figure)) return [];
  const others = [...earlier, ...later];
  const isSplit = isBeside(last, figure) && earlier.some((other) => isBeside(other, figure) && hasCue(other, 'split'));
  const totals = earlier.filter(
    (total) => isAlike(total, figure) && !per.some((one) => one.nouns.length && isCountOf(one, total)),
  );
  return totals.flatMap((total): Reading[] => {
    const isOnly =
      total === (totals.find((other) => isSamePeriod(other, figure)) ?? totals[0]) &&
      (isBare(figure) || isBeside(total, figure) || totals.length === 1 || isSamePeriod(total, figure));
    const isTied = figure.per.length > 0 || (isBare(figure) && isBeside(last, figure) && countSame(total, figure));
    const isOtherItem =
      isBeside(total, figure) &&
      figure.joint === 'list' &&
      !isSplit &&
      !hasCue(figure, 'average') &&
      total.subject.length > 0 &&
      figure.subject.some((key) => key.length > 1 && !total.subject.includes(key));
    const fit = (isWorkedOut || isSplit) && isOnly && isTied && !isOtherItem ? 'likely' : 'possible';
    const ratio = total.per.length === per.length ? periodsIn(per.at(-1), total.per.at(-1)) : undefined;
    if (ratio && ratio !== 1)
      return [{ term: ratio > 1 ? times(total, ratio) : over(total, Math.round(1 / ratio)), fit }];
    const open = per.filter((one) => !total.per.some((other) => isSamePer(one, other)));
    if (open.length !== per.length - total.per.length || !open.length) return [];
    const free = others.filter(
      (other) => other !== total && (!isRate(other) || (other.kind === 'time' && isBeside(other, figure))),
    );
    const counts = open.flatMap((one) => countFor(one, free, figure) ?? []);
    return counts.length === open.length ? [{ term: over(total, productOf(counts)), fit }] : [];
  });
}

/** "At 3 tickets a day, 42 tickets take 14 days". */
export function counts({ figure, earlier, later }: Place): Reading[] {
  // "1,500 m, or 60 lengths of a 25 m pool".
  const [[whole], [size]] = [earlier, later];
  const isInSizes =
    figure.kind === 'count' && follows(figure, 'same') && size?.clause === figure.clause && follows(size, 'of');
  if (isInSizes && whole?.unit && isAlike(whole, size) && isBeside(whole, figure))
    return [{ term: over(whole, size), fit: 'likely' }];

  // "Saving $400 a month, we get there in 18 months" needs no other cue.
  const endsRate =
    figure.kind === 'time' &&
    isBare(figure) &&
    !later.length &&
    whole !== undefined &&
    isBeside(whole, figure) &&
    isRate(whole);
  if (isRatio(figure) || figure.per.length || !(endsRate || follows(figure, 'measure', 'outcome', 'is'))) return [];
  const rate = earlier.find(({ per }) => per.length === 1 && per[0] !== undefined && isCountOf(per[0], figure));
  const per = rate?.per[0];
  if (!rate || !per || isAlike(rate, figure) !== (figure.kind === 'count' && rate.kind === 'count')) return [];
  const alike = earlier.filter((total) => isAlike(total, rate) && !isRate(total) && countSame(total, rate));
  const beside = alike.filter((total) => isBeside(total, figure));
  const totals = beside.length ? beside : alike;
  const isNamed = per.nouns.length > 0 || per.unit !== undefined;
  return totals.map((total) => ({
    term: scaled(over(total, rate), figure.unit ? (per.unit?.factor ?? 1) : 1),
    fit:
      (totals.every((other) => other.value === total.value) ||
        (total === totals[0] && hasCue(total, 'measure', 'outcome', 'rest'))) &&
      isNamed &&
      figure.subject.length <= 1
        ? 'likely'
        : 'possible',
  }));
}

/** Counts of different things, such as tickets and people, are not parts of each other. */
export const countSame = (a: Figure, b: Figure): boolean =>
  a.kind !== 'count' || !a.nouns.length || !b.nouns.length || a.nouns.some((noun) => b.nouns.includes(noun));

const scaled = (term: Term, factor: number): Term => (factor === 1 ? term : { unit: factor, of: term });

/** How many of one period make the other: 12 months in a year. */
function periodsIn(long?: Per, short?: Per): number | undefined {
  const [a, b] = [long?.unit, short?.unit];
  return a?.dimension === 'time' && b?.dimension === 'time' && converts(a.factor, b.factor)
    ? a.factor / b.factor
    : undefined;
}

function countFor(per: Per, others: readonly Figure[], beside: Figure): { figure: Figure; per: number } | undefined {
  const isNamed = per.nouns.length > 0 || per.unit !== undefined;
  const fitting = others.filter((other) => isCountOf(per, other));
  // 每箱 and "per ticket" may count what the text calls by another name, if it counts nothing else.
  const unnamed = others.filter(
    (other) =>
      other.kind === 'count' &&
      isBeside(other, beside) &&
      (!other.nouns.length || (other.clause === beside.clause && follows(beside, 'at'))),
  );
  const figure = fitting[0] ?? (isNamed && !per.unit && unnamed.length === 1 ? unnamed[0] : undefined);
  return figure && { figure, per: figure.unit ? (per.unit?.factor ?? figure.unit.factor) : 1 };
}

function isCountOf({ nouns, unit }: Per, figure: Figure): boolean {
  if (figure.value <= 0 || figure.rangeEnd) return false;
  if (unit && figure.unit)
    return figure.kind === unit.dimension && converts(figure.unit.factor, unit.factor, unit.dimension);
  if (figure.kind !== 'count') return false;
  return nouns.length ? nouns.some((noun) => figure.nouns.join(' ').includes(noun)) : !unit;
}

const HOUR = 3600;
const MONTH = 28 * 24 * HOUR;

/** A day has 8 hours or 24, and a week 5 days or 7. */
const converts = (a: number, b: number, dimension = 'time'): boolean =>
  a === b || dimension !== 'time' || Math.max(a, b) <= HOUR || Math.min(a, b) >= MONTH;

const isSamePeriod = (a: Figure, b: Figure): boolean =>
  (['earlier', 'later'] as const).some((cue) => follows(a, cue) && follows(b, cue));

const isSamePer = (a: Per, b: Per): boolean =>
  (a.unit ?? b.unit) ? a.unit?.factor === b.unit?.factor : a.nouns[0] === b.nouns[0];
