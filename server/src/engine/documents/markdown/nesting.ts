import { MAX_NESTING } from '../../text/nesting';

const CONTAINER = String.raw`(?:>|[-*+][ \t]|\d{1,9}[.)][ \t])`;
/** Markdown nests by markers in a row, or by an indent of two spaces or a tab a level. */
const NESTS_TOO_DEEP = new RegExp(
  `^\uFEFF?(?:(?:[ \t]{0,4}${CONTAINER}){${MAX_NESTING + 1}}|(?: {${2 * MAX_NESTING},}|\t{${MAX_NESTING},})${CONTAINER})`,
  'm',
);

/** The parser would overflow the stack on such text. */
export const markdownNestsTooDeep = (text: string): boolean => NESTS_TOO_DEEP.test(text);
