import type { Block, Sentence } from '../../../../documents/document';
import { cellValueOf, labelsOf, rowLabelOf, yearAsAmount, type Label } from '../../../../text/arithmetic/labels';
import type { Message } from '../../../../text/message';
import type { Prose } from '../../../../text/prose';
import { baseValue, type Quantity } from '../../../../text/quantity';

/** A figure in a table or list. `at` is the place of its sentence among those of the table. */
export interface Cell {
  readonly at: number;
  readonly prose: Prose;
  readonly figure: Quantity;
}

export interface Row {
  readonly label: Label | 'item';
  readonly cells: readonly (Cell | 'blank' | 'text')[];
}

export interface Grid {
  readonly headers: readonly ReadonlySet<Label>[];
  readonly rows: readonly Row[];
  /** Its whole numbers are rounded: it says so, or it counts in thousands or millions. */
  readonly isRounded: boolean;
  /** It shows only some rows, or rows that overlap. */
  readonly isPartial: boolean;
}

/** A cell held against those that it is worked out from. */
export interface Check {
  readonly cell: Cell;
  readonly operands: readonly Cell[];
  readonly formula: string | Message;
  /** In the cell's unit. */
  readonly value: number;
  readonly outcome: 'holds' | 'error' | 'warning';
}

export function rowsOf({ rows = [], sentences }: Block): Pick<Grid, 'headers' | 'rows'> {
  const [header = [], ...body] = rows;
  const first = sentences[0]?.index ?? 0;
  const holdsAmounts = header.map((_, column) =>
    body.some((row) => row[column] && typeof cellValueOf(row[column].prose) === 'object'),
  );
  const cellOf = ({ prose, index }: Sentence, column: number) => {
    const value = cellValueOf(prose);
    const figure = (value === 'text' && holdsAmounts[column] && yearAsAmount(prose)) || value;
    return typeof figure === 'string' ? figure : { at: index - first, prose, figure };
  };
  return {
    headers: header.map(({ prose }) => labelsOf(prose)),
    rows: body.map((row) => {
      const name = row.find(({ prose }) => cellValueOf(prose) === 'text');
      return { label: name ? rowLabelOf(name.prose) : 'item', cells: row.map(cellOf) };
    }),
  };
}

/** Statements work rows out from rows: profit from revenue and cost, in each year's column. */
export function transposed(grid: Grid): Grid {
  const rows = grid.rows.length > MAX_TRANSPOSED ? [] : grid.rows;
  const columns = [...grid.headers.entries()].filter(([, labels]) => !labels.has('change') && !labels.has('share'));
  return {
    ...grid,
    headers: rows.map(() => new Set()),
    rows: columns
      .map(([column]) => ({ label: 'item', cells: rows.map(({ cells }) => cells[column] ?? 'blank') }) as const)
      .filter(({ cells }) => cells.some(isCell)),
  };
}

const MAX_TRANSPOSED = 16;

export const isCell = (cell: Row['cells'][number] | undefined): cell is Cell => typeof cell === 'object';

export const isPercent = ({ figure }: Cell): boolean => figure.unit?.dimension === 'percent';

export const amountOf = ({ figure }: Cell): number => baseValue(figure);

export const written = ({ prose, figure }: Cell): string => prose.slice(figure);

/** How far the true amount may lie from the one written. Counts and prices are exact. */
export function blurOf(cell: Cell, isRounded: boolean): number {
  const { step, scale, hedge, unit, value } = cell.figure;
  const isMeasured = isRounded || scale > 1 || isPercent(cell) || step < 1;
  return (hedge ? Math.abs(value) * HEDGED : isMeasured ? step / 2 : 0) * (unit?.factor ?? 1);
}

const HEDGED = 0.05;
