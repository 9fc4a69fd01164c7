import { joinWrapped, listMarkerOf, mendLookAlikes } from '../../text/sources/layout';
import type { Placed } from './columns';

/** Text as a PDF draws it. `y` is its baseline, measured down from the top of the page. */
export interface Run extends Placed {
  readonly text: string;
  readonly y: number;
  readonly size: number;
}

export interface Page {
  readonly height: number;
  /** In drawing order, which keeps the columns of a page apart. */
  readonly runs: readonly Run[];
}

/** A line of running text, or the cells of a table's row. */
export interface Row {
  readonly page: number;
  readonly cells: Run[];
  top: number;
  bottom: number;
}

// Distances are in units of the font size.
const WORD_GAP = 0.15;
const CELL_GAP = 0.8;
const SAME_LINE = 0.55;
const NEXT_LINE = 1.7;
const MAX_CELL_LINES = 4;
const CURRENCY_SIGN = /^[$£€¥]$/;
const CLOSING_SIGN = /^[)%]+$/;

export function rowsOf({ runs }: Page, page: number): Row[] {
  const rows: Row[] = [];
  for (const run of phrasesOf(runs)) {
    const row = rows.at(-1);
    const [before, last] = [row?.cells.at(-2), row?.cells.at(-1)];
    if (row && last && before && run.left > before.right && run.left < last.right && isNextLine(last, run)) {
      row.cells.splice(-1, 1, stacked([last, run]));
      row.bottom = Math.max(row.bottom, run.y);
    } else if (!last || run.left < last.right || !joinRow(rows, run))
      rows.push({ page, cells: [run], top: run.y, bottom: run.y });
  }
  return rows;
}

/** A run that goes back up beside the lines before it shows that they were one wrapped cell. */
function joinRow(rows: Row[], run: Run): boolean {
  const row = rows.at(-1) as Row;
  const slack = run.size * (row.cells.length > 1 ? 1.3 : SAME_LINE + 0.3);
  if (run.y > row.bottom + run.size * SAME_LINE) return false;
  let lines = 1;
  const topOf = (line: number) => rows.at(-line)?.top ?? -Infinity;
  const isAbove = () => run.y < topOf(lines) - run.size * 0.3;
  // A run that is centred beside a label has as much of the label above it as below.
  const isCentred = () => lines > 1 && Math.abs(topOf(lines + 1) + row.top - 2 * run.y) < run.size * 0.3;
  while (row.cells.length === 1 && lines < MAX_CELL_LINES && (isAbove() || isCentred())) {
    const [cell, other] = rows.at(-lines - 1)?.cells ?? [];
    if (!cell || other || cell.right > run.left || !isNextLine(cell, rows.at(-lines)?.cells[0] as Run)) break;
    lines++;
  }
  const top = topOf(lines);
  if (run.y < top - slack) return false;
  if (lines > 1) {
    const label = stacked(rows.splice(-lines, lines, row).flatMap(({ cells }) => cells));
    row.cells.splice(0, 1, label);
  }
  row.top = Math.min(top, run.y);
  row.cells.push(run);
  return true;
}

const isNextLine = (above: Run, run: Run) => run.y > above.y && run.y - above.y < run.size * NEXT_LINE;

function stacked(lines: Run[]): Run {
  return {
    ...(lines.at(-1) as Run),
    text: joinWrapped(lines.map(({ text }) => text)),
    left: Math.min(...lines.map(({ left }) => left)),
    right: Math.max(...lines.map(({ right }) => right)),
  };
}

/** Joins letters and words that follow each other closely on a line. */
function phrasesOf(runs: readonly Run[]): Run[] {
  const phrases: Run[] = [];
  for (const run of runs) {
    const text = mendLookAlikes(run.text)
      .replace(/[\s\p{Cc}]+/gu, ' ')
      .trim();
    const last = phrases.at(-1);
    if (!text) continue;
    const size = Math.max(run.size, last?.size ?? 0);
    const gap = last && Math.abs(run.y - last.y) < size * SAME_LINE ? (run.left - last.right) / size : -Infinity;
    // Text that is drawn twice over, to look bold.
    if (last && gap < -0.5 && gap > -Infinity && last.text.endsWith(text)) continue;
    const isSign = last && (CURRENCY_SIGN.test(last.text) || CLOSING_SIGN.test(text));
    const isMarker =
      last && last.text.length < 6 && gap < 3 && listMarkerOf(`${last.text} `)?.length === last.text.length + 1;
    if (!last || gap < -1 || (gap > CELL_GAP && !isSign && !isMarker)) phrases.push({ ...run, text });
    else {
      // The space keeps a raised footnote mark from becoming a digit of the figure before it.
      const isRaised = run.size < last.size * 0.85 && /^\d/.test(text);
      const space = !isSign && (gap > WORD_GAP || isRaised) ? ' ' : '';
      phrases.splice(-1, 1, { ...last, text: last.text + space + text, right: run.right, size });
    }
  }
  return phrases;
}
