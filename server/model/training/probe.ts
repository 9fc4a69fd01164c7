import { anyOf, sigmoid } from '../../src/engine/heads/arithmetic';
import { outputOf, UNIT_WIDTH, unitsOf, type Probe } from '../../src/host/encoder/probe';
import { STATE_WIDTH } from '../../src/host/encoder/states';
import { Adam } from '../../src/workflows/statistics/adam';
import { unpacked, type PackedStates } from './state-cache';

/** Claims with one label between them: that at least one of them is not supported, or that none is. */
export interface Bag {
  readonly pairs: readonly PackedStates[];
  readonly faulty: boolean;
  readonly contradicted?: boolean;
  /** For a single claim whose fault is marked: whether each piece is in it. */
  readonly marked?: readonly boolean[];
  readonly weight: number;
}

const [UNITS, EPOCHS, BATCH] = [16, 3, 32];
const [RATE, DECAY, DROPOUT] = [0.001, 0.05, 0.2];
const MARK_WEIGHT = 0.5;
/** A fault spreads over several pieces, so that each has this much less doubt than the sentence. */
const SHARED = 2;
const NEGLIGIBLE = 1e-3;

export function trainProbe(bags: readonly Bag[], random: () => number): Probe {
  const drawn = (length: number, size: number) => Float32Array.from({ length }, () => (2 * random() - 1) * size);
  const output = () => Float32Array.of(...drawn(UNITS, 0.17), -3);
  const probe = { hidden: drawn(UNITS * UNIT_WIDTH, 0.035), doubt: output(), conflict: output() };
  const steps = {
    hidden: new Adam(probe.hidden, { decay: DECAY }),
    doubt: new Adam(probe.doubt),
    conflict: new Adam(probe.conflict),
  };
  const order = Array.from({ length: EPOCHS }, () => shuffled(bags, random)).flat();
  for (let first = 0; first < order.length; first += BATCH) {
    const kept = Float32Array.from({ length: STATE_WIDTH }, () => (random() < DROPOUT ? 0 : 1 / (1 - DROPOUT)));
    const gradient = { hidden: steps.hidden.gradient, doubt: steps.doubt.gradient, conflict: steps.conflict.gradient };
    for (const bag of order.slice(first, first + BATCH)) addGradient(gradient, probe, bag, kept);
    for (const part of Object.values(steps)) part.step(RATE * (1 - first / order.length));
  }
  return probe;
}

const shuffled = (bags: readonly Bag[], random: () => number) =>
  bags
    .map((bag) => ({ bag, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ bag }) => bag);

function addGradient(gradient: Probe, probe: Probe, bag: Bag, kept: Float32Array): void {
  const rows = bag.pairs.flatMap((pair) => {
    const { states } = unpacked(pair);
    for (let at = 0; at < states.length; at++) states[at] = (states[at] as number) * (kept[at % STATE_WIDTH] as number);
    return unitsOf(probe, states).map((units, row) => ({
      units,
      state: states.subarray(row * STATE_WIDTH, (row + 1) * STATE_WIDTH),
    }));
  });
  const errorsOf = (weights: Float32Array, target?: boolean, marked?: readonly boolean[]) => {
    const outputs = rows.map(({ units }) => outputOf(weights, units));
    const whole = anyOf(outputs);
    return outputs.map((output, row) => {
      const ofBag = target === undefined ? 0 : (sigmoid(whole) - Number(target)) * Math.exp(output - whole);
      const ofMark = marked && row ? sigmoid(output + SHARED) - Number(marked[row - 1]) : 0;
      return bag.weight * (ofBag + (MARK_WEIGHT * ofMark) / Math.sqrt(rows.length));
    });
  };
  const [doubts, conflicts] = [
    errorsOf(probe.doubt, bag.faulty, bag.marked),
    errorsOf(probe.conflict, bag.contradicted),
  ];
  rows.forEach(({ units, state }, row) => {
    const [doubt = 0, conflict = 0] = [doubts[row], conflicts[row]];
    addScaled(gradient.doubt, units, doubt);
    addScaled(gradient.conflict, units, conflict);
    if (Math.abs(doubt) + Math.abs(conflict) < NEGLIGIBLE) return;
    units.forEach((value, unit) => {
      const error = doubt * (probe.doubt[unit] as number) + conflict * (probe.conflict[unit] as number);
      if (value > 0) addScaled(gradient.hidden.subarray(unit * UNIT_WIDTH), state, error);
    });
  });
}

/** The gradient of `outputOf`. */
function addScaled(gradient: Float32Array, inputs: Float32Array, error: number): void {
  for (let at = 0; at < inputs.length; at++) gradient[at] = (gradient[at] as number) + error * (inputs[at] as number);
  gradient[inputs.length] = (gradient[inputs.length] as number) + error;
}

/** One probe that gives the mean of their outputs. */
export function joined(probes: readonly Probe[]): Probe {
  const mean = (output: 'doubt' | 'conflict') => {
    const weights = probes.flatMap((probe) => [...probe[output].subarray(0, -1)]);
    const bias = probes.reduce((total, probe) => total + (probe[output].at(-1) ?? 0), 0);
    return Float32Array.from([...weights, bias], (value) => value / probes.length);
  };
  return {
    hidden: Float32Array.from(probes.flatMap(({ hidden }) => [...hidden])),
    doubt: mean('doubt'),
    conflict: mean('conflict'),
  };
}
