import { isFigure } from '../../text/sources/cells';
import { lastAtOrBefore, shift, type Span } from '../../text/span';
import type { Source } from '../source';
import { delimiterRow, markdownHeading, markdownRow } from './extracted';
import type { Grid } from './grid';
import { splitLine } from './lines';
import { CELL_BORDER } from './markdown';
import { Outline } from './outline';
import { Refusal } from '../../text/refusal';
import { MAX_CELLS, MAX_SOURCE_SIZE, say, type Reading } from './reading';
import { addressName, type Sheet } from './workbook';

/** The filled rows and columns of a sheet. A run of empty rows is kept as one. */
interface Area {
  readonly rowNumbers: number[];
  readonly columnNumbers: number[];
  readonly rows: string[][];
}

/** The text of a workbook shows each sheet as a Markdown table, with row numbers and column letters. */
export function readSheets(path: string, sheets: readonly Sheet[]): Reading<Source> {
  const lines: string[] = [];
  let length = 0;
  const write = (line: string): Span => {
    const start = length;
    lines.push(line);
    if ((length += line.length + 1) > MAX_SOURCE_SIZE) throw new Refusal(say.unpacksTooLarge());
    return { start, end: start + line.length };
  };
  const written = sheets
    .filter(({ cells }) => cells.size)
    .map((sheet) => {
      const area = areaOf(sheet);
      const heading = write(markdownHeading(1, sheet.name));
      write('');
      write(markdownRow(['', ...area.columnNumbers.map((column) => addressName({ row: 0, column }).slice(0, -1))]));
      write(delimiterRow(area.columnNumbers.length + 1));
      const spans = area.rows.map((cells, row) =>
        write(markdownRow([String((area.rowNumbers[row] ?? 0) + 1), ...cells])),
      );
      write('');
      return { name: sheet.name, area, heading, spans };
    });

  const text = lines.join('\n');
  const outline = new Outline({ path, text });
  for (const { name, area, heading, spans } of written) {
    const nameSpan = { start: heading.start + '# '.length, end: heading.end };
    outline.heading(1, nameSpan, { text: name, locate: () => nameSpan });
    const { rowNumbers, columnNumbers } = area;
    for (const [from, to] of sideBySide(area)) {
      const locate: Grid['locate'] = (row, column) => {
        const line = spans[row] as Span;
        // The first two pieces are the left border and the row number.
        const cells = splitLine({ start: 0, end: 0, text: text.slice(line.start, line.end) }, CELL_BORDER).slice(2);
        const [first, last] = column === undefined ? [from, to - 1] : [from + column, from + column];
        const addresses = [...new Set([first, last])].map((at) =>
          addressName({ row: rowNumbers[row] ?? 0, column: columnNumbers[at] ?? 0 }),
        );
        const span = shift({ start: cells[first]?.start ?? 0, end: cells[last]?.end ?? 0 }, line.start);
        return { span, sheet: name, cell: addresses.join(':') };
      };
      outline.grid(
        { rows: area.rows.map((cells) => cells.slice(from, to)), locate, decimalPoint: 'certain' },
        from ? titleOver(area, from, to) : '',
      );
    }
  }
  const stale = sheets.find(({ uncalculated }) => uncalculated);
  if (stale) outline.notes.push(say.uncalculated({ cell: `${stale.name}!${stale.uncalculated ?? ''}` }));
  return outline.finish();
}

function areaOf({ cells, merges }: Sheet): Area {
  const ascending = (numbers: Iterable<number>) => [...new Set(numbers)].sort((a, b) => a - b);
  const rowNumbers = ascending(cells.keys()).flatMap((row, at, all) =>
    at && all[at - 1] !== row - 1 ? [row - 1, row] : row,
  );
  const columnNumbers = ascending([...cells.values()].flatMap((row) => [...row.keys()]));
  let budget = MAX_CELLS - rowNumbers.length * columnNumbers.length;
  if (budget < 0) throw new Refusal(say.unpacksTooLarge());
  const rows = rowNumbers.map((row) => columnNumbers.map((column) => cells.get(row)?.get(column) ?? ''));
  const indexIn = (numbers: number[], number: number) => lastAtOrBefore(numbers, number, (item) => item);
  for (const [from, to] of merges) {
    const text = cells.get(from.row)?.get(from.column);
    // A merged figure counts once; a merged label belongs to every cell that it covers.
    if (!text || isFigure(text)) continue;
    const [left, right] = [indexIn(columnNumbers, from.column), indexIn(columnNumbers, to.column) + 1];
    for (const row of rows.slice(indexIn(rowNumbers, from.row), indexIn(rowNumbers, to.row) + 1)) {
      if ((budget -= right - left) < 0) throw new Refusal(say.unpacksTooLarge());
      row.fill(text, left, right);
    }
  }
  return { rowNumbers, columnNumbers, rows };
}

/** Ranges of columns. After an empty column, another table starts if labels follow figures, with figures of their own. */
function sideBySide({ columnNumbers, rows }: Area): [from: number, to: number][] {
  const hasFigures = columnNumbers.map((_, column) => rows.some((cells) => isFigure(cells[column] ?? '')));
  const starts = [0];
  columnNumbers.forEach((number, at) => {
    const followsGap = at > 0 && columnNumbers[at - 1] !== number - 1;
    if (followsGap && hasFigures[at - 1] && !hasFigures[at] && hasFigures[at + 1]) starts.push(at);
  });
  return starts.map((from, index) => [from, starts[index + 1] ?? columnNumbers.length]);
}

/** A sheet's title and its note on units stand at the left, but hold for the tables to the right too. */
function titleOver({ rows }: Area, from: number, to: number): string {
  const top = rows.findIndex((cells) => cells.slice(from, to).some(Boolean));
  const above = rows.slice(0, top).map((cells) => [...new Set(cells.filter(Boolean))]);
  const firstTable = above.findIndex(({ length }) => length > 1);
  return above
    .slice(0, firstTable < 0 ? undefined : firstTable)
    .flat()
    .join('\n');
}
