import { framesOf } from './frames';
import { plainOf } from './literals';
import { Phrases, type Match } from './phrases';
import { fold, type Prose } from './prose';
import { cover, overlaps, type Span } from './span';
import { termsOf } from './terms';

const SPACES = /\s+/g;
const EDGE_MARKS = /^[\s"'“”‘’「」*_]+|[\s"'“”‘’「」*_.,;:!?。，；：！？、]{1,20}$/g;
const DIGIT = /\d/;
const CAPITAL = /^\p{Lu}/u;
/** What makes a word a part of a path, an identifier or a longer number. */
const JOINED_BEFORE = /(?:[\d_/\\à-ɏ]|\w\.)$/;
const JOINED_AFTER = /^(?:[\d_/\\à-ɏ]|\.\w)/;
const LATIN = /[\wà-ɏ]/;

/** A user's wording as it is compared: letter case, spacing and the marks around it make no difference. */
export const plainWording = (text: string): string => fold(text).replace(SPACES, ' ').replace(EDGE_MARKS, '');

export const hasDigit = (text: string): boolean => DIGIT.test(fold(text));

/** Finds wordings that a user has listed, as whole words and outside code and addresses. */
export class Wordings<T> {
  private readonly meanings: ReadonlyMap<string, T>;
  private readonly phrases: Phrases<true>;

  constructor(entries: readonly (readonly [wording: string, meaning: T])[]) {
    this.meanings = new Map(entries.map(([wording, meaning]) => [plainWording(wording), meaning]));
    this.phrases = Phrases.of(...[...this.meanings.keys()].filter((wording) => wording && !wording.includes('|')));
  }

  in(prose: Prose): Match<T>[] {
    const { folded } = prose;
    return this.phrases.findAll(plainOf(prose)).flatMap(({ start, end }) => {
      const value = this.meanings.get(folded.slice(start, end));
      const isJoined =
        (LATIN.test(folded.charAt(start)) && JOINED_BEFORE.test(folded.slice(Math.max(0, start - 2), start))) ||
        (LATIN.test(folded.charAt(end - 1)) && JOINED_AFTER.test(folded.slice(end, end + 2)));
      return value === undefined || isJoined ? [] : { start, end, value };
    });
  }
}

/** `wording` as it is written in place of words that open a sentence. One with capitals of its own stays as it is. */
export const casedLike = (words: string, wording: string): string =>
  CAPITAL.test(words) && wording === wording.toLowerCase()
    ? wording.charAt(0).toUpperCase() + wording.slice(1)
    : wording;

/** So many other terms may stand among a statement's own. Chinese has about two to a word. */
const SLACK = { word: 2, number: 2, han: 4 };

/** Where a sentence has a statement's terms in order and close together, and takes the same side. */
export function restatementOf(statement: Prose, prose: Prose): Span | undefined {
  const [first, ...rest] = termsOf(statement);
  const terms = termsOf(prose);
  if (!first) return undefined;
  for (const [at, opening] of terms.entries()) {
    if (opening.key !== first.key) continue;
    const window = terms.slice(at + 1, at + 1 + rest.length + SLACK[first.kind]);
    let next = 0;
    if (!rest.every(({ key }) => (next = window.findIndex((term, place) => place >= next && term.key === key) + 1)))
      continue;
    const span = cover(opening, window[next - 1] ?? opening);
    if (takesSameSide(statement, prose, span)) return span;
  }
  return undefined;
}

/** Whether the words at `span` are stated, and denied only if the statement is a denial too. */
export function takesSameSide(statement: Prose, prose: Prose, span: Span): boolean {
  const clauses = framesOf(prose).filter((clause) => overlaps(clause, span));
  const isDenied = clauses.some(({ negation }) => negation && negation.start < span.end);
  const isDenial = framesOf(statement).some(({ negation }) => negation);
  return isDenied === isDenial && !(clauses.length && clauses.every(({ isConditional }) => isConditional));
}
