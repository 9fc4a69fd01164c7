import { Parser } from 'htmlparser2';
import { appended } from '../../text/collections';
import { MappedText } from '../../text/mapped-text';
import { isFigure } from '../../text/sources/cells';
import { Refusal } from '../../text/refusal';
import { MAX_CELLS, MAX_DEPTH, say } from './reading';

export type Block = TextBlock | TableBlock;

export interface TextBlock {
  /** The element that it is the text of: `h2`, `li`, `p`, `title` and so on. */
  readonly tag: string;
  readonly words: MappedText;
}

export interface TableBlock {
  /** A merged cell is in every place that it covers. */
  readonly cells: (Cell | undefined)[][];
}

export interface Cell {
  blocks: Block[];
}

const UNSEEN = new Set(['script', 'style', 'template', 'noscript', 'svg', 'del', 's']);
const INLINE = new Set(
  'a abbr b bdi cite code data em font i img ins kbd label mark q samp small span strong sub sup time tt u var wbr'.split(
    ' ',
  ),
);
const HEADING_TAG = /^h([1-6])$/;
const WHITE_SPACE = /\s{2,}|[^\S ]|^ /g;
const MAX_SPAN = 1000;

/** The visible text of a page, in reading order. */
export function blocksOf(html: string): Block[] {
  const page: Cell = { blocks: [] };
  const containers = [page];
  const tables: TableBuilder[] = [];
  const tags: string[] = [];
  let words = new MappedText();
  let endsInSpace = true;
  let unseenFrom = Infinity;

  function append(text: string, start: number, end: number): void {
    if (!text || (text === ' ' && endsInSpace)) return;
    words.append(text, { start, end });
    endsInSpace = text.endsWith(' ');
  }

  function flush(): void {
    if (!words.text) return;
    const tag = tags.findLast((name) => name === 'li' || name === 'title' || HEADING_TAG.test(name)) ?? 'p';
    words.text = words.text.trimEnd();
    const container = containers.at(-1);
    if (container) container.blocks = appended(container.blocks, { tag, words });
    words = new MappedText();
    endsInSpace = true;
  }

  const parser: Parser = new Parser({
    onopentag(name, attributes) {
      const isUnseen = unseenFrom < tags.length || UNSEEN.has(name) || 'hidden' in attributes;
      // The space keeps a footnote mark from becoming a digit of the figure before it.
      if (name === 'br' || name === 'sup') append(' ', parser.startIndex, parser.endIndex + 1);
      else if (!isUnseen && !INLINE.has(name)) flush();
      if (isUnseen) unseenFrom = Math.min(unseenFrom, tags.length);
      if (tags.push(name) > MAX_DEPTH) throw new Refusal(say.tooDeep());
      if (isUnseen) return;
      if (name === 'table') tables.push(new TableBuilder());
      else if (name === 'tr') tables.at(-1)?.startRow();
      else if (name === 'td' || name === 'th') {
        const spanOf = (value?: string) => Math.min(Math.max(parseInt(value ?? '') || 1, 1), MAX_SPAN);
        containers.push(tables.at(-1)?.addCell(spanOf(attributes.colspan), spanOf(attributes.rowspan)) ?? page);
      }
    },
    ontext(text) {
      if (unseenFrom < tags.length) return;
      const { startIndex, endIndex } = parser;
      if (text.length !== endIndex + 1 - startIndex) {
        append(text.trim() || ' ', startIndex, endIndex + 1);
        return;
      }
      let kept = 0;
      for (const { 0: space, index } of text.matchAll(WHITE_SPACE)) {
        append(text.slice(kept, index), startIndex + kept, startIndex + index);
        kept = index + space.length;
        if (space.includes('\n') && tags.includes('pre')) flush();
        else append(' ', startIndex + index, startIndex + kept);
      }
      append(text.slice(kept), startIndex + kept, endIndex + 1);
    },
    onclosetag(name) {
      const isUnseen = unseenFrom < tags.length;
      if (!isUnseen && !INLINE.has(name) && name !== 'br') flush();
      tags.pop();
      if (unseenFrom >= tags.length) unseenFrom = Infinity;
      if (isUnseen) return;
      if (name === 'td' || name === 'th') containers.pop();
      else if (name === 'table')
        for (const block of tables.pop()?.finish() ?? []) containers.at(-1)?.blocks.push(block);
    },
  });
  parser.end(html);
  flush();
  return page.blocks;
}

export const levelOf = ({ tag }: TextBlock): number => Number(HEADING_TAG.exec(tag)?.[1] ?? 0);

export const textBlocksIn = (cell: Cell | undefined): TextBlock[] =>
  cell?.blocks.filter((block) => 'words' in block) ?? [];

/** A merged figure counts once; a merged label belongs to every place that it covers. */
export function cellTexts({ cells }: TableBlock): string[][] {
  return cells.map((row, rowIndex) =>
    Array.from(row, (cell, column) => {
      const text = textBlocksIn(cell)
        .map(({ words }) => words.text)
        .join(' ');
      const isRepeat = cell === row[column - 1] || cell === cells[rowIndex - 1]?.[column];
      return isRepeat && isFigure(text) ? '' : text;
    }),
  );
}

/** Cells are laid out only at the end, so that spans which pass the limit are refused before they take memory. */
class TableBuilder {
  private readonly rows: { cell: Cell; columns: number; rows: number }[][] = [];
  private places = 0;

  startRow(): void {
    this.rows.push([]);
  }

  addCell(columns: number, rows: number): Cell {
    if (!this.rows.length) this.startRow();
    if ((this.places += columns * rows) > MAX_CELLS) throw new Refusal(say.unpacksTooLarge());
    const cell: Cell = { blocks: [] };
    this.rows.at(-1)?.push({ cell, columns, rows });
    return cell;
  }

  /** A table that holds tables, or has a single row, only lays out the page. */
  finish(): Block[] {
    const blocks = this.rows.flat().flatMap(({ cell }) => cell.blocks);
    return this.rows.length < 2 || blocks.some((block) => 'cells' in block) ? blocks : [{ cells: this.laidOut() }];
  }

  private laidOut(): TableBlock['cells'] {
    const cells = this.rows.map((): (Cell | undefined)[] => []);
    this.rows.forEach((written, top) => {
      let left = 0;
      for (const { cell, columns, rows } of written) {
        while (cells[top]?.[left]) left++;
        for (const row of cells.slice(top, top + rows))
          for (let column = left; column < left + columns; column++) row[column] = cell;
      }
    });
    return cells;
  }
}
