import type { Result } from '../engine/scoring/checker';

/** Vectors lead to pairs, and those to a few more. A check that went on asking would never end. */
const MOST_ROUNDS = 8;

/**
 * Runs a check again until it waits for no answer of the encoder's, and throws a Refusal if the encoder fails. Once
 * `signal` aborts, it gives what there is, which names the `rules` tier.
 */
export async function completed(check: () => Result | Promise<Result>, signal?: AbortSignal): Promise<Result> {
  let result = await check();
  for (let round = 0; result.wanted.length && round < MOST_ROUNDS && !signal?.aborted; round++) {
    const questions = result.wanted.map(({ question }) => question);
    await result.snapshot.meanings?.supply?.(questions, signal);
    result = await check();
  }
  return result;
}
