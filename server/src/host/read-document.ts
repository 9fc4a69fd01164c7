import { createReadStream } from 'node:fs';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { DocumentKind } from '../../../shared/src/config';
import type { Document, Problem } from '../engine/documents/document';
import { markdownNestsTooDeep } from '../engine/documents/markdown/nesting';
import type { DocumentReader } from '../engine/documents/reader';
import { TEXT_FORMATS } from '../engine/documents/transcripts/formats';
import { JSON_FILE } from '../engine/documents/transcripts/reader';
import type { TextFile } from '../engine/text/reference';
import { decode, type Files, type FileText } from './files';
import { bytesAllowed, nestedTooDeep, overLimit, type Limit } from './limits';
import { problemAt } from '../engine/documents/problem';
import { isExtracted } from './sources';
import { Refusal } from '../engine/text/refusal';

const OPENS_AS_JSON = /^\s*(?:\{|\[\s*\{)/;
const MAX_CHARACTER_BYTES = 3;
/** A file may be this many times the size of its text, as in UTF-16. */
const MOST_EXPANSION = 2;
const OPENING_BYTES = 2 ** 20;

/** The limit that a file's name and settings give. Its content can still show it to be a transcript. */
export const limitByName = (path: string, kind?: DocumentKind): Limit =>
  (kind ? kind === 'transcript' : JSON_FILE.test(path)) ? 'transcript' : 'draft';

/** A file that is far too long for a draft is read whole only if it opens as a transcript. */
export async function readUnderCheck(files: Files, path: string, kind?: DocumentKind): Promise<FileText> {
  const named = limitByName(path, kind);
  const mayBeTooLong = named === 'draft' && !isExtracted(path);
  if (mayBeTooLong && (await files.find(path)).size > MOST_EXPANSION * bytesAllowed('draft')) {
    const opening = await buffer(createReadStream(path, { end: OPENING_BYTES - 1 }));
    if (kind ?? !mayBeTranscript((await decode(path, opening)).file))
      throw new Refusal(overLimit('draft', basename(path)));
  }
  return files.read(path, 'transcript', named);
}

/** Parses the file under check, unless it is over its limit. `undefined` for a file that is none of our kinds. */
export function readDocument(
  { file, gaps }: FileText,
  reader: Pick<DocumentReader, 'read'>,
  kind?: DocumentKind,
): { document: Document; problems: Problem[] } | undefined {
  const name = basename(file.path);
  const refuse = (limit: Limit) => new Refusal(overLimit(limit, name));
  const isLong = exceeds(file, 'draft');
  if (isLong && limitByName(file.path, kind) === 'draft' && (kind ?? !mayBeTranscript(file))) throw refuse('draft');
  if (exceeds(file, 'transcript')) throw refuse('transcript');
  if (!JSON_FILE.test(file.path) && markdownNestsTooDeep(file.text)) throw new Refusal(nestedTooDeep(name));

  const document = reader.read(file, kind);
  if (!document) return undefined;
  if (isLong && document.kind !== 'transcript') throw refuse('draft');
  return { document, problems: gaps.map((gap) => problemAt({}, 'input/unread', gap, 'warning')) };
}

/** The length mostly settles it, which saves counting bytes on a keystroke. */
const exceeds = ({ text }: TextFile, limit: Limit) =>
  text.length > bytesAllowed(limit) ||
  (text.length * MAX_CHARACTER_BYTES > bytesAllowed(limit) && Buffer.byteLength(text) > bytesAllowed(limit));

const mayBeTranscript = (file: TextFile) =>
  OPENS_AS_JSON.test(file.text) || TEXT_FORMATS.some((format) => format.recognises(file.text));
