import { framesOf, MODALS, QUANTIFIERS, wordingOf } from './frames';
import { HAN, HAN_CHARACTER } from './language';
import { areOpposites, lexemesOf, meaningsOf } from './lexicon';
import { blankOut } from './literals';
import { matchesIn } from './matches';
import type { Prose } from './prose';
import { scratchPerProse } from './scratch';
import { overlaps, type Span } from './span';
import { stem, wordsOf, type Term } from './terms';
import * as en from './en/frames';
import * as zh from './zh/frames';
import { STOP_CHARACTERS } from './zh/words';

/** A word of content. Unlike terms, Chinese words do not overlap, so each can be paired with one other. */
export interface Word extends Term {
  readonly meanings: readonly string[];
  /** A cue or a light verb, which a retelling may well drop. */
  readonly isLight: boolean;
}

const HAN_CONTENT = new RegExp(`(?:(?![${STOP_CHARACTERS}])[${HAN}])+`, 'g');
const GRAMMAR = new Set(zh.GRAMMAR_WORDS.split('|'));
const LIGHT = new Set([...en.LIGHT_WORDS.split(' ').map(stem), ...zh.LIGHT_WORDS.split(' ')]);

/** In order, without words of negation, modality and quantity, unless they say more: "rejected" stays. */
export const contentWordsOf = scratchPerProse((prose): Word[] => {
  const cues = [
    ...framesOf(prose).flatMap(({ negations }) => negations),
    ...MODALS.findAll(wordingOf(prose)),
    ...QUANTIFIERS.findAll(wordingOf(prose)),
  ].sort((a, b) => a.start - b.start);
  const isCue = (span: Span) => cues.some((cue) => overlaps(cue, span));
  const isPolar = ({ key }: Term) => meaningsOf(key).some((meaning) => '+-'.includes(meaning.charAt(0)));
  const lexemes = lexemesOf(prose).filter((term) =>
    isCue(term) ? isPolar(term) : term.kind !== 'han' || meaningsOf(term.key).length > 0,
  );
  const known = lexemes.filter((term, index) => (lexemes[index - 1]?.end ?? 0) <= term.start);
  const rest = HAN_CHARACTER.test(prose.text) ? hanWords(prose, [...cues, ...known]) : [];
  return [...known, ...rest]
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, key, kind }) => ({
      start,
      end,
      key,
      kind,
      meanings: meaningsOf(key),
      isLight: LIGHT.has(key) || isCue({ start, end }),
    }));
});

function hanWords(prose: Prose, taken: Span[]): Term[] {
  const text = blankOut(
    prose.folded,
    taken.sort((a, b) => a.start - b.start),
  );
  return wordsOf(prose).flatMap(({ start, end }) => {
    const word = text.slice(start, end);
    if (GRAMMAR.has(word)) return [];
    return matchesIn(word, HAN_CONTENT)
      .map(({ 0: key, index }): Term => {
        return { start: start + index, end: start + index + key.length, key, kind: 'han' };
      })
      .filter(({ key }) => !GRAMMAR.has(key));
  });
}

const SAME = 1;
export const SYNONYM = 0.85;
const RELATED = 0.5;
const SHARED_ROOT = 5;

/** How nearly two words are about the same thing, 0 to 1. Opposites are: they differ only in what they say of it. */
export function likeness(a: Word, b: Word): number {
  if (a.key === b.key) return SAME;
  const short = a.key.length <= b.key.length ? a.key : b.key;
  const long = short === a.key ? b.key : a.key;
  const haveMeanings = a.meanings.length > 0 && b.meanings.length > 0;
  if (haveMeanings && a.meanings.some((meaning) => b.meanings.includes(meaning))) return SYNONYM;
  if ((haveMeanings || (long.length > short.length && long.endsWith(short))) && areOpposites(a.key, b.key))
    return SYNONYM;
  if (a.kind !== b.kind || a.kind === 'number') return 0;
  if (a.kind === 'word') return short.length >= SHARED_ROOT && long.startsWith(short) ? SYNONYM : 0;
  if (long.includes(short)) return SYNONYM;
  for (const character of short) if (long.includes(character)) return RELATED;
  return 0;
}

/** The word most like `word`, and how like it is. */
export function nearest(word: Word, among: readonly Word[]): { word?: Word; likeness: number } {
  let best: { word?: Word; likeness: number } = { likeness: 0 };
  for (const other of among) {
    const value = likeness(word, other);
    if (value === SAME) return { word: other, likeness: value };
    if (value > best.likeness) best = { word: other, likeness: value };
  }
  return best;
}
