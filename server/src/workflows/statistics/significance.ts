import { groupBy, sum } from '../../engine/text/collections';
import { confusionOf, type Call } from './classification';
import { seededRandom, Z_95 } from './intervals';

export interface PairedTest {
  readonly difference: number;
  /** Two-sided. */
  readonly p: number;
  /** The smallest true difference that these rows would show four times in five, at the 5% level. */
  readonly detectable: number;
}

/** One row as two checkers called it. */
export interface Paired extends Call {
  /** Or the chance of it, for a checker that draws lots. */
  readonly flaggedByOther: boolean | number;
  /** Rows with the same value are not independent. */
  readonly cluster: unknown;
}

export const SIGNIFICANT = 0.05;
const FLIPS = 9999;
const Z_POWER = 0.841621;
/** Sums that are equal on paper may differ in their last digits. */
const SLACK = 1e-12;

/** How far a checker's balanced accuracy lies above another's on the same rows, which must have both labels. */
export function compareBalanced(rows: readonly Paired[]): PairedTest {
  const { caught, missed, alarms, passed } = confusionOf(rows);
  const gainOf = ({ faulty, flagged, flaggedByOther }: Paired) =>
    (Number(flagged) - Number(flaggedByOther)) / (faulty ? 2 * (caught + missed) : -2 * (alarms + passed));
  return signFlipTest([...groupBy(rows, ({ cluster }) => cluster).values()].map((some) => sum(some.map(gainOf))));
}

/** A paired randomisation test of whether independent gains add up to more, or less, than nothing. */
export function signFlipTest(gains: readonly number[]): PairedTest {
  const moved = gains.filter(Boolean);
  const difference = sum(moved);
  const random = seededRandom();
  let asLarge = 0;
  for (let flip = 0; flip < FLIPS; flip++) {
    const total = moved.reduce((soFar, gain) => (random() < 0.5 ? soFar + gain : soFar - gain), 0);
    if (Math.abs(total) >= Math.abs(difference) - SLACK) asLarge++;
  }
  const spread = Math.sqrt(sum(moved.map((gain) => gain ** 2)));
  return { difference, p: (asLarge + 1) / (FLIPS + 1), detectable: (Z_95 + Z_POWER) * spread };
}

/** Holm's correction of several p-values, in their own order. */
export function holm(values: readonly number[]): number[] {
  const corrected = [...values];
  let floor = 0;
  for (const [rank, [at, p]] of [...values.entries()].sort(([, a], [, b]) => a - b).entries()) {
    corrected[at] = floor = Math.max(floor, Math.min(1, p * (values.length - rank)));
  }
  return corrected;
}
