import { follows, hasCue, isBare, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { countSame, isRate } from './rates';
import { isAlike, isBeside, over, times, type Place, type Reading } from './reading';

/** "4 m by 5 m, so 20 m²", 长4米，宽5米，面积20平方米. */
export function areas({ figure, earlier }: Place): Reading[] {
  const sides = earlier.filter(({ kind }) => kind === 'length');
  const [width, length] = sides;
  if (figure.kind !== 'area' || !width || !length || earlier[0] !== width || !isBeside(width, length)) return [];
  const isMeant = sides.length === 2 && (follows(figure, 'outcome', 'same', 'is') || isBeside(width, figure));
  return [{ term: times(length, width), fit: isMeant ? 'likely' : 'possible' }];
}

/** "Multiply everything by 3: the 200 g becomes 600 g", "from 4 to 6 servings: 200 g becomes 300 g". */
export function scalings({ figure, earlier }: Place): Reading[] {
  const [amount, ...before] = earlier;
  if (
    !amount ||
    follows(amount, 'from') ||
    !follows(figure, 'becomes') ||
    !isBare(figure) ||
    figure.joint !== 'words' ||
    !isAlike(amount, figure)
  )
    return [];
  const at = before.findIndex(
    (other) =>
      follows(other, 'scale') || other.kind === 'multiple' || (follows(other, 'to') && !isAlike(other, figure)),
  );
  const [factor, base] = [before[at], before[at + 1]];
  if (!factor) return [];
  if (!follows(factor, 'to')) return [{ term: times(amount, factor), fit: 'likely' }];
  return base && follows(base, 'from') ? [{ term: over(times(amount, factor), base), fit: 'likely' }] : [];
}

/** "A 2 kW heater uses 10 kWh in 5 hours". */
export function energies({ figure, earlier, later }: Place): Reading[] {
  const near = [...earlier, ...later.filter(({ clause }) => clause === figure.clause)];
  const [power, otherPower] = near.filter(({ kind }) => kind === 'power');
  const [span, otherSpan] = near.filter(({ kind }) => kind === 'time');
  if (figure.kind !== 'energy' || !power || !span || span.per.length !== figure.per.length) return [];
  const isMeant = !otherPower && !otherSpan && follows(figure, 'outcome', 'measure');
  return [{ term: times(power, { figure: span, per: HOUR }), fit: isMeant ? 'likely' : 'possible' }];
}

const HOUR = 3600;

/** "250 g for 4 people, so for 8 people you need 500 g". */
export function proportions({ figure, earlier, later }: Place): Reading[] {
  const isMatch = (a: Figure, b: Figure) => isAlike(a, b) && countSame(a, b) && !isRate(a);
  const [next] = later;
  const isAfter = next?.clause === figure.clause && !isMatch(next, figure);
  if (isAfter && !follows(figure, 'measure')) return [];
  const [size, second, first] = isAfter ? [next, ...earlier] : earlier;
  if (!size || !second || !first || !isBeside(first, second) || [figure, size].some(isRatio)) return [];
  const [amount, base] = isMatch(first, figure) ? [first, second] : [second, first];
  if (!isMatch(amount, figure) || !isMatch(base, size) || isMatch(base, figure) || !isBeside(size, figure)) return [];
  const isConcluded = [size, figure].some((one) => follows(one, 'outcome') && !hasCue(one, 'total'));
  const isOneRate =
    base.value !== size.value && first.clause === second.clause && isConcluded && figure.subject.length <= 1;
  return [
    { term: over(times(amount, size), base), fit: isOneRate ? 'likely' : 'possible' },
    // More workers take less time.
    { term: over(times(amount, base), size), fit: 'possible' },
  ];
}
