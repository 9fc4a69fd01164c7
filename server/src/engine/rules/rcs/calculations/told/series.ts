import { follows, hasCue, isBare, isRatio } from '../../../../text/arithmetic/figure';
import { countSame, isRate } from './rates';
import { isAlike, isBeside, over, sizeOf, sumOf, valueOf, type Place, type Reading, type Term } from './reading';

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
    const run = list.slice(list.findLastIndex((other, at) => at > 0 && other.joint !== 'list') + 1);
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
