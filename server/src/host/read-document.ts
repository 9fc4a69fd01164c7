import { basename } from 'node:path';
import type { DocumentKind } from '../../../shared/src/config';
import type { Document, Problem } from '../engine/documents/document';
import type { DocumentReader } from '../engine/documents/reader';
import { roleHeadings } from '../engine/documents/transcripts/role-headings';
import type { TextFile } from '../engine/text/reference';
import type { FileText } from './files';
import { bytesAllowed, overLimit, type Limit } from './limits';
import { problemAt } from './origin';
import { Refusal } from './refusal';

const JSON_FILE = /\.jsonl?$/i;
const OPENS_AS_JSON = /^\s*(?:\{|\[\s*\{)/;
const MAX_CHARACTER_BYTES = 3;

/** The limit that a file's name and settings give. Its content can still show it to be a transcript. */
export const limitByName = (path: string, kind?: DocumentKind): Limit =>
  (kind ? kind === 'transcript' : JSON_FILE.test(path)) ? 'transcript' : 'draft';

/** Parses the file under check, unless it is over its limit. `undefined` for a file that is none of our kinds. */
export function readDocument(
  { file, gaps }: FileText,
  reader: DocumentReader,
  kind?: DocumentKind,
): { document: Document; problems: Problem[] } | undefined {
  const refuse = (limit: Limit) => new Refusal(overLimit(limit, basename(file.path)));
  const isLong = exceeds(file, 'draft');
  if (isLong && limitByName(file.path, kind) === 'draft' && (kind ?? !mayBeTranscript(file))) throw refuse('draft');
  if (exceeds(file, 'transcript')) throw refuse('transcript');

  const document = reader.read(file, kind);
  if (!document) return undefined;
  if (isLong && document.kind !== 'transcript') throw refuse('draft');
  return { document, problems: gaps.map((gap) => problemAt({}, 'input/unread', gap, 'warning')) };
}

/** The first test saves counting bytes on a keystroke. */
const exceeds = ({ text }: TextFile, limit: Limit) =>
  text.length * MAX_CHARACTER_BYTES > bytesAllowed(limit) && Buffer.byteLength(text) > bytesAllowed(limit);

const mayBeTranscript = (file: TextFile) =>
  OPENS_AS_JSON.test(file.text) || roleHeadings.read({ file, start: 0, json: undefined }) !== undefined;
