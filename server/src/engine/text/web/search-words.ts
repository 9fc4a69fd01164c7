import { blankOut, literalsOf } from '../literals';
import { namesOf } from '../names';
import { opensWithPronoun } from '../names/setting';
import type { Prose } from '../prose';
import { overlaps, slice, type Span } from '../span';
import { isStopWord, termsOf } from '../terms';
import { contentWordsOf } from '../words';

const MOST_WORDS = 8;
/** With fewer it is a label, such as "Further reading". */
const FEWEST_TERMS = 3;
/** The MediaWiki API refuses a longer search. */
const LONGEST_SEARCH = 300;
const NOT_IN_A_WORD = /[^\p{L}\p{N}\p{M}]+/u;

/**
 * What to search for, the most telling first. Figures are left out: a wrong one would hide the page that corrects it.
 * A claim that opens with a pronoun, or names nothing, takes its subject from the nearest of `leads` that names one.
 */
export function searchWordsOf(prose: Prose, leads: readonly Prose[]): string {
  if (termsOf(prose).length < FEWEST_TERMS) return '';
  const leansOnLead = opensWithPronoun(prose) || !namesOf(prose).length;
  const subject = leansOnLead ? (leads.map(namesIn).find((names) => names.length) ?? []) : [];
  const others = contentWordsOf(prose).filter(
    ({ kind, isLight, start, end }) => kind !== 'number' && !isLight && end - start > 1,
  );
  const named = namesOf(prose).filter(({ isSure }) => isSure);
  const rest = textsOf(
    prose,
    others.filter((word) => !named.some((name) => overlaps(name, word))),
  );
  const words = plainWords([...subject, ...namesIn(prose), ...rest].join(' ')).filter((word) => !isStopWord(word));
  return [...new Set(words)].slice(0, MOST_WORDS).join(' ');
}

const namesIn = (prose: Prose) =>
  textsOf(
    prose,
    namesOf(prose).filter(({ isSure }) => isSure),
  );

/** Code and addresses are never sent. */
function textsOf(prose: Prose, spans: readonly Span[]): string[] {
  const readable = blankOut(prose.text, literalsOf(prose));
  return spans.map((span) => slice(readable, span));
}

/** Search engines take signs, and words in capitals such as OR, for operators. */
export const plainWords = (text: string): string[] =>
  text.slice(0, LONGEST_SEARCH).toLowerCase().split(NOT_IN_A_WORD).filter(Boolean);
