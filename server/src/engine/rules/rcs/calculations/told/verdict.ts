import { agrees, isBound } from '../../../../text/agreement';
import { follows, hasCue, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { namesOf } from '../../../../text/names';
import type { Prose } from '../../../../text/prose';
import { isShifted, isSlip, likeness } from '../slips';
import { changes } from './changes';
import { conclusions } from './conclusions';
import { isExplained } from './explanations';
import { areas, energies, proportions, scalings } from './measures';
import { counts, quotients } from './rates';
import {
  isBeside,
  operandsOf,
  unitsPerBase,
  valueOf,
  type Place,
  type Reader,
  type Reading,
  type Term,
} from './reading';
import { averages, breakdowns } from './series';
import { namedShares, parts, respectiveShares, shares } from './shares';
import { tallies } from './tallies';

/** A figure, and the calculation that the text gives for it. */
export interface Told extends Reading {
  readonly figure: Figure;
  /** The result of the calculation, in the figure's unit. */
  readonly value: number;
  readonly holds: boolean;
}

/** How many figures back a calculation may reach. */
export const MAX_EARLIER = 10;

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
  scalings,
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
  // "Once freight is added" brings in an amount that is not given.
  const hasExtra = figure.after.has('within') && !next;
  const isOpen = ({ fit, term }: Reading) => fit === 'likely' && !leadsOn && !hasExtra && !changesSubject(figure, term);
  const meant =
    readings.find(({ fit }) => fit === 'stated') ??
    readings.find((reading) => isOpen(reading) && isSlip(figure.value, reading.value) && !isShiftedCount(reading)) ??
    readings.find((reading) => isOpen(reading) && isFarSlip(reading)) ??
    readings.find(({ value }) => isTelling(figure, value));
  if (!meant || operandsOf(meant.term).some(isBound)) return undefined;
  const isRounding = readings.some(({ term, value }) => isWithinRounding(figure, value, term, tolerance));
  return isRounding || isExplained(place, meant, tolerance) ? undefined : { ...meant, holds: false };
}

/** An operand's sentence is about one name, and the figure's about another. */
function changesSubject({ prose }: Figure, term: Term): boolean {
  const namesIn = (sentence: Prose) => namesOf(sentence).map((name) => sentence.slice(name));
  const own = namesIn(prose);
  const isAboutOther = (theirs: string[]) =>
    theirs.length > 0 && !theirs.some((name) => own.some((mine) => name.includes(mine) || mine.includes(name)));
  return own.length > 0 && operandsOf(term).some((operand) => isAboutOther(namesIn(operand.prose)));
}

/** A point slips in a product or a quotient, hardly in adding up things. */
const isShiftedCount = ({ figure, term, value }: Omit<Told, 'holds'>): boolean =>
  figure.kind === 'count' &&
  typeof term === 'object' &&
  'sign' in term &&
  term.sign === '+' &&
  isShifted(figure.value, value);

/** A conclusion drawn within one sentence is tied closely enough for a larger slip: double, half, or several places. */
function isFarSlip({ figure, term, value }: Omit<Told, 'holds'>): boolean {
  const ratio = figure.value / value;
  const isFar =
    (ratio > 0.45 && ratio < 2.2) || [1e-3, 0.01, 100, 1e3].some((shift) => Math.abs(ratio / shift - 1) < 1e-6);
  const isDrawn = follows(figure, 'outcome') && figure.subject.length <= 1 && !follows(figure, 'total');
  return isFar && isDrawn && operandsOf(term).every((operand) => isBeside(operand, figure));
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
