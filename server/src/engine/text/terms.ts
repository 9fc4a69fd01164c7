import { stemmer } from 'stemmer';
import { IRREGULAR_FORMS, STOP_WORDS } from './en/words';
import { HAN, HAN_CHARACTER } from './language';
import { blankOut, literalsOf } from './literals';
import { matchesIn } from './matches';
import { perWord } from './prose';
import { scratchPerProse } from './scratch';
import { contains, type Span } from './span';
import { STOP_CHARACTERS } from './zh/words';

/** A unit of meaning for matching: an English stem, a pair of Chinese characters, or the digits of a number. */
export interface Term extends Span {
  readonly key: string;
  readonly kind: 'word' | 'han' | 'number';
}

const NUMBER = '\\d+(?:,\\d{3})*(?:\\.\\d+)*';
const WORD = '[a-zà-ɏͰ-ӿ]{1,40}\\d{0,12}';
const HAN_RUN = `(?:(?![${STOP_CHARACTERS}])[${HAN}])+`;
const PIECE = new RegExp(`(${NUMBER})|(${WORD})|${HAN_RUN}`, 'g');

const STOPS = new Set(STOP_WORDS.split(' '));
const BASE_FORMS = new Map(IRREGULAR_FORMS.split(' ').map((pair) => pair.split(':') as [string, string]));
const BRITISH_ENDING = /(?<=[a-z]{3})(?:is(?=e[ds]?$|ing$|ations?$)|our(?=s?$|ed$))/;

export const isStopWord = (word: string): boolean => STOPS.has(word);

export const stem = perWord((word) =>
  stemmer(BASE_FORMS.get(word) ?? word.replace(BRITISH_ENDING, (ending) => (ending === 'is' ? 'iz' : 'or'))),
);

/** Terms of folded text, in order. */
export function termsIn(folded: string): Term[] {
  const terms: Term[] = [];
  for (const { 0: piece, 1: number, 2: word, index: start } of matchesIn(folded, PIECE)) {
    const end = start + piece.length;
    if (number) terms.push({ start, end, kind: 'number', key: number.replaceAll(',', '') });
    else if (word) {
      if (!STOPS.has(word)) terms.push({ start, end, kind: 'word', key: stem(word) });
    } else if (piece.length === 1) terms.push({ start, end, kind: 'han', key: piece });
    else {
      for (let at = start; at < end - 1; at++) {
        terms.push({ start: at, end: at + 2, kind: 'han', key: folded.slice(at, at + 2) });
      }
    }
  }
  return terms;
}

/** Code keeps its terms, since it often names the subject; citation marks and addresses have none. */
export const termsOf = scratchPerProse((prose) =>
  termsIn(
    blankOut(
      prose.folded,
      literalsOf(prose).filter(({ kind }) => kind !== 'code'),
    ),
  ),
);

export const keysOf = scratchPerProse((prose): ReadonlySet<string> => new Set(termsOf(prose).map((term) => term.key)));

export const termsWithin = (terms: readonly Term[], span: Span): Term[] => terms.filter((term) => contains(span, term));

let segmenter: Intl.Segmenter | undefined;
const SPACED_WORD = /[\p{L}\p{N}]+(?:['.,-][\p{L}\p{N}]+)*/gu;
/** Node 20 segments in time that grows with the square of the length. */
const SEGMENTER_CHUNK = 1000;

/** Every word, grammar words included. Chinese is cut by dictionary, which is slow: prefer terms for matching. */
export const wordsOf = scratchPerProse(({ folded }): Span[] => {
  if (!HAN_CHARACTER.test(folded)) {
    return matchesIn(folded, SPACED_WORD).map((hit) => ({ start: hit.index, end: hit.index + hit[0].length }));
  }
  segmenter ??= new Intl.Segmenter('zh', { granularity: 'word' });
  const words: Span[] = [];
  for (let base = 0; base < folded.length; base += SEGMENTER_CHUNK) {
    for (const { index, segment, isWordLike } of segmenter.segment(folded.slice(base, base + SEGMENTER_CHUNK))) {
      if (isWordLike) words.push({ start: base + index, end: base + index + segment.length });
    }
  }
  return words;
});
