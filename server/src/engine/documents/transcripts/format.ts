import type { TextFile } from '../../text/reference';
import type { TurnSource } from '../markdown/reader';
import type { JsonFile } from './json';

/** A file that may be a conversation. */
export interface Candidate {
  readonly file: TextFile;
  /** Where the content starts, past any byte order mark or front matter. */
  readonly start: number;
  /** Present when the whole file is one JSON value. */
  readonly json?: JsonFile;
}

/** One way of writing a conversation down. */
export interface TranscriptFormat {
  readonly id: string;
  /** The turns in order, or `undefined` when the content is not of this format. */
  read(candidate: Candidate): readonly TurnSource[] | undefined;
}
