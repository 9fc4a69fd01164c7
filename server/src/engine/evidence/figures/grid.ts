import { merge, readLabel, type Label } from '../../text/figures/labels';
import { readCell, type CellContent } from '../../text/figures/cells';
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
/** Tables looked at for a record that names the unit of the whole file. */
const RECORDS = 8;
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

  hasInLabels(key: string): boolean {
    return [...this.labels.values()].some(({ words }) => words.some((word) => word.key === key));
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
      if (header?.namesUnit) return false;
      const measured = texts.filter((text) => readCell(text).isMeasure).length;
      return measured * 2 < texts.length || header?.isIndex === true;
    };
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
    const { amounts, dates, isMeasure } = readCell(text, column.labels[0]?.isIndex);
    const numbers = amounts.map((written, index) => {
      const { amount, suffix } = measure(written, [...column.labels, ...row.labels], this.notesOn(row));
      const shown = amounts.length > 1 || !isMeasure ? (written.text ?? text) : text;
      return new CellFact(this, row, column, `${shown} ${suffix}`.trim(), amount, undefined, index > 0 || !isMeasure);
    });
    return [
      ...numbers,
      ...dates.map((date) => new CellFact(this, row, column, text, undefined, date, dates.length > 1)),
    ];
  }

  /** What says how the numbers of a whole row or table are measured: a "unit" field, the caption, the record's "currency". */
  private notesOn(row: Line): Label[] {
    const fieldsOf = (grid: Grid, index: number) =>
      grid.columns.flatMap((column) =>
        column.labels[0]?.namesUnit ? grid.label(`(${grid.table.rows[index]?.[column.index] ?? ''})`) : [],
      );
    const record = [...gridsOf(this.source).values()].slice(0, RECORDS).find(({ table }) => table.rows.length === 1);
    return [...fieldsOf(this, row.index), this.caption, ...(record ? fieldsOf(record, 0) : [])];
  }
}

/** Completes a cell's number from its own labels, or failing those from the notes. */
function measure(
  written: CellContent['amounts'][number],
  labels: Label[],
  notes: Label[],
): { amount: Amount; suffix: string } {
  const own = labels.find((label) => label.unit ?? label.scale);
  const ownUnit = written.unit ?? own?.unit;
  const isRatio = !ownUnit && Math.abs(written.value) <= 1 && labels.some((label) => label.isRatio);
  const isApart = isRatio || labels.some(({ isCount }) => isCount) || (ownUnit !== undefined && !isCurrency(ownUnit));
  const scaled =
    written.scale !== 1 || ownUnit?.dimension === 'percent'
      ? undefined
      : own?.scale
        ? own
        : isApart || labels.some(({ isUnscaled }) => isUnscaled)
          ? undefined
          : notes.find(({ scale }) => scale);
  const measured = written.unit ? undefined : own?.unit ? own : isApart ? undefined : notes.find(({ unit }) => unit);
  return {
    amount: { value: written.value * (scaled?.scale ?? 1), unit: written.unit ?? measured?.unit, isRatio },
    suffix: [scaled?.scaleText, measured?.unitText].filter(Boolean).join(' '),
  };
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
    const { table, keys } = this.grid;
    const names = this.row.labels.filter((_, key) => keys[key] !== this.column.index);
    const rowLabels = table.rows.length > 1 ? names.slice(0, 2) : [];
    return [...rowLabels, ...this.column.labels].flatMap(({ text }) => text || []).join(' · ');
  }

  get isRelative(): boolean {
    return [...this.column.labels, ...this.row.labels].some(({ isRelative }) => isRelative);
  }

  get rate(): Unit | undefined {
    return [...this.column.labels, ...this.row.labels].find(({ rate }) => rate)?.rate;
  }

  /** A change column gives the direction by its sign; so does a negative percentage anywhere. */
  get trend(): 'up' | 'down' | undefined {
    const isChange = [...this.column.labels, ...this.row.labels].some((label) => label.isChange);
    const { value = 0, unit } = this.amount ?? {};
    return value && (isChange || (value < 0 && unit?.dimension === 'percent'))
      ? value > 0
        ? 'up'
        : 'down'
      : undefined;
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
