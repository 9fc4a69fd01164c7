import * as en from '../en/instructions/marks';
import { HAN } from '../language';
import { blankOut, LITERAL } from '../literals';
import { perProse } from '../prose';
import type { Span } from '../span';
import type { MarkUnit } from './constraint';

const EMOJI =
  '(?:\\p{RI}{2}|[#*\\d]\\uFE0F\\u20E3|(?![©®™‼↔-↙])\\p{ExtPict}[\\uFE0F\\p{EMod}]?(?:\\u200D\\p{ExtPict}[\\uFE0F\\p{EMod}]?){0,6})';
const BOLD = '\\*\\*[^*\\n]{1,300}\\*\\*|(?<!\\w)__[^_\\n]{1,300}__';
const ITALICS =
  '(?<!\\*)\\*[^*\\s][^*\\n]{0,300}\\*(?!\\*)|(?<!\\w)_[^_\\s][^_\\n]{0,300}_(?!\\w)|\\*{3}[^*\\n]{1,300}\\*{3}';
const NOT_A_LIST_NUMBER = '(?<!^[ \\t]{0,8}\\d{1,3})';

const PATTERNS: Record<MarkUnit, string> = {
  markdown: `${BOLD}|^#{1,6}(?= )|^ {0,3}\`{3}\\w*|\\[[^\\]\\n]{1,200}\\]\\(|^\\|?[ :]*-{3,}[ :]*\\|`,
  bold: BOLD,
  italics: ITALICS,
  highlights: `${BOLD}|${ITALICS}`,
  placeholders: '\\[[^\\[\\]\\n]{1,200}\\]',
  angleTitle: '<<[^<>\\n]{1,300}>>',
  postscript: '(?<![A-Za-z])[Pp]\\.? ?(?:[Pp]\\.? ?)?[Ss][.:]|(?<![A-Za-z])P\\.S|^\\W{0,4}PP?S\\b|又及|附言',
  subjectLine: '^\\W{0,4}(?:[Ss]ubject|SUBJECT|主题)',
  emoji: EMOJI,
  hashtags: '(?<![A-Za-z\\d&#/])#[\\p{L}][\\p{L}\\d_]{0,60}',
  links: '(?:https?://|www\\.)[!-(*-~]{0,500}[\\w/]',
  digits: '(?<!^[ \\t]{0,8}|\\d)\\d+(?:[,.]\\d+)*|^\\d+(?![\\d.)])',
  capitalWords: "(?<![\\p{L}\\d'’-])\\p{Lu}[\\p{Lu}'’-]{0,40}(?![\\p{L}\\d])",
  questions: '[?？]+',
  contractions: en.CONTRACTION,
  firstPerson: `${en.FIRST_PERSON}|我们?`,
  latin: '[A-Za-z]{2,40}(?: [A-Za-z]{1,40}){0,20}',
  commas: '[,，]',
  exclamations: '[!！]+(?![\\[=-])',
  semicolons: '[;；]',
  colons: '(?<!\\d)[:：]',
  dashes: '—+|(?<= )(?:–|--)(?= )',
  periods: `。|${NOT_A_LIST_NUMBER}\\.(?=\\s|$)`,
  quotes: '["“”]',
  brackets: '(?<!\\])[(（][^()（）\\n]{0,300}[)）]',
  punctuation: `[，。！？；：、]|${NOT_A_LIST_NUMBER}[,.!?;:](?!\\d)`,
};
/** These are the markup itself, so code and addresses are no exception. */
const EVERYWHERE: readonly MarkUnit[] = ['markdown', 'links', 'placeholders', 'angleTitle'];

const FENCED_CODE = /^ {0,3}```[^]{0,100000}?^ {0,3}```/gm;
const LATIN_TOKEN = /[\p{L}\p{M}\p{N}]+/gu;
const SPACED_TOKEN = /(?<!\S)[^\s\p{L}\p{N}]{0,8}[\p{L}\p{N}]/gu;
const HAN_CHARACTERS = new RegExp(`[${HAN}]`, 'g');
const SPACE = /\s/g;
const AFTER_A_STOP = /[?？.。]/;
const TERMINAL = /[.!?。！？…।۔][^\p{L}\p{N}]{0,12}$/u;
const WORD_WITH = {
  lower: /(?<![\p{L}'’])[\p{L}'’]{0,40}?\p{Lu}[\p{L}'’]*/gu,
  upper: /(?<![\p{L}'’])[\p{L}'’]{0,40}?\p{Ll}[\p{L}'’]*/gu,
};
const patterns = new Map<MarkUnit, RegExp>();

export const isMarkUnit = (unit: string): unit is MarkUnit => unit in PATTERNS;

export const spansOf = (text: string, pattern: RegExp): Span[] =>
  Array.from(text.matchAll(pattern), ({ 0: whole, index }) => ({ start: index, end: index + whole.length }));

/** Where a kind of mark stands in Markdown. */
export function marksIn(markdown: string, unit: MarkUnit): Span[] {
  let pattern = patterns.get(unit);
  if (!pattern) patterns.set(unit, (pattern = new RegExp(PATTERNS[unit], 'gmu')));
  const found = spansOf(markdown, pattern);
  return !found.length || EVERYWHERE.includes(unit) ? found : spansOf(withoutCode(markdown), pattern);
}

/** The words that are not wholly in the wanted case. */
export const wordsOutOfCase = (markdown: string, letters: 'upper' | 'lower'): Span[] =>
  spansOf(withoutCode(markdown), WORD_WITH[letters]);

/** The fewest and the most that a fair count could come to: "well-known" is one word or two, and 字 may include punctuation. */
export type Size = Record<'words' | 'characters' | 'hanzi', readonly [low: number, high: number]>;

export function sizeOfText(text: string): Size {
  const count = (pattern: RegExp, within = text) => within.match(pattern)?.length ?? 0;
  const han = count(HAN_CHARACTERS);
  const latin = han ? text.replace(HAN_CHARACTERS, ' ') : text;
  const [spaced, tokens] = [count(SPACED_TOKEN, latin), count(LATIN_TOKEN, latin)];
  const words = Math.min(spaced, tokens);
  const printed = text.length - count(SPACE);
  return {
    words: [words + Math.ceil(han / 2), tokens + han],
    characters: [han ? printed : text.length, text.length + 1],
    hanzi: [han + words, han ? printed : tokens],
  };
}

export const sizeOf = perProse(({ text }) => sizeOfText(text));

export const isFullSentence = perProse(({ text }) => TERMINAL.test(text));

/** A reply that is nothing but one code block is its own text. */
function withoutCode(markdown: string): string {
  const blocks = spansOf(markdown, FENCED_CODE);
  if (blocks[0] && blocks[0].end - blocks[0].start >= markdown.trim().length) return markdown;
  const prose = blankOut(markdown, blocks);
  return blankOut(prose, spansOf(prose, LITERAL));
}

/** The edit that takes a forbidden mark away, where only one is right. */
export function withoutMark(markdown: string, mark: Span, unit: MarkUnit): (Span & { text: string }) | undefined {
  const written = markdown.slice(mark.start, mark.end);
  if (unit === 'emoji')
    return { start: mark.start - (markdown[mark.start - 1] === ' ' ? 1 : 0), end: mark.end, text: '' };
  if (unit === 'exclamations' && !AFTER_A_STOP.test(markdown.charAt(mark.start - 1)))
    return { ...mark, text: written.startsWith('！') ? '。' : '.' };
  const isBold = (unit === 'bold' || unit === 'markdown') && written.startsWith('**');
  return isBold ? { ...mark, text: written.slice(2, -2) } : undefined;
}
