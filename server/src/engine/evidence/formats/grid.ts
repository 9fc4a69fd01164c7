import { isDate, isFigure, isMissing, isTableNote, isYear } from '../../text/sources/cells';
import type { Table } from '../source';
import type { DecimalPoint } from './values';

/** Cells as they lie in a file, before anyone knows which are titles, headers or data. */
export interface Grid {
  /** Trimmed. A merged cell's text is repeated in every cell that it covers. Readers hand these over for good. */
  readonly rows: string[][];
  readonly locate: Table['locate'];
  /** The format says that the first row is a header, and that this is one table. */
  readonly hasHeader?: boolean;
  readonly decimalPoint?: DecimalPoint;
  readonly inferred?: boolean;
}

/** The rows of a grid that make one table. */
export interface Region {
  /** Titles above and notes below. */
  readonly remarks: number[];
  readonly header: number[];
  readonly body: number[];
  /** For a body row, the row that names its section. */
  readonly sections: Map<number, number>;
}

const MAX_HEADER_ROWS = 4;
/** How many rows are looked at to learn what a column holds. */
const SAMPLE = 12;
/** A lone cell of this length is a sentence rather than a row's label. */
const SENTENCE_LENGTH = 40;
const ENDS_IN_COLON = /[:：]$/;

export function regionsOf({ rows, hasHeader }: Grid): Region[] {
  const filled = rows.flatMap((cells, row) => (cells.some(Boolean) ? row : []));
  const cellsAt = (at: number) => rows[filled[at] ?? -1] ?? [];
  const followsGap = (at: number) => at > 0 && (filled[at] ?? 0) - (filled[at - 1] ?? 0) > 1;
  const sampleFrom = (at: number) => filled.slice(at, at + SAMPLE).map((row) => rows[row] ?? []);
  const isList = filled.every((_, at) => isLone(cellsAt(at)));

  const regions: Region[] = [];
  let at = 0;
  while (at < filled.length) {
    const region: Region = { remarks: [], header: [], body: [], sections: new Map() };
    const take = (into: number[]) => into.push(filled[at++] ?? 0);
    regions.push(region);
    if (!isList) {
      while (at < filled.length && isTitle(cellsAt(at), sampleFrom(at + 1), followsGap(at + 1), hasHeader))
        take(region.remarks);
    }
    const isDeclared = hasHeader && (filled[at] === 0 || region.remarks.length > 0);
    if (at < filled.length && (isDeclared || isHeader(cellsAt(at), sampleFrom(at + 1)))) take(region.header);
    while (region.header.length > 0 && region.header.length < MAX_HEADER_ROWS && at < filled.length) {
      if (!continuesHeader(cellsAt(at - 1), cellsAt(at), sampleFrom(at + 1))) break;
      take(region.header);
    }

    const first = at;
    let section: number | undefined;
    while (at < filled.length) {
      let next = at;
      while (!isList && next < filled.length && isLone(cellsAt(next))) next++;
      const lone = filled.slice(at, next);
      const afterGap = followsGap(at) || followsGap(next);
      if (!hasHeader && at > first && afterGap && startsTable(cellsAt(next), sampleFrom(first), sampleFrom(next + 1))) {
        while (at < next && !followsGap(at)) take(region.remarks);
        while (at < next - 1 && followsGap(at + 1) && isTableNote(textOf(cellsAt(at)))) take(region.remarks);
        break;
      }
      for (const row of lone) {
        const cells = rows[row] ?? [];
        const text = textOf(cells);
        const standsOut = followsGap(at) || cells.filter(Boolean).length > 1;
        const isLast = next === filled.length;
        if (isTableNote(text) || (isLast && (standsOut || text.length > SENTENCE_LENGTH))) take(region.remarks);
        else if (!isLast && (standsOut || at === first || section !== undefined || ENDS_IN_COLON.test(text)))
          section = filled[at++];
        else take(region.body);
      }
      if (at === filled.length) break;
      if (section !== undefined) region.sections.set(filled[at] ?? 0, section);
      // A header that is repeated, as on each printed page, is no data.
      if (region.header.some((row) => rows[row]?.every((cell, column) => cell === cellsAt(at)[column]))) at++;
      else take(region.body);
    }
  }
  return regions;
}

