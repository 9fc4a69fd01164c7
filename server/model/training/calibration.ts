import { sigmoid } from '../../src/engine/heads/arithmetic';
import { calibrated, type Calibration } from '../../src/engine/heads/encoder/model';
import { groupBy, sum } from '../../src/engine/text/collections';
import { weightOfSet } from './regression';
import type { Scored } from './thresholds';

const STEPS = [0.4, 0.2, 0.1, 0.05, 0.02];

/** The calibration under which the held-out labels are likeliest, found by stepping along each number in turn. */
export function calibrationFor(scored: readonly Scored[], perClaims?: number): Calibration {
  const sets = [...groupBy(scored, ({ row }) => row.set).values()];
  const lossOf = (calibration: Calibration) =>
    sum(sets.map((rows) => (weightOfSet(rows) * sum(rows.map((row) => surpriseOf(row, calibration)))) / rows.length));
  let best: Calibration = { intercept: 0, slope: 1, perClaims: perClaims ?? 0 };
  const free = (['intercept', 'slope', 'perClaims'] as const).slice(0, perClaims === undefined ? 3 : 2);
  for (const step of STEPS) {
    for (let loss = lossOf(best), before = Infinity; loss < before;) {
      before = loss;
      for (const name of free) {
        for (const move of [step, -step]) {
          const moved = { ...best, [name]: best[name] + move };
          if (lossOf(moved) < loss) [best, loss] = [moved, lossOf(moved)];
        }
      }
    }
  }
  return best;
}

/** A faulty row without marks says only that not all of its claims are supported. */
function surpriseOf({ claims, risks }: Scored, calibration: Calibration): number {
  const confidences = risks.map((risk) => sigmoid(-calibrated(risk, claims.length, calibration)));
  if (claims.some(({ faulty }) => faulty === undefined)) return -Math.log(1 - confidences.reduce((a, b) => a * b));
  return -sum(confidences.map((confidence, at) => Math.log(claims[at]?.faulty ? 1 - confidence : confidence)));
}
