import { mean, standardDeviation } from 'simple-statistics';
import type { Adapter } from '../../../../../shared/src/learned';
import type { Reading } from '../../../../../shared/src/learning';
import { dot, sigmoid } from '../../../engine/heads/arithmetic';
import { sum } from '../../../engine/text/collections';
import { Adam } from '../../statistics/adam';
import type { Example } from './examples';

export type Regression = Pick<Adapter, 'intercept' | 'slope' | 'inputs'>;

/** Claims with one label: all are sound, or else at least one is at fault. */
interface Bag {
  readonly readings: readonly Reading[];
  readonly isFaulty: boolean;
  readonly weight: number;
}

const STEPS = 60;
const RATE = 0.12;
const TINY = 1e-9;
/** So few steps need a short memory. */
const ADAM = { momentum: 0.8, memory: 0.99, least: TINY };
/** An input that hardly varies in the examples must not get a large weight for that. */
const LEAST_SPREAD = 0.25;
/** That nobody objected to a claim says less than a label does. */
const UNREMARKED_WEIGHT = 0.3;
const SLOPE_PENALTY = 1;

/** Logistic regression that starts from the head's own risk, and is drawn back to it by `penalty`. */
export function fit(examples: readonly Example[], penalty: number): Regression {
  const bags = examples.flatMap(bagsOf);
  const readings = bags.flatMap((bag) => bag.readings);
  if (!readings.length) return { intercept: 0, slope: 1, inputs: {} };
  const names = [...new Set(readings.flatMap(({ inputs }) => Object.keys(inputs)))];
  const columns = [({ risk }: Reading) => risk, ...names.map((name) => (one: Reading) => one.inputs[name] ?? 0)].map(
    (of) => {
      const values = readings.map(of);
      return { of, centre: mean(values), spread: Math.max(LEAST_SPREAD, standardDeviation(values)) };
    },
  );
  const pointOf = (reading: Reading) =>
    Float64Array.from([1, ...columns.map(({ of, centre, spread }) => (of(reading) - centre) / spread)]);
  const start = [columns[0]?.centre ?? 0, columns[0]?.spread ?? 1, ...names.map(() => 0)];
  const [base = 0, ...scaled] = descend(
    bags.map((bag) => ({ ...bag, points: bag.readings.map(pointOf) })),
    start,
    [0, SLOPE_PENALTY, ...names.map(() => penalty)],
  );
  const weights = columns.map(({ spread }, at) => (scaled[at] ?? 0) / spread);
  return {
    intercept: base - sum(columns.map(({ centre }, at) => centre * (weights[at] ?? 0))),
    slope: weights[0] ?? 1,
    inputs: Object.fromEntries(names.map((name, at) => [name, weights[at + 1] ?? 0])),
  };
}

function bagsOf({ faulty, isCaught, claims, unremarked }: Example): Bag[] {
  const readings = claims.map(({ reading }) => reading);
  const isPlaced = !faulty || claims.some(({ isMarked }) => isMarked);
  const labelled = isPlaced
    ? claims.map(({ reading, isMarked }) => ({ readings: [reading], isFaulty: faulty && isMarked, weight: 1 }))
    : // The fault that a rule has found explains the label, which then says nothing of the other claims.
      [{ readings: isCaught ? [] : readings, isFaulty: true, weight: 1 }];
  const presumed = { readings: unremarked, isFaulty: false, weight: UNREMARKED_WEIGHT };
  return [...labelled, presumed].filter((bag) => bag.readings.length);
}

/** Adam, on the chance that a bag has a fault in any of its claims. */
function descend(bags: readonly (Bag & { points: Float64Array[] })[], start: number[], penalties: number[]) {
  const parameters = Float64Array.from(start);
  const adam = new Adam(parameters, ADAM);
  const { gradient } = adam;
  for (let step = 1; step <= STEPS; step++) {
    gradient.set(parameters.map((value, at) => (penalties[at] ?? 0) * (value - (start[at] ?? 0))));
    for (const { points, isFaulty, weight } of bags) {
      const chances = points.map((point) => sigmoid(dot(point, parameters)));
      const ofAny = 1 - chances.reduce((none, chance) => none * (1 - chance), 1);
      const factor = weight * (isFaulty ? 1 - 1 / Math.max(ofAny, TINY) : 1);
      points.forEach((point, claim) => addTo(gradient, point, factor * (chances[claim] ?? 0)));
    }
    adam.step(RATE * (1 - step / (STEPS + 1)));
  }
  return [...parameters];
}

function addTo(total: Float64Array, point: Float64Array, factor: number): void {
  for (let at = 0; at < point.length; at++) total[at] = (total[at] as number) + factor * (point[at] as number);
}
