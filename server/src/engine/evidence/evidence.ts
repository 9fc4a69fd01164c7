import { lastAtOrBefore } from '../text/span';
import { passagesOf, postingsOf, type Passage } from './passages';
import type { Source } from './source';

export interface Hit {
  readonly passage: Passage;
  /** The share of the query's weight that the passage holds, 0 to 1. */
  readonly score: number;
}

/** A query looks at no more passages than this in one source, so that its cost does not grow with the source. */
const MAX_CANDIDATES = 150;

/** What a claim is held against. It never changes, so verdicts can be cached on its identity. */
export class Evidence {
  constructor(
    readonly sources: readonly Source[],
    /** False when a declared source could not be read: absence then proves nothing. */
    readonly isComplete = true,
  ) {}

  /** How many passages hold a term. */
  frequency(key: string): number {
    return this.sources.reduce((sum, source) => sum + (postingsOf(source).get(key)?.length ?? 0), 0);
  }

  /** Rare terms weigh more. */
  weight(key: string): number {
    const passages = this.sources.reduce((sum, source) => sum + passagesOf(source).length, 0);
    return Math.log(1 + (passages + 1) / (this.frequency(key) + 1));
  }

  /** The passages that share the most weight with the terms, best first. */
  search(keys: Iterable<string>, limit: number): Hit[] {
    const weighted = [...new Set(keys)].map((key) => ({ key, weight: this.weight(key) }));
    const total = weighted.reduce((sum, { weight }) => sum + weight, 0);
    return this.sources
      .flatMap((source) => {
        const passages = passagesOf(source);
        return Array.from(weighPassages(source, weighted), ([index, weight]) => ({
          passage: passages[index] as Passage,
          score: weight / total,
        }));
      })
      .sort((a, b) => b.score - a.score || a.passage.index - b.passage.index)
      .slice(0, limit);
  }
}

/** Rare terms choose the candidates; common ones only add to their weight. */
function weighPassages(source: Source, terms: { key: string; weight: number }[]): Map<number, number> {
  const postings = postingsOf(source);
  const weights = new Map<number, number>();
  const rarestFirst = terms
    .map(({ key, weight }) => ({ list: postings.get(key) ?? [], weight }))
    .sort((a, b) => a.list.length - b.list.length);
  for (const { list, weight } of rarestFirst) {
    for (const [index, sum] of weights) {
      if (list[lastAtOrBefore(list, index, (item) => item)] === index) weights.set(index, sum + weight);
    }
    for (const index of list) {
      if (weights.size >= MAX_CANDIDATES) break;
      if (!weights.has(index)) weights.set(index, weight);
    }
  }
  return weights;
}
