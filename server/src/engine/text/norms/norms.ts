import { mask, quotationsIn } from '../instructions/wording';
import { HAN_CHARACTER } from '../language';
import { perProse, type Prose } from '../prose';
import { cover, slice, trim, type Span } from '../span';
import { confined, normsIn, type Norm } from './clause';
import { NORM } from './cues';
import { ASK, BEFORE, keysIn } from './keys';

/** The rules that a sentence sets, and how it ties in with those around it. */
export interface Reading {
  readonly norms: readonly Norm[];
  /** The case that the sentence opens with, which may go on to the sentences after it. */
  readonly condition: readonly string[];
  readonly hasException: boolean;
  /** It says that some rules go before others. */
  readonly overrides: boolean;
  readonly carriesOn: boolean;
  /** It says "here", as against the rest of the workspace. */
  readonly isLocal: boolean;
}

const LONGEST_SENTENCE = 1000;
const LONGEST_LABEL = 40;
const DIGITS_AROUND = /^\d[,:]\d$/;

export const readingOf = perProse((prose) => read(prose, false));

/** For an item under "Never:". */
export const readingAsBanOf = perProse((prose) => read(prose, true));

export const wordingOfRule = perProse((prose) => mask(prose.folded, quotationsIn(prose.text)));

function read(prose: Prose, isBanned: boolean): Reading {
  const text = prose.text.length > LONGEST_SENTENCE ? '' : wordingOfRule(prose);
  const norms: Norm[] = [];
  let condition: string[] = [];
  let isSoft = false;
  const segments = NORM.PAST.test(text) ? [] : segmentsOf(text);
  for (const [index, span] of segments.entries()) {
    const previous = segments[index - 1];
    const words = slice(text, span);
    const last = norms.at(-1);
    const isLabel = [':', '：'].includes(text.charAt(span.end)) && words.length <= LONGEST_LABEL && !isRule(words);
    if (NORM.REASON.test(words) || NORM.GENERAL_LABEL.test(words)) continue;
    // "Usually" softens what follows it, and "where possible" what went before.
    if (NORM.SOFT.test(words) && !isRule(words) && isCondition(words)) norms.pop();
    if ((isSoft ||= NORM.SOFT.test(words))) continue;
    if (isLabel || isCondition(words)) {
      const keys = keysIn(prose, span).map(({ key }) => key);
      // "If the user replies" is a case, though each of its words is a filler.
      const own = keys.length || NORM.ABSOLUTE.test(words) ? keys : [words];
      if (last && !isRule(text.slice(span.end + 1).trim())) norms[norms.length - 1] = confined(last, own);
      else condition = [...condition, ...own];
    } else if (last && NORM.INSTEAD.test(words)) {
      const refused = last.force === 'requires' ? normsIn(prose, text, span, true) : [];
      norms.push(...refused.filter(({ choices }) => choices.length).map((norm) => confined(norm, last.subject)));
    } else if (previous && waivesAsking(prose, text, span)) {
      const action = [...keysIn(prose, previous).map(({ key }) => key), BEFORE];
      norms.push(
        ...normsIn(prose, text, span, false).map((norm) => ({
          ...confined(norm, condition),
          ...cover(previous, span),
          keys: [ASK, ...action],
        })),
      );
    } else
      norms.push(...normsIn(prose, text, span, isBanned && span.start === 0).map((norm) => confined(norm, condition)));
  }
  return {
    norms,
    condition,
    hasException: NORM.EXCEPTION.test(text),
    overrides: NORM.OVERRIDES.test(text),
    carriesOn: NORM.CARRIES_ON.test(text),
    isLocal: NORM.LOCAL.test(text),
  };
}

function segmentsOf(text: string): Span[] {
  const breaks = NORM.BREAK.findAll(text).filter(({ start }) => !DIGITS_AROUND.test(text.slice(start - 1, start + 2)));
  return [{ end: 0 }, ...breaks]
    .map(({ end }, index) => trim(text, { start: end, end: Math.max(end, breaks[index]?.start ?? text.length) }))
    .filter(({ start, end }) => end > start);
}

/** In "commit at once, no need to ask", what need not be asked about stands in the clause before. */
const waivesAsking = (prose: Prose, text: string, span: Span): boolean =>
  normsIn(prose, text, span, false).some(({ force, keys }) => force === 'bans' && keys.join() === ASK);

const isRule = (words: string): boolean => NORM.ORDER.test(words) || NORM.BAN.test(words);

/** Chinese may put a case and its rule into one clause, and then marks the rule. */
function isCondition(words: string): boolean {
  const bound = NORM.BOUND_WORDS.find(words);
  if (!NORM.CONDITION.test(words) || bound?.start === 0) return false;
  return (
    !HAN_CHARACTER.test(words) ||
    NORM.SUPPOSES.test(words) ||
    !(bound ?? (NORM.MODAL.test(words) || NORM.BAN.test(words)))
  );
}
