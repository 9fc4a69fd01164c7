import type { TextFile } from '../../text/reference';
import { isFigure } from '../../text/sources/cells';
import {
  endsSentence,
  isPageNumber,
  joinWrapped,
  listMarkerOf,
  startsItem,
  startsMidSentence,
} from '../../text/sources/layout';
import { alignColumns, MAX_COLUMNS } from './columns';
import { joinBlocks, markdownHeading, markdownTable, markdownText } from './extracted';
import { rowsOf, type Page, type Row, type Run } from './pdf-rows';
import { say, type Reading } from './reading';

/** Marks where a page starts until the text is complete. */
const PAGE_MARK = '\f';
/** The share of a page's height, at its top and bottom, where running headers and page numbers stand. */
const MARGIN = 0.1;
const HEADING_SIZE = 1.12;
// Distances are in units of the font size.
const MAX_ROW_PITCH = 3.2;
const LONGEST_WORD = 7;
const MAX_SECTION_LENGTH = 50;

/** Puts a PDF's text back into headings, paragraphs and tables, as Markdown. */
export function textOfPdf(path: string, pages: readonly Page[]): Reading<TextFile> {
  const byPage = pages.map(rowsOf);
  const blank = byPage.flatMap((rows, page) => (rows.every((row) => isPageNumber(textOf(row))) ? page + 1 : []));
  if (blank.length === pages.length) return { problems: [say.scan()] };
  const rows = withoutRunningLines(byPage.flat(), pages);
  const style = styleOf(rows);

  let pagesMarked = 0;
  const marksFor = ({ page }: Row) => {
    const marks = PAGE_MARK.repeat(page + 1 - pagesMarked);
    pagesMarked = page + 1;
    return marks;
  };
  const blocks: string[] = [];
  for (let at = 0; at < rows.length;) {
    const first = rows[at] as Row;
    const tableEnd = endOfTable(rows, at, style.bodySize);
    let end = Math.max(tableEnd, at + 1);
    if (tableEnd > at) {
      const part = rows.slice(at, end);
      const lines = markdownTable(cellsOf(part)).split('\n');
      // The delimiter row, and perhaps an empty header, stand for no row of the page.
      const added = lines.length - part.length;
      const rowAt = (line: number) => part[Math.max(0, line - added)] as Row;
      blocks.push(lines.map((line, index) => marksFor(rowAt(index)) + line).join('\n'));
    } else {
      while (end < rows.length && isWrapped(rows[end - 1] as Row, rows[end] as Row, style)) end++;
      const opening = marksFor(first);
      const text = joinWrapped(rows.slice(at, end).map((row) => marksFor(row) + textOf(row)));
      blocks.push(opening + blockOf(text, style.headingSizes.indexOf(sizeOf(first)) + 1));
    }
    at = end;
  }
  const notes = blank.length ? [say.blankPages({ pages: rangesOf(blank) })] : [];
  return { value: { path, ...withPageStarts(joinBlocks(blocks), pages.length) }, problems: [], notes };
}

const textOf = ({ cells }: Row) => cells.map(({ text }) => text).join(' ');
const sizeOf = ({ cells }: Row) => Math.round((cells[0]?.size ?? 0) * 2) / 2;
const rightOf = ({ cells }: Row) => cells.at(-1)?.right ?? 0;
const leftOf = ({ cells }: Row) => cells[0]?.left ?? 0;

function blockOf(text: string, level: number): string {
  if (level && text.length < 200) return markdownHeading(Math.min(level, 6), text);
  const marker = listMarkerOf(text);
  return marker?.isBullet ? `- ${markdownText(text.slice(marker.length))}` : markdownText(text);
}

/** Page numbers, and lines that recur in the margins, would cut the sentences and tables that run over a page's end. */
function withoutRunningLines(rows: Row[], pages: readonly Page[]): Row[] {
  const isApart = (row: Row, other?: Row) =>
    other?.page !== row.page || Math.abs(other.top - row.top) > sizeOf(row) * 2;
  const keys = rows.map((row, at) => {
    const isInMargin = Math.abs(row.top / (pages[row.page]?.height ?? 1) - 0.5) > 0.5 - MARGIN;
    if (!isInMargin || !isApart(row, rows[at - 1]) || !isApart(row, rows[at + 1])) return [];
    // A number that grows with the page is its page number.
    const unnumbered = textOf(row).replace(/\b\d{1,3}\b/, (number) => `#${Number(number) - row.page}`);
    return [...new Set([textOf(row), unnumbered])];
  });
  const pagesWith = new Map<string, number>();
  for (const key of keys.flat()) pagesWith.set(key, (pagesWith.get(key) ?? 0) + 1);
  const recurs = (key: string) => (pagesWith.get(key) ?? 0) >= Math.max(2, pages.length / 3);
  return rows.filter((row, at) => !keys[at]?.some((key) => isPageNumber(textOf(row)) || (row.page > 0 && recurs(key))));
}

