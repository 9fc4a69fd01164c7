import { readInline } from '../../documents/markdown/inline';
import type { TextFile } from '../../text/reference';
import { shift, slice, trim, type Span } from '../../text/span';
import type { Paragraph, Source } from '../source';
import { endOfRun, gridOfLines, linesOf, splitLine, type Line } from './lines';
import { Outline } from './outline';
import type { Reading } from './reading';

export const HEADING = /^ {0,3}(#{1,6})[ \t]+/;
const UNDERLINE = /^ {0,3}(?:={2,}|-{2,})[ \t]*$/;
const RULE = /^[ \t]*[-*_=][-*_= \t]{2,}$/;
const FENCE = /^[ \t]*(`{3,}|~{3,})/;
const LIST_ITEM = /^[ \t>]*(?:[-*+•]|\d{1,3}[.)])[ \t]+(?:\[[ xX]\][ \t]+)?/;
const QUOTE = /^[ \t>]*/;
const BLANK = /^[\s>]*$/;
const DELIMITER_ROW = /^[-:| \t>]+$/;
export const CELL_BORDER = /(?<!\\)\|/g;
const FRONT_MATTER_TITLE = /^title:[ \t]*["']?(.*[^\s"'])/;
const MARKUP = /[*_[<\\&~>]/;

/** Reads line by line rather than with the drafts' parser: a source may be a hundred times their size. */
export function readMarkdown(file: TextFile, inferred?: boolean): Reading<Source> {
  const outline = new Outline(file);
  const lines = linesOf(file.text);
  const textAt = (at: number) => lines[at]?.text ?? '';
  const startsTable = (at: number) => textAt(at).includes('|') && isDelimiterRow(textAt(at + 1));
  const interrupts = (text: string) =>
    [BLANK, HEADING, FENCE, LIST_ITEM, RULE, UNDERLINE].some((kind) => kind.test(text));
  const spanOf = (from: number, to: number, marker = 0) =>
    trim(file.text, { start: (lines[from]?.start ?? 0) + marker, end: lines[to - 1]?.end ?? 0 });
  const eachLine = (from: number, to: number) => {
    for (let at = from; at < to; at++) outline.paragraph(spanOf(at, at + 1));
  };

  const frontMatterEnd = textAt(0) === '---' ? endOfRun(lines, 1, ({ text }) => text !== '---' && text !== '') : 0;
  let at = frontMatterEnd > 0 && textAt(frontMatterEnd) === '---' ? frontMatterEnd + 1 : 0;
  eachLine(1, at - 1);
  const [title] = lines.slice(0, at).flatMap(({ text }) => FRONT_MATTER_TITLE.exec(text)?.[1] ?? []);

  while (at < lines.length) {
    const text = textAt(at);
    const heading = HEADING.exec(text);
    const fence = FENCE.exec(text)?.[1];
    let end = at + 1;
    if (heading) {
      const span = spanOf(at, end, heading[0].length);
      outline.heading(heading[1]?.length ?? 1, span, plainOf(file.text, span));
    } else if (fence) {
      end = endOfRun(lines, end, (line) => !line.text.trimStart().startsWith(fence)) + 1;
      eachLine(at + 1, end - 1);
    } else if (startsTable(at)) {
      end = endOfRun(lines, at + 2, (line) => line.text.includes('|'));
      const rows = [lines[at] as Line, ...lines.slice(at + 2, end)];
      outline.grid({ ...gridOfLines(rows, pipeCells), hasHeader: true, inferred });
    } else if (!BLANK.test(text) && !RULE.test(text)) {
      const item = LIST_ITEM.exec(text);
      end = endOfRun(lines, end, (line, index) => !interrupts(line.text) && !startsTable(index));
      const span = spanOf(at, end, (item ?? QUOTE.exec(text))?.[0].length);
      if (!item && end === at + 1 && UNDERLINE.test(textAt(end)))
        outline.heading(textAt(end++).includes('=') ? 1 : 2, span, plainOf(file.text, span));
      else outline.paragraph(span, plainOf(file.text, span));
    }
    at = end;
  }
  return outline.finish(title);
}

const isDelimiterRow = (text: string): boolean => text.includes('|') && text.includes('-') && DELIMITER_ROW.test(text);

export function pipeCells(line: Line): Line[] {
  const cells = splitLine(line, CELL_BORDER);
  if (BLANK.test(cells[0]?.text ?? '')) cells.shift();
  if (cells.at(-1)?.text === '') cells.pop();
  return cells.map((cell) => {
    const text = MARKUP.test(cell.text) ? readInline(cell.text).plain.text.trim() : cell.text;
    return { ...cell, text: text.replaceAll('`', '') };
  });
}

function plainOf(text: string, span: Span): Paragraph['plain'] {
  const raw = slice(text, span);
  if (!MARKUP.test(raw)) return undefined;
  const { plain } = readInline(raw);
  return plain.text === raw ? undefined : { text: plain.text, locate: (part) => shift(plain.locate(part), span.start) };
}
