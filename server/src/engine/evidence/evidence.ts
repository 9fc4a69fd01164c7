import { languageOfText, type Language } from '../text/language';
import { fold, perObject } from '../text/prose';
import { lastAtOrBefore } from '../text/span';
import { passagesOf, postingsOf, type Passage } from './passages';
import type { Source } from './source';

export interface Hit {
  readonly passage: Passage;
  /** The share of the query's weight that the passage holds, 0 to 1. */
  readonly score: number;
}

/** A source as the user named it. It has no `source` when it could not be read, or is a URL not yet fetched. */
export interface DeclaredSource {
  readonly name: string;
  readonly source?: Source;
}

/** A query looks at no more passages than this in one source, so that its cost does not grow with the source. */
const MAX_CANDIDATES = 150;

/** What a claim is held against. It never changes, so verdicts can be cached on its identity. */
export class Evidence {
  private readonly parts = new Map<string, Evidence>();
  private readonly ids = new Map<Source, number>();

  constructor(
    readonly sources: readonly Source[],
    /** False when a declared source could not be read: absence then proves nothing. */
    readonly isComplete = true,
    /** In the order of declaration, which `[n]` counts in. */
    readonly declared: readonly DeclaredSource[] = sources.map((source) => ({ name: source.path, source })),
  ) {}

  /** The evidence that only these sources, or parts of sources, give. The same request gets the same object. */
  within(sources: readonly Source[], isComplete = true): Evidence {
    const unique = [...new Set(sources)];
    const isAll = unique.length === this.sources.length && unique.every((source) => this.sources.includes(source));
    if (isAll && isComplete === this.isComplete) return this;
    for (const source of unique) if (!this.ids.has(source)) this.ids.set(source, this.ids.size);
    const key = [isComplete, ...unique.map((source) => this.ids.get(source)).sort()].join();
    let part = this.parts.get(key);
    if (!part) this.parts.set(key, (part = new Evidence(unique, isComplete)));
    return part;
  }

  /** Whether some source is written in the language, so that its wording can be looked for there. */
  speaks(language: Language): boolean {
    return this.sources.some((source) => languageOfSource(source) === language);
  }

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

const SAMPLE = 4000;
const languageOfSource = perObject(({ text }: Source) => languageOfText(fold(text.slice(0, SAMPLE))));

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
