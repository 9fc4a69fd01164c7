import { anyOf } from '../../engine/heads/arithmetic';
import { type PairReading } from '../../engine/heads/encoder/readings';
import { STATE_WIDTH, type PairStates } from './states';

/** Our head on the frozen backbone: one hidden layer, which gives each word piece a doubt and a conflict. */
export interface Probe {
  /** For each hidden unit, a weight for each value of a state, then its bias. */
  readonly hidden: Float32Array;
  /** For each hidden unit a weight, then the bias. */
  readonly doubt: Float32Array;
  readonly conflict: Float32Array;
}

export const UNIT_WIDTH = STATE_WIDTH + 1;

/** A sentence is in doubt when any of its pieces is, which is how the probe learns where the fault lies. */
export function readingOf(probe: Probe, { logits, pieces, states }: PairStates): PairReading {
  const units = unitsOf(probe, states);
  const doubts = units.map((row) => outputOf(probe.doubt, row));
  const [against = 0, entailed = 0, neither = 0] = logits;
  return {
    doubt: anyOf(doubts),
    conflict: anyOf(units.map((row) => outputOf(probe.conflict, row))),
    own: { entails: entailed - Math.max(against, neither), denies: against - Math.max(entailed, neither) },
    pieces: pieces.map((piece, at) => ({ ...piece, doubt: doubts[at + 1] ?? 0 })),
  };
}

/** The hidden layer, for each row of the states. */
export function unitsOf({ hidden }: Probe, states: Float32Array): Float32Array[] {
  return Array.from({ length: states.length / STATE_WIDTH }, (_, row) => {
    const state = states.subarray(row * STATE_WIDTH, (row + 1) * STATE_WIDTH);
    const units = new Float32Array(hidden.length / UNIT_WIDTH);
    return units.map((_, unit) => Math.max(0, outputOf(hidden.subarray(unit * UNIT_WIDTH), state)));
  });
}

export function outputOf(weights: Float32Array, inputs: Float32Array): number {
  let sum = weights[inputs.length] as number;
  for (let at = 0; at < inputs.length; at++) sum += (weights[at] as number) * (inputs[at] as number);
  return sum;
}
