import { sum } from '../../../../text/collections';
import type { Label } from '../../../../text/arithmetic/labels';
import { formatNumber } from '../../../../text/restate';
import { amountOf, blurOf, isCell, isPercent, written, type Cell, type Check, type Grid, type Row } from './grid';

/**
 * Columns that are worked out from others: quantity × price, a row's total, a change, a share. The headers may name
 * the formula; otherwise it counts as meant only where nearly all rows follow it.
 */
export function rowChecks(grid: Grid): Check[] {
  const rows = grid.rows.filter(({ label }) => label === 'item');
  const columns = [...grid.headers.keys()].filter(
    (column) => rows.filter(({ cells }) => isCell(cells[column])).length * 2 > rows.length,
  );
  if (columns.length < 2) return [];
  const checks: Check[] = [];
  const explained = new Set<Cell>();
  for (const target of columns.toReversed()) {
    const trials = formulasFor(target, columns, grid)
      .map((formula) => trial(formula, target, rows, grid))
      .filter((checks) => checks !== undefined);
    const best = trials.reduce<Check[]>(
      (most, one) => (faultsIn(one) < faultsIn(most) || !most.length ? one : most),
      [],
    );
    // One relation can be solved for any of its columns, and is reported for the last.
    const fresh = best.filter(
      ({ cell }) => !explained.has(cell) || grid.headers[target]?.has('total') || grid.headers[target]?.has('amount'),
    );
    checks.push(...fresh);
    for (const { operands } of best) for (const operand of operands) explained.add(operand);
  }
  return checks;
}

interface Formula {
  readonly columns: readonly number[];
  readonly compute: (values: number[]) => number;
  readonly write: (texts: string[]) => string;
  /** The headers say that this is the formula. */
  readonly isNamed: boolean;
}

/** Wider tables are searched only for sums. */
const MAX_SEARCHED = 8;
const MIN_ROWS_TO_INFER = 3;

const faultsIn = (checks: readonly Check[]) => checks.filter(({ outcome }) => outcome !== 'holds').length;

function formulasFor(target: number, columns: readonly number[], grid: Grid): Formula[] {
  const is = (column: number, ...labels: Label[]) => labels.some((label) => grid.headers[column]?.has(label));
  const isRatio = (column: number) =>
    is(column, 'percent', 'share') || grid.rows.some(({ cells }) => isCell(cells[column]) && isPercent(cells[column]));
  const sources = columns.filter((column) => column < target && !isRatio(column));
  const searched = sources.slice(-MAX_SEARCHED);
  const pairs = searched.flatMap((a) => searched.flatMap((b) => (a === b ? [] : [[a, b] as const])));
  if (isRatio(target))
    return [
      ...searched.toReversed().flatMap((column) => shareOf(column, is(target, 'share'), grid)),
      ...pairs.flatMap((pair) => ratiosOf(pair, is(target, 'change'))),
    ];

  const isProduct = (factors: readonly number[]) =>
    is(target, 'amount', 'total', 'subtotal') &&
    factors.length === sources.length &&
    factors.some((column) => is(column, 'price')) &&
    factors.some((column) => is(column, 'quantity'));
  const products = [...pairs.filter(([a, b]) => a < b), ...(sources.length === 3 ? [sources] : [])];
  const runs = sources.slice(0, Math.min(2, sources.length - 1)).map((_, from) => sources.slice(from));
  return [
    ...products.map((factors): Formula => ({
      columns: factors,
      compute: (values) => values.reduce((a, b) => a * b),
      write: (texts) => texts.join(' × '),
      isNamed: isProduct(factors),
    })),
    ...runs.map((run): Formula => ({
      columns: run,
      compute: (values) => sum(values) / (is(target, 'average') ? run.length : 1),
      write: (texts) => (is(target, 'average') ? `(${texts.join(' + ')}) ÷ ${run.length}` : texts.join(' + ')),
      isNamed: is(target, 'total', 'average') && !run.some((column) => is(column, 'price', 'other')),
    })),
    ...pairs.map((pair): Formula => ({
      columns: pair,
      compute: ([a = 0, b = 0]) => a - b,
      write: (texts) => texts.join(' − '),
      isNamed: is(target, 'change'),
    })),
    ...(sources.length > 2 ? [balanceOf(sources.slice(-3))] : []),
    ...pairs.map((pair): Formula => ({
      columns: pair,
      compute: ([a = 0, b = 0]) => a / b,
      write: (texts) => texts.join(' ÷ '),
      isNamed: false,
    })),
  ];
}

