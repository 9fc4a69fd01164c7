import { COLOUR_CODE } from '../../text/colour-codes';
import type { TextFile } from '../../text/reference';
import { isFigure, plainCell } from '../../text/sources/cells';
import { displayWidth, endsSentence, listMarkerOf, startsItem, startsMidSentence } from '../../text/sources/layout';
import { cover, trim } from '../../text/span';
import type { Source } from '../source';
import { alignColumns, MAX_COLUMNS } from './columns';
import type { Grid } from './grid';
import { endOfRun, gridOfLines, linesOf, splitLine, type Line } from './lines';
import { HEADING, pipeCells } from './markdown';
import { Outline } from './outline';
import type { Reading } from './reading';

const RULED = /^[-=+|:_\u2500-\u257F\s]+$/;
const UNDERLINE = /^(?:={3,}|-{3,})\s*$/;
const TAB = /\t/g;
const WIDE_GAP = /[ \t\u3000]{2,}|[\t\u3000]/g;
const KEY_END = /：|: /;
const MAX_KEY_LENGTH = 50;
const MAX_VALUE_LENGTH = 60;
/** A line that is shorter than this was ended on purpose, not wrapped. */
const WRAP_WIDTH = 55;

/** Text whose structure shows only in its layout. */
export function readPlainText({ path, text }: TextFile): Reading<Source> {
  const file = { path, text: text.replace(COLOUR_CODE, (code) => ' '.repeat(code.length)) };
  const outline = new Outline(file);
  const lines = linesOf(file.text);
  let noTableBefore = 0;
  let at = 0;
  while (at < lines.length) {
    const line = lines[at] as Line;
    const span = trim(file.text, line);
    const heading = HEADING.exec(line.text);
    let end = at + 1;
    if (span.start === span.end || RULED.test(line.text)) {
      at++;
      continue;
    }
    const layout = at < noTableBefore ? undefined : layoutOf(line);
    if (layout) {
      noTableBefore = endOfRun(lines, at, (next, index) => belongs(layout, next, lines[index + 1]));
      const grid = layout.gridOf(lines.slice(at, noTableBefore).filter(({ text }) => !RULED.test(text)));
      if (grid.rows.length > 1 && (layout !== ALIGNED || grid.rows.some((cells) => cells.slice(1).some(isValue)))) {
        outline.grid(grid);
        at = noTableBefore;
        continue;
      }
    }
    if (heading) outline.heading(heading[1]?.length ?? 1, { start: line.start + heading[0].length, end: span.end });
    else if (UNDERLINE.test(lines[end]?.text ?? '')) outline.heading(lines[end]?.text.includes('=') ? 1 : 2, span);
    else if (fieldOf(line) && fieldOf(lines[end])) {
      end = endOfRun(lines, at, (next) => fieldOf(next) !== undefined);
      addFields(outline, file, lines.slice(at, end));
    } else {
      end = endOfRun(lines, end, (next, index) => isWrapped(lines[index - 1] as Line, next));
      const start = span.start + (listMarkerOf(line.text.trimStart())?.length ?? 0);
      outline.paragraph(trim(file.text, { start, end: lines[end - 1]?.end ?? start }));
    }
    at = end;
  }
  return outline.finish();
}

/** Each line of code stands alone. */
export function readCode(file: TextFile): Reading<Source> {
  const outline = new Outline(file);
  for (const line of linesOf(file.text)) outline.paragraph(trim(file.text, line));
  return outline.finish();
}

interface Layout {
  fits(text: string): boolean;
  gridOf(lines: Line[]): Grid;
}

const PIPED: Layout = {
  fits: (text) => text.includes(' | ') || text.startsWith('|'),
  gridOf: (lines) => gridOfLines(lines, pipeCells),
};

