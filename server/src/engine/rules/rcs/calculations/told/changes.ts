import { follows, hasCue, isBare, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { keysOf } from '../../../../text/terms';
import { isSlip } from '../slips';
import { countSame } from './rates';
import { isAlike, isBeside, minus, over, sizeOf, valueOf, type Place, type Reading, type Term } from './reading';

/** "From 80 to 100, a rise of 25%", "120, up 20 on last year's 100", "three times as long". */
export function changes(place: Place): Reading[] {
  const { figure } = place;
  const isAddition =
    follows(figure, 'plus') &&
    isBare(figure) &&
    figure.joint === 'list' &&
    place.earlier.slice(0, 1).some((last) => follows(last, 'to'));
  const isChange =
    (isAddition || hasCue(figure, 'rise', 'fall', 'change', 'discount')) &&
    !(isRatio(figure) && hasCue(figure, 'rate') && !hasCue(figure, 'rise', 'fall')) &&
    !follows(figure, 'from', 'to', 'versus');
  const isAside = figure.joint === 'bracket' && isBare(figure) && isRatio(figure);
  if (!isChange && !isAside && figure.kind !== 'multiple') return [];
  // "Nine times that, at 850" and "the triple crown" are not about the two figures before them.
  const isLoose =
    figure.kind === 'multiple' &&
    !place.earlier.some((other) => isBeside(other, figure)) &&
    !follows(figure, 'same') &&
    !place.later.some((other) => follows(other, 'from'));
  return pairsAround(place).flatMap((pair) =>
    termsFor(figure, pair).map((term, rank) => ({
      term,
      fit:
        rank ||
        isLoose ||
        (!isRatio(figure) && !isSlip(sizeOf(figure), valueOf(term))) ||
        (!isChange && isAside && figure.kind !== 'multiple')
          ? 'possible'
          : pair.fit,
    })),
  );
}

interface Pair extends Pick<Reading, 'fit'> {
  readonly from: Figure;
  readonly to: Figure;
}

/** The old and new values that the figure may be the change between. */
function pairsAround({ figure, earlier, later }: Place): Pair[] {
  const isLevel = (other: Figure) => other.kind !== 'multiple' && other.kind !== 'points' && !isChangeItself(other);
  const isAboutThem = figure.subject.every(
    (key) =>
      earlier
        .slice(0, 2)
        .some(({ nouns, subject }) => nouns.includes(key) || (subject.includes(key) && !isRatio(figure))) ||
      (key.length === 1 && figure.before.has('outcome')),
  );
  const skipped = earlier.findIndex(isLevel);
  const [last, first, third] = skipped < 0 || skipped > 1 ? [] : earlier.slice(skipped);
  const [next, second] = later.slice(later[0] && (!isLevel(later[0]) || follows(later[0], 'same')) ? 1 : 0);
  const staysClose = (other: Figure) => isBare(other) || other.clause === figure.clause;

  // A relative change is that between the last two percentages.
  const [newer, older] = follows(figure, 'relative')
    ? earlier.filter((other) => other.kind === 'percent' && !hasCue(other, 'rise', 'fall'))
    : [];
  if (newer && older && isBeside(newer, older)) {
    const isReversed = hasCue(figure, 'fall') === sizeOf(newer) > sizeOf(older);
    return [isReversed ? { from: newer, to: older, fit: 'likely' } : { from: older, to: newer, fit: 'likely' }];
  }
  if (next && second && next.clause <= figure.clause + 1 && isBare(next)) {
    const pair = statedPair(next, second);
    if (pair) return [pair];
  }
  if (last && next && isBeside(last, figure) && isAboutThem && isAlike(last, next) && staysClose(next)) {
    if (follows(next, 'from', 'versus') && !follows(last, 'from', 'versus')) {
      // A restatement as a rate may stand between the two: "90 t, or 6 t a hectare, down on last year's 100 t".
      const isRestated = follows(last, 'same') && last.per.length > next.per.length;
      return [{ from: next, to: last, fit: isRestated ? 'possible' : 'stated' }];
    }
    if (follows(last, 'from') && follows(next, 'to') && isBare(figure) && next.clause - last.clause <= 1)
      return [{ from: last, to: next, fit: 'stated' }];
    if (follows(last, 'to') && follows(next, 'to') && next.clause === figure.clause && last.clause < figure.clause)
      return [{ from: last, to: next, fit: 'stated' }];
    if (figure.kind === 'multiple' || follows(next, 'earlier')) return [{ from: next, to: last, fit: 'likely' }];
  }
  if (!last || !first || !isLevel(first)) return [];
  const isSameClause = isBeside(last, figure) && last.clause === figure.clause;
  const stated = statedPair(first, last);
  if (stated) return [{ ...stated, fit: isAboutThem && !(next && follows(next, 'to')) ? stated.fit : 'possible' }];

  const [ahead, behind, other] = earlier.filter((one) => isAlike(one, figure) && isNamedWith(figure, one));
  if (ahead && behind && !other && !isRatio(figure) && isBeside(ahead, behind))
    return [{ from: behind, to: ahead, fit: 'likely' }];

  if (!isAlike(first, last)) return [];
  const isTimed = (other: Figure) => other.isDated || hasCue(other, 'earlier', 'later');
  const areTwoOnly = !third || !isAlike(third, last) || !isBeside(third, first);
  const isOneMatter = isBare(last) || last.subject.some((key) => first.subject.includes(key));
  const isDifference =
    isBeside(first, figure) &&
    (follows(figure, 'outcome', 'same') ||
      (hasCue(figure, 'surcharge') && isBare(figure)) ||
      (isAlike(figure, last) && !isRatio(figure) && (!isBare(figure) || hasCue(figure, 'change'))));
  const areCompared =
    isDifference ||
    (isTimed(first) && isTimed(last) && isOneMatter) ||
    (isSameClause && figure.kind === 'multiple' && follows(last, 'is', 'same', 'versus'));
  // Two percentages before a third may be steps that compound.
  const fit =
    areCompared &&
    (first.kind !== 'percent' || figure.kind === 'points' || isTimed(first)) &&
    areTwoOnly &&
    isAboutThem &&
    !(next && next.clause === figure.clause)
      ? 'likely'
      : 'possible';
  const [low, high] = sizeOf(first) < sizeOf(last) ? [first, last] : [last, first];
  if (hasCue(figure, 'rise') || figure.kind === 'multiple') return [{ from: low, to: high, fit }];
  if (hasCue(figure, 'fall', 'saving', 'discount')) return [{ from: high, to: low, fit }];
  return [{ from: first, to: last, fit }];
}

/** "Ana wins by 20 votes over Ben" names the owners of two earlier figures. */
const isNamedWith = (figure: Figure, other: Figure): boolean =>
  !isBeside(figure, other) &&
  other.subject.some((key) => keysOf(figure.prose).has(key) && !figure.subject.slice(1).includes(key)) &&
  !hasCue(other, 'rise', 'fall', 'change');

const isChangeItself = (figure: Figure): boolean =>
  follows(figure, 'rise', 'fall') && !follows(figure, 'from', 'to', 'versus');

function statedPair(first: Figure, second: Figure): Pair | undefined {
  if (first.value === second.value || !isBeside(first, second) || !(isAlike(first, second) || second.kind === 'count'))
    return undefined;
  if (follows(first, 'from') && follows(second, 'to')) return { from: first, to: second, fit: 'stated' };
  if (!isAlike(first, second) || follows(first, 'from')) return undefined;
  if (follows(second, 'from') && second.subject.length < 2) return { from: second, to: first, fit: 'stated' };
  return follows(second, 'versus') &&
    second.subject.length < 3 &&
    countSame(first, second) &&
    (first.nouns.length > 0 || first.unit !== undefined || isBare(second))
    ? { from: second, to: first, fit: 'likely' }
    : undefined;
}

/** The usual meaning first. */
function termsFor(figure: Figure, pair: Pair): Term[] {
  // In "from 2 seconds to 6" the second figure borrows its unit.
  const { from } = pair;
  const to: Term = isAlike(from, pair.to) ? pair.to : { figure: pair.to, per: 1 / (from.unit?.factor ?? 1) };
  const isRise = (isAlike(from, pair.to) ? sizeOf(pair.to) - sizeOf(from) : pair.to.value - from.value) >= 0;
  const [high, low] = isRise ? [to, from] : [from, to];
  const gap = figure.value < 0 ? minus(to, from) : minus(high, low);
  if (figure.kind === 'multiple') return figure.value < 1 ? [over(low, high)] : [over(high, low), over(gap, low)];
  if (figure.kind === 'points') return from.kind === 'percent' ? [gap] : [];
  if (figure.kind !== 'percent') return isAlike(figure, from) ? [gap] : [];
  // "25% faster" and "a gap of 25%" do not say which value is the base.
  const isBaseOpen = !hasCue(figure, 'rise', 'fall', 'saving') && (from.kind === 'time' || pair.fit !== 'stated');
  return [over(gap, from), ...(from.kind === 'percent' ? [gap] : []), ...(isBaseOpen ? [over(gap, to)] : [])];
}
