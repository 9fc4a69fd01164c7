/** What the latest turn of a long log mostly depends on: its end, and what the agent was told before that. */
export interface Excerpt {
  readonly text: string;
  /** From here on, nothing is left out. */
  readonly tailStart: number;
}

/** The tail has at least this much of each, since one record can be a whole file or picture. */
const TAIL = { bytes: 128 * 1024, records: 40 };
const LINE_END = 0x0a;

const SPEAKERS = String.raw`user|system|developer|(?:user|system)\.message|queued_command`;
const TURNING_POINTS = String.raw`session_meta|session\.start|thread_rolled_back`;
/** Inside a string these quotes would be escaped, so only a record's own members match. */
const INSTRUCTS = new RegExp(String.raw`"(?:role|type)": ?"(?:${SPEAKERS}|${TURNING_POINTS})"`, 'g');
const ANSWERS_CALL = '"tool_use_id"';

const APART = ['claude-code', 'codex', 'copilot-events', 'cursor'];

/** Whether each line of the format stands by itself, so that an excerpt can be read. */
export const keepsRecordsApart = (format: string): boolean => APART.includes(format);

/** Finds the lines without decoding or parsing the others. `undefined` where little would be saved. */
export function excerptOf(log: Buffer): Excerpt | undefined {
  let cut = log.length;
  for (let records = 0; cut > 1 && (records < TAIL.records || log.length - cut < TAIL.bytes); records++)
    cut = log.lastIndexOf(LINE_END, cut - 2) + 1;
  if (cut < TAIL.bytes) return undefined;

  // One character a byte, so that its offsets are those of the log.
  const head = log.toString('latin1', 0, cut);
  const marks = new RegExp(INSTRUCTS);
  let told = '';
  for (let mark = marks.exec(head); mark; mark = marks.exec(head)) {
    const start = head.lastIndexOf('\n', mark.index) + 1;
    const end = (marks.lastIndex = head.indexOf('\n', mark.index) + 1);
    if (!head.slice(start, end).includes(ANSWERS_CALL)) told += log.toString('utf8', start, end);
  }
  return { text: told + log.toString('utf8', cut), tailStart: told.length };
}
