import { mask } from '../instructions/wording';
import { shift, type Span } from '../span';

const OPENS_AS_JSON = /^\s*(?:\{\s*(?:["'}]|\w+\s*:)|\[\s*[{"])/;
const STRING = /"(?:[^"\\\n]|\\.){0,5000}"|'[^'\n]{0,500}'/g;
const TO_FILL_IN = /\{\{|\$\{|<[^<>\n]{1,80}>|\.\.\.|…/;
/** A comment, a union, or a word where a value belongs: `"age": number`. */
const NOTATION =
  /\/[/*]|[|#?<]|\.\.\.|…|\{\{|\$\{|[:[]\s*(?!true|false|null|True|False|None)[A-Za-z\u3400-\u9fff]|\d\s*-\s*\d|(?:true|false) ?(?:\/|or)/;
const BRACKETED_NAME = /^[^\w\n]{0,200}\[[^[\]"\n]{1,80}\][^\w\n]{0,200}$|: ?\[[A-Za-z\u3400-\u9fff][^[\]"\n]{0,80}\]/m;
const OPENING_LINE = /(?<=^[ \t>]{0,20}(?:[^\n:：{[]{1,40}[:：][* ]{0,3}`?)?)[{[]/gm;
const BRACKET = /[{}[\]]|\n[ \t]*(?:\r?\n|```)/g;
const LONGEST = 20_000;

export const opensAsJson = (text: string): boolean => OPENS_AS_JSON.test(text);

/** Whether a sample shows a form to fill in, and so is not meant to be taken as it stands. */
export function isSketch(text: string): boolean {
  if (!opensAsJson(text)) return TO_FILL_IN.test(text) || BRACKETED_NAME.test(text);
  return NOTATION.test(withoutStrings(text));
}

/** Whether any value of a structured sample is only a stand-in: `"<title>"`. */
export const hasStandIns = (text: string): boolean => TO_FILL_IN.test(text);

/** The stretches of a text that open a line, or follow a label, as a JSON object or list. */
export function jsonStretchesIn(text: string): Span[] {
  const stretches: Span[] = [];
  for (const { index: start } of text.matchAll(OPENING_LINE)) {
    if (start < (stretches.at(-1)?.end ?? 0) || !opensAsJson(text.slice(start, start + 100))) continue;
    stretches.push(shift({ start: 0, end: lengthOfValue(text.slice(start, start + LONGEST)) }, start));
  }
  return stretches;
}

/** To the bracket that closes the first, or else to the end of the paragraph or fence. */
function lengthOfValue(text: string): number {
  let depth = 0;
  for (const { 0: mark, index } of withoutStrings(text).matchAll(BRACKET)) {
    if (mark.endsWith('`') || (mark.length > 1 && !text.includes('\n```'))) return index;
    if (mark.length === 1 && (depth += '{['.includes(mark) ? 1 : -1) === 0) return index + 1;
  }
  return text.trimEnd().length;
}

const withoutStrings = (text: string): string =>
  mask(
    text,
    Array.from(text.matchAll(STRING), (hit) => ({ start: hit.index, end: hit.index + hit[0].length })),
  );
