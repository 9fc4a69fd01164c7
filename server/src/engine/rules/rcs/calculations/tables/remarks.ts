import type { Block, Sentence } from '../../../../documents/document';
import { agrees, significantDigits } from '../../../../text/agreement';
import { follows, hasCue, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { figuresOf } from '../../../../text/arithmetic/figures';
import { namesLabel } from '../../../../text/arithmetic/labels';
import { formatNumber } from '../../../../text/restate';
import { isShifted, isSlip, likeness } from '../slips';
import { isCell, isPercent, written, type Cell, type Check, type Grid } from './grid';

type Candidate = Pick<Check, 'operands' | 'formula' | 'value'>;

/** A sentence under a table that works something out from the rows and columns it names: a difference, a share, a mean. */
export function remarkChecks(block: Block, grid: Grid, { prose }: Sentence, at: number, tolerance: number): Check[] {
  const figures = figuresOf(prose);
  const [header = [], ...body] = block.rows ?? [];
  return figures.flatMap((figure): Check[] => {
    if (figure.isGiven || figures.some((other) => other !== figure && follows(other, 'from', 'to', 'of'))) return [];
    const named = (labels: readonly (Sentence | undefined)[]) =>
      labels.flatMap((label, index) => (label && namesLabel(figure, label.prose) ? index : []));
    const rows = named(body.map(([name]) => name));
    const columns = named(header).filter((column) => grid.rows.some(({ cells }) => isCell(cells[column])));
    const cell = { at, prose, figure };
    const candidates = candidatesFor(figure, rows, columns, grid);
    if (!candidates.length) return scaledTotal(cell, figure, figures, grid, tolerance);
    // A table may count in thousands, which the sentence spells out.
    const right = candidates.find(
      ({ value }) => agrees(figure, value, tolerance) || agrees(figure, value * figure.scale, tolerance),
    );
    if (right) return [{ ...right, cell, outcome: 'holds' }];
    const isInTable = grid.rows.some(({ cells }) =>
      cells.some((other) => isCell(other) && agrees(figure, other.figure.value, 0)),
    );
    const near = candidates
      .map((one) => ({ ...one, value: one.value * (isSlip(figure.value, one.value) ? 1 : figure.scale) }))
      .filter(({ value }) => isSlip(figure.value, value));
    const [meant] = near;
    return meant && candidates.length <= 2 && !isInTable ? [{ ...meant, cell, outcome: 'warning' }] : [];
  });
}

/** "Over 12 months that needs 510,000": a total of the table, times or over a count in the sentence. */
function scaledTotal(
  cell: Cell,
  figure: Figure,
  figures: readonly Figure[],
  { rows }: Grid,
  tolerance: number,
): Check[] {
  const total = rows
    .findLast(({ label }) => label === 'total')
    ?.cells.findLast((other) => isCell(other) && !isPercent(other));
  const counts = figures.filter(
    (other) => other.end <= figure.start && other.value > 1 && (other.kind === 'count' || other.kind === 'time'),
  );
  if (!isCell(total) || isRatio(figure) || !hasCue(figure, 'measure', 'outcome', 'average', 'split')) return [];
  const candidates = counts.flatMap((count) => {
    const operands = [total, { ...cell, figure: count }];
    const [amount, factor] = operands.map(written);
    return [
      { cell, operands, value: total.figure.value * count.value, formula: `${amount ?? ''} × ${factor ?? ''}` },
      { cell, operands, value: total.figure.value / count.value, formula: `${amount ?? ''} ÷ ${factor ?? ''}` },
    ];
  });
  const right = candidates.find(({ value }) => agrees(figure, value, tolerance));
  if (right) return [{ ...right, outcome: 'holds' }];
  const isShare = figure.per.length > 0 && hasCue(figure, 'outcome', 'average', 'split') && figures.length === 2;
  const meant = candidates.find(
    ({ value }, at) =>
      (isShifted(figure.value, value) && significantDigits(figure) > 1) ||
      likeness(figure.value, value) > 2 ||
      (isShare && at === 1 && isSlip(figure.value, value)),
  );
  return meant ? [{ ...meant, outcome: 'warning' }] : [];
}

function candidatesFor(figure: Figure, rows: number[], columns: number[], grid: Grid): Candidate[] {
  const cellsAt = (row: number, among: readonly number[]) =>
    among.map((column) => grid.rows[row]?.cells[column]).filter(isCell);
  const all = [...grid.headers.keys()];
  const [row = -1, other = -1] = rows;
  const own = cellsAt(row, all).filter((cell) => !isPercent(cell) || figure.kind === 'points');
  if (figure.kind === 'multiple' || hasCue(figure, 'rise', 'fall', 'change')) {
    if (rows.length === 2)
      return (columns.length ? columns : all).flatMap((column) =>
        changeBetween([...cellsAt(other, [column]), ...cellsAt(row, [column])], figure),
      );
    return rows.length === 1 ? changeBetween(columns.length === 2 ? cellsAt(row, columns) : own, figure) : [];
  }
  if (figure.kind !== 'percent' || !rows.length || !(hasCue(figure, 'share') || figure.after.has('of'))) return [];
  const shares = (columns.length ? columns : all).flatMap((column): Candidate[] => {
    const sum = (cells: Cell[]) => cells.reduce((total, cell) => total + cell.figure.value, 0);
    const operands = rows.flatMap((one) => (grid.rows[one]?.label === 'item' ? cellsAt(one, [column]) : []));
    const whole = sum(grid.rows.flatMap(({ label }, one) => (label === 'item' ? cellsAt(one, [column]) : [])));
    const part = operands.length > 1 ? `(${operands.map(written).join(' + ')})` : operands.map(written).join('');
    return operands.length
      ? [{ operands, value: (100 * sum(operands)) / whole, formula: `${part} ÷ ${formatNumber(whole)}` }]
      : [];
  });
  // Of several columns the last is the total, as a rule.
  return shares.reverse();
}

/** The change from the first cell to the second, in the figure's terms. */
function changeBetween(operands: Cell[], figure: Figure): Candidate[] {
  const [from, to] = operands;
  if (!from || !to || operands.length > 2 || (isPercent(from) && figure.kind !== 'points')) return [];
  const [low, high] = from.figure.value < to.figure.value ? [from, to] : [to, from];
  const gap = high.figure.value - low.figure.value;
  const formula = `${written(high)} − ${written(low)}`;
  if (figure.kind === 'multiple') {
    const ratio = high.figure.value / low.figure.value;
    return [ratio, ratio - 1].map((value) => ({ operands, value, formula: `${written(high)} ÷ ${written(low)}` }));
  }
  if (figure.kind !== 'percent') return [{ operands, value: gap, formula }];
  const base = hasCue(figure, 'rise') ? low : hasCue(figure, 'fall', 'saving') ? high : from;
  return [{ operands, value: (100 * gap) / base.figure.value, formula: `(${formula}) ÷ ${written(base)}` }];
}
