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

/** How far the format itself vouches for a point as the decimal mark. */
export type DecimalPoint = 'certain' | 'usual' | 'doubtful';

/**
 * Rewrites numbers and dates in place, in one spelling. A column's own cells say how it is spelled, or else the other
 * columns do, or else the format. A number that stays ambiguous is left out, since a guess could be 1,000 times off.
 */
export function standardise(rows: string[][], decimalPoint: DecimalPoint = 'usual'): Doubt[] {
  // One cell such as "1,2" may be a list, which should not overturn the usual reading of other columns.
  const marks = settle<DecimalMark>(
    decimalPoint === 'certain' ? [] : rows,
    decimalMarkOf,
    decimalPoint === 'usual' ? 2 : 1,
  );
  const orders = settle<DateOrder>(rows, dateOrderOf, 1);
  const doubts = new Map<Doubt['kind'], Doubt>();
  const doubt = (found: Doubt) => doubts.has(found.kind) || doubts.set(found.kind, found);
  rows.forEach((cells, row) => {
    cells.forEach((cell, column) => {
      if (!cell) return;
      const ownMark = decimalMarkOf(cell) ?? '.';
      const ownOrder = dateOrderOf(cell) ?? 'day-first';
      const mark = ownMark === 'either' ? (marks(column) ?? (decimalPoint === 'doubtful' ? undefined : '.')) : ownMark;
      const order = ownOrder === 'either' ? orders(column) : ownOrder;
      if (!order) doubt({ kind: 'ambiguousDate', cell, row });
      else if (!mark) {
        doubt({ kind: 'ambiguousNumber', cell, row });
        cells[column] = '';
      } else cells[column] = standardNumber(isoDate(cell, order), mark);
    });
  });
  return [...doubts.values()];
}

/** The one way in which a column is written, if its cells, or at least `quorum` others, prove one. */
function settle<Way>(rows: string[][], proofOf: (cell: string) => Way | 'either' | undefined, quorum: number) {
  const byColumn = new Map<number, Set<Way>>();
  const inTable = new Set<Way>();
  let proofs = 0;
  for (const cells of rows) {
    cells.forEach((cell, column) => {
      const way = proofOf(cell);
      if (!way || way === 'either') return;
      byColumn.set(column, (byColumn.get(column) ?? new Set<Way>()).add(way));
      inTable.add(way);
      proofs++;
    });
  }
  return (column: number): Way | undefined => {
    const [way, other] = byColumn.get(column) ?? (proofs >= quorum ? inTable : []);
    return other ? undefined : way;
  };
}