function styleOf(rows: readonly Row[]) {
  const commonest = (weights: Map<number, number>) => [...weights].sort((a, b) => b[1] - a[1])[0]?.[0];
  const [sizes, pitches] = [new Map<number, number>(), new Map<number, number>()];
  const rightEdges = new Map<number, number>();
  rows.forEach((row, at) => {
    const { length } = textOf(row);
    const next = rows[at + 1];
    sizes.set(sizeOf(row), (sizes.get(sizeOf(row)) ?? 0) + (row.cells.length > 1 ? length / 100 : length));
    if (row.cells.length > 1) return;
    rightEdges.set(columnOf(row), Math.max(rightEdges.get(columnOf(row)) ?? 0, rightOf(row)));
    const pitch = Math.round((((next?.top ?? 0) - row.top) / sizeOf(row)) * 10) / 10;
    if (pitch > 0 && !endsSentence(textOf(row))) pitches.set(pitch, (pitches.get(pitch) ?? 0) + length);
  });
  const bodySize = commonest(sizes) ?? 0;
  const headingSizes = [...sizes.keys()].filter((size) => size > bodySize * HEADING_SIZE).sort((a, b) => b - a);
  return { bodySize, headingSizes, rightEdges, pitch: Math.min(commonest(pitches) ?? 1.5, 2.5) };
}

/** Lines that start about equally far in share a right edge. */
const columnOf = (row: Row) => Math.round(leftOf(row) / 150);

function isWrapped(above: Row, row: Row, { pitch, rightEdges, bodySize }: ReturnType<typeof styleOf>): boolean {
  const size = sizeOf(row);
  const text = textOf(row);
  if (row.cells.length > 1 || above.cells.length > 1 || size !== sizeOf(above)) return false;
  const isOpen = !endsSentence(textOf(above));
  const edge = rightEdges.get(columnOf(above)) ?? 0;
  const isFull = edge - rightOf(above) < size * LONGEST_WORD && rightOf(above) - leftOf(above) > size * 12;
  if (startsItem(text) && !(isOpen && isFull && !listMarkerOf(text)?.isBullet && leftOf(row) === leftOf(above)))
    return false;
  const isNewColumn = row.page !== above.page || row.top < above.top;
  if (!isNewColumn && (row.top - above.bottom) / size > pitch + 0.25) return false;
  if (isOpen) return isFull || startsMidSentence(text) || (!isNewColumn && size > bodySize * HEADING_SIZE);
  return isFull && !isNewColumn && leftOf(row) < leftOf(above) + size;
}

/** Where the table that starts at a row ends; the row itself if none does. */
function endOfTable(rows: readonly Row[], from: number, bodySize: number): number {
  const isSplit = (row?: Row) => row !== undefined && row.cells.length > 1 && row.cells.length <= MAX_COLUMNS;
  const hasFigure = (row?: Row) => row?.cells.some(({ text }) => isFigure(text)) ?? false;
  const first = rows[from] as Row;
  if (!isSplit(first)) return from;
  let end = from + 1;
  for (; end < rows.length; end++) {
    const [above, row, next] = [rows[end - 1] as Row, rows[end] as Row, rows[end + 1]];
    const isNear = row.top > above.top && row.top - above.bottom < sizeOf(row) * MAX_ROW_PITCH;
    const runsOver =
      row.page !== above.page &&
      (hasFigure(row) ? row.cells.length === above.cells.length : textOf(row) === textOf(first));
    const text = textOf(row);
    const isSection =
      text.length < MAX_SECTION_LENGTH &&
      sizeOf(row) <= Math.max(sizeOf(above), bodySize) &&
      isSplit(next) &&
      hasFigure(next);
    if (!(isNear || runsOver) || !(isSplit(row) || isSection)) break;
  }
  return end - from > 1 ? end : from;
}

function cellsOf(rows: readonly Row[]): string[][] {
  const wordsOf = (runs: Run[]) => runs.map(({ text }) => text).join(' ');
  return alignColumns(rows.map(({ cells }) => cells)).map((cells) => cells.map(wordsOf));
}

function withPageStarts(marked: string, pageCount: number): { text: string; pageStarts: number[] } {
  const parts = marked.split(PAGE_MARK);
  let length = 0;
  const starts = parts.map((part) => (length += part.length));
  return { text: parts.join(''), pageStarts: Array.from({ length: pageCount }, (_, page) => starts[page] ?? length) };
}

/** 2, 5–7 */
function rangesOf(numbers: readonly number[]): string {
  return numbers
    .map((number, at) => {
      if (numbers[at - 1] !== number - 1) return `, ${number}`;
      return numbers[at + 1] === number + 1 ? '' : `–${number}`;
    })
    .join('')
    .slice(2);
}
