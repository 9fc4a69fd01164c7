import { perObject } from './prose';
import { lastAtOrBefore, type Span } from './span';

const LINE_END = /\r\n?|\n/g;

const lineStartsOf = perObject(({ text }: { readonly text: string }) => [
  0,
  ...Array.from(text.matchAll(LINE_END), (hit) => hit.index + hit[0].length),
]);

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
