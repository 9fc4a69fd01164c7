import { merge, readLabel, type Label } from '../../text/figures/labels';
import { readCell } from '../../text/figures/cells';
import type { When } from '../../text/moments';
import { perObject } from '../../text/prose';
import type { Reference } from '../../text/reference';
import { isCurrency, type Unit } from '../../text/units';
import type { Source, Table } from '../source';
import type { Amount, Fact } from './facts';

/** A row or a column. */
export interface Line {
  readonly index: number;
  /** A row has one for each key column; a column has its header. */
  readonly labels: readonly Label[];
  /** Lines with the same name are the same thing at different times. */
  readonly name: string;
  readonly when?: When;
  /** Grows with time; `undefined` for a line that has no period. */
  readonly order?: number;
  readonly isTotal: boolean;
}

/** Rows looked at to tell what a column holds. */
const SAMPLE = 40;
const MAX_KEY_COLUMNS = 6;
const MAX_KEY_LENGTH = 80;

export const gridsOf = perObject(
  (source: Source) => new Map(source.tables.map((table) => [table, new Grid(source, table)])),
);

/** A table with its labels read and its cells understood, each on first use. */
export class Grid {
  private readonly labels = new Map<string, Label>();
  private readonly rowLines: (Line | undefined)[] = [];
  private readonly cells = new Map<number, CellFact[]>();
  private layout?: { columns: Line[]; keys: number[] };

  constructor(
    readonly source: Source,
    readonly table: Table,
  ) {}

  get caption(): Label {
    return this.label(this.table.caption);
  }

  get columns(): readonly Line[] {
    return (this.layout ??= this.readLayout()).columns;
  }

  /** The columns that name the rows. */
  get keys(): readonly number[] {
    return (this.layout ??= this.readLayout()).keys;
  }

  row(index: number): Line {
    const texts = this.table.rows[index] ?? [];
    return (this.rowLines[index] ??= lineOf(
      index,
      this.keys.map((key) => this.label(texts[key] ?? '')),
    ));
  }

  factsAt(row: Line, column: Line): readonly CellFact[] {
    const place = row.index * this.columns.length + column.index;
    let facts = this.cells.get(place);
    if (!facts) this.cells.set(place, (facts = this.readFacts(row, column)));
    return facts;
  }

  amountAt(row: Line, column: Line): CellFact | undefined {
    return this.factsAt(row, column).find(({ amount }) => amount);
  }

  label(text: string): Label {
    let label = this.labels.get(text);
    if (!label) this.labels.set(text, (label = readLabel(text)));
    return label;
  }

  private readLayout() {
    const columns = this.table.columns.map((header, index) => lineOf(index, [this.label(header)]));
    const sample = this.table.rows.slice(0, SAMPLE);
    const isKey = ({ index, labels: [header] }: Line) => {
      const texts = sample.flatMap((row) => row[index] || []);
      if (!texts.length || texts.some((text) => text.length > MAX_KEY_LENGTH)) return false;
      const measured = texts.filter((text) => readCell(text).isMeasure).length;
      return measured * 2 < texts.length || header?.isIndex === true;
    };
    // The one row of a record needs no name; its text values only say what the record is about.
    return {
      columns,
      keys: columns
        .filter(isKey)
        .slice(0, MAX_KEY_COLUMNS)
        .map(({ index }) => index),
    };
  }

  private readFacts(row: Line, column: Line): CellFact[] {
    const text = this.table.rows[row.index]?.[column.index] ?? '';
    const header = column.labels[0];
    const { amounts, dates, isMeasure } = readCell(text, header?.isIndex);
    // A unit in a row's label describes the row only where the rows are the measures.
    const labels = [header, ...(header?.unit ? [] : row.labels)].filter((label) => label !== undefined);
    const isLoose = !isMeasure || amounts.length > 1;
    const numbers = amounts.map((written, index) => {
      const isRatio = !written.unit && Math.abs(written.value) <= 1 && labels.some((label) => label.isRatio);
      const own = labels.find((label) => label.unit ?? label.scale);
      const isScaleless =
        isRatio || (written.unit ?? own?.unit)?.dimension === 'percent' || labels.some((label) => label.isUnscaled);
      const takesCaption = !isScaleless && (!own?.unit || isCurrency(own.unit));
      const note = own?.scale ? own : takesCaption && this.caption.scale ? this.caption : undefined;
      const scale = written.scale === 1 && written.unit?.dimension !== 'percent' ? note?.scale : undefined;
      const unitLabel = own?.unit ? own : takesCaption || !this.caption.scale ? this.caption : undefined;
      const unit = written.unit ?? (isRatio && !own?.unit ? undefined : unitLabel?.unit);
      const amount = { value: written.value * (scale ?? 1), unit, isRatio: isRatio && !unit };
      const suffix = [scale && note?.scaleText, !written.unit && unit && unitLabel?.unitText].filter(Boolean).join(' ');
      const shown = amounts.length > 1 || !isMeasure ? (written.text ?? text) : text;
      return new CellFact(
        this,
        row,
        column,
        suffix ? `${shown} ${suffix}` : shown,
        amount,
        undefined,
        isLoose && (index > 0 || !isMeasure),
      );
    });
    return [
      ...numbers,
      ...dates.map((date) => new CellFact(this, row, column, text, undefined, date, dates.length > 1)),
    ];
  }
}

export class CellFact implements Fact {
  constructor(
    readonly grid: Grid,
    readonly row: Line,
    readonly column: Line,
    readonly written: string,
    readonly amount: Amount | undefined,
    readonly date: When | undefined,
    readonly isLoose: boolean,
  ) {}

  get source(): Source {
    return this.grid.source;
  }

  get isInferred(): boolean {
    return this.grid.table.inferred === true;
  }

  get label(): string {
    const rowLabels = this.grid.table.rows.length > 1 ? this.row.labels.slice(0, 2) : [];
    return [...rowLabels, ...this.column.labels].flatMap(({ text }) => text || []).join(' · ');
  }

  get rate(): Unit | undefined {
    return [...this.column.labels, ...this.row.labels].find(({ rate }) => rate)?.rate;
  }

  /** A change column gives the direction by its sign. */
  get trend(): 'up' | 'down' | undefined {
    const isChange = [...this.column.labels, ...this.row.labels].some((label) => label.isChange);
    return isChange && this.amount?.value ? (this.amount.value > 0 ? 'up' : 'down') : undefined;
  }

  refer(): Reference {
    return { file: this.source, ...this.grid.table.locate(this.row.index, this.column.index) };
  }
}

function lineOf(index: number, labels: Label[]): Line {
  const when = labels.reduce<When | undefined>((all, label) => merge(all, label.when), undefined);
  const recency = labels.find((label) => label.recency)?.recency;
  const name = labels.map(({ words }) => words.map(({ key }) => key).join(' ')).join('|');
  return {
    index,
    labels,
    name,
    when,
    order: when ? orderOf(when) : recency,
    isTotal: labels.some(({ isTotal }) => isTotal),
  };
}

const DAYS_IN_LONG_MONTH = 31;

/** In months. */
export function orderOf({ year = 0, half, quarter, month, day = 0, weekday = 0 }: When): number {
  const withinYear = month ?? (quarter ? quarter * 3 : half ? half * 6 : 0);
  return year * 12 + withinYear + (day || weekday) / (DAYS_IN_LONG_MONTH + 1);
}
