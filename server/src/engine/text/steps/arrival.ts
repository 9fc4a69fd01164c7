// Where a step ends in text that is still arriving.
import { ENDING_MARK, OPENING_MARK } from './marks';

const BOUNDARY = /[.!?。！？\n\]】]/;
/** Half a word, a number or a bracket: what it becomes decides whether a new step has begun. */
const UNFINISHED = /(?:[[【][^\]】\n]{0,16}|\n[ \t]{0,8}\d{1,3}[.)]?|[A-Za-z\d]{1,40})$/;
const LONGEST_UNFINISHED = 40;
const CLOSING_MARKUP = String.raw`(?:[*_]{1,3}|\]\([^)\s]{0,2000}\)|[ \t]{0,80}\|)`;
const TAIL = new RegExp(String.raw`^${CLOSING_MARKUP}{0,4}(\s{0,8}\*{0,2}${ENDING_MARK}\*{0,2})?`, 'i');
const LINE_END = /^[ \t]*\r?\n/;
const BLANK_LINE = /^[ \t]*\r?\n[ \t]*\r?\n/;
const OPEN_THOUGHT = /^\s*<think(?:ing)?>(?:[^]*?<\/think(?:ing)?>|[^]*)/i;

const LEAD = new RegExp(String.raw`^\s*(?:(?:#{1,6}|[-*+>]|\d{1,3}[.)]) +)*(?:(\*\*|)${OPENING_MARK}\1\s*)?`, 'i');
const END = new RegExp(String.raw`\s{0,8}\*{0,2}${ENDING_MARK}\*{0,2}$`, 'i');

export const mayEndStep = (text: string): boolean => BOUNDARY.test(text);

/** The text without a last few characters that cannot be read yet. */
export function settledPartOf(text: string): string {
  const unfinished = UNFINISHED.exec(text.slice(-LONGEST_UNFINISHED))?.[0] ?? '';
  return text.slice(0, text.length - unfinished.length);
}

/** A reply from where its reasoning ends. Unlike a whole reply, it keeps its last spaces. */
export const afterThoughts = (reply: string): string => reply.replace(OPEN_THOUGHT, '').trimStart();

/** What closes the step whose words end at `end`: its own markup, which moves the end, and what comes after that. */
export function closingAt(text: string, end: number): { end: number; by?: 'mark' | 'blank line' | 'line end' } {
  const [tail = '', mark] = TAIL.exec(text.slice(end)) ?? [];
  const rest = text.slice(end + tail.length);
  const by = mark ? 'mark' : BLANK_LINE.test(rest) ? 'blank line' : LINE_END.test(rest) ? 'line end' : undefined;
  return { end: end + tail.length, by };
}

/** A step's words apart from the spaces, bullet and marks around them. */
export function framed(step: string): { lead: string; words: string; end: string } {
  const lead = LEAD.exec(step)?.[0] ?? '';
  const rest = step.slice(lead.length).trimEnd();
  const end = END.exec(rest)?.[0] ?? '';
  return { lead, words: rest.slice(0, rest.length - end.length), end };
}
