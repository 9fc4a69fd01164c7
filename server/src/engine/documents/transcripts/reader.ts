import type { TextFile } from '../../text/reference';
import type { Document, Problem, Turn } from '../document';
import type { RecordFormat } from './format';
import { RECORD_FORMATS, TEXT_FORMATS } from './formats';
import { Json } from './json';
import { MAX_NESTING } from '../../text/nesting';
import { nestsTooDeep, syntaxErrorIn } from './json-syntax';
import { LineReader, linesOf, recordAt } from './lines';
import { Log } from './log';
import { problemAt } from '../problem';
import { at, RULE, say } from './problems';
import { rawAt } from './raw';

export const JSON_FILE = /\.(?:jsonl?|ndjson|traj)$/i;
const OPENS_AS_JSON = /^\s*(?:\{|\[\s*[[{])/;
const NAMES_A_SPEAKER = /"role"\s*:\s*"(?:user|assistant)"/i;
const HAS_CONTENT = /"content"\s*:/;
/** A log can open with a run of bookkeeping. */
const RECORDS_TRIED = 200;

export type Transcript = Pick<Document, 'format' | 'turns' | 'conversations' | 'skipped' | 'problems'>;

/** Reads successive versions of one transcript. */
export class TranscriptReader {
  private log?: Log;
  private lines?: LineReader;

  /** `undefined` for a file that is no transcript, unless it was declared to be one. */
  read(file: TextFile, start: number, isDeclared: boolean): Transcript | undefined {
    if (this.lines?.continuesIn(file)) return this.readLines(this.lines, file);
    this.lines = undefined;
    const body = rawAt(file.text.slice(start), start);
    const mayBeJson = JSON_FILE.test(file.path) || OPENS_AS_JSON.test(body.text);
    const read = mayBeJson ? this.readJson(file, start) : undefined;
    if (read) return read;

    const format = TEXT_FORMATS.find((candidate) => candidate.recognises(body.text));
    if (format) {
      format.read(body, (this.log = new Log(file, this.log)));
      return transcriptOf(format.id, this.log, []);
    }
    const problem =
      (mayBeJson && faultOf(body.text, start)) || (isDeclared && problemAt(at(start), RULE, say.unknown()));
    return problem ? { format: 'messages', turns: [], conversations: [], problems: [problem] } : undefined;
  }

  private readJson(file: TextFile, start: number): Transcript | undefined {
    const source = rawAt(file.text, 0);
    const [first, second] = linesOf(file.text, start);
    const opening = first && recordAt(source, first);
    const isByLine = opening && (second ?? !opening.isList);
    const whole = isByLine ? undefined : (opening ?? Json.parse(rawAt(file.text.slice(start), start)));
    if (whole) return this.readRecords(file, whole.isList ? whole.items : [whole]);

    const format = formatOf(recordsByLine(file.text, start));
    if (!format) return undefined;
    this.lines = new LineReader(format, file.path, start, this.log);
    return this.readLines(this.lines, file);
  }

  private readRecords(file: TextFile, records: readonly Json[]): Transcript | undefined {
    const opening = records.slice(0, RECORDS_TRIED);
    const format = RECORD_FORMATS.find((candidate) => opening.some((record) => candidate.recognises(record)));
    if (!format) return undefined;
    this.log = new Log(file, this.log);
    records.forEach(format.open(this.log));
    return transcriptOf(format.id, this.log, []);
  }

  private readLines(lines: LineReader, { text }: TextFile): Transcript {
    this.log = lines.log;
    return transcriptOf(lines.format.id, lines.log, lines.readOn(text));
  }
}

function transcriptOf(format: string, log: Log, problems: Problem[]): Transcript {
  log.settle();
  const { conversations, skipped } = log;
  const [only, other] = conversations;
  const turns: Turn[] = only && !other ? only.turns.slice() : conversations.flatMap(({ turns }) => turns);
  return { format, turns, conversations, skipped: new Map(skipped), problems };
}

function formatOf(records: Iterable<Json | undefined>): RecordFormat | undefined {
  let tried = 0;
  for (const record of records) {
    const format = record && RECORD_FORMATS.find((candidate) => candidate.recognises(record));
    if (format ?? ++tried === RECORDS_TRIED) return format;
  }
  return undefined;
}

/** An indented line is a piece of a larger value, and no record. */
function* recordsByLine(text: string, start: number): Generator<Json | undefined> {
  for (const line of linesOf(text, start)) {
    const isIndented = line.start > start && ' \t'.includes(text.charAt(line.start - 1));
    yield isIndented ? undefined : recordAt(rawAt(text, 0), line);
  }
}

/** Why JSON that looks like a conversation could not be read. */
function faultOf(text: string, start: number): Problem | undefined {
  if (!NAMES_A_SPEAKER.test(text) || !HAS_CONTENT.test(text)) return undefined;
  if (nestsTooDeep(text)) return problemAt(at(start), RULE, say.deep({ limit: MAX_NESTING }));
  const [first] = linesOf(text, 0);
  const error = first && !recordAt(rawAt(text, 0), first) ? syntaxErrorIn(text) : undefined;
  return error && problemAt({ span: { start: start + error.start, end: start + error.end } }, RULE, say.broken(error));
}
