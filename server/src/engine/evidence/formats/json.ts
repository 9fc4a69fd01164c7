import { printParseErrorCode, visit } from 'jsonc-parser';
import { positionAt, textStartOf } from '../../text/lines';
import { MappedText } from '../../text/mapped-text';
import type { TextFile } from '../../text/reference';
import { slice, type Span } from '../../text/span';
import type { Source } from '../source';
import { linesOf } from './lines';
import { Outline } from './outline';
import { Refusal } from '../../text/refusal';
import { MAX_DEPTH, say, type Reading } from './reading';
import { compact, isProse, numberText, tablesOf, type Collection, type Value } from './records';

const ESCAPE = /\\(?:u[\da-fA-F]{4}|.)/g;
const STRING_OR_NOT_FINITE = /"[^"\\\n]*(?:\\.[^"\\\n]*)*"?|NaN|Infinity/g;
const SECOND_RECORD = /^\uFEFF?\s*\{.*\}[ \t]*\r?\n\s*\{/;

/** JSON, with comments and trailing commas allowed, or JSON Lines, where a broken line costs only itself. */
export function readJson(file: TextFile): Reading<Source> {
  const outline = new Outline(file);
  const isLines = /\.(?:jsonl|ndjson)$/i.test(file.path) || SECOND_RECORD.test(file.text.slice(0, 100_000));
  const whole = { start: textStartOf(file.text), end: file.text.length };
  const parts = isLines ? linesOf(file.text).filter(({ text }) => text.trim()) : [whole];
  const items = parts.flatMap((part) => parse(file, part, outline) ?? []);
  const root = isLines ? { ...whole, items } : items[0];
  if (!root || items.length === 0) return { problems: outline.problems };
  for (const table of tablesOf(root)) outline.table(table);
  return outline.finish();
}

function parse(file: TextFile, part: Span, outline: Outline): Value | undefined {
  const top: Collection = { ...part, items: [] };
  const open = [top];
  const prose: [string: Span, path: string[]][] = [];
  const errors: { offset: number; cause: string }[] = [];
  const begin = (offset: number, keys?: []) => {
    if (open.length > MAX_DEPTH) throw new Refusal(say.tooDeep());
    const collection = { start: part.start + offset, end: part.end, keys, items: [] };
    open.at(-1)?.items.push(collection);
    open.push(collection);
  };
  const end = (offset: number) => {
    const collection = open.pop();
    if (collection) compact(collection).end = part.start + offset + 1;
  };
  const inQuotes = (offset: number, length: number, text: string) => ({
    start: part.start + offset + 1,
    end: part.start + offset + length - 1,
    text,
  });
  const text = slice(file.text, part);
  visit(
    withFiniteNumbers(text),
    {
      onObjectBegin: (offset) => begin(offset, []),
      onArrayBegin: (offset) => begin(offset),
      onObjectEnd: end,
      onArrayEnd: end,
      onObjectProperty: (key, offset, length) => open.at(-1)?.keys?.push(inQuotes(offset, length, key)),
      onLiteralValue(value: unknown, offset, length) {
        const start = part.start + offset;
        const scalar =
          typeof value === 'string'
            ? inQuotes(offset, length, value)
            : { start, end: start + length, text: numberText(text.slice(offset, offset + length)) };
        open.at(-1)?.items.push(scalar);
        if (!isProse(scalar.text)) return;
        const path = open.flatMap(({ keys }) => keys?.at(-1)?.text ?? []);
        prose.push([scalar, path]);
      },
      onError: (code, offset) => errors.length || errors.push({ offset, cause: printParseErrorCode(code) }),
    },
    { allowTrailingComma: true },
  );
  const [error] = errors;
  if (!error) {
    for (const [string, path] of prose) outline.paragraph(string, unescaped(file.text, string), path);
    return top.items[0];
  }
  const { line } = positionAt(file, part.start + error.offset);
  const cause = error.cause.replace(/(?<=.)(?=[A-Z])/g, ' ').toLowerCase();
  if (outline.problems.length === 0) outline.problems.push(say.syntax({ line, format: 'JSON', cause }));
  return undefined;
}

/** Python writes NaN and Infinity into JSON. Digits of the same length get them past the parser. */
function withFiniteNumbers(text: string): string {
  if (!text.includes('NaN') && !text.includes('Infinity')) return text;
  return text.replace(STRING_OR_NOT_FINITE, (token) => (token.startsWith('"') ? token : '1'.repeat(token.length)));
}

function unescaped(text: string, span: Span): MappedText | undefined {
  const raw = slice(text, span);
  if (!raw.includes('\\')) return undefined;
  const plain = new MappedText();
  let kept = span.start;
  for (const { 0: escape, index } of raw.matchAll(ESCAPE)) {
    const start = span.start + index;
    plain.append(text.slice(kept, start), { start: kept, end: start });
    kept = start + escape.length;
    plain.append(JSON.parse(`"${escape}"`) as string, { start, end: kept });
  }
  plain.append(text.slice(kept, span.end), { start: kept, end: span.end });
  return plain;
}
