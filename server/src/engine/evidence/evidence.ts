import { languageOfText, type Language } from '../text/language';
import { fold, perObject, perWord } from '../text/prose';
import { lastAtOrBefore } from '../text/span';
import { passagesOf, postingsOf, type Passage } from './passages';
import type { Source } from './source';
import type { LookedUp } from './web/looked-up';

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
    /** By address: what the draft cites on the web, as far as it has been fetched. */
    readonly cited: ReadonlyMap<string, LookedUp> = new Map(),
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
  readonly frequency = perWord((key) =>
    this.sources.reduce((sum, source) => sum + (postingsOf(source).get(key)?.length ?? 0), 0),
  );

  /** Rare terms weigh more. */
  readonly weight = perWord((key) => {
    const passages = this.sources.reduce((sum, source) => sum + passagesOf(source).length, 0);
    return Math.log(1 + (passages + 1) / (this.frequency(key) + 1));
  });

  /** The passages that share the most weight with the terms, best first. */
  search(keys: Iterable<string>, limit: number): Hit[] {
    if (!this.sources.length) return [];
    const terms = [...new Set(keys)].map((key) => ({ key, weight: this.weight(key) }));
    const total = terms.reduce((sum, { weight }) => sum + weight, 0);
    const best: Hit[] = [];
    for (const source of this.sources) {
      weighPassages(source, terms, (passage, weight) => rank(passage, weight / total, best, limit));
    }
    return best;
  }
}

/** Puts a passage in its place among the best, if it has one. Of equals, the earlier in its source goes first. */
function rank(passage: Passage, score: number, best: Hit[], limit: number): void {
  let place = best.length;
  for (; place > 0; place--) {
    const above = best[place - 1] as Hit;
    if (above.score > score || (above.score === score && above.passage.index <= passage.index)) break;
  }
  if (place >= limit) return;
  if (best.length >= limit) best.pop();
  best.splice(place, 0, { passage, score });
}

const SAMPLE = 4000;
const languageOfSource = perObject(({ text }: Source) => languageOfText(fold(text.slice(0, SAMPLE))));

/** A place to add up each passage's weight. It is all zeros between queries. */
const sumsOf = perObject((source: Source) => new Float64Array(passagesOf(source).length));

/** Rare terms choose the candidates; common ones only add to their weight. */
function weighPassages(
  source: Source,
  terms: readonly { key: string; weight: number }[],
  take: (passage: Passage, weight: number) => void,
): void {
  const postings = postingsOf(source);
  const sums = sumsOf(source);
  const candidates: number[] = [];
  const rarestFirst = terms
    .map(({ key, weight }) => ({ list: postings.get(key) ?? [], weight }))
    .sort((a, b) => a.list.length - b.list.length);
  for (const { list, weight } of rarestFirst) {
    for (const index of withinReach(list, candidates)) {
      const sum = sums[index] as number;
      if (!sum && candidates.length >= MAX_CANDIDATES) continue;
      if (!sum) candidates.push(index);
      sums[index] = sum + weight;
    }
  }
  const passages = passagesOf(source);
  for (const index of candidates) {
    take(passages[index] as Passage, sums[index] as number);
    sums[index] = 0;
  }
}

/** Up to this length, reading a list through is quicker than looking each candidate up in it. */
const SHORT_LIST = 8 * MAX_CANDIDATES;

/** The part of a term's list that can be or become candidates. */
function withinReach(list: readonly number[], candidates: readonly number[]): readonly number[] {
  if (list.length <= SHORT_LIST) return list;
  const later = candidates.filter((index) => {
    const place = lastAtOrBefore(list, index, (item) => item);
    return place >= MAX_CANDIDATES && list[place] === index;
  });
  return list.slice(0, MAX_CANDIDATES).concat(later);
}
