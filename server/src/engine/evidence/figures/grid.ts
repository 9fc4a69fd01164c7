import { isYear, readCell } from '../../text/figures/cells';
import { Label } from '../../text/figures/labels';
import { perObject } from '../../text/prose';
import { scratch } from '../../text/scratch';
import { isCurrency } from '../../text/units';
import type { Source, Table } from '../source';
import { Axis, lineOf, type Line } from './axis';
import { readFacts, type CellFact } from './cell-fact';
import { sumOf, type Operand } from './facts';

/** Rows looked at to tell what a column holds. */
const SAMPLE = 20;
/** Tables looked at for a record that names the unit of the whole file. */
const RECORDS = 8;
const MAX_KEY_COLUMNS = 6;
const MAX_KEY_LENGTH = 80;

export const gridsOf = scratch(
  (source: Source) => new Map(source.tables.map((table) => [table, new Grid(source, table)])),
);

interface Layout {
  readonly columnAxis: Axis;
  readonly keys: readonly Line[];
  readonly measures: ReadonlySet<Line>;
  readonly unitFields: readonly Line[];
}

/** A table with its labels read and its cells understood, each on first use. */
export class Grid {
  private readonly labels = new Map<string, Label>();
  private readonly rows = new Map<number, Line>();
  private readonly cells = new Map<number, CellFact[]>();
  private readonly sums = perObject<readonly Line[], Map<string, Operand | undefined>>(() => new Map());
  private laidOut?: Layout;
  private allRows?: Axis;
  private notes?: Label[];

  constructor(
    readonly source: Source,
    readonly table: Table,
  ) {}

  get caption(): Label {
    return this.label(this.table.caption);
  }

  get columnAxis(): Axis {
    return this.layout.columnAxis;
  }

  /** The columns that name the rows. */
  get keys(): readonly Line[] {
    return this.layout.keys;
  }

  /** The columns that hold amounts. */
  get measures(): ReadonlySet<Line> {
    return this.layout.measures;
  }

  get rowAxis(): Axis {
    return (this.allRows ??= new Axis(this.table.rows.map((_, index) => this.row(index))));
  }

  /** Some rows, and the last one, where a total stands. It is kept for as long as the list lives. */
  readonly axisOver = perObject(
    (rows: readonly number[]) =>
      new Axis([...new Set([...rows, this.table.rows.length - 1])].map((index) => this.row(index))),
  );

  row(index: number): Line {
    let line = this.rows.get(index);
    if (!line) {
      const labels = this.keys.map((key) => this.label(this.textAt(index, key)));
      this.rows.set(
        index,
        (line = lineOf(
          index,
          labels,
          this.keys.map((key) => key.labels[0]),
        )),
      );
    }
    return line;
  }

  textAt(row: number, column: Line): string {
    return this.table.rows[row]?.[column.index] ?? '';
  }

  factsAt(row: Line, column: Line): readonly CellFact[] {
    const place = row.index * this.table.columns.length + column.index;
    let facts = this.cells.get(place);
    if (!facts) this.cells.set(place, (facts = readFacts(this, row, column)));
    return facts;
  }

  amountAt(row: Line, column: Line): CellFact | undefined {
    return this.factsAt(row, column).find(({ amount }) => amount);
  }

  /** A sum over several rows is kept for as long as their list lives. */
  sum(rows: readonly Line[], columns: readonly Line[]): Operand | undefined {
    if (rows.length === 1) return sumOf(this.amountsIn(rows, columns));
    const known = this.sums(rows);
    const key = columns.map(({ index }) => index).join();
    if (!known.has(key)) known.set(key, sumOf(this.amountsIn(rows, columns)));
    return known.get(key);
  }

  private amountsIn(rows: readonly Line[], columns: readonly Line[]): CellFact[] {
    const facts: CellFact[] = [];
    for (const row of rows) {
      for (const column of columns) {
        const fact = this.amountAt(row, column);
        if (fact) facts.push(fact);
      }
    }
    return facts;
  }

  /** What says how the numbers of a row are measured: its "unit" field, the caption, the file's "currency". */
  notesOn(row: Line, column: Line): Label[] {
    const record = () =>
      [...gridsOf(this.source).values()].slice(0, RECORDS).find(({ table }) => table.rows.length === 1);
    this.notes ??= [this.caption, ...(record()?.unitsIn(0) ?? [])];
    // Where some columns are plainly money, a note about money is not about the others.
    const isMoney = ({ labels, name }: Line) =>
      !name || labels.some((label) => label.is('money') || isCurrency(label.unit));
    const isOther = !isMoney(column) && [...this.measures].some((other) => other.name && isMoney(other));
    return [...this.unitsIn(row.index), ...this.notes].filter(({ unit }) => !(isOther && isCurrency(unit)));
  }

  private unitsIn(row: number): Label[] {
    return this.layout.unitFields.map((column) => this.label(`(${this.textAt(row, column)})`));
  }

  private label(text: string): Label {
    let label = this.labels.get(text);
    if (!label) this.labels.set(text, (label = new Label(text)));
    return label;
  }

  private get layout(): Layout {
    if (this.laidOut) return this.laidOut;
    const headers = this.table.columns.map((header, index) => lineOf(index, [this.label(header)]));
    // Beside "Sales last year", plain "Sales" is this year's.
    const hasEarlier = ({ name }: Line) => headers.some((other) => other.name === name && other.order === -1);
    const columns = headers.map((line) =>
      line.order === undefined && line.name && hasEarlier(line) ? { ...line, order: 1 } : line,
    );
    const sample = this.table.rows.slice(0, SAMPLE);
    const keys: Line[] = [];
    const measures = new Set<Line>();
    const unitFields = columns.filter(({ labels }) => labels[0]?.namesUnit);
    for (const column of columns.filter((each) => !unitFields.includes(each))) {
      const texts = sample.flatMap((row) => row[column.index] || []);
      const isIndex =
        column.labels[0]?.isIndex === true ||
        (column.index === 0 && sample.length > 1 && (texts.every(isYear) || !column.labels[0]?.text));
      const isMeasured = texts.filter((text) => readCell(text).isMeasure).length * 2 >= texts.length;
      // With no names, rows go by their first column: a dose, a temperature.
      const isFactor =
        column.index === 0 &&
        sample.length > 2 &&
        sample.every((row) => row.every((text) => !text || readCell(text).isMeasure)) &&
        new Set(texts).size === texts.length;
      if (texts.length && isMeasured && !isIndex && !isFactor) measures.add(column);
      else if (texts.length && texts.every(({ length }) => length <= MAX_KEY_LENGTH)) keys.push(column);
    }
    return (this.laidOut = {
      columnAxis: new Axis(columns),
      keys: keys.slice(0, MAX_KEY_COLUMNS),
      measures,
      unitFields,
    });
  }
}
