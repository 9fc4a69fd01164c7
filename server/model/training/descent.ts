import { dot, sigmoid } from '../../src/engine/heads/arithmetic';
import { sum } from '../../src/engine/text/collections';

export interface Point {
  readonly values: readonly number[];
  /** 0 or 1. */
  readonly target: number;
}

const STEPS = 2000;

/** Logistic regression by plain gradient descent. The batches take turns, so each weighs the same whatever its size. */
export function fitLogistic(batches: readonly (readonly Point[])[], rate: number, penalty = 0) {
  let intercept = 0;
  let weights = (batches[0]?.[0]?.values ?? []).map(() => 0);
  for (let step = 0; step < STEPS; step++) {
    for (const points of batches) {
      const errors = points.map(({ values, target }) => sigmoid(intercept + dot(values, weights)) - target);
      const slopeOf = (input: number) =>
        sum(points.map(({ values }, at) => (errors[at] ?? 0) * (values[input] ?? 0))) / points.length;
      intercept -= (rate * sum(errors)) / points.length;
      weights = weights.map((weight, input) => weight - rate * (slopeOf(input) + penalty * weight));
    }
  }
  return { intercept, weights };
}
