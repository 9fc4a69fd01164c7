import { parseTree, printParseErrorCode, type ParseError } from 'jsonc-parser';
import { MAX_NESTING } from '../../text/nesting';
import type { Span } from '../../text/span';

/** Where the members of the object or array at `opening` lie. The text must be valid JSON. */
export function membersAt(text: string, opening: number): Map<string | number, Span> {
  const members = new Map<string | number, Span>();
  const isObject = text[opening] === '{';
  for (let at = next(VALUE_OR_CLOSE, text, opening + 1); !']}'.includes(text.charAt(at));) {
    let key: string | number = members.size;
    if (isObject) {
      const end = endOfValue(text, at);
      const written = text.slice(at + 1, end - 1);
      key = written.includes('\\') ? (JSON.parse(`"${written}"`) as string) : written;
      at = next(VALUE_OR_CLOSE, text, end);
    }
    const end = endOfValue(text, at);
    members.set(key, { start: at, end });
    at = next(VALUE_OR_CLOSE, text, end);
  }
  return members;
}

/** Where the value that starts at `start` ends, or the end of the text when it is cut off. */
function endOfValue(text: string, start: number): number {
  if (text[start] === '"') return closingQuote(text, start) + 1;
  if (!'[{'.includes(text.charAt(start))) return next(AFTER_LITERAL, text, start);
  return Math.min(text.length, bracketWhere(text, start, (depth) => depth === 0) + 1);
}

/** Counts brackets outside strings, so it is safe on text that would overflow a recursive parser. */
export const nestsTooDeep = (text: string): boolean =>
  bracketWhere(text, 0, (depth) => depth > MAX_NESTING) < text.length;

/** The first thing that keeps `text` from being JSON. */
export function syntaxErrorIn(text: string): (Span & { cause: string }) | undefined {
  const errors: ParseError[] = [];
  parseTree(text, errors, { disallowComments: true });
  const [first] = errors;
  if (!first) return undefined;
  const start = Math.max(0, Math.min(first.offset, text.trimEnd().length - 1));
  return { start, end: start + Math.max(1, first.length), cause: printParseErrorCode(first.error) };
}

const VALUE_OR_CLOSE = /[^\s,:]/g;
const AFTER_LITERAL = /[\s,\]}]/g;
const QUOTE_OR_BRACKET = /["[\]{}]/g;

function next(pattern: RegExp, text: string, from: number): number {
  pattern.lastIndex = from;
  return pattern.test(text) ? pattern.lastIndex - 1 : text.length;
}

function bracketWhere(text: string, from: number, isWanted: (depth: number) => boolean): number {
  let depth = 0;
  for (let at = next(QUOTE_OR_BRACKET, text, from); at < text.length; at = next(QUOTE_OR_BRACKET, text, at + 1)) {
    if (text[at] === '"') at = closingQuote(text, at);
    else if (isWanted((depth += text[at] === '[' || text[at] === '{' ? 1 : -1))) return at;
  }
  return text.length;
}

function closingQuote(text: string, opening: number): number {
  for (let at = text.indexOf('"', opening + 1); at >= 0; at = text.indexOf('"', at + 1)) {
    let slashes = 0;
    while (text[at - slashes - 1] === '\\') slashes++;
    if (slashes % 2 === 0) return at;
  }
  return text.length;
}
