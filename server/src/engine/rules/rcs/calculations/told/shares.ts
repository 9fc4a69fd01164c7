import { follows, hasCue, isBare, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { countSame } from './rates';
import { isAlike, isBeside, minus, over, sizeOf, sumOf, times, valueOf, type Place, type Reading } from './reading';

/** "18 of the 27, or 67%", "a third (9 of 27)", 200人中有150人通过，通过率为75%. */
export function shares({ figure, earlier, later }: Place): Reading[] {
  if (figure.kind !== 'percent' || hasCue(figure, 'rise', 'fall', 'discount', 'from', 'versus')) return [];
  const [next, second] = later;
  if (next?.joint === 'bracket' && second && isPartOf(next, second))
    return [{ term: over(next, second), fit: 'stated' }];

  const [last, first] = earlier;
  const isRate = hasCue(figure, 'rate', 'share');
  if (
    isRate &&
    next &&
    second &&
    (next.joint === 'colon' || next.joint === 'bracket') &&
    isAlike(next, second) &&
    !isRatio(next)
  ) {
    return withRest(next, second, follows(second, 'of', 'from') ? 'likely' : 'possible');
  }
  const isAside =
    isBare(figure) &&
    (figure.joint === 'bracket' || follows(figure, 'same') || figure.joint === 'list') &&
    !follows(figure, 'within');
  if (!last || isRatio(last) || (!isRate && !isAside)) return [];
  const fit = isBare(figure) ? 'stated' : figure.subject.length <= 2 ? 'likely' : 'possible';
  if (first && isPartOf(first, last)) return withRest(first, last, fit);
  if (next && isPartOf(last, next) && countSame(last, next) && isBeside(last, figure)) return withRest(last, next, fit);

  const all = earlier.slice(1).filter((other) => isAlike(other, last) && sizeOf(other) >= sizeOf(last));
  const larger = all.some((other) => isBeside(other, last)) ? all.filter((other) => isBeside(other, last)) : all;
  // What is left over is a share of the amount that it was taken from.
  const wholes = follows(last, 'rest') ? larger.toSorted((a, b) => sizeOf(b) - sizeOf(a)).slice(0, 1) : larger;
  const isNamed = (whole: Figure) =>
    (follows(whole, 'of') && isBeside(whole, last) && whole.clause < last.clause) ||
    (whole.after.has('within') && isBeside(whole, last));
  // 占任务数的 names a whole of its own.
  const namesOther = (whole: Figure) =>
    follows(figure, 'share') &&
    !figure.subject.every((key) => whole.subject.includes(key) || whole.nouns.includes(key));
  const isImplied = (whole: Figure) =>
    (wholes.length === 1 ||
      (last.after.has('within') && whole === wholes.findLast((other) => wholes[0] && isBeside(other, wholes[0])))) &&
    !namesOther(whole) &&
    figure.step >= 0.1 &&
    !earlier.slice(0, earlier.indexOf(whole)).some(isRatio) &&
    (isRate || hasCue(last, 'within')) &&
    countsSame(whole, last) &&
    isBeside(last, figure);
  return wholes.flatMap((whole) => {
    if (isNamed(whole) && isBeside(last, figure)) return withRest(last, whole, fit);
    return withRest(last, whole, fit !== 'possible' && isImplied(whole) ? 'likely' : 'possible');
  });
}

/** A share that names its part, as in "delivery made up 20%" or 优秀率. The whole is the largest figure of that kind. */
export function namedShares({ figure, earlier }: Place): Reading[] {
  if (figure.kind !== 'percent' || !hasCue(figure, 'rate', 'share') || hasCue(figure, 'rise', 'fall', 'at')) return [];
  const amounts = earlier.filter((other) => !isRatio(other) && !other.per.length);
  const overlap = (other: Figure) =>
    figure.subject.filter((key) => other.subject.includes(key) || other.nouns.includes(key)).length;
  const [part, rival] = amounts.toSorted((a, b) => overlap(b) - overlap(a));
  if (!part || !rival || overlap(part) === overlap(rival)) return [];
  const alike = amounts.filter((other) => isAlike(other, part) && countSame(other, part));
  const whole = alike.reduce((a, b) => (sizeOf(b) > sizeOf(a) ? b : a));
  const rest = valueOf(sumOf(alike)) - sizeOf(whole);
  // The whole is known by the others adding up to it.
  const isWhole =
    whole !== part &&
    (Math.abs(rest - sizeOf(whole)) < whole.step || (hasCue(whole, 'total') && hasCue(figure, 'total')));
  return [
    {
      term: over(part, whole),
      fit: !isWhole
        ? 'possible'
        : follows(figure, 'total') && follows(figure, 'share') && isBeside(whole, figure)
          ? 'stated'
          : 'likely',
    },
    { term: over(part, sumOf(alike)), fit: 'possible' },
  ];
}

/** "15% of 200 is 30", "a quarter of the 40 reps (10)", "of 200 guests, 15% (30) left". */
export function parts({ figure, earlier, later }: Place): Reading[] {
  const [last, first] = earlier;
  const isApposed =
    figure.joint === 'list' &&
    !figure.nouns.length &&
    !figure.before.size &&
    figure.clause === (last?.clause ?? 0) + 1 &&
    !later.length;
  const isResult = isApposed || figure.joint === 'bracket' || follows(figure, 'same', 'is', 'outcome');
  if (!last || !first || isRatio(figure) || !isResult || !isBare(figure) || !isBeside(last, figure)) return [];
  const isOf =
    first.kind === 'percent' &&
    isBeside(first, last) &&
    first.clause === last.clause &&
    (follows(last, 'of') || first.after.has('share') || first.after.has('rate'));
  if (isOf && isAlike(last, figure)) {
    return [
      { term: times(first, last), fit: hasCue(first, 'rise', 'fall') ? 'possible' : isApposed ? 'likely' : 'stated' },
    ];
  }
  if (last.kind !== 'percent' || hasCue(last, 'rise', 'fall', 'discount')) return [];
  const isOwn = isBeside(first, last) && isBare(last) && (first.clause === last.clause || follows(first, 'of'));
  return earlier
    .filter((whole) => isAlike(whole, figure) && sizeOf(whole) > sizeOf(figure))
    .map((whole) => ({ term: times(last, whole), fit: whole === first && isOwn ? 'likely' : 'possible' }));
}

/** "90, 45 and 15, or 60%, 30% and 10% respectively". */
export function respectiveShares({ figure, earlier, later }: Place): Reading[] {
  const own = [...earlier.filter((other) => isBeside(other, figure)).reverse(), figure, ...later];
  const percentages = own.filter(({ kind }) => kind === 'percent');
  const opening = percentages[0] && own.indexOf(percentages[0]);
  const amounts = opening ? own.slice(Math.max(0, opening - percentages.length), opening) : [];
  const part = amounts[percentages.indexOf(figure)];
  const isListed =
    percentages.some((one) => hasCue(one, 'respective')) && !percentages.some((one) => hasCue(one, 'rise', 'fall'));
  if (
    !part ||
    !isListed ||
    amounts.length < percentages.length ||
    percentages.slice(1).some((one) => !isBare(one)) ||
    !amounts.every((amount) => isAlike(amount, part))
  )
    return [];
  const wholes = earlier.filter((whole) => isAlike(whole, part) && !amounts.includes(whole));
  const isWhole = Math.abs(valueOf(sumOf(percentages)) - 1) <= MAX_SHORTFALL;
  return [
    { term: over(part, sumOf(amounts)), fit: isWhole && amounts.length > 1 ? 'likely' : 'possible' },
    ...wholes.map((whole): Reading => ({ term: over(part, whole), fit: 'possible' })),
  ];
}

const MAX_SHORTFALL = 0.1;

function isPartOf(part: Figure, whole: Figure): boolean {
  const isJoined = isBeside(part, whole) && follows(whole, 'of') && whole.subject.length <= 1 && isAlike(part, whole);
  return (
    isJoined && !isRatio(part) && whole.clause - part.clause <= 1 && sizeOf(part) <= sizeOf(whole) && whole.value > 1
  );
}

const countsSame = (a: Figure, b: Figure): boolean => countSame(a, b) || hasCue(b, 'within') || isBeside(a, b);

/** The percentage may be that of the others. */
const withRest = (part: Figure, whole: Figure, fit: Reading['fit']): Reading[] => [
  { term: over(part, whole), fit },
  { term: over(minus(whole, part), whole), fit: fit === 'likely' ? fit : 'possible' },
];
