import { extname } from 'node:path';
import { attempt, MAX_SOURCE_SIZE, say, type Reading } from '../../engine/evidence/formats/reading';
import type { Source } from '../../engine/evidence/source';
import type { TextFile } from '../../engine/text/reference';

export type { Reading };

/** The text of a file: decoded, or for PDF, DOCX and XLSX extracted as Markdown. A byte-order mark is kept. */
export function readText(path: string, bytes: Uint8Array): Promise<Reading<TextFile>> {
  return attempt(async () => {
    const format = formatOf(path);
    if (format === 'pdf') return (await import('./pdf')).extractPdf(path, bytes);
    if (format === 'docx') return (await import('./office')).extractDocx(path, bytes);
    if (format === 'xlsx') return (await import('./office')).readXlsx(path, bytes);
    if (format === 'old-office') return { problems: [say.oldOffice()] };
    const text = (await import('./encoding')).decode(bytes, LOG_FILE.test(path) ? firstLinesOf(bytes) : bytes);
    return text === undefined ? { problems: [say.binary()] } : { value: { path, text }, problems: [] };
  });
}

/** `content` is a string for a file that is open in the editor. */
export function readSource(path: string, content: Uint8Array | string): Promise<Reading<Source>> {
  return attempt(async () => {
    const reading = await structureOf(path, content);
    const isEmpty = reading.value?.paragraphs.length === 0 && reading.value.tables.length === 0;
    return isEmpty ? { problems: reading.problems.length ? reading.problems : [say.empty()] } : reading;
  });
}

/** `text` as bytes in the encoding of `original`, or `undefined` if writing it would damage the file. */
export async function encodeLike(original: Uint8Array, text: string): Promise<Uint8Array | undefined> {
  return (await import('./encoding')).encode(original, text);
}

/** Its text is extracted, so it can be read but not edited. */
export const isExtracted = (path: string): boolean => ['pdf', 'docx', 'xlsx'].includes(formatOf(path));

const LOG_FILE = /\.(?:jsonl|ndjson)$/i;
const LOG_SAMPLE = 64 * 1024;

/** A log can be huge, and can end in the middle of a character while it is being written. */
function firstLinesOf(bytes: Uint8Array): Uint8Array {
  const end = bytes.lastIndexOf('\n'.charCodeAt(0), LOG_SAMPLE);
  return bytes.subarray(0, end > 0 ? end : LOG_SAMPLE);
}

const EXTENSIONS = {
  markdown: 'md markdown mdx mdown mkd rmd qmd',
  csv: 'csv tsv tab psv',
  json: 'json jsonc jsonl ndjson geojson',
  yaml: 'yaml yml',
  html: 'html htm xhtml',
  code: 'bat c cc cfg conf cpp cs css dart ex go h hpp ini java js jsx cjs mjs kt lua php pl proto ps1 py r rb rs scala sh sql swift tf toml ts tsx vue xml',
  pdf: 'pdf',
  docx: 'docx docm',
  xlsx: 'xlsx xlsm',
  'old-office': 'doc xls',
};
type Format = keyof typeof EXTENSIONS | 'text';

function formatOf(path: string): Format {
  const extension = extname(path).slice(1).toLowerCase();
  const [format = 'text'] = Object.entries(EXTENSIONS).find(([, names]) => names.split(' ').includes(extension)) ?? [];
  return format as Format;
}

async function structureOf(path: string, content: Uint8Array | string): Promise<Reading<Source>> {
  // Pictures make a PDF or an archive large without adding text, so those are measured as they are unpacked.
  if (content.length > MAX_SOURCE_SIZE && !isExtracted(path)) return { problems: [say.tooLarge()] };
  if (typeof content === 'string') return parse({ path, text: content });
  if (formatOf(path) === 'xlsx') return (await import('./office')).readXlsx(path, content);
  const { value, problems, notes = [] } = await readText(path, content);
  if (!value) return { problems };
  const parsed = await parse(value);
  return { ...parsed, notes: [...notes, ...(parsed.notes ?? [])] };
}

async function parse(file: TextFile): Promise<Reading<Source>> {
  if (!file.text.trim()) return { problems: [say.empty()] };
  const format = formatOf(file.path);
  if (format === 'csv') return (await import('../../engine/evidence/formats/csv')).readCsv(file);
  if (format === 'json') return (await import('../../engine/evidence/formats/json')).readJson(file);
  if (format === 'yaml') return (await import('../../engine/evidence/formats/yaml')).readYaml(file);
  if (format === 'html') return (await import('../../engine/evidence/formats/html')).readHtml(file);
  if (format === 'code') return (await import('../../engine/evidence/formats/plain')).readCode(file);
  if (format === 'text') return (await import('../../engine/evidence/formats/plain')).readPlainText(file);
  return (await import('../../engine/evidence/formats/markdown')).readMarkdown(file, format === 'pdf');
}
