import { blankOut, literalsOf } from '../literals';
import { namesOf } from '../names';
import type { Prose } from '../prose';
import { overlaps } from '../span';
import { contentWordsOf } from '../words';

const MOST_WORDS = 8;
/** The MediaWiki API refuses a longer search. */
const LONGEST_SEARCH = 300;
const NOT_IN_A_WORD = /[^\p{L}\p{N}\p{M}]+/u;

/**
 * What to search for, the most telling first. Figures are left out: a wrong one would hide the page that corrects it.
 * A claim that names nothing takes its subject from the nearest of `leads` that does.
 */
export function searchWordsOf(prose: Prose, leads: readonly Prose[]): string {
  const namesIn = (text: Prose) => namesOf(text).filter(({ isSure }) => isSure);
  const readable = (text: Prose) => blankOut(text.text, literalsOf(text));
  const subject = [prose, ...leads].find((text) => namesIn(text).length) ?? prose;
  const names = namesIn(subject).map(({ start, end }) => readable(subject).slice(start, end));
  const others = contentWordsOf(prose)
    .filter((word) => word.kind !== 'number' && !word.isLight && !namesIn(prose).some((name) => overlaps(name, word)))
    .map(({ start, end }) => readable(prose).slice(start, end))
    .filter((word) => word.length > 1);
  return [...new Set(plainWords([...names, ...others].join(' ')))].slice(0, MOST_WORDS).join(' ');
}

/** Search engines take signs, and words in capitals such as OR, for operators. */
export const plainWords = (text: string): string[] =>
  text.slice(0, LONGEST_SEARCH).toLowerCase().split(NOT_IN_A_WORD).filter(Boolean);
