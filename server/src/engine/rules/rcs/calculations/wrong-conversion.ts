import { agrees, isBound } from '../../../text/agreement';
import { follows, isBare, type Figure } from '../../../text/arithmetic/figure';
import { defineMessages } from '../../../text/message';
import type { DocumentRule, Observation } from '../../rule';
import { eachNeighbours } from './passages';
import { isSlip } from './slips';
import { correct } from './wording';

const say = defineMessages('rcs/wrong-conversion', {
  wrong: { en: '{from} is {right}, not {written}.', zh: '{from} 合 {right}，不是 {written}。' },
  differs: { en: '{from} is not {written}.', zh: '{from} 不等于 {written}。' },
  right: { en: '{from} is {written}.', zh: '{from} 合 {written}。' },
});

/** One measure in two units: "5 km (3.1 miles)", "90 minutes, or 1.5 hours". */
export const wrongConversion: DocumentRule = { id: 'rcs/wrong-conversion', check: eachNeighbours(judge) };

function judge(from: Figure, to: Figure, tolerance: number): Observation | undefined {
  const isApposed = to.joint === 'list' && to.hedge === 'about' && !from.hedge && to.kind !== 'time';
  const isRestated =
    isApposed || to.joint === 'bracket' || follows(to, 'same') || (follows(to, 'is') && to.joint === 'words');
  const isOnlyRestated = [...to.before].every((cue) => cue === 'same' || cue === 'is' || cue === 'outcome');
  const isSameRate = from.per.length === to.per.length && from.per[0]?.unit?.factor === to.per[0]?.unit?.factor;
  const isOpen =
    [from, to].some((figure) => figure.rangeEnd ?? figure.isGiven) || isBound(from) || follows(from, 'minus');
  const values =
    isRestated && isOnlyRestated && isBare(to) && isSameRate && !isOpen ? convert(from.value, from, to) : [];
  const [value] = values;
  if (value === undefined) return undefined;

  const words = { from: from.prose.slice(from), written: to.prose.slice(to) };
  const step = { measure: 'logic', span: to } as const;
  // Either figure may be the rounded one.
  const holds =
    values.some(
      (one) =>
        agrees(to, one, tolerance) &&
        (to.hedge ?? Math.abs(one - to.value) < Math.max(Math.abs(one), 1) * MAX_ROUNDING),
    ) || convert(to.value, to, from).some((one) => isRoundingOf(from, one, tolerance));
  if (holds) return { ...step, verdict: 'supported', message: say.right(words) };
  if (
    values.some(
      (one) => Math.abs(one - to.value) <= Math.abs(one) * looseness(from, to) + (isTemperature(to) ? DEGREES_OFF : 0),
    )
  )
    return undefined;
  const isEquated = follows(to, 'outcome') || to.joint === 'bracket';
  const isOfOneSystem = isDecimal(from, to) && isEquated;
  const isInReach =
    (isEquated || to.joint === 'list') &&
    !isApposed &&
    Math.abs(Math.log(to.value / value)) < Math.log(MAX_FACTOR) &&
    from.kind === 'time' &&
    Math.max(factorOf(from), factorOf(to)) <= HOUR;
  if (!isSlip(to.value, value) && !isInReach && !isOfOneSystem && !isTemperature(to)) return undefined;
  const { right, fix } = correct(to.prose, to, value);
  const isSameUnit = from.kind === to.kind && factorOf(from) === factorOf(to);
  return {
    ...step,
    verdict: 'contradicted',
    severity: isEquated ? 'error' : 'warning',
    message: isSameUnit ? say.differs(words) : say.wrong({ ...words, right }),
    fix,
  };
}

const isRoundingOf = (figure: Figure, value: number, tolerance: number): boolean =>
  agrees(figure, value, tolerance) && Math.abs(value - figure.value) <= Math.abs(value) * tolerance;

/** 150 minutes is not 2 hours, however it is rounded. */
const MAX_ROUNDING = 0.19;
const DEGREES_OFF = 2.2;
/** Minutes taken for hundredths of an hour land further off than most slips. */
const MAX_FACTOR = 2.5;
const HOUR = 3600;
const DAY = 24 * HOUR;
const WEEK = 7 * DAY;
const US_GALLON = 3.785412;
const TONNE = 1e6;

const isTemperature = ({ kind }: Figure) => kind === 'celsius' || kind === 'fahrenheit';
const factorOf = ({ unit }: Figure) => unit?.factor ?? 1;
const isDecimal = (a: Figure, b: Figure) =>
  Number.isInteger(Number(Math.log10(factorOf(a) / factorOf(b)).toFixed(9))) && a.kind !== 'time';

/** What the value may be in the other unit, the usual meaning first. */
function convert(value: number, from: Figure, to: Figure): number[] {
  if (isTemperature(from) && isTemperature(to) && from.kind !== to.kind) {
    // The second is a difference of temperatures.
    return from.kind === 'celsius' ? [value * 1.8 + 32, value * 1.8] : [(value - 32) / 1.8, value / 1.8];
  }
  const [a, b] = [factorOf(from), factorOf(to)];
  const isPound = (figure: Figure, other: Figure) => figure.kind === 'pound' && other.kind === 'mass';
  if (isPound(from, to)) return [(value * POUND) / b];
  if (isPound(to, from)) return [(value * a) / POUND];
  // "1 hour 20 minutes" is read as minutes, like the figure that it restates.
  const isRespelled = from.kind === 'time' && from.numeral.form !== to.numeral.form && follows(to, 'outcome');
  if (from.kind !== to.kind || (a === b && !isRespelled) || from.kind === 'percent') return [];
  const variants = (factor: number, other: number) => sizesOf(factor, other, from.kind);
  return variants(a, b).flatMap((size) => variants(b, a).map((other) => (value * size) / other));
}

const POUND = 453.59237;

/** Units with more than one size: working days and weeks, binary megabytes, imperial gallons, short and long tons. */
function sizesOf(factor: number, other: number, kind: string): number[] {
  if (kind === 'data') return [factor, 1024 ** Math.round(Math.log10(factor) / 3)];
  if (kind === 'volume' && factor === US_GALLON) return [factor, 4.54609];
  if (kind === 'mass' && factor === TONNE && other % 1) return [factor, 2000 * POUND, 2240 * POUND];
  if (kind !== 'time' || other > factor) return [factor];
  if (factor === DAY) return [factor, 8 * HOUR, 7.5 * HOUR];
  if (factor === WEEK) return [factor, 5 * DAY, 40 * HOUR];
  return factor > WEEK && factor < 5 * WEEK ? [factor, 4 * WEEK, 21 * DAY] : [factor];
}

/** Months and years have no one length, and rules of thumb such as 1.6 km to the mile are close enough. */
function looseness(from: Figure, to: Figure): number {
  if (from.kind === 'time') return Math.max(factorOf(from), factorOf(to)) > WEEK ? 0.04 : 0;
  return isDecimal(from, to) && !isTemperature(from) && from.kind === to.kind ? 0 : 0.025;
}
