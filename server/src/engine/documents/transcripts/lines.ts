import type { TextFile } from '../../text/reference';
import { trim, type Span } from '../../text/span';
import type { Problem } from '../document';
import type { RecordFormat } from './format';
import { Json, parseOrSkip } from './json';
import { WrittenPlace } from './json-places';
import { MAX_NESTING } from '../../text/nesting';
import { nestsTooDeep } from './json-syntax';
import { Log } from './log';
import { problemAt } from '../problem';
import { at, RULE, say } from './problems';
import type { Raw } from './raw';

/** Reads a log with a record on each line, and goes on from where it left off when the file grows. */
export class LineReader {
  readonly log: Log;
  /** One object for every version, so that what was read earlier keeps no old copy of the text alive. */
  private readonly file: Raw & { path: string; text: string };
  private readonly readRecord: (record: Json) => void;
  private readonly broken: Problem[] = [];

  constructor(
    readonly format: RecordFormat,
    path: string,
    private done: number,
    earlier?: Log,
  ) {
    this.file = { path, text: '', locate: (span) => span };
    this.log = new Log(this.file, earlier);
    this.readRecord = format.open(this.log);
  }

  /** Whether the file is what was read so far, with or without more after it. */
  continuesIn({ path, text }: TextFile): boolean {
    const known = this.file.text;
    // Comparing two strings is many times faster than `startsWith`.
    return path === this.file.path && text.length >= known.length && text.slice(0, known.length) === known;
  }

  /** Returns the problems of the whole file. */
  readOn(text: string): Problem[] {
    this.file.text = text;
    for (const line of linesOf(text, this.done)) {
      const record = recordAt(this.file, line);
      if (!record && !text.includes(lineEndOf(text), line.end))
        return [...this.broken, problemAt(at(line.start), RULE, say.unfinishedLine(), 'info')];
      this.done = line.end;
      if (record) this.readRecord(record);
      else this.skip(line);
    }
    return [...this.broken];
  }

  private skip({ start, end }: Span): void {
    const isDeep = nestsTooDeep(this.file.text.slice(start, end));
    this.broken.push(
      problemAt(at(start), RULE, isDeep ? say.deepLine({ limit: MAX_NESTING }) : say.brokenLine(), 'info'),
    );
    this.log.skip('broken line');
  }
}

/** The lines that are not blank, trimmed. */
export function* linesOf(text: string, from: number): Generator<Span> {
  const separator = lineEndOf(text);
  for (let start = from; start < text.length;) {
    const lineEnd = text.indexOf(separator, start);
    const end = lineEnd < 0 ? text.length : lineEnd;
    const line = trim(text, { start, end });
    if (line.end > line.start) yield line;
    start = end + 1;
  }
}

const lineEndOf = (text: string) => (text.includes('\n') ? '\n' : '\r');

export function recordAt(source: Raw, line: Span): Json | undefined {
  const value = parseOrSkip(source.text.slice(line.start, line.end));
  if (typeof value !== 'object' || value === null || isDeeperThan(MAX_NESTING, value)) return undefined;
  return new Json(value, new WrittenPlace(source, line));
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => isDeeperThan(levels - 1, member));
}
