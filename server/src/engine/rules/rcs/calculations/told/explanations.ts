import { hasCue, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { isShifted } from '../slips';
import { isAlike, isBeside, operandsOf, sizeOf, unitsPerBase, valueOf, type Place, type Reading } from './reading';

/** Whether the figure repeats a neighbour, or comes from its neighbours in some way that the readers did not see. */
export function isExplained({ figure, earlier, later }: Place, meant: Reading, tolerance: number): boolean {
  const operands = operandsOf(meant.term);
  // A calculation that is whole within its sentence is not overturned by what earlier sentences happen to give.
  const isSelfContained = meant.fit === 'stated' || operands.every((operand) => isBeside(operand, figure));
  const isClose = (other: Figure) => isBeside(other, figure) || operands.some((operand) => isBeside(operand, other));
  const near = [...earlier.toReversed(), ...later].filter(
    (other) =>
      isClose(other) || (!isSelfContained && !isShifted(figure.value, valueOf(meant.term) * unitsPerBase(figure))),
  );
  const repeats = meant.fit === 'stated' ? [] : [...earlier, ...later];
  // With so many candidates, a loose match would be mere chance.
  const slack = figure.hedge ? Math.abs(figure.value) * tolerance : figure.step / 2;
  const fits = (value: number) => Math.abs(value * unitsPerBase(figure) - figure.value) <= slack;
  // A mean may well equal one of its own items, rightly or not.
  const alike = repeats.filter(
    (other) => isAlike(other, figure) && !(hasCue(figure, 'average') && operands.includes(other)),
  );
  const isOtherWay = (other: Figure) =>
    hasCue(other, 'rise', 'fall') && hasCue(other, 'fall') !== hasCue(figure, 'fall');
  if (alike.some((other) => fits(sizeOf(other)) && !isOtherWay(other))) return true;
  if (meant.fit === 'stated' && figure.joint === 'bracket') return false;

  if (hasCue(figure, 'average') && operands.length > 2) return false;

  const pairs = near.flatMap((a) => near.flatMap((b) => (a === b ? [] : [[a, b] as const])));
  const isNew = (pair: readonly Figure[]) =>
    meant.fit === 'stated'
      ? !pair.some((one) => operands.includes(one))
      : ![figure, ...pair].some(isRatio) || pair.some((one) => !operands.includes(one));
  if (pairs.filter(isNew).some(([a, b]) => combinations(a, b, figure).some(fits))) return true;
  if (isRatio(figure) || meant.fit === 'stated') return false;
  const total = valueOf(meant.term);
  const unused = near.filter((other) => !operands.includes(other));
  return unused.some((other) =>
    combinations({ ...figure, value: total * unitsPerBase(figure) }, other, figure).some(fits),
  );
}

/** What one step on two figures can give, of the result's kind. */
function combinations(a: Figure, b: Figure, result: Figure): number[] {
  const [x, y] = [sizeOf(a), sizeOf(b)];
  const sums = isAlike(a, b) && isAlike(a, result) ? [x + y, x - y] : [];
  if (isRatio(result)) return isAlike(a, b) && !isRatio(a) ? [x / y, Math.abs(x - y) / y] : sums;
  if (!isAlike(a, result)) return [];
  if (b.kind === 'percent') return [x * y, x * (1 + y), x * (1 - y), x / (1 + y), x / (1 - y)];
  return b.unit && isAlike(a, b) ? sums : [...sums, x * b.value, x / b.value];
}
