import {
  dateOrderOf,
  decimalMarkOf,
  isoDate,
  standardNumber,
  type DateOrder,
  type DecimalMark,
} from '../../text/sources/cells';

/** The first cell that can be read in two ways. */
export interface Doubt {
  readonly kind: 'ambiguousNumber' | 'ambiguousDate';
  readonly cell: string;
  readonly row: number;
}

/**
 * Rewrites numbers and dates in place, in one spelling. A column's own cells say how it is spelled, or else the other
 * columns do, or else `usualMark`. A number that stays ambiguous is left out, since a guess could be 1,000 times off.
 */
export function standardise(rows: string[][], usualMark: DecimalMark | undefined): Doubt[] {
  const marks = settle<DecimalMark>(rows, decimalMarkOf);
  const orders = settle<DateOrder>(rows, dateOrderOf);
  const doubts = new Map<Doubt['kind'], Doubt>();
  const doubt = (found: Doubt) => doubts.has(found.kind) || doubts.set(found.kind, found);
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      const mark = marks(column) ?? usualMark;
      const order = orders(column) ?? dateOrderOf(cell) ?? 'day-first';
      if (order === 'either') doubt({ kind: 'ambiguousDate', cell, row });
      else if (!mark && decimalMarkOf(cell) === 'either') {
        doubt({ kind: 'ambiguousNumber', cell, row });
        cells[column] = '';
      } else cells[column] = standardNumber(isoDate(cell, order), mark ?? (decimalMarkOf(cell) === ',' ? ',' : '.'));
    });
  });
  return [...doubts.values()];
}

function settle<Way>(rows: string[][], proofOf: (cell: string) => Way | 'either' | undefined) {
  const byColumn: (Set<Way> | undefined)[] = [];
  const inTable = new Set<Way>();
  for (const cells of rows) {
    cells.forEach((cell, column) => {
      const way = proofOf(cell);
      if (!way || way === 'either') return;
      (byColumn[column] ??= new Set()).add(way);
      inTable.add(way);
    });
  }
  const only = (ways: Set<Way>) => (ways.size === 1 ? [...ways][0] : undefined);
  const ofColumn = Array.from(byColumn, (ways) => only(ways ?? inTable));
  const ofTable = only(inTable);
  return (column: number) => (column < ofColumn.length ? ofColumn[column] : ofTable);
}
