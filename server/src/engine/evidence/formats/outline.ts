import { positionAt } from '../../text/lines';
import type { Message } from '../../text/message';
import type { TextFile } from '../../text/reference';
import { splitSentences } from '../../text/sentences';
import { isTableNote, plainCell } from '../../text/sources/cells';
import { slice, type Span } from '../../text/span';
import type { Paragraph, Source, Table } from '../source';
import { regionsOf, textOf, type Grid, type Region } from './grid';
import { Refusal } from '../../text/refusal';
import { MAX_CELLS, say, type Reading } from './reading';
import { standardise, type DecimalPoint } from './values';

/** Captions repeat their headings, so each part is bounded. */
const MAX_CAPTION_PART = 300;

/** Collects a source's parts in reading order, and gives each table the text around it as its caption. */
export class Outline {
  readonly problems: Message[] = [];
  readonly notes: Message[] = [];
  private readonly paragraphs: Paragraph[] = [];
  private readonly tables: (Table & { caption: string })[] = [];
  private levels: number[] = [];
  private headings: readonly string[] = [];
  /** The last paragraphs since the latest heading or table. */
  private recent: Paragraph[] = [];
  /** The table that a note would now belong to. */
  private justEnded?: { caption: string };
  private title?: string;

  constructor(private readonly file: TextFile) {}

  heading(level: number, span: Span, plain?: Paragraph['plain']): void {
    if (span.end <= span.start) return;
    const text = (plain?.text ?? slice(this.file.text, span)).slice(0, MAX_CAPTION_PART);
    this.levels = this.levels.filter((outer) => outer < level);
    const headings = this.headings.slice(0, this.levels.length);
    this.paragraphs.push({ start: span.start, end: span.end, headings, plain });
    this.levels.push(level);
    this.headings = [...headings, text];
    this.title ??= text;
    this.recent = [];
    this.justEnded = undefined;
  }

  paragraph(span: Span, plain?: Paragraph['plain'], headings = this.headings): void {
    const paragraph = { start: span.start, end: span.end, headings, plain };
    if (span.end <= span.start) return;
    this.paragraphs.push(paragraph);
    this.recent = [...this.recent.slice(-1), paragraph];
    if (this.justEnded && isTableNote(this.wordsOf(paragraph)))
      this.justEnded.caption += `\n${this.wordsOf(paragraph).slice(0, MAX_CAPTION_PART)}`;
    else this.justEnded = undefined;
  }

  /** A table of typed values, whose rows are handed over for good. */
  table(table: Table): void {
    this.standardise(table, 'certain');
    this.tables.push(table);
  }

  /** Finds the tables in a grid. `name` is a caption that the format itself gives. */
  grid(grid: Grid, name = ''): void {
    for (const cells of grid.rows) cells.forEach((cell, column) => (cells[column] = plainCell(cell)));
    const context = [...this.headings, ...this.lead(), name];
    this.justEnded = undefined;
    for (const region of regionsOf(grid)) {
      const wordsIn = (row: number) => textOf(grid.rows[row] ?? []);
      // Without data there is no table, but the words may still back a claim.
      for (const row of region.body.length ? region.remarks : [...region.remarks, ...region.header]) {
        const { span } = grid.locate(row);
        this.paragraphs.push({ ...span, headings: this.headings, plain: { text: wordsIn(row), locate: () => span } });
      }
      if (region.body.length === 0) continue;
      const caption = [...context, ...region.remarks.map(wordsIn)].filter(Boolean).join('\n');
      this.tables.push((this.justEnded = this.tableOf(grid, region, caption)));
    }
    this.recent = [];
  }

  finish(title = this.title): Reading<Source> {
    const { file, paragraphs, tables, problems, notes } = this;
    return { value: { ...file, title, paragraphs, tables }, problems, notes };
  }

  private standardise(table: Pick<Table, 'rows' | 'locate'>, decimalPoint?: DecimalPoint): void {
    for (const { kind, cell, row } of standardise(table.rows as string[][], decimalPoint)) {
      const messages = kind === 'ambiguousNumber' ? this.problems : this.notes;
      const message = say[kind]({ cell, line: positionAt(this.file, table.locate(row).span.start).line });
      if (!messages.some(({ id }) => id === message.id)) messages.push(message);
    }
  }

  private wordsOf(paragraph: Paragraph): string {
    return paragraph.plain?.text ?? slice(this.file.text, paragraph);
  }

  /** The sentence above a table, and if that is only a note, the one before it. */
  private lead(): string[] {
    const sentences = this.recent.flatMap((paragraph) => {
      const tail = this.wordsOf(paragraph).slice(-MAX_CAPTION_PART);
      return splitSentences(tail).map((span) => slice(tail, span));
    });
    const last = sentences.at(-1) ?? '';
    return sentences.slice(isTableNote(last) || isTableNote(sentences.at(-2) ?? '') ? -2 : -1);
  }

  private tableOf(grid: Grid, { header, body, sections }: Region, caption: string): Table {
    const cellsIn = (row: number) => grid.rows[row] ?? [];
    const isUsed: boolean[] = [];
    for (const row of [...header, ...body]) cellsIn(row).forEach((cell, column) => cell && (isUsed[column] = true));
    const used = isUsed.flatMap((_, column) => column);
    if (used.length * body.length > MAX_CELLS) throw new Refusal(say.unpacksTooLarge());
    const columns = columnNames(
      header.map((row) => used.map((column) => cellsIn(row)[column] ?? '')),
      used.length,
    );
    const isDense = used.length === isUsed.length;
    const rows = body.map((row) => {
      const cells = cellsIn(row);
      return isDense && cells.length === used.length ? cells : used.map((column) => cells[column] ?? '');
    });
    const { locate: locateInGrid, inferred } = grid;
    const locate = (row: number, column?: number) => {
      const inGrid = body[row] ?? 0;
      if (column === used.length) return locateInGrid(sections.get(inGrid) ?? inGrid);
      return locateInGrid(inGrid, column === undefined ? undefined : used[column]);
    };
    this.standardise({ rows, locate }, grid.decimalPoint);
    if (sections.size) {
      columns.push('');
      body.forEach((row, index) => rows[index]?.push(textOf(cellsIn(sections.get(row) ?? -1))));
    }
    return { caption, columns, rows, inferred, locate };
  }
}

/** In all but the lowest header row, a name also covers the empty cells to its right, as merged cells do once exported. */
function columnNames(header: string[][], width: number): string[] {
  const spread = header.map((cells, level) => {
    let name = '';
    const isGroup = (column: number) => header.slice(level + 1).some((below) => below[column]);
    return cells.map((cell, column) => {
      if (cell) name = isGroup(column) && (column > 0 || cells.filter(Boolean).length > 1) ? cell : '';
      return cell || (isGroup(column) ? name : '');
    });
  });
  return Array.from({ length: width }, (_, column) => textOf(spread.map((cells) => cells[column] ?? '')));
}
