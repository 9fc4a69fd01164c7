import { CITATION_MARK } from '../literals';
import { matchesIn } from '../matches';
import type { Span } from '../span';

const CODE_OR_COMMENT = /(?<!`)(`{1,3})[^`]{1,2000}\1|<!--[^]{0,2000}?-->/g;
const BEFORE_MARK = new RegExp(`[\\r\\n](?=[ \\t]{0,8}(?:${CITATION_MARK}))`, 'g');
const AFTER_DOI = /\b10\.\d{4,9}\/\S{1,300}[ \t]{0,8}[\r\n]/g;

/** The inline code and comments of a block's Markdown, in order. */
export const codeSpansIn = (raw: string): Span[] =>
  matchesIn(raw, CODE_OR_COMMENT).map(({ 0: code, index }) => ({ start: index, end: index + code.length }));

/** Where each reference starts in a paragraph of several: at a mark, or with no marks on the line after a DOI. */
export function entryStartsIn(raw: string): number[] {
  const marked = matchesIn(raw, BEFORE_MARK);
  return [0, ...(marked.length ? marked : matchesIn(raw, AFTER_DOI)).map((hit) => hit.index + hit[0].length)];
}
