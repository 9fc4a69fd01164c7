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
  private readonly tables: PhraseTable<T>[];
  private built?: Index<T>;

  constructor(...tables: PhraseTable<T>[]) {
    this.tables = tables;
  }

  /** A regular expression source that matches any of the phrases. */
  get pattern(): string {
    return this.index.pattern;
  }

  /** Most tables are never asked about one text, so each is built on first use. */
  private get index(): Index<T> {
    return (this.built ??= indexOf(this.tables));
  }

  /** Phrases that have no meaning beyond being in the list. */
  static of(...lists: string[]): Phrases<true> {
    return new Phrases(lists.map((list) => [list, true] as const));
  }

  get(phrase: string): T | undefined {
    return this.index.meanings.get(phrase) ?? undefined;
  }

  findAll(folded: string, within: Span = { start: 0, end: folded.length }): Match<T>[] {
    const { anywhere } = this.index;
    const found: Match<T>[] = [];
    // One character of context each side keeps word boundaries, and the cut keeps the search short.
    const from = Math.max(0, within.start - 1);
    const text = folded.slice(from, within.end + 1);
    anywhere.lastIndex = within.start - from;
    for (let hit = anywhere.exec(text); hit; hit = anywhere.exec(text)) {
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
    const { here } = this.index;
    here.lastIndex = folded[offset] === ' ' ? offset + 1 : offset;
    const hit = here.exec(folded);
    return hit ? this.matchOf(hit, 0) : undefined;
  }

  /** The phrase that ends at `offset`, or before one space there. */
  endingAt(folded: string, offset: number): Match<T> | undefined {
    const end = folded[offset - 1] === ' ' ? offset - 1 : offset;
    const last = this.findAll(folded, { start: Math.max(0, end - this.index.longest), end }).at(-1);
    return last?.end === end ? last : undefined;
  }

  private matchOf(hit: RegExpExecArray, base: number): Match<T> | undefined {
    const value = this.get(hit[0]);
    return value === undefined ? undefined : { start: base + hit.index, end: base + hit.index + hit[0].length, value };
  }
}

interface Index<T> {
  readonly meanings: ReadonlyMap<string, T | null>;
  readonly pattern: string;
  readonly anywhere: RegExp;
  readonly here: RegExp;
  readonly longest: number;
}

function indexOf<T>(tables: PhraseTable<T>[]): Index<T> {
  const meanings = new Map<string, T | null>();
  for (const [phrases, meaning] of tables.flat()) {
    for (const phrase of phrases.split('|')) meanings.set(phrase, meaning);
  }
  const ordered = [...meanings.keys()].sort((a, b) => b.length - a.length);
  const latin = ordered.filter((phrase) => LETTER.test(phrase.charAt(0)));
  const other = ordered.filter((phrase) => !LETTER.test(phrase.charAt(0)));
  const pattern = `(?:(?<![a-z])${anyOf(latin)}|${anyOf(other)})(?:(?<![a-z])|(?![a-z]))`;
  return {
    meanings,
    pattern,
    anywhere: new RegExp(pattern, 'g'),
    here: new RegExp(pattern, 'y'),
    longest: ordered[0]?.length ?? 0,
  };
}

function anyOf(phrases: string[]): string {
  return phrases.length ? `(?:${phrases.map(escape).join('|')})` : '(?!)';
}

/** A pattern that matches just this text. */
export function escape(text: string): string {
  return text.replace(SPECIAL, '\\$&');
}
