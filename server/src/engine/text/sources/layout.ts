import { RADICAL_PAIRS } from '../zh/radicals';

const WIDE = '[\\u2E80-\\u9FFF\\uFF00-\\uFFEF]';
const ENDS_WIDE = new RegExp(`${WIDE}$`);
const STARTS_WIDE = new RegExp(`^${WIDE}`);
const SENTENCE_END = /[.!?:。！？：；]["'”’)）]?$/;
const LOWER_CASE_START = /^\p{Ll}/u;
const LOOK_ALIKE = /[\u2E80-\u2FDF\uF900-\uFB06]/g;
const BULLET = '[•●○◦▪■‣·\\uF0A7\\uF0B7]\\s*|[-*+–]\\s+';
const ITEM_NUMBER = '\\d{1,2}[.)]\\s+|\\d{1,2}、|[(（][\\da-z一二三四五六七八九十]{1,3}[)）]\\s*';
const ARTICLE = /^(?:第[\d零一二三四五六七八九十百千]{1,8}[条章节]\s|[一二三四五六七八九十]{1,3}、)/;
const LIST_MARKER = new RegExp(`^(?:(${BULLET})|${ITEM_NUMBER})`);
const PAGE_NUMBER =
  /^(?:[-–—] ?)?(?:page |第 ?)?\d{1,3}(?: ?页)?(?: ?(?:of|\/|[，,]? ?共) ?\d{1,4}(?: ?页)?)?(?: ?[-–—])?$/i;
/** Words that keep their hyphen when a line breaks after them. */
const HYPHENATED =
  /(?:-\p{L}+|\b(?:non|self|well|year|long|short|full|part|high|low|third|first|second|fourth|one|two|(?:twen|thir|for|fif|six|seven|eigh|nine)ty))-$/iu;

export const endsSentence = (line: string): boolean => SENTENCE_END.test(line.slice(-2));

export const startsMidSentence = (line: string): boolean => LOWER_CASE_START.test(line);

export const isPageNumber = (line: string): boolean => PAGE_NUMBER.test(line);

/** The bullet or number that opens a list item. */
export function listMarkerOf(line: string): { length: number; isBullet: boolean } | undefined {
  const hit = LIST_MARKER.exec(line);
  return hit ? { length: hit[0].length, isBullet: hit[1] !== undefined } : undefined;
}

export const startsItem = (line: string): boolean => LIST_MARKER.test(line) || ARTICLE.test(line);

/** In columns of a fixed-width font. */
export function displayWidth(text: string): number {
  let width = text.length;
  for (let at = 0; at < text.length; at++) if (text.charCodeAt(at) >= 0x2e80) width++;
  return width;
}

/** Undoes line breaks: no space in Chinese, and no hyphen in a word that was only split. */
export function joinWrapped(lines: readonly string[]): string {
  return lines
    .map((line, index) => {
      const next = lines[index + 1]?.trimStart();
      const tail = line.slice(-30);
      if (next === undefined) return line;
      if (tail.endsWith('\u00AD')) return line.slice(0, -1);
      if (/\p{Ll}-$/u.test(tail) && startsMidSentence(next) && !HYPHENATED.test(tail)) return line.slice(0, -1);
      return /\S[-–]$/.test(tail) || ENDS_WIDE.test(tail) || STARTS_WIDE.test(next) ? line : `${line} `;
    })
    .join('');
}

/** Radicals and ligatures that a PDF's fonts put in place of ordinary characters. */
export function mendLookAlikes(text: string): string {
  return text.replace(LOOK_ALIKE, (character) => {
    const at = RADICAL_PAIRS.indexOf(character);
    return at < 0 ? character.normalize('NFKC') : RADICAL_PAIRS.charAt(at + 1);
  });
}
