import { sigmoid } from '../../src/engine/heads/arithmetic';
import { riskOf, type Head, type Inputs } from '../../src/engine/heads/lexical/model';
import { groupBy, sum } from '../../src/engine/text/collections';
import type { Example } from './examples';

export type Regression = Pick<Head, 'intercept' | 'weights'>;

interface Point {
  readonly values: readonly number[];
  readonly target: number;
  readonly weight: number;
  readonly set: number;
}

/** The first round guesses which claim of an unmarked row is at fault; the second knows better. */
const ROUNDS = 2;
const STEPS = 250;
const RATE = 0.25;
const MOMENTUM = 0.9;
const PENALTY = 0.002;
/** Whole answers with marked spans are what the head meets in use, so such a set counts this many times. */
const WHOLE_ANSWERS = 3;

/** Logistic regression. Each set has its own intercept while training, so that its share of faults teaches nothing. */
export function fit(examples: readonly Example[]): Regression {
  const names = Object.keys(examples[0]?.claims[0]?.features ?? {});
  const sets = [...groupBy(examples, ({ row }) => row.set).values()];
  let regression: Regression = { intercept: 0, weights: { [names[0] ?? '']: 1 } };
  for (let round = 0; round < ROUNDS; round++) {
    const points = sets.flatMap((members, set) => {
      const labelled = members.flatMap((example) => labelledClaims(example, regression));
      const weight = weightOfSet(members) / labelled.length;
      return labelled.map(({ features, target }) => ({
        values: names.map((name) => features[name] ?? 0),
        target,
        weight,
        set,
      }));
    });
    const parameters = descend(points, names, sets.length);
    const intercepts = sets.map((members, set) => (parameters[names.length + set] ?? 0) * weightOfSet(members));
    regression = {
      intercept: sum(intercepts) / sum(sets.map(weightOfSet)),
      weights: Object.fromEntries(names.map((name, at) => [name, parameters[at] ?? 0])),
    };
  }
  return regression;
}

export const weightOfSet = (members: readonly Example<unknown>[]): number =>
  members.some(({ row, claims }) => row.spans?.length && claims.length > 3) ? WHOLE_ANSWERS : 1;

/** A faulty row with no marked span is scored by its worst claim, and says nothing about its others. */
function labelledClaims({ claims }: Example, regression: Regression): { features: Inputs; target: number }[] {
  if (claims.every(({ faulty }) => faulty !== undefined)) {
    return claims.map(({ features, faulty }) => ({ features, target: Number(faulty) }));
  }
  const worst = claims.reduce((a, b) => (riskOf(b.features, regression) > riskOf(a.features, regression) ? b : a));
  return [{ features: worst.features, target: 1 }];
}

/** Gradient descent with momentum. The result is the features' weights, then the sets' intercepts. */
function descend(points: readonly Point[], names: readonly string[], sets: number): number[] {
  const total = sum(points.map(({ weight }) => weight));
  let parameters = new Array<number>(names.length + sets).fill(0);
  let velocity = parameters;
  for (let step = 0; step < STEPS; step++) {
    const gradient = parameters.map((value, at) => (at < names.length ? PENALTY * value : 0));
    for (const { values, target, weight, set } of points) {
      const own = names.length + set;
      let risk = parameters[own] ?? 0;
      for (let at = 0; at < values.length; at++) risk += (values[at] ?? 0) * (parameters[at] ?? 0);
      const error = ((sigmoid(risk) - target) * weight) / total;
      for (let at = 0; at < values.length; at++) gradient[at] = (gradient[at] ?? 0) + error * (values[at] ?? 0);
      // An intercept sees only its own set's share of the points.
      gradient[own] = (gradient[own] ?? 0) + error * sets;
    }
    velocity = velocity.map((speed, at) => MOMENTUM * speed - RATE * (gradient[at] ?? 0));
    parameters = parameters.map((value, at) => {
      const moved = value + (velocity[at] ?? 0);
      // Every feature measures doubt, so a negative weight would only be noise.
      return at < names.length ? Math.max(0, moved) : moved;
    });
  }
  return parameters;
}