/** The words of a title or a note. */
export const textOf = (cells: readonly string[]): string => [...new Set(cells.filter(Boolean))].join(' ');

/** One piece of text, perhaps merged across the row. */
function isLone(cells: readonly string[]): boolean {
  const text = cells.find(Boolean) ?? '';
  return cells.every((cell) => !cell || cell === text) && !isFigure(text) && !isDate(text);
}

const widthOf = (cells: readonly string[]) => cells.filter(Boolean).length;

function isTitle(cells: string[], below: string[][], isSetApart: boolean, hasHeader = false): boolean {
  if (isLone(cells)) {
    // A lone cell over the figures is their header; one over the labels is a title, unless data follows at once.
    const [next = []] = below;
    const isOverFigures = cells.findIndex(Boolean) > next.findIndex(Boolean) && !isTableNote(textOf(cells));
    if (hasHeader) return !isOverFigures && !next.some(isFigure) && widthOf(cells) !== 1;
    return isSetApart || !isOverFigures || isLone(next);
  }
  if (hasHeader || cells.findIndex(Boolean) > (below[0]?.findIndex(Boolean) ?? 0)) return false;
  // A line such as "Exported, 3 May" above a wider header.
  const wider = below.find((next) => widthOf(next) > widthOf(cells));
  if (!wider || wider.some(isFigure) || widthOf(cells) > 2) return false;
  const first = cells.findIndex(Boolean);
  const isPair = Boolean(cells[first + 1] && wider[first]) && below.some((next) => next.some(isFigure));
  return isPair || isSetApart || ENDS_IN_COLON.test(cells[first] ?? '') || cells.some(isTableNote);
}

export function isHeader(cells: string[], below: string[][]): boolean {
  const figures = cells.filter(isFigure).map(Number);
  const countsUp = figures.length > 2 && figures.every((figure, index) => figure === (figures[0] ?? 0) + index);
  const namesFigures = cells.some((cell, column) => !isMissing(cell) && !isFigure(cell) && holdsFigures(below, column));
  return below.length > 0 && (figures.length === 0 || countsUp || namesFigures);
}

function holdsFigures(rows: string[][], column: number): boolean {
  const cells = rows.map((row) => row[column] ?? '').filter((cell) => !isMissing(cell));
  return cells.filter(isFigure).length * 2 > cells.length;
}

function continuesHeader(above: string[], cells: string[], below: string[][]): boolean {
  if (cells.some(isFigure)) return false;
  if (!cells.some((cell, column) => !isMissing(cell) && holdsFigures(below, column))) return false;
  const first = below.find((row) => !isLone(row))?.findIndex(Boolean) ?? 0;
  const hasNoLabel = !cells[first] || cells[first] === above[first];
  if (isLone(cells) && !hasNoLabel) return false;
  const spans = cells.some(
    (cell, column) => column > first && cell && (!above[column] || above[column] === above[column - 1]),
  );
  return hasNoLabel || spans;
}

/** After an empty row: words where the table so far has figures, or over figures of their own. */
function startsTable(cells: string[], earlier: string[][], below: string[][]): boolean {
  if (below.length === 0 || cells.some(isFigure)) return false;
  const names = cells.flatMap((cell, column) => (isMissing(cell) ? [] : column));
  const overFigures = names.filter(
    (column) => holdsFigures(earlier, column) || holdsFigures(below.slice(0, 1), column),
  );
  // A single 2000 is as likely a figure as a year.
  return overFigures.length > 1 || overFigures.some((column) => !isYear(cells[column] ?? ''));
}
