import { ABBREVIATIONS, NUMBER_LEADS, TITLES } from './en/words';
import { HAN, HAN_CHARACTER } from './language';
import { CITATION_MARK } from './literals';
import { matchesIn } from './matches';
import { trim, type Span } from './span';
import { isStopWord } from './terms';
import { SPEECH_VERBS } from './zh/words';

const UNBROKEN =
  '`[^`\\n]{1,500}`|\\$\\$[^$]{1,2000}\\$\\$|\\\\\\[[^]{1,2000}?\\\\\\]|“[^“”\\n]{1,200}[^“”。！？.!?\\n]”';
const CLOSERS = `[”’"')）」』*_]{0,4}(?: ?(?:${CITATION_MARK})){0,9}`;
const LATIN_STOP = `[.!?]{1,3}${CLOSERS}(?=\\s|$|[${HAN}])`;
/** In “……。”她说。 the speaker belongs to the quotation. */
const SPEAKER_FOLLOWS = `[”」][^，。！？“「\\n]{1,20}(?:${SPEECH_VERBS})。`;
const CHINESE_STOP = `[。！？]{1,3}(?![。！？]|${SPEAKER_FOLLOWS})${CLOSERS}`;
const BOUNDARY = new RegExp(`(${UNBROKEN})|(${LATIN_STOP})|${CHINESE_STOP}|(\\r?\\n)`, 'g');

const LAST_WORD = /[\w.]*$/;
const FIRST_VISIBLE = /\S/;
const LOWER_CASE = /[a-z]/;
const DIGIT = /\d/;
const INITIAL = /^(?:[A-Z]\.)*[A-Z]$/;
const FACTORIAL = /[\dn)]![-=+*/×\\)}$]/;
const DEGREES = /\d[ °]*[A-Z]$/;
const LIST_NUMBER = /^\s*\d{1,3}$/;
const OPEN_ENDED = /[,，、(（=+×–-]$/;
const CLOSE_ENDED = /[:：;；]$/;
const OWN_LINE =
  /^\s*(?:[-*•]\s|\d{1,3}[.、)]\s|[（(]?[一二三四五六七八九十\d]{1,3}[、）]|第.{1,6}[条章]|[\p{L}\d ]{1,20}[:：])/u;
const SHORT_FORMS = new Set(`${ABBREVIATIONS} ${TITLES}`.split(' '));
const BEFORE_NUMBERS = new Set(NUMBER_LEADS.split(' '));

const CONTEXT = 24;
/** A line of this width that stops without punctuation was wrapped by an editor, not ended by its author. */
const WRAPPED_WIDTH = { min: 60, max: 125 };
/** Longer runs without a stop are cut, so that no later step meets an unbounded sentence. */
export const MAX_SENTENCE = 2000;

/** The sentences of one paragraph, trimmed. A citation mark after the stop stays with its sentence. */
export function splitSentences(text: string): Span[] {
  const sentences: Span[] = [];
  let start = 0;
  let lineStart = 0;
  const endAt = (end: number) => {
    for (; start < end; start = Math.min(end, start + MAX_SENTENCE)) {
      const sentence = trim(text, { start, end: Math.min(end, start + MAX_SENTENCE) });
      if (sentence.end > sentence.start) sentences.push(sentence);
    }
  };
  for (const hit of matchesIn(text, BOUNDARY)) {
    const [mark, unbroken, latinStop, lineEnd] = hit;
    const end = hit.index + mark.length;
    if (unbroken) continue;
    const before = text.slice(Math.max(start, hit.index - CONTEXT), hit.index);
    const after = text.slice(end, end + CONTEXT);
    const width = hit.index - lineStart;
    if (lineEnd) lineStart = end;
    if (lineEnd ? !isWrap(before.trimEnd(), after, width) : !latinStop || isStop(before, mark, after)) endAt(end);
  }
  endAt(text.length);
  return sentences;
}

function isStop(before: string, mark: string, after: string): boolean {
  const next = FIRST_VISIBLE.exec(after)?.[0] ?? '';
  const word = LAST_WORD.exec(before)?.[0] ?? '';
  if (mark.startsWith('!') && FACTORIAL.test(`${before.slice(-1)}!${next}`)) return false;
  if (mark !== '.') return !LOWER_CASE.test(next);
  if (SHORT_FORMS.has(word) || SHORT_FORMS.has(word.toLowerCase()) || LIST_NUMBER.test(before)) return false;
  if (BEFORE_NUMBERS.has(word.toLowerCase()) && DIGIT.test(next)) return false;
  if (INITIAL.test(word) && !DEGREES.test(before))
    return isStopWord(after.trim().split(' ')[0]?.toLowerCase() ?? '') && !LOWER_CASE.test(next);
  // Text typed all in lower case still has sentences; a short word before the stop is more likely an abbreviation.
  return !LOWER_CASE.test(next) || (word.length > 4 && !word.includes('.')) || word === '';
}

function isWrap(before: string, after: string, width: number): boolean {
  if (OWN_LINE.test(after) && !LOWER_CASE.test(after.trimStart().charAt(0))) return false;
  if (OPEN_ENDED.test(before) || isStopWord(LAST_WORD.exec(before)?.[0] ?? '')) return true;
  if (CLOSE_ENDED.test(before)) return false;
  const columns = HAN_CHARACTER.test(before) ? width * 2 : width;
  if (columns >= WRAPPED_WIDTH.min && columns <= WRAPPED_WIDTH.max) return true;
  return LOWER_CASE.test(after.trimStart().charAt(0)) && !OWN_LINE.test(after);
}
