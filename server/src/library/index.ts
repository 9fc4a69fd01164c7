import { runGuarded } from './guard';
import type { Context, Evidence, Generate, Guarded, GuardOptions, Options, Validation } from './types.js';
import { validatorOf } from './validator';

export type * from './types.js';

/** Checks an output against its evidence, its own reasoning and its context. Rejects if a source cannot be read. */
export async function validate(
  output: string,
  context?: Context | null,
  evidence?: Evidence | null,
  options: Options = {},
): Promise<Validation> {
  const { check } = await validatorOf(context, evidence, options);
  return (await check(output)).validation;
}

/**
 * Generates an output and checks it. One that fails is rewritten by `generate`, at most twice; if no version passes, the
 * decision is BLOCK and the fallback applies. What `generate` throws is passed on.
 */
export async function guard(
  generate: Generate,
  context?: Context | null,
  evidence?: Evidence | null,
  options: GuardOptions = {},
): Promise<Guarded> {
  const { review, lastPassed, ...others } = options;
  return runGuarded(generate, await validatorOf(context, evidence, others), { review, lastPassed });
}
