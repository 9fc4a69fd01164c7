import { parseDocument } from 'yaml';
import { yamlNestsTooDeep } from '../nesting';
import { slice, trim, type Span } from '../span';
import type { Constraint } from './constraint';
import { chunksOf } from './layout';

/** Structured data in a reply. */
export interface Data extends Span {
  /** `undefined` when it does not parse. For XML and CSV, the text. */
  readonly value: unknown;
  /** The first stretch of the reply that lies outside the data and its fence. */
  readonly stray?: Span;
}

type Format = Constraint<'data'>['format'];

const FENCE = /^ {0,3}```[\w ]*\r?\n([^]*?)\n? {0,3}```/dm;
const BRACKETS: Partial<Record<Format, readonly [RegExp, string]>> = {
  json: [/\{|\[\s*[{"]/, '}]'],
  xml: [/<[a-z?]/i, '>'],
};
const XML_ELEMENT = /^(?:<\?[^>]*>\s*)?<([\w:-]+)(?![\w:-])[^]*<\/\1>$/;
const ENTRY = /"([\w-]{1,60})"\s{0,9}:\s{0,9}(?:"(?:[^"\\\n]|\\.)*"|\[[^[\]{}\n]*\]|[\w.+-]*)/g;
/** Prose has a space after its commas. */
const CSV_ROW = /^[^,\n]*,\S/;
const QUOTED_FIELD = /"[^"]*"/g;

/** The data of a reply: all of it, or its first fenced block, or what lies between its outer brackets. */
export function dataIn(markdown: string, format: Format): Data | undefined {
  const whole = trim(markdown, { start: 0, end: markdown.length });
  const fence = FENCE.exec(markdown);
  const [start, end] = fence?.indices?.[1] ?? [];
  const direct = fence?.index === whole.start ? undefined : parse(slice(markdown, whole), format);
  if (direct !== undefined) return { ...whole, value: direct };
  const span = start === undefined || end === undefined ? bracketed(markdown, format) : { start, end };
  if (!span) return undefined;
  const outer = fence ? { start: fence.index, end: fence.index + fence[0].length } : span;
  const stray = [
    trim(markdown, { start: 0, end: outer.start }),
    trim(markdown, { start: outer.end, end: markdown.length }),
  ].find((part) => part.end > part.start);
  return { ...span, value: parse(slice(markdown, span).trim(), format), stray };
}

/** The nth place in JSON data where a key stands, with its value as far as that is on the key's line. */
export function placeOfValue(text: string, data: Span, key: string, nth: number): Span {
  const entries = [...slice(text, data).matchAll(ENTRY)].filter(
    ([, name]) => name?.toLowerCase() === key.toLowerCase(),
  );
  const entry = entries[nth];
  return entry ? { start: data.start + entry.index, end: data.start + entry.index + entry[0].length } : data;
}

function bracketed(markdown: string, format: Format): Span | undefined {
  if (format === 'csv') return chunksOf(markdown).find((chunk) => CSV_ROW.test(slice(markdown, chunk)));
  const [opener, closers = ''] = BRACKETS[format] ?? [];
  const start = opener ? markdown.search(opener) : -1;
  const end = Math.max(...Array.from(closers, (closer) => markdown.lastIndexOf(closer))) + 1;
  return start < 0 ? undefined : { start, end: end > start ? end : markdown.length };
}

function parse(text: string, format: Format): unknown {
  if (format === 'xml') return XML_ELEMENT.test(text) ? text : undefined;
  if (format === 'csv') {
    const widths = new Set(
      text
        .replace(QUOTED_FIELD, '')
        .split('\n')
        .map((row) => row.split(',').length),
    );
    return widths.size === 1 && !widths.has(1) ? text : undefined;
  }
  try {
    if (format === 'json') return JSON.parse(text);
    if (yamlNestsTooDeep(text)) return undefined;
    const yaml = parseDocument(text);
    const value: unknown = yaml.errors.length ? undefined : yaml.toJS();
    return typeof value === 'object' ? value : undefined;
  } catch {
    return undefined;
  }
}
