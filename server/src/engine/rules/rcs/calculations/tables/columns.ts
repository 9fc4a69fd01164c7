import Fraction from 'fraction.js';
import { fractionOf } from '../../../../text/formulas/evaluate';
import { defineMessages } from '../../../../text/message';
import { isSlip } from '../slips';
import { amountOf, blurOf, isCell, isPercent, written, type Cell, type Check, type Grid, type Row } from './grid';

const say = defineMessages('rcs/wrong-total', {
  rows: { en: 'The sum of the {count} rows', zh: '{count} 行之和' },
  mean: { en: 'The mean of the {count} rows', zh: '{count} 行的平均值' },
});

const MAX_SPELLED_OUT = 8;

/** Each total, subtotal and average row against the rows that it covers. `corrected` has the right values of wrong cells. */
export function columnChecks(grid: Grid, corrected: ReadonlyMap<Cell, number>): Check[] {
  const checks: Check[] = [];
  const rows = withTotalLast(grid.rows).filter(({ label }) => label !== 'part');
  for (const column of grid.headers.keys()) {
    const values = new Map(corrected);
    let start = 0;
    let group = 0;
    for (const [at, row] of rows.entries()) {
      if (!isSummary(row)) continue;
      const cell = row.cells[column];
      const scopes = scopesOf(row, rows.slice(start, at), group - start);
      const section = afterResult(rows.slice(Math.max(start, group), at), column);
      const check = isCell(cell) ? summarise(cell, row, [...scopes, section], { grid, column, values }) : undefined;
      if (check) checks.push(check);
      if (check && check.outcome !== 'holds')
        values.set(check.cell, check.value * (check.cell.figure.unit?.factor ?? 1));
      if (row.label !== 'average') group = at + 1;
      start = Math.max(start, at - MAX_REACH);
    }
  }
  return checks;
}

/** Keeps a table with thousands of subtotals linear. */
const MAX_REACH = 500;

const isSummary = ({ label }: Row): boolean => label === 'total' || label === 'subtotal' || label === 'average';

function withTotalLast(rows: readonly Row[]): readonly Row[] {
  const [first, ...others] = rows;
  return first?.label === 'total' && !others.some(isSummary) ? [...others, first] : rows;
}

/** The sets of rows that a summary may cover, the likeliest first. `group` is where the rows since the last one start. */
function scopesOf(row: Row, above: readonly Row[], group: number): Row[][] {
  const items = above.filter((other) => !isSummary(other));
  if (row.label === 'average') return [items];
  const recent = above.slice(Math.max(0, group)).filter((other) => !isSummary(other));
  const sums = above.filter((other) => isSummary(other) && other.label !== 'average');
  const carried = [...sums.slice(-1), ...recent];
  const rolledUp = [...sums, ...recent];
  const isGroup = row.label === 'subtotal' || (sums.at(-1)?.label === 'total' && recent.length > 1);
  return isGroup ? [recent, carried, rolledUp, items] : [rolledUp, carried, items, recent];
}

/** The rows after the last one that is the sum or the remainder of those above it, as gross profit is. */
function afterResult(rows: readonly Row[], column: number): Row[] {
  let [count, first, rest, from] = [0, 0, 0, rows.length];
  for (const [at, { cells }] of rows.entries()) {
    const cell = cells[column];
    if (!isCell(cell)) continue;
    const amount = amountOf(cell);
    const slack = blurOf(cell, false) * (count + 1);
    const isResult = count > 1 && [first + rest, first - rest].some((result) => Math.abs(result - amount) <= slack);
    if (isResult) from = at + 1;
    if (isResult || !count) [count, first, rest] = [1, amount, 0];
    else [count, rest] = [count + 1, rest + amount];
  }
  return rows.slice(from);
}

interface Column {
  readonly grid: Grid;
  readonly column: number;
  readonly values: ReadonlyMap<Cell, number>;
}

function summarise(cell: Cell, row: Row, scopes: Row[][], { grid, column, values }: Column): Check | undefined {
  const checks = scopes.flatMap((scope): Check[] => {
    const operands = scope.map(({ cells }) => cells[column]).filter(isCell);
    const isForeign = (other: Cell) =>
      other.figure.unit && cell.figure.unit && other.figure.unit.dimension !== cell.figure.unit.dimension;
    const hasText = scope.some(({ cells }) => cells[column] === 'text');
    if (operands.length < 2 || hasText || operands.some(isForeign)) return [];
    const deducted = new Set(scope.flatMap(({ label, cells }) => (label === 'deduction' ? cells : [])));
    const signed = (other: Cell, amount: number) => (deducted.has(other) ? -Math.abs(amount) : amount);
    const inUnit = (other: Cell) =>
      other.figure.unit && cell.figure.unit ? amountOf(other) / cell.figure.unit.factor : other.figure.value;
    const divisor = row.label === 'average' ? operands.length : 1;
    const total = (amount: (other: Cell) => number) =>
      operands
        .reduce((sum, other) => sum.add(fractionOf(amount(other))), new Fraction(0))
        .div(divisor)
        .valueOf();
    const value = total((other) => signed(other, inUnit(other)));
    const readings = [value, total(inUnit), total((other) => signed(other, values.get(other) ?? inUnit(other)))];
    const blur = total((other) => blurOf(other, grid.isRounded) / (other.figure.unit?.factor ?? 1));
    const slack =
      Math.max(blur, cell.figure.step / 2, blurOf(cell, false) / (cell.figure.unit?.factor ?? 1)) * (1 + 1e-9);
    const holds = readings.some((reading) => Math.abs(reading - cell.figure.value) <= slack);
    const outcome = holds ? 'holds' : isSlip(cell.figure.value, value) ? 'error' : 'warning';
    return [{ cell, operands, value, outcome, formula: formulaOf(operands, deducted, divisor) }];
  });
  const [first] = checks;
  const isMeant =
    first && (row.label === 'average' ? first.outcome === 'error' && !isPercent(cell) : addsUp(first, grid, column));
  return checks.find(({ outcome }) => outcome === 'holds') ?? (isMeant ? first : undefined);
}

/** The total row of a column of rates or averages holds a rate or an average. */
function addsUp({ cell, operands, value, outcome }: Check, grid: Grid, column: number): boolean {
  const labels = grid.headers[column];
  const isIntensive =
    (['average', 'price', 'other'] as const).some((label) => labels?.has(label)) && !labels?.has('total');
  const isAmongItems =
    operands.some((other) => amountOf(other) >= amountOf(cell)) && operands.every((other) => amountOf(other) >= 0);
  const isShort = cell.figure.value > value;
  const isRowNumber =
    column === 0 &&
    operands.every((other) => other.figure.value < cell.figure.value) &&
    operands.at(-1)?.figure.value === cell.figure.value - 1;
  if (isRowNumber || isPercent(cell) || labels?.has('percent') || labels?.has('share')) return false;
  return (
    !isIntensive && !(isAmongItems && outcome === 'warning') && !grid.isPartial && (outcome === 'error' || !isShort)
  );
}

function formulaOf(operands: readonly Cell[], deducted: ReadonlySet<unknown>, divisor: number): Check['formula'] {
  if (operands.length > MAX_SPELLED_OUT) return (divisor > 1 ? say.mean : say.rows)({ count: operands.length });
  const signOf = (cell: Cell) => (deducted.has(cell) && cell.figure.value > 0 ? ' − ' : ' + ');
  const sum = operands.map((cell, at) => (at ? signOf(cell) : '') + written(cell)).join('');
  return divisor > 1 ? `(${sum}) ÷ ${divisor}` : sum;
}
