import Papa from 'papaparse';
import { positionAt } from '../../text/lines';
import type { TextFile } from '../../text/reference';
import { trim, type Span } from '../../text/span';
import type { Source } from '../source';
import { Outline } from './outline';
import { say, type Reading } from './reading';

/** In order of preference: a comma is the likeliest to be part of a value. */
const DELIMITERS = ['\t', ';', '|', ','];
const PREAMBLE = /^\uFEFF?(?:"?sep=(.)"?(?:(?!\1)[^\S\r\n])*\1*(?:\r\n?|\n))?/i;
const SAMPLE_LENGTH = 20_000;
/** How spreadsheets are made to keep leading zeros. */
const TEXT_FORMULA = /^="(.*)"$/;

export function readCsv(file: TextFile): Reading<Source> {
  const [preamble = '', declared] = PREAMBLE.exec(file.text) ?? [];
  const body = file.text.slice(preamble.length);
  const newline = body.includes('\n') ? '\n' : '\r';
  const delimiter = declared ?? likeliestDelimiter(body.slice(0, SAMPLE_LENGTH), newline);
  const outline = new Outline(file);
  const rows: string[][] = [];
  const starts = [preamble.length];
  Papa.parse<string[]>(body, {
    delimiter,
    newline,
    step({ data, errors, meta }, parser) {
      // A stray quotation mark within a line harms only its own cell.
      if (errors.length && data.some((cell) => cell.trimEnd().includes(newline))) {
        outline.problems.push(say.openQuote({ line: positionAt(file, starts.at(-1) ?? 0).line }));
        parser.abort();
        return;
      }
      rows.push(data.map((cell) => cell.trim().replace(TEXT_FORMULA, '$1')));
      starts.push(preamble.length + meta.cursor);
    },
  });
  const locate = (row: number, column?: number) => {
    const line = { start: starts[row] ?? 0, end: starts[row + 1] ?? 0 };
    return { span: trim(file.text, column === undefined ? line : fieldIn(file.text, line, delimiter, column)) };
  };
  outline.grid({ rows, locate, decimalPoint: delimiter === ';' ? 'doubtful' : 'usual' });
  return outline.finish();
}

/** The one that cuts the most rows to the same width. Papa's own guess is misled by titles and decimal commas. */
function likeliestDelimiter(sample: string, newline: '\n' | '\r'): string {
  const scores = DELIMITERS.map((delimiter) => {
    const rowsByWidth = new Map<number, number>();
    const { data } = Papa.parse<string[]>(sample, { delimiter, newline });
    for (const { length } of data) if (length > 1) rowsByWidth.set(length, (rowsByWidth.get(length) ?? 0) + 1);
    return Math.max(0, ...rowsByWidth.values());
  });
  const best = Math.max(...scores);
  // In a single column, commas belong to the values.
  const lines = sample.split(newline).filter((line) => line.trim());
  return best === 0 || (best === scores.at(-1) && isOneColumn(lines))
    ? '\t'
    : (DELIMITERS[scores.indexOf(best)] ?? ',');
}

const isOneColumn = ([header = '', ...lines]: string[]) =>
  !header.includes(',') && lines.every((line) => /^-?\d+(?:,\d+)?$/.test(line.trim()));

function fieldIn(text: string, line: Span, delimiter: string, column: number): Span {
  let start = line.start;
  let isQuoted = false;
  let at = start;
  for (let field = 0; at < line.end; at++) {
    if (text[at] === '"' && text[start] === '"') isQuoted = !isQuoted;
    else if (text[at] === delimiter && !isQuoted) {
      if (field++ === column) break;
      start = at + 1;
    }
    if (at === line.end - 1 && field < column) return { start: line.end, end: line.end };
  }
  const field = trim(text, { start, end: at });
  const hasQuotes = field.end - field.start > 1 && text[field.start] === '"' && text[field.end - 1] === '"';
  return hasQuotes ? { start: field.start + 1, end: field.end - 1 } : field;
}
