import { matchesIn } from './matches';
import { perProse } from './prose';
import type { Span } from './span';

/** A stretch that is not read as words or numbers. */
export interface Literal extends Span {
  readonly kind: 'code' | 'address' | 'citation';
}

const CODE = '`[^`]{1,500}`';
const ADDRESS = '(?:https?://|www\\.)[!-~]*[\\w/]|(?<![\\w.+-])[\\w.+-]{1,64}@[\\w-]+(?:\\.[\\w-]+)+';
export const CITATION_MARK = '\\[(?:\\^[^\\]\\s]{1,40}|\\d{1,3}(?: ?[,，–-] ?\\d{1,3}){0,20})\\]|【\\d{1,3}】';
export const LITERAL = new RegExp(`(${CODE})|(${ADDRESS})|${CITATION_MARK}`, 'g');

export const literalsOf = perProse((prose): Literal[] =>
  matchesIn(prose.folded, LITERAL).map((hit) => ({
    start: hit.index,
    end: hit.index + hit[0].length,
    kind: hit[1] ? 'code' : hit[2] ? 'address' : 'citation',
  })),
);

/** A private-use character, which no pattern takes for a letter, digit or space. */
export const BLANK = '\uE000';

/** `text` with the spans, which are in order, made unreadable. Offsets do not change. */
export function blankOut(text: string, spans: readonly Span[]): string {
  let result = '';
  for (const { start, end } of spans) {
    result += text.slice(result.length, start);
    result = result.padEnd(end, BLANK);
  }
  return result + text.slice(result.length);
}

/** The folded text without its literals. */
export const plainOf = perProse((prose) => blankOut(prose.folded, literalsOf(prose)));

const DECLARATION = /\b(?:int|long|float|double|var|let|const) \w+ ?= ?[^;]{1,200};/;

/** Code that was written without a fence. */
export const isLineOfCode = ({ text }: { text: string }): boolean => DECLARATION.test(text);
