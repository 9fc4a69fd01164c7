import { isHeader } from './grid';
import { blocksOf, cellTexts, levelOf } from './html-blocks';

const INLINE_MARK = /[*`<]|~(?=~)|\\(?=[!-/:-@[-`{-~])|(?<![\p{L}\d])_|(?<=\])\(|&(?=#?\w{1,10};)/gu;
const BLOCK_MARK = /^(?=[#>|]|[-+=](?:[-= ]|$))/;
const LINE_BREAKS = /[\r\n]+/g;

/** The text of a DOCX, from the HTML that it converts to. */
export function markdownOfHtml(html: string): string {
  return joinBlocks(
    blocksOf(html).map((block) => {
      if ('cells' in block) return markdownTable(cellTexts(block));
      const { text } = block.words;
      return levelOf(block)
        ? markdownHeading(levelOf(block), text)
        : (block.tag === 'li' ? '- ' : '') + markdownText(text);
    }),
  );
}

export const joinBlocks = (blocks: readonly string[]): string => blocks.map((block) => `${block}\n`).join('\n');

/** Extracted words stay words: nothing in them becomes a link, an image, HTML or a comment that steers the check. */
export const markdownText = (text: string): string => escaped(text).replace(BLOCK_MARK, '\\');

export const markdownHeading = (level: number, text: string): string => `${'#'.repeat(level)} ${escaped(text)}`;

export const markdownRow = (cells: readonly string[]): string =>
  `| ${cells.map((cell) => escaped(cell).replaceAll('|', '\\|')).join(' | ')} |`;

export const delimiterRow = (width: number): string => `|${' --- |'.repeat(width)}`;

/** Markdown has no table without a header, so one that starts with data gets an empty header. */
export function markdownTable(rows: readonly string[][]): string {
  const width = rows.reduce((most, { length }) => Math.max(most, length), 1);
  const [header = [], ...body] = isHeader(rows[0] ?? [], rows.slice(1, 12)) ? rows : [[], ...rows];
  const full = (cells: string[]) => markdownRow(Array.from({ length: width }, (_, column) => cells[column] ?? ''));
  return [full(header), delimiterRow(width), ...body.map(full)].join('\n');
}

const escaped = (text: string) =>
  text.replace(LINE_BREAKS, ' ').replace(INLINE_MARK, (mark) => ESCAPED[mark] ?? `\\${mark}`);

/** Drafts keep a backslash before these, as LaTeX, so they are set apart by a space instead. */
const ESCAPED: Readonly<Record<string, string>> = { '(': ' (', '\\': '\\ ' };
