import { Label } from '../../text/figures/labels';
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

/** The tables of a grid, from top to bottom. */
export function regionsOf(grid: Grid): Region[] {
  const cursor = new RowCursor(grid.rows);
  const regions: Region[] = [];
  while (!cursor.isDone) {
    const region: Region = { remarks: [], header: [], body: [], sections: new Map() };
    readHead(cursor, region, grid);
    readBody(cursor, region, grid);
    regions.push(region);
  }
  return regions;
}

/** Walks the rows that are not empty. Arguments count such rows ahead of the current one. */
class RowCursor {
  /** A single column has neither titles nor sections. */
  readonly isList: boolean;
  private readonly filled: number[];
  private at = 0;

  constructor(private readonly rows: readonly string[][]) {
    this.filled = rows.flatMap((cells, row) => (cells.some(Boolean) ? row : []));
    this.isList = rows.every(isLone);
  }

  get isDone(): boolean {
    return this.at >= this.filled.length;
  }

  take(): number {
    return this.filled[this.at++] ?? 0;
  }

  cells(ahead = 0): string[] {
    return this.rows[this.filled[this.at + ahead] ?? -1] ?? [];
  }

  sample(ahead: number): string[][] {
    return this.filled.slice(this.at + ahead, this.at + ahead + SAMPLE).map((row) => this.rows[row] ?? []);
  }

  followsGap(ahead = 0): boolean {
    return (this.filled[this.at + ahead] ?? 0) - (this.filled[this.at + ahead - 1] ?? -1) > 1;
  }

  countLoneRows(): number {
    let count = 0;
    while (!this.isList && this.cells(count).length > 0 && isLone(this.cells(count))) count++;
    return count;
  }
}

function readHead(cursor: RowCursor, { remarks, header }: Region, { hasHeader }: Grid): void {
  const isAtTitle = () => isTitle(cursor.cells(), cursor.sample(1), cursor.followsGap(1), hasHeader);
  while (!cursor.isList && !cursor.isDone && isAtTitle()) remarks.push(cursor.take());
  const isDeclared = hasHeader && !cursor.followsGap();
  if (cursor.isDone || !(isDeclared || isHeader(cursor.cells(), cursor.sample(1)))) return;
  do header.push(cursor.take());
  while (header.length < MAX_HEADER_ROWS && continuesHeader(cursor.cells(-1), cursor.cells(), cursor.sample(1)));
}

function readBody(cursor: RowCursor, { remarks, header, body, sections }: Region, { rows, hasHeader }: Grid): void {
  const opening = cursor.sample(0);
  let section: number | undefined;
  while (!cursor.isDone) {
    const lone = cursor.countLoneRows();
    const mayEnd = !hasHeader && body.length > 0 && (cursor.followsGap() || cursor.followsGap(lone));
    if (mayEnd && startsTable(cursor.cells(lone), opening, cursor.sample(lone + 1))) {
      // Lines that are nearer to this table than to the next are its notes.
      const isNote = (left: number) => left > 1 && cursor.followsGap(1) && isTableNote(textOf(cursor.cells()));
      for (let left = lone; left > 0 && (!cursor.followsGap() || isNote(left)); left--) remarks.push(cursor.take());
      return;
    }
    const isLast = cursor.cells(lone).length === 0;
    for (let left = lone; left > 0; left--) {
      const text = textOf(cursor.cells());
      const standsOut = cursor.followsGap() || widthOf(cursor.cells()) > 1;
      const isSection = standsOut || body.length === 0 || section !== undefined || ENDS_IN_COLON.test(text);
      if (isTableNote(text) || (isLast && (standsOut || text.length > SENTENCE_LENGTH))) remarks.push(cursor.take());
      else if (!isLast && isSection) section = cursor.take();
      else body.push(cursor.take());
    }
    if (isLast) return;
    const cells = cursor.cells();
    const row = cursor.take();
    // A header that is repeated, as on each printed page, is no data.
    if (header.some((above) => rows[above]?.every((cell, column) => cell === cells[column]))) continue;
    body.push(row);
    if (section !== undefined) sections.set(row, section);
    // What follows a section's total belongs to no section.
    if (section !== undefined && new Label(cells.find(Boolean) ?? '').isTotal) section = undefined;
  }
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
  // Names with gaps between them head groups of columns.
  if (!isSetApart && cells.findLastIndex(Boolean) - cells.findIndex(Boolean) > 1 && !cells.some(isTableNote))
    return false;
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
