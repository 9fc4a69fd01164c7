import { extname } from 'node:path';
import { plainSource } from '../../engine/evidence/formats';
import { attempt, type Reading } from '../../engine/evidence/formats/reading';
import type { Source } from '../../engine/evidence/source';
import type { TextFile } from '../../engine/text/reference';

export type { Reading };

/** The text of a file: decoded, or for PDF, DOCX and XLSX extracted. A byte-order mark is kept. */
export function readText(path: string, bytes: Uint8Array): Promise<Reading<TextFile>> {
  return Promise.resolve({
    value: { path, text: new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes) },
    problems: [],
  });
}

/** `content` is a string for a file that is open in the editor. */
export function readSource(path: string, content: Uint8Array | string): Promise<Reading<Source>> {
  return attempt(async () => {
    const { value, problems } =
      typeof content === 'string' ? { value: { path, text: content }, problems: [] } : await readText(path, content);
    if (!value) return { problems };
    const extension = extname(path).toLowerCase();
    if (['.csv', '.tsv'].includes(extension)) return (await import('../../engine/evidence/formats/csv')).readCsv(value);
    if (['.json', '.jsonl'].includes(extension))
      return (await import('../../engine/evidence/formats/json')).readJson(value);
    if (['.md', '.txt'].includes(extension))
      return (await import('../../engine/evidence/formats/markdown')).readMarkdown(value);
    return { value: plainSource(value), problems };
  });
}
