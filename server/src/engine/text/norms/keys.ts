import * as en from '../en/norms';
import { HAN, HAN_CHARACTER } from '../language';
import { blankOut } from '../literals';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { codeIn } from '../repository/cues';
import { contains, overlaps, slice, type Span } from '../span';
import { isStopWord, stem } from '../terms';
import * as zh from '../zh/norms';
import { STOP_CHARACTERS } from '../zh/words';

/** A word that says what a rule is about. Chinese is reordered and shortened freely, so each character is one. */
export interface Key extends Span {
  readonly key: string;
}

/** "Without asking" is the opposite of "ask before". */
export const BEFORE = stem('before');

export const ASK = stem('ask');

const stemsOf = (words: string): ReadonlySet<string> => new Set(words.split(' ').map(stem));

const MEANINGS = new Phrases<string>([
  [`${zh.FILLERS}|${zh.LIGHT_VERBS}`, ''],
  [zh.CARRYING_VERBS, 'keep'],
  ...[...en.SAME_MEANING, ...zh.SAME_MEANING].map((line) => [line, stem(line.split('|')[0] ?? '')] as const),
]);
const EMPTY = stemsOf(`${en.FILLERS} ${en.LIGHT_VERBS} `);
const CARRYING_VERBS = stemsOf(en.CARRYING_VERBS);
const HOSTILE_VERBS = stemsOf(en.HOSTILE_VERBS);
const WORD = new RegExp(`[a-z\\d][\\w./]*\\w|[a-z\\d]|(?![${STOP_CHARACTERS}])[${HAN}]`, 'g');
const CALL_MARKS = /\(\)$/;
/** Grammar words that do set two rules apart. */
const KEPT = ['after', 'off', 'other'];

export const isCarrying = (key: string): boolean => CARRYING_VERBS.has(key);
export const isHostile = (key: string): boolean => HOSTILE_VERBS.has(key);

/** How much some keys say: a Chinese word has two characters. */
export const weightOf = (keys: readonly string[]): number =>
  keys.reduce((sum, key) => sum + (HAN_CHARACTER.test(key) ? 0.5 : 1), 0);

/** The keys of a stretch of a sentence, apart from those in `skipped`. A piece of code is one key. */
export function keysIn(prose: Prose, within: Span, skipped: readonly Span[] = []): Key[] {
  const code = codeIn(prose).filter((span) => contains(within, span));
  const hidden = [...code, ...skipped].sort((a, b) => a.start - b.start);
  const open = blankOut(prose.folded.slice(0, within.end), hidden);
  const phrases = MEANINGS.findAll(open, within);
  // Among Chinese words, a Latin one names something in code.
  const isChinese = HAN_CHARACTER.test(slice(open, within));
  const words = Array.from(slice(blankOut(open, phrases), within).matchAll(WORD), ({ 0: word, index }) => ({
    start: within.start + index,
    end: within.start + index + word.length,
    key:
      isChinese && !HAN_CHARACTER.test(word)
        ? keyOfCode(word)
        : isStopWord(word) && !KEPT.includes(word)
          ? ''
          : stem(word),
  }));
  return [
    ...code
      .filter((span) => !skipped.some((other) => overlaps(other, span)))
      .map(({ start, end, text }) => ({ start, end, key: keyOfCode(text.toLowerCase().replace(CALL_MARKS, '')) })),
    ...phrases.map(({ start, end, value }) => ({ start, end, key: value })),
    ...words,
  ].filter(({ key }) => !EMPTY.has(key));
}

/** In code, no word is a filler. */
function keyOfCode(code: string): string {
  const key = MEANINGS.get(code) ?? stem(code);
  return EMPTY.has(key) ? `\`${code}` : key;
}
