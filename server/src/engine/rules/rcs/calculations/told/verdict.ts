import { agrees, isBound } from '../../../../text/agreement';
import { follows, hasCue, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { isShifted, isSlip, likeness } from '../slips';
import { changes } from './changes';
import { conclusions } from './conclusions';
import { areas, energies, proportions } from './measures';
import { counts, quotients } from './rates';
import {
  isAlike,
  isBeside,
  operandsOf,
  sizeOf,
  unitsPerBase,
  valueOf,
  type Place,
  type Reader,
  type Reading,
  type Term,
} from './reading';
import { namedShares, parts, respectiveShares, shares } from './shares';
import { averages, breakdowns, tallies } from './tallies';

/** A figure, and the calculation that the text gives for it. */
export interface Told extends Reading {
  readonly figure: Figure;
  /** The result of the calculation, in the figure's unit. */
  readonly value: number;
  readonly holds: boolean;
}

const READERS: readonly Reader[] = [
  changes,
  respectiveShares,
  namedShares,
  shares,
  parts,
  averages,
  quotients,
  tallies,
  counts,
  breakdowns,
  areas,
  proportions,
  energies,
  conclusions,
];

/** A figure is right if any reading gives it, and wrong only if the words call for one and nothing else explains it. */
export function judge(place: Place, tolerance: number): Told | undefined {
  const { figure } = place;
  const readings = READERS.flatMap((read) => read(place))
    .map((reading) => ({
      ...reading,
      figure,
      value: Number((valueOf(reading.term) * unitsPerBase(figure)).toPrecision(12)),
    }))
    .filter(({ term, value }) => Number.isFinite(value) && !operandsOf(term).some(({ rangeEnd }) => rangeEnd));
  const right = readings.find(
    ({ value, fit }) => agrees(figure, value, tolerance) && (fit !== 'possible' || !isBound(figure)),
  );
  if (right) return { ...right, holds: true };

  // In "so 36 chairs take 9 days" the conclusion is the last figure, not the first.
  const [next] = place.later;
  const leadsOn =
    !isRatio(figure) && next?.clause === figure.clause && follows(next, 'measure') && !follows(figure, 'measure');
  const meant =
    readings.find(({ fit }) => fit === 'stated') ??
    readings.find(({ fit, value }) => fit === 'likely' && !leadsOn && isSlip(figure.value, value)) ??
    readings.find(({ value }) => isTelling(figure, value));
  if (!meant || operandsOf(meant.term).some(isBound)) return undefined;
  const isRounding = readings.some(({ term, value }) => isWithinRounding(figure, value, term, tolerance));
  return isRounding || isExplained(place, meant, tolerance) ? undefined : { ...meant, holds: false };
}

/** So many digits agree by more than chance, whatever the words say. */
const isTelling = (figure: Figure, value: number): boolean =>
  !figure.hedge &&
  hasCue(figure, 'outcome', 'total', 'rest', 'to') &&
  likeness(figure.value, value) >= 3 &&
  Math.abs(value - figure.value) > figure.step &&
  isSlip(figure.value, value);

function isWithinRounding(figure: Figure, value: number, term: Term, tolerance: number): boolean {
  // Rounded operands would hardly give a round percentage.
  const isExact = figure.kind === 'percent' && figure.step === 1 && value % 5 === 0;
  // A percentage that a figure is worked out from is meant as written.
  const isWorkedOut = !isRatio(figure) && hasCue(figure, 'outcome', 'measure');
  const blurred = operandsOf(term).filter(
    ({ hedge, kind }) => hedge !== undefined || (kind === 'percent' ? !isWorkedOut : !isExact),
  );
  const sways = blurred.map((operand) => valueOf(term, operand, blurOf(operand, tolerance)) - valueOf(term));
  const sway = sways.reduce((sum, one) => sum + Math.abs(one), 0) * unitsPerBase(figure);
  const nearest = Math.min(value + sway, Math.max(value - sway, figure.value));
  // Whole things are rounded either way, and a percentage is often cut short.
  const isCut =
    Math.abs(value - figure.value) < figure.step &&
    (figure.value < value || figure.kind === 'count' || figure.kind === 'time');
  return (
    agrees(figure, nearest, tolerance) || (isCut && !Number.isInteger(Number((value / figure.step).toPrecision(9))))
  );
}

/** How far the true value may lie from an operand, in the unit that terms count in. */
function blurOf(operand: Figure, tolerance: number): number {
  const { hedge, step, scale, numeral, kind } = operand;
  const size = Math.abs(operand.value);
  const isSet = hasCue(operand, 'discount', 'surcharge') || operand.per.length > 0;
  const isMeasured =
    !isSet &&
    numeral.form === 'digits' &&
    (kind === 'percent' || (numeral.step < 1 && (scale > 1 || numeral.step > 0.01)));
  const loose = hedge !== undefined || numeral.form === 'fraction';
  const blur = loose ? size * tolerance : isMeasured ? step / 2 : scale > 1 ? Math.min(step / 2, size * 0.015) : 0;
  return blur / unitsPerBase(operand);
}

/** Whether the figure repeats a neighbour, or comes from its neighbours in some way that the readers did not see. */
function isExplained({ figure, earlier, later }: Place, meant: Reading, tolerance: number): boolean {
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
  const alike = repeats.filter((other) => isAlike(other, figure));
  const isOtherWay = (other: Figure) =>
    hasCue(other, 'rise', 'fall') && hasCue(other, 'fall') !== hasCue(figure, 'fall');
  if (alike.some((other) => fits(sizeOf(other)) && !isOtherWay(other))) return true;
  if (meant.fit === 'stated' && figure.joint === 'bracket') return false;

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
