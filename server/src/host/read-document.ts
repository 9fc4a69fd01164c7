import { basename } from 'node:path';
import type { DocumentKind } from '../../../shared/src/config';
import type { Document, Problem } from '../engine/documents/document';
import { markdownNestsTooDeep } from '../engine/documents/markdown/nesting';
import type { DocumentReader } from '../engine/documents/reader';
import { TEXT_FORMATS } from '../engine/documents/transcripts/formats';
import { JSON_FILE } from '../engine/documents/transcripts/reader';
import { MAX_DEPTH } from '../engine/evidence/formats/reading';
import { defineMessages } from '../engine/text/message';
import type { TextFile } from '../engine/text/reference';
import type { FileText } from './files';
import { bytesAllowed, overLimit, type Limit } from './limits';
import { problemAt } from '../engine/documents/problem';
import { Refusal } from '../engine/text/refusal';

const OPENS_AS_JSON = /^\s*(?:\{|\[\s*\{)/;
const MAX_CHARACTER_BYTES = 3;

const say = defineMessages('limit', {
  nesting: { en: '{name} is over the limit of {limit} levels of nesting.', zh: '{name} 超过了嵌套 {limit} 层的上限。' },
});

/** The limit that a file's name and settings give. Its content can still show it to be a transcript. */
export const limitByName = (path: string, kind?: DocumentKind): Limit =>
  (kind ? kind === 'transcript' : JSON_FILE.test(path)) ? 'transcript' : 'draft';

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
  if (!JSON_FILE.test(file.path) && markdownNestsTooDeep(file.text))
    throw new Refusal(say.nesting({ name, limit: MAX_DEPTH }));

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
