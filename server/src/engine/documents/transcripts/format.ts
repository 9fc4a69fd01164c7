import type { Json } from './json';
import type { Log } from './log';
import type { Raw } from './raw';

/** A format written in JSON. A record is a line of a JSONL file, an item of a list, or else the whole file. */
export interface RecordFormat {
  readonly id: string;
  /** Each line stands by itself, so that the hook can read an excerpt of a long log. */
  readonly keepsRecordsApart?: boolean;
  /** Whether this record is enough to tell the format by. */
  recognises(record: Json): boolean;
  /** Starts on a file. The function gets each record in turn, and later those that are appended. */
  open(log: Log): (record: Json) => void;
}

/** A format written in Markdown. */
export interface TextFormat {
  readonly id: string;
  recognises(text: string): boolean;
  read(body: Raw, log: Log): void;
}
