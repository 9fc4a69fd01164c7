/** A piece of a row, and how far across the page it reaches. */
export interface Placed {
  readonly left: number;
  readonly right: number;
}

/**
 * Sorts the pieces of each row into the columns that the fullest rows show. A piece that lies across several columns,
 * as a header over a group does, is in each; a column may get none, or several.
 */
export function alignColumns<Piece extends Placed>(rows: readonly (readonly Piece[])[]): Piece[][][] {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const fullest = rows.filter(({ length }) => length === width);
  const columns = Array.from({ length: width }, (_, column) => ({
    left: fullest.reduce((least, row) => Math.min(least, row[column]?.left ?? least), Infinity),
    right: fullest.reduce((most, row) => Math.max(most, row[column]?.right ?? most), -Infinity),
  }));
  return rows.map((row) => {
    if (row.length === width) return row.map((piece) => [piece]);
    const cells = columns.map((): Piece[] => []);
    for (const piece of row) for (const column of columnsUnder(piece, columns)) cells[column]?.push(piece);
    return cells;
  });
}

/** More pieces than this in a line are no table. */
export const MAX_COLUMNS = 60;

function columnsUnder(piece: Placed, columns: readonly Placed[]): number[] {
  const shared = columns.map(({ left, right }) => Math.min(right, piece.right) - Math.max(left, piece.left));
  const touched = shared.flatMap((overlap, column) => (overlap > 0 ? column : []));
  if (touched.length) return touched;
  // A short name centred over two columns falls into the gap between them.
  const nearest = Math.max(...shared);
  return shared.flatMap((overlap, column) => (overlap >= nearest * 2 ? column : []));
}
