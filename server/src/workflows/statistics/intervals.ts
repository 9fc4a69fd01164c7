import { randomLcg } from 'd3-random';
import { quantile } from 'simple-statistics';
import { groupBy } from '../../engine/text/collections';

/** A figure with its 95% interval. All are `null` where there was nothing to measure. */
export interface Estimate {
  readonly value: number | null;
  readonly low: number | null;
  readonly high: number | null;
}

export interface Share extends Estimate {
  readonly count: number;
  readonly of: number;
}

export const RESAMPLES = 1000;
export const Z_95 = 1.959964;

/** The same numbers in 0..1 on every run. */
export const seededRandom = (seed = 1): (() => number) => randomLcg(seed);

/**
 * Percentile bootstrap intervals for every figure that `measure` gives. Items with the same `clusterOf` are drawn
 * together, as rows about one document must be.
 */
export function bootstrap<T, Name extends string>(
  items: readonly T[],
  measure: (sample: readonly T[]) => Record<Name, number | null>,
  clusterOf: (item: T) => unknown = (item) => item,
): Record<Name, Estimate> {
  const clusters = [...groupBy(items, clusterOf).values()];
  const random = seededRandom();
  const resamples = Array.from({ length: RESAMPLES }, () => {
    const sample: T[] = [];
    for (let left = clusters.length; left; left--) {
      for (const item of clusters[Math.floor(random() * clusters.length)] ?? []) sample.push(item);
    }
    return measure(sample);
  });
  const estimates = Object.entries<number | null>(measure(items)).map(([name, value]) => {
    const values = resamples.flatMap((figures) => figures[name as Name] ?? []);
    const [low = null, high = null] = values.length ? quantile(values, [0.025, 0.975]) : [];
    if (low !== high || (value !== 0 && value !== 1)) return [name, { value, low, high }];
    // No resample of a perfect record has a flaw, so the bootstrap would claim certainty.
    const bearing = clusters.filter((cluster) => measure(cluster)[name as Name] !== null).length || clusters.length;
    const wilson = shareFrom(value * bearing, bearing);
    return [name, { value, low: wilson.low, high: wilson.high }];
  });
  return Object.fromEntries(estimates) as Record<Name, Estimate>;
}

export const shareOf = <T>(items: readonly T[], test: (item: T) => boolean): Share =>
  shareFrom(items.filter(test).length, items.length);

/** With Wilson's interval, which keeps a width where all or none count. */
export function shareFrom(count: number, of: number): Share {
  if (!of) return { count, of, value: null, low: null, high: null };
  const centre = (count + Z_95 ** 2 / 2) / (of + Z_95 ** 2);
  const reach = (Z_95 * Math.sqrt((count * (of - count)) / of + Z_95 ** 2 / 4)) / (of + Z_95 ** 2);
  return { count, of, value: count / of, low: count ? centre - reach : 0, high: count < of ? centre + reach : 1 };
}
