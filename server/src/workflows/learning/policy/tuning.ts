import { Task, type Settings } from '../../../../../shared/src/config';
import { gateOf } from '../../../engine/scoring/gate';
import { riskIndexOf } from '../../../engine/scoring/scores';
import { ratesOf } from '../../statistics/classification';
import { rounded } from '../validation';
import type { Gated } from './examples';

type Move = (settings: Settings) => Settings;

/** No threshold is tuned so far that a text with most of its statements in doubt would pass. */
const SCORE_STEPS = [0.5, 0.55, 0.6, 0.65, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95, 1];
const SHARES = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8];
const SCORES = ['fcs', 'rcs', 'sas'] as const;
const MOST_MOVES = 4;
/** In balanced accuracy. A setting is not touched for less. */
const LEAST_GAIN = 0.005;
const WHOLLY_CHECKED = { checked: 1, total: 1 };

/** Whether the gate stops the text. It is the engine's own gate, which stops an error under any settings. */
export function isStopped({ scores, faults, task }: Gated, settings: Settings): boolean {
  const hri = riskIndexOf(scores, settings.weights[task]);
  const { decision } = gateOf({ ...scores, hri }, faults, WHOLLY_CHECKED, settings);
  return decision === 'REWRITE' || decision === 'BLOCK';
}

/** Makes the best move, again and again, for as long as one gains. */
export function tuned(examples: readonly Gated[], start: Settings): Settings {
  const accuracyOf = (settings: Settings) =>
    ratesOf(examples.map((one) => ({ faulty: one.faulty, flagged: isStopped(one, settings) }))).balancedAccuracy ?? 0;
  const moves = [...thresholdMoves(), ...weightMoves(examples)];
  let best = { settings: start, accuracy: accuracyOf(start) };
  for (let made = 0; made < MOST_MOVES; made++) {
    const { settings: from, accuracy: floor } = best;
    const trials = moves.map((move) => move(from)).map((settings) => ({ settings, accuracy: accuracyOf(settings) }));
    const highest = Math.max(...trials.map(({ accuracy }) => accuracy));
    if (highest <= floor + LEAST_GAIN) break;
    // Of equally good moves, the smallest.
    best = trials
      .filter(({ accuracy }) => accuracy === highest)
      .reduce((a, b) => (distance(b.settings, from) < distance(a.settings, from) ? b : a));
  }
  return best.settings;
}

/** The values that tuning may change, by their key in the settings. */
export const policyOf = ({ thresholds, weights }: Settings) => [
  ...[...SCORES, 'hri' as const].flatMap((row) =>
    Object.entries(thresholds[row]).map(([edge, value]) => ({ key: ['thresholds', row, edge] as const, value })),
  ),
  ...Task.options.flatMap((task) =>
    SCORES.map((score) => ({ key: ['weights', task, score] as const, value: weights[task][score] })),
  ),
];

function distance(a: Settings, b: Settings): number {
  const others = policyOf(b);
  return policyOf(a).reduce((total, { value }, at) => total + Math.abs(value - (others[at]?.value ?? 0)), 0);
}

/** A text must clear every row, so a score's threshold often cannot loosen unless that of the risk index does too. */
function thresholdMoves(): Move[] {
  const ofScore =
    (row: (typeof SCORES)[number], pass: number): Move =>
    (settings) => {
      const band = { pass, block: Math.min(pass, settings.thresholds[row].block) };
      return { ...settings, thresholds: { ...settings.thresholds, [row]: band } };
    };
  const ofRisk =
    (safety: number): Move =>
    (settings) => {
      const pass = rounded(1 - safety, 2);
      const hri = { pass, block: Math.max(pass, settings.thresholds.hri.block) };
      return { ...settings, thresholds: { ...settings.thresholds, hri } };
    };
  return SCORE_STEPS.flatMap((step) => [
    ofRisk(step),
    ...SCORES.flatMap((row): Move[] => [ofScore(row, step), (settings) => ofRisk(step)(ofScore(row, step)(settings))]),
  ]);
}

function weightMoves(examples: readonly Gated[]): Move[] {
  const mixes = SHARES.flatMap((fcs) => SHARES.map((rcs) => ({ fcs, rcs, sas: rounded(1 - fcs - rcs, 1) })));
  return [...new Set(examples.map(({ task }) => task))].flatMap((task) =>
    mixes
      .filter(({ sas }) => sas > 0)
      .map((mix): Move => (settings) => ({ ...settings, weights: { ...settings.weights, [task]: mix } })),
  );
}
