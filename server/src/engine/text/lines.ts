import { perObject } from './prose';
import { lastAtOrBefore, type Span } from './span';

const LINE_END = /\r\n?|\n/g;
const GAP = /\s[\s>]*/g;

const scanned = perObject<object, { starts: number[]; length: number }>(() => ({ starts: [0], length: 0 }));

/** The text of a log that is being written grows, and only its last line is then scanned again. */
function lineStartsOf(file: { readonly text: string }): readonly number[] {
  const { text } = file;
  const known = scanned(file);
  const { starts } = known;
  if (known.length === text.length) return starts;
  if (starts.length > 1) starts.pop();
  const from = starts.at(-1) ?? 0;
  if (text.includes('\r', from)) {
    for (const hit of text.slice(from).matchAll(LINE_END)) starts.push(from + hit.index + hit[0].length);
  } else for (let at = text.indexOf('\n', from); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  known.length = text.length;
  return starts;
}

/** The same wherever its lines break, and whatever ends, indents or quotes them. */
export const unwrapped = (text: string): string =>
  text.replace(GAP, (gap) => (gap.includes('\n') || gap.includes('\r') ? ' ' : gap));

/** Line and column of an offset, both counted from 1. */
export function positionAt(file: { readonly text: string }, offset: number): { line: number; column: number } {
  const starts = lineStartsOf(file);
  const index = lastAtOrBefore(starts, offset, (start) => start);
  return { line: index + 1, column: offset - (starts[index] ?? 0) + 1 };
}

/** A line, counted from 1, with its line end. */
export function lineSpan(file: { readonly text: string }, line: number): Span {
  const starts = lineStartsOf(file);
  return { start: starts[line - 1] ?? file.text.length, end: starts[line] ?? file.text.length };
}

/** Where a file's own text starts: after its byte-order mark, if it has one. */
export const textStartOf = (text: string): number => (text.startsWith('\uFEFF') ? 1 : 0);
