import { STOP_WORDS } from './en/words';
import type { Locale } from './message';
import { fold, perProse } from './prose';

export type Language = 'en' | 'zh' | 'other';

export const HAN = '\\u3400-\\u9fff';
export const HAN_CHARACTER = new RegExp(`[${HAN}]`);

const HAN_CHARACTERS = new RegExp(`[${HAN}]`, 'g');
const LATIN_WORDS = /[a-zà-ɏ]+/g;
const OTHER_LETTERS = /[^\P{L}\p{Script=Latin}\p{Script=Han}]/gu;
const ACCENT = /[à-ɏ]/;
const ENGLISH_GRAMMAR = new Set(STOP_WORDS.split(' ').filter((word) => word.length > 1));
/** English prose of this many words without one grammar word is rare. */
const WORDS_TO_TELL = 9;

export function languageOfText(folded: string): Language {
  const han = folded.match(HAN_CHARACTERS)?.length ?? 0;
  const other = folded.match(OTHER_LETTERS)?.length ?? 0;
  const words: string[] = folded.match(LATIN_WORDS) ?? [];
  if (other * 4 > han && other > words.length) return 'other';
  if (han > 0 && han >= words.length) return 'zh';
  const needed = ACCENT.test(folded) ? WORDS_TO_TELL / 2 : WORDS_TO_TELL;
  return words.length >= needed && !words.some((word) => ENGLISH_GRAMMAR.has(word)) ? 'other' : 'en';
}

export const languageOf = perProse((prose) => languageOfText(prose.folded));

/** Which of our two sets of wordings or weights suits a text. */
export const localeOfText = (text: string): Locale => (languageOfText(fold(text)) === 'zh' ? 'zh' : 'en');
