import * as en from '../en/repository';
import { cuesOf } from '../instructions/cue';
import { mask } from '../instructions/wording';
import { literalsOf } from '../literals';
import { perProse, type Prose } from '../prose';
import { lastAtOrBefore, type Span } from '../span';
import * as zh from '../zh/repository';

export const PATH = cuesOf(en.PATH, zh.PATH);
export const STATEMENT = cuesOf(en.STATEMENT, zh.STATEMENT);
export const NAME = cuesOf(en.NAME, zh.NAME);

/** A code span, without its backticks. */
export interface Code extends Span {
  readonly text: string;
}

const CLAUSE_END = /[;；]/;
/** Cues lie close to what they speak of, and a bound keeps the search linear. */
const REACH = 160;

export const codeIn = perProse((prose): Code[] =>
  literalsOf(prose)
    .filter(({ kind }) => kind === 'code')
    .map(({ start, end }) => ({ start: start + 1, end: end - 1, text: prose.text.slice(start + 1, end - 1) })),
);

/** The folded sentence, with code and addresses masked. */
export const wordsAroundCode = perProse((prose) => mask(prose.folded, literalsOf(prose)));

/** The words of the same clause on either side of a span, or of the code that it lies in. */
export function sidesOf(prose: Prose, span: Span): { before: string; after: string } {
  const text = wordsAroundCode(prose);
  const literals = literalsOf(prose);
  const code = literals[lastAtOrBefore(literals, span.start, ({ start }) => start)];
  const { start, end } = code && span.end <= code.end ? code : span;
  return {
    before:
      text
        .slice(Math.max(0, start - REACH), start)
        .split(CLAUSE_END)
        .at(-1) ?? '',
    after: text.slice(end, end + REACH).split(CLAUSE_END)[0] ?? '',
  };
}

/** Whether the sentence names a command or version only to rule it out, or as a thing of another time or place. */
export function isDisowned(prose: Prose, span: Span): boolean {
  const { before, after } = sidesOf(prose, span);
  return (
    STATEMENT.DISOWNED_BEFORE.test(before) ||
    STATEMENT.DISOWNED_AFTER.test(after) ||
    PATH.ELSEWHERE.test(before + after)
  );
}