const TABBED: Layout = {
  fits: (text) => text.trim().includes('\t') && !startsItem(text.trimStart()),
  gridOf(lines) {
    const grid = gridOfLines(lines, (line) => splitLine(line, TAB));
    // People also press Tab until the columns line up.
    const isEven = grid.rows.every(({ length }) => length === grid.rows[0]?.length || length === 1);
    return isEven ? grid : ALIGNED.gridOf(lines);
  },
};

const ALIGNED: Layout = {
  fits(text) {
    if (!text.includes('  ') && !text.includes('\u3000')) return false;
    const pieces = text.trim().split(WIDE_GAP, MAX_COLUMNS + 1);
    // Typists put two spaces after a full stop.
    return pieces.length > 1 && pieces.length <= MAX_COLUMNS && !endsSentence(pieces[0] ?? '');
  },
  gridOf(lines) {
    const cells = alignColumns(lines.map(placedPieces));
    return {
      rows: cells.map((row) => row.map((pieces) => pieces.map(({ text }) => text).join(' '))),
      locate(row, column = -1) {
        const [first = lines[row] as Line, ...rest] = cells[row]?.[column] ?? [];
        return { span: cover(first, rest.at(-1) ?? first) };
      },
    };
  },
};

const layoutOf = ({ text }: Line) => [PIPED, TABBED, ALIGNED].find((layout) => layout.fits(text));

const isValue = (cell: string) => isFigure(plainCell(cell)) || /^\d/.test(cell);

/** A short line between rows may name a section. */
function belongs(layout: Layout, { text }: Line, next: Line | undefined): boolean {
  if (layout.fits(text) || (text.trim() !== '' && RULED.test(text))) return true;
  return text.trim() !== '' && text.length < MAX_KEY_LENGTH && !text.endsWith('.') && layout.fits(next?.text ?? '');
}

function placedPieces(line: Line) {
  const pieces = splitLine(line, WIDE_GAP).filter(({ text }) => text);
  return pieces.slice(0, MAX_COLUMNS).map(({ start, end, text }) => {
    const left = displayWidth(line.text.slice(0, start - line.start).replaceAll('\t', '    '));
    return { start, end, text, left, right: left + displayWidth(text) };
  });
}

function isWrapped(previous: Line, line: Line): boolean {
  const text = line.text.trim();
  if (!text || startsItem(text) || RULED.test(text) || HEADING.test(text) || layoutOf(line)) return false;
  return startsMidSentence(text) || (displayWidth(previous.text) >= WRAP_WIDTH && !fieldOf(line));
}

/** The key and the value of a line such as "Revenue: 4.2 million". */
function fieldOf(line: Line | undefined): [Line, Line] | undefined {
  const hit = line && KEY_END.exec(line.text);
  if (!hit || hit.index > MAX_KEY_LENGTH) return undefined;
  const rest = line.text.slice(hit.index + 1);
  const value = rest.trim();
  if (!value || value.length > MAX_VALUE_LENGTH) return undefined;
  const key = line.text.slice(0, hit.index).trim();
  const start = line.end - rest.trimStart().length;
  return [
    { start: line.start, end: line.start + hit.index, text: key.slice(listMarkerOf(key)?.length) },
    { start, end: start + value.length, text: value },
  ];
}

/** The lines stay running text as well, since a value may be a statement. A repeated key means dialogue or a log. */
function addFields(outline: Outline, file: TextFile, lines: Line[]): void {
  const fields = lines.map((line) => fieldOf(line) as [Line, Line]);
  const keys = fields.map(([key]) => key.text);
  const values = fields.map(([, value]) => value);
  const whole = cover(lines[0] as Line, lines.at(-1) as Line);
  if (new Set(keys).size === keys.length && values.some(({ text }) => isValue(text))) {
    const locate = (_: number, column = -1) => ({ span: cover(values[column] ?? whole, values[column] ?? whole) });
    outline.grid({ rows: [keys, values.map(({ text }) => text)], locate, hasHeader: true });
  }
  for (const line of lines) outline.paragraph(trim(file.text, line));
}
