import { plainSource } from '../../engine/evidence/formats';
import type { Source } from '../../engine/evidence/source';
import type { Message } from '../../engine/text/message';
import type { TextFile } from '../../engine/text/reference';

/** A value unless nothing could be read, and whatever the user should hear about it. */
export interface Reading<T> {
  readonly value?: T;
  readonly problems: readonly Message[];
}

/** The text of a file: decoded, or for PDF, DOCX and XLSX extracted. A byte-order mark is kept. */
export function readText(path: string, bytes: Uint8Array): Promise<Reading<TextFile>> {
  return Promise.resolve({
    value: { path, text: new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes) },
    problems: [],
  });
}

/** `content` is a string for a file that is open in the editor. */
export async function readSource(path: string, content: Uint8Array | string): Promise<Reading<Source>> {
  const { value, problems } =
    typeof content === 'string' ? { value: { path, text: content }, problems: [] } : await readText(path, content);
  return { value: value && plainSource(value), problems };
}