/** Opening stock, plus what came in, less what went out. */
const balanceOf = (columns: readonly number[]): Formula => ({
  columns,
  compute: ([opening = 0, added = 0, taken = 0]) => opening + added - taken,
  write: ([opening = '', added = '', taken = '']) => `${opening} + ${added} − ${taken}`,
  isNamed: false,
});

/** Of the column's sum, or of its stated total. */
function shareOf(column: number, isNamed: boolean, { rows }: Grid): Formula[] {
  const amounts = (label: Row['label']) =>
    rows.flatMap((row) => (row.label === label ? [row.cells[column]].filter(isCell).map(amountOf) : []));
  return [sum(amounts('item')), ...amounts('total').slice(-1)].map((whole) => ({
    columns: [column],
    compute: ([part = 0]) => (100 * part) / whole,
    write: ([part]) => `${part ?? ''} ÷ ${formatNumber(whole)}`,
    isNamed,
  }));
}

const ratiosOf = (columns: readonly number[], isChange: boolean): Formula[] => [
  {
    columns,
    compute: ([a = 0, b = 0]) => (100 * (b - a)) / a,
    write: ([a = '', b = '']) => `(${b} − ${a}) ÷ ${a}`,
    isNamed: isChange,
  },
  { columns, compute: ([a = 0, b = 0]) => (100 * a) / b, write: (texts) => texts.join(' ÷ '), isNamed: false },
];

/** The checks of all rows, if enough of them follow the formula for it to be the one meant. */
function trial(formula: Formula, target: number, rows: readonly Row[], { isRounded }: Grid): Check[] | undefined {
  const allowed = Math.max(1, Math.floor(rows.length / (formula.isNamed ? 2.5 : 6)));
  const checks: Check[] = [];
  let faults = 0;
  for (const { cells } of rows) {
    const [cell, operands] = [cells[target], formula.columns.map((column) => cells[column])];
    if (!isCell(cell) || !operands.every(isCell)) continue;
    const values = operands.map(({ figure }) => figure.value);
    const value = Number(formula.compute(values).toPrecision(12));
    if (!Number.isFinite(value)) continue;
    const sways = operands.map((operand, at) => {
      const blur = operand.figure.step === 0.01 ? 0 : blurOf(operand, isRounded) / (operand.figure.unit?.factor ?? 1);
      return Math.abs(formula.compute(values.with(at, operand.figure.value + blur)) - value);
    });
    const own = isPercent(cell) ? cell.figure.step * 0.999 : Math.max(cell.figure.step / 2, blurOf(cell, false));
    const holds = Math.abs(value - cell.figure.value) <= own + sum(sways) + 1e-9;
    if (!holds && ++faults > allowed) return undefined;
    const outcome = holds ? 'holds' : formula.isNamed ? 'error' : 'warning';
    checks.push({ cell, operands, value, outcome, formula: formula.write(operands.map(written)) });
  }
  // Small numbers fit too many formulas to show which is meant.
  const telling = checks.filter(
    ({ outcome, cell, operands }) =>
      outcome === 'holds' &&
      Math.abs(cell.figure.value / cell.figure.step) >= 10 &&
      operands.every(({ figure }) => figure.value !== 0 && figure.value !== cell.figure.value),
  );
  const support = formula.isNamed ? checks.length - faults : new Set(telling.map(({ value }) => value)).size;
  const isLarge = telling.every(({ cell }) => Math.abs(cell.figure.value / cell.figure.step) >= 50);
  return support >= (formula.isNamed ? 1 : MIN_ROWS_TO_INFER - Number(isLarge)) ? checks : undefined;
}
