import { textStartOf } from '../../text/lines';
import { cover, slice, trim, type Span } from '../../text/span';
import type { Grid } from './grid';

export interface Line extends Span {
  readonly text: string;
}

const LINE = /([^\r\n]*)(?:\r\n?|\n|$)/g;

/** Without line ends or a byte-order mark. */
export function linesOf(text: string): Line[] {
  return Array.from(text.matchAll(LINE), ({ 1: line = '', index }) => {
    const skipped = index === 0 ? textStartOf(line) : 0;
    return { start: index + skipped, end: index + line.length, text: line.slice(skipped) };
  });
}

/** The end of the run of lines from `from` that pass a test. */
export function endOfRun(lines: readonly Line[], from: number, belongs: (line: Line, at: number) => boolean): number {
  let at = from;
  while (at < lines.length && belongs(lines[at] as Line, at)) at++;
  return at;
}

/** The trimmed pieces of a line between the matches of a global pattern, located in the file. */
export function splitLine(line: Line, separator: RegExp): Line[] {
  const pieces: Line[] = [];
  let from = 0;
  const take = (end: number) => {
    const span = trim(line.text, { start: from, end });
    pieces.push({ start: line.start + span.start, end: line.start + span.end, text: slice(line.text, span) });
  };
  for (const hit of line.text.matchAll(separator)) {
    take(hit.index);
    from = hit.index + hit[0].length;
  }
  take(line.text.length);
  return pieces;
}

/** A grid of a line a row. Lines are cut again when a cell is located, so no offsets are kept. */
export function gridOfLines(lines: readonly Line[], cellsOf: (line: Line) => Line[]): Grid {
  return {
    rows: lines.map((line) => cellsOf(line).map(({ text }) => text)),
    locate(row, column) {
      const line = lines[row] as Line;
      const cell = (column === undefined ? undefined : cellsOf(line)[column]) ?? line;
      return { span: cover(cell, cell) };
    },
  };
}
