import type { Span } from '../../engine/text/span';
import { WIDTH } from './backbones';
import type { Network } from './network';

/** A middle layer knows which words match, and the last one what follows from that. */
const LAYERS_READ = ['layer8', 'layer12'];
export const STATE_WIDTH = LAYERS_READ.length * WIDTH;
const [MOST_IN_PREMISE, MOST_IN_HYPOTHESIS] = [260, 160];

/** What the entailment backbone makes of a pair. Training reads the same. */
export interface PairStates {
  /** Contradiction, entailment, neither. */
  readonly logits: readonly number[];
  /** The word pieces of the hypothesis. */
  readonly pieces: readonly Span[];
  /** A row for the pair as a whole, then one for each piece. */
  readonly states: Float32Array;
}

export async function statesOf(network: Network, premise: string, hypothesis: string): Promise<PairStates> {
  const before = network.vocabulary.tokensOf(premise).slice(0, MOST_IN_PREMISE);
  const tokens = network.vocabulary.tokensOf(hypothesis).slice(0, MOST_IN_HYPOTHESIS);
  const [logits = [], ...layers] = await network.run([before, tokens], ['logits', ...LAYERS_READ]);
  // The premise stands between two marks.
  const rows = [0, ...tokens.map((_, at) => before.length + 2 + at)];
  const states = new Float32Array(rows.length * STATE_WIDTH);
  rows.forEach((row, at) => {
    layers.forEach((layer, nth) =>
      states.set(layer.subarray(row * WIDTH, (row + 1) * WIDTH), at * STATE_WIDTH + nth * WIDTH),
    );
  });
  return { logits: [...logits], pieces: tokens.map(({ start, end }) => ({ start, end })), states };
}
