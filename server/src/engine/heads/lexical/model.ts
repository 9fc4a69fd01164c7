import type { Sensitivity } from '../../../../../shared/src/config';
import trained from '../../../../model/lexical.json';
import type { Rarity } from './features';

/** Numbers by name: a claim's features, or their weights. */
export type Inputs = Readonly<Record<string, number>>;

/** Logistic regression for one language. Risk is the log-odds that a claim is not supported. */
export interface Head {
  readonly intercept: number;
  readonly weights: Inputs;
  /** The risk past which a claim is underlined, in a text of one claim, of two, and so on. The last holds from there on. */
  readonly thresholds: Readonly<Record<Sensitivity, readonly number[]>>;
}

export interface LexicalModel {
  readonly version: 1;
  readonly heads: { readonly en: Head; readonly zh: Head };
  /** Common terms parted by spaces, in bands, the commonest band first. */
  readonly vocabulary: readonly string[];
}

export const MODEL = trained as LexicalModel;

export function riskOf(features: Inputs, { intercept, weights }: Pick<Head, 'intercept' | 'weights'>): number {
  let risk = intercept;
  for (const name in weights) risk += (features[name] ?? 0) * (weights[name] ?? 0);
  return risk;
}

export const thresholdOf = ({ thresholds }: Head, sensitivity: Sensitivity, claims: number): number =>
  stepOf(thresholds[sensitivity], claims);

export const stepOf = (steps: readonly number[], claims: number): number =>
  steps[Math.min(claims, steps.length) - 1] ?? Infinity;

export function rarityIn(vocabulary: readonly string[]): Rarity {
  let bands: Map<string, number> | undefined;
  return (key) => {
    bands ??= new Map(vocabulary.flatMap((keys, band) => keys.split(' ').map((known) => [known, band] as const)));
    return (bands.get(key) ?? vocabulary.length) / vocabulary.length;
  };
}

export const rarityOf = rarityIn(MODEL.vocabulary);
