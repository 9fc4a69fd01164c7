import type { Span } from './span';

export interface Match<T> extends Span {
  readonly value: T;
}

/** Phrases in lower case, joined by `|`, and what they mean. `null` marks a longer phrase that only looks like one. */
export type PhraseTable<T> = readonly (readonly [phrases: string, meaning: T | null])[];

const SPECIAL = /[.*+?^${}()|[\]\\/]/g;
const LETTER = /[a-z]/;

/** Finds known phrases in folded text, longest first. Latin phrases match whole words only. */
export class Phrases<T> {
  private readonly meanings = new Map<string, T | null>();
  /** A regular expression source that matches any of the phrases. */
  readonly pattern: string;
  private readonly anywhere: RegExp;
  private readonly here: RegExp;
  private readonly longest: number;

  constructor(...tables: PhraseTable<T>[]) {
    for (const [phrases, meaning] of tables.flat()) {
      for (const phrase of phrases.split('|')) this.meanings.set(phrase, meaning);
    }
    const ordered = [...this.meanings.keys()].sort((a, b) => b.length - a.length);
    const latin = ordered.filter((phrase) => LETTER.test(phrase.charAt(0)));
    const other = ordered.filter((phrase) => !LETTER.test(phrase.charAt(0)));
    this.pattern = `(?:(?<![a-z])${anyOf(latin)}|${anyOf(other)})(?:(?<![a-z])|(?![a-z]))`;
    this.anywhere = new RegExp(this.pattern, 'g');
    this.here = new RegExp(this.pattern, 'y');
    this.longest = ordered[0]?.length ?? 0;
  }

  /** Phrases that have no meaning beyond being in the list. */
  static of(...lists: string[]): Phrases<true> {
    return new Phrases(lists.map((list) => [list, true] as const));
  }

  get(phrase: string): T | undefined {
    return this.meanings.get(phrase) ?? undefined;
  }

  findAll(folded: string, within: Span = { start: 0, end: folded.length }): Match<T>[] {
    const found: Match<T>[] = [];
    // One character of context each side keeps word boundaries, and the cut keeps the search short.
    const from = Math.max(0, within.start - 1);
    const text = folded.slice(from, within.end + 1);
    this.anywhere.lastIndex = within.start - from;
    for (let hit = this.anywhere.exec(text); hit; hit = this.anywhere.exec(text)) {
      const match = this.matchOf(hit, from);
      if (match && match.end <= within.end) found.push(match);
    }
    return found;
  }

  find(folded: string, within?: Span): Match<T> | undefined {
    return this.findAll(folded, within)[0];
  }

  /** The phrase that starts at `offset`, or after one space there. */
  startingAt(folded: string, offset: number): Match<T> | undefined {
    this.here.lastIndex = folded[offset] === ' ' ? offset + 1 : offset;
    const hit = this.here.exec(folded);
    return hit ? this.matchOf(hit, 0) : undefined;
  }

  /** The phrase that ends at `offset`, or before one space there. */
  endingAt(folded: string, offset: number): Match<T> | undefined {
    const end = folded[offset - 1] === ' ' ? offset - 1 : offset;
    const last = this.findAll(folded, { start: Math.max(0, end - this.longest), end }).at(-1);
    return last?.end === end ? last : undefined;
  }

  private matchOf(hit: RegExpExecArray, base: number): Match<T> | undefined {
    const value = this.get(hit[0]);
    return value === undefined ? undefined : { start: base + hit.index, end: base + hit.index + hit[0].length, value };
  }
}

function anyOf(phrases: string[]): string {
  return phrases.length ? `(?:${phrases.map((phrase) => phrase.replace(SPECIAL, '\\$&')).join('|')})` : '(?!)';
}
