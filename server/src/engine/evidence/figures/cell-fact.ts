import { readCell, withMarks, type CellContent, type Marks } from '../../text/figures/cells';
import type { Label, Trait } from '../../text/figures/labels';
import type { When } from '../../text/moments';
import type { Quantity } from '../../text/quantity';
import type { Reference } from '../../text/reference';
import { formatNumber } from '../../text/restate';
import { isCurrency, type Unit } from '../../text/units';
import type { Source } from '../source';
import type { Line } from './axis';
import { spread, type Amount, type Fact } from './facts';
import type { Grid } from './grid';

const USUAL_SCALES = [1e3, 1e6];

/** A number or date in a table, with what its row and column say of it. */
export class CellFact implements Fact {
  readonly amount?: Amount;
  readonly date?: When;
  readonly isLoose: boolean;
  private readonly show: () => string;

  constructor(
    readonly grid: Grid,
    readonly row: Line,
    readonly column: Line,
    content: Pick<CellFact, 'amount' | 'date' | 'isLoose'> & { show: () => string },
  ) {
    this.amount = content.amount;
    this.date = content.date;
    this.isLoose = content.isLoose;
    this.show = content.show;
  }

  get source(): Source {
    return this.grid.source;
  }

  get written(): string {
    return this.show();
  }

  get labels(): Label[] {
    return [...this.column.labels, ...this.row.labels];
  }

  get label(): string {
    const { table, keys } = this.grid;
    const names = table.rows.length > 1 ? this.row.labels.filter((_, key) => keys[key] !== this.column) : [];
    return [...names.slice(0, 2), ...this.column.labels].flatMap(({ text }) => text || []).join(' · ');
  }

  get isInferred(): boolean {
    return this.grid.table.inferred === true;
  }

  get isRelative(): boolean {
    return this.is('relative');
  }

  get rate(): Unit | undefined {
    return this.column.labels[0]?.rate ?? this.row.labels.find(({ rate }) => rate)?.rate;
  }

  /** A change column gives the direction by its sign; so does a negative percentage anywhere. */
  get trend(): 'up' | 'down' | undefined {
    const { value = 0, unit } = this.amount ?? {};
    if (value < 0) return unit?.dimension === 'percent' || this.is('change') ? 'down' : undefined;
    return value > 0 && this.is('change') ? 'up' : undefined;
  }

  /** Accounts are mostly in thousands or millions, and an excerpt of them often lacks the note that says so. */
  mayLackScale(figure: Quantity): boolean {
    const { amount, grid } = this;
    const times = Math.abs(figure.value / (amount?.value ?? 1));
    const isAccounts =
      isCurrency(figure.unit) && grid.source.paragraphs.length > 0 && grid.columnAxis.orders.length > 1;
    return (
      isAccounts &&
      !grid.caption.scale &&
      !this.labels.some(({ scale }) => scale) &&
      USUAL_SCALES.some((scale) => spread(times, scale) < 1.1)
    );
  }

  is(trait: Trait): boolean {
    const has = (label: Label) => label.is(trait);
    // Under columns that are only periods, the caption may be what names the measure.
    const isCaptioned = !this.column.name && (trait === 'benefit' || trait === 'burden') && has(this.grid.caption);
    return isCaptioned || this.column.labels.some(has) || this.row.labels.some(has);
  }

  refer(): Reference {
    const quote = this.label ? `${this.label}: ${this.written}` : this.written;
    return { file: this.source, ...this.grid.table.locate(this.row.index, this.column.index), quote };
  }
}

export function readFacts(grid: Grid, row: Line, column: Line): CellFact[] {
  const text = grid.textAt(row.index, column);
  const { amounts, dates, isMeasure } = readCell(text, !grid.measures.has(column));
  const isIndex = column.labels[0]?.isIndex === true && grid.table.rows.length > 1;
  const numbers = (isIndex ? [] : amounts).map((written, index) => {
    const { amount, marks } = measure(written, [...column.labels, ...row.labels], grid.notesOn(row, column));
    const show = () => withMarks(written.text ?? formatNumber(written.value, true), marks);
    return new CellFact(grid, row, column, {
      amount,
      show,
      isLoose: index > 0 || !isMeasure || column.labels[0]?.isIndex === true,
    });
  });
  const isLoose = dates.length > 1;
  return [...numbers, ...dates.map((date) => new CellFact(grid, row, column, { date, isLoose, show: () => text }))];
}

/** Completes a cell's number from its own labels, or failing those from the notes. `marks` are the words that did so. */
function measure(
  written: CellContent['amounts'][number],
  labels: Label[],
  notes: Label[],
): { amount: Amount; marks: Marks } {
  const has = (trait: Trait) => labels.some((label) => label.is(trait));
  const own = labels.find((label) => label.unit ?? label.scale);
  const ownUnit = written.unit ?? own?.unit;
  const isRatio =
    !ownUnit &&
    Math.abs(written.value) <= 1 &&
    (has('ratio') ||
      (written.value > 0 &&
        written.value < 1 &&
        !has('money') &&
        !labels.some(({ rate }) => rate) &&
        !notes.some(({ unit }) => unit)));
  const isApart = isRatio || has('count') || (ownUnit !== undefined && !isCurrency(ownUnit));
  const noted = isApart || has('unscaled') ? undefined : notes.find(({ scale }) => scale);
  const isScalable = written.scale === 1 && ownUnit?.dimension !== 'percent';
  const scaled = isScalable ? (own?.scale ? own : noted) : undefined;
  const measured = own?.unit ? own : isApart ? undefined : notes.find(({ unit }) => unit);
  const amount = {
    value: written.value * (scaled?.scale ?? 1),
    unit: written.unit ?? measured?.unit,
    scale: written.scale * (scaled?.scale ?? 1),
    isRatio,
    bare: scaled && scaled !== own && !ownUnit ? written.value : undefined,
  };
  return { amount, marks: { scale: scaled?.scaleText, unit: written.unit ? undefined : measured?.unitText } };
}

export const sharesLine = (a: Fact, b: Fact): boolean =>
  a instanceof CellFact && b instanceof CellFact && (a.row === b.row || a.column === b.column);
