import type { Settings } from '../../../../shared/src/config';
import type { Adapter } from '../../../../shared/src/learned';
import type { Reading } from '../../../../shared/src/learning';
import { sha256Of } from '../text/hash';
import { perObject } from '../text/prose';

export interface Adapted {
  /** Log-odds that the claim is not supported. */
  readonly risk: number;
  /** Whether to warn. The adapter's threshold is for whole texts of its domain, so no further budget applies. */
  readonly isDoubted: boolean;
}

/** What the workspace's domain adapter makes of a head's reading; `undefined` if it has none for these weights. */
export function adapt(reading: Reading, { adapters, sensitivity }: Settings): Adapted | undefined {
  const adapter = adapters[reading.head];
  if (adapter?.weights !== reading.weights) return undefined;
  const risk = adaptedRisk(reading, adapter);
  return { risk, isDoubted: risk > adapter.thresholds[sensitivity] };
}

export function adaptedRisk({ risk, inputs }: Reading, adapter: Pick<Adapter, 'intercept' | 'slope' | 'inputs'>) {
  let sum = adapter.intercept + adapter.slope * risk;
  for (const name in inputs) sum += (inputs[name] ?? 0) * (adapter.inputs[name] ?? 0);
  return sum;
}

const NAME_LENGTH = 12;

/** The name that ties readings and adapters to a head's trained weights. */
export const nameOfWeights = perObject((weights: object): string => sha256Of(JSON.stringify(weights), NAME_LENGTH));
