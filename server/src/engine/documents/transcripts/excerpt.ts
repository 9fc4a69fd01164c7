import { mayBan, speaksOfReplies } from '../../text/actions/bans';
import { fold } from '../../text/prose';
import { isRecord, parseOrSkip } from './json';

/** What the latest turn of a long log mostly depends on: its end, and the standing instructions before that. */
export interface Excerpt {
  readonly text: string;
  /** From here on, nothing is left out. */
  readonly tailStart: number;
  /** The agent used tools in what is left out. */
  readonly lacksCalls: boolean;
}

/** The tail has at least this much of each, since one record can be a whole file or picture. */
const TAIL = { bytes: 64 * 1024, records: 40 };
/** So many prompts before the tail are kept whatever they say, since the latest request may be among them. */
const LAST_PROMPTS = 3;
const LINE_END = 0x0a;

// Inside a string these quotes would be escaped, so only a record's own members match.
const marked = (...kinds: string[]) => new RegExp(`"(?:role|type)": ?"(?:${kinds.join('|')})"`, 'g');
const SHAPING = ['session_meta', String.raw`session\.start`, 'thread_rolled_back'];
const SPEAKING = ['user', 'system', 'developer', String.raw`(?:user|system)\.message`, 'queued_command'];
const CALLING = ['tool_use', 'function_call', 'custom_tool_call', String.raw`tool\.execution_start`];
const ANSWERS_CALL = '"tool_use_id"';
/** The members that lead to a prompt's words. */
const HOLDERS = ['message', 'payload', 'data', 'attachment', 'prompt', 'content', 'text'];

/** Picks lines without decoding or parsing the others. `undefined` where little would be saved. */
export function excerptOf(log: Buffer): Excerpt | undefined {
  let cut = log.length;
  for (let records = 0; cut > 1 && (records < TAIL.records || log.length - cut < TAIL.bytes); records++)
    cut = log.lastIndexOf(LINE_END, cut - 2) + 1;
  if (cut < TAIL.bytes) return undefined;

  // One character a byte, so that its offsets are those of the log.
  const head = log.toString('latin1', 0, cut);
  const decoded = (line: Line) => log.toString('utf8', line.start, line.end);
  const lines = [...linesWith(marked(...SPEAKING, ...SHAPING), head)].filter(
    ({ text }) => !text.includes(ANSWERS_CALL),
  );
  const shapes = marked(...SHAPING);
  const kept = lines.filter(
    (line, index) => index >= lines.length - LAST_PROMPTS || line.text.search(shapes) >= 0 || mayStand(decoded(line)),
  );
  const told = kept.map(decoded).join('');
  return { text: told + log.toString('utf8', cut), tailStart: told.length, lacksCalls: marked(...CALLING).test(head) };
}

interface Line {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/** Every line of the text has a line end. */
function* linesWith(marks: RegExp, text: string): Generator<Line> {
  for (let mark = marks.exec(text); mark; mark = marks.exec(text)) {
    const start = text.lastIndexOf('\n', mark.index) + 1;
    const end = (marks.lastIndex = text.indexOf('\n', mark.index) + 1);
    yield { start, end, text: text.slice(start, end) };
  }
}

/** By the first tests of the readers of bans and of orders about replies. */
function mayStand(line: string): boolean {
  const words = fold(wordsIn(parseOrSkip(line)));
  return mayBan(words) || speaksOfReplies(words);
}

function wordsIn(value: unknown): string {
  if (typeof value === 'string') return value;
  const parts = Array.isArray(value) ? value : isRecord(value) ? HOLDERS.map((key) => value[key]) : [];
  return parts.map(wordsIn).join(' ');
}
