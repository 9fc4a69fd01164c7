import * as en from './en/frames';
import { wordingOf } from './frames';
import { HAN_CHARACTER } from './language';
import { Phrases } from './phrases';
import type { Proposition } from './propositions';
import type { Prose } from './prose';
import { scratchPerProse } from './scratch';
import { contains, overlaps, slice, type Span } from './span';
import { wordsOf } from './terms';
import * as zh from './zh/frames';

// What else in a clause decides whether it can hold beside another that seems to deny it.

const LIMITS = new Phrases<true>([
  [`${en.LIMITS}|${zh.LIMITS}`, true],
  [zh.NOT_LIMITS, null],
]);
const WISHES = new Phrases<true>([
  [`${en.WISHES}|${zh.WISHES}`, true],
  [zh.NOT_WISHES, null],
]);
const SIDES = new Phrases(en.SIDES, zh.SIDES);
const SOFT_NEGATIONS = Phrases.of(en.SOFT_NEGATIONS, zh.SOFT_NEGATIONS);
const SOFT_HEDGES = Phrases.of(en.SOFT_HEDGES, zh.SOFT_HEDGES);
const CHOICES = Phrases.of(en.CHOICES, zh.CHOICES);
const RELATIVES = Phrases.of(en.RELATIVES);
const PRONOUNS = Phrases.of(en.PRONOUNS, zh.PRONOUNS);
const OUT_OF = new RegExp(`^ (?:${en.OUT_OF}) $`);
const COMPARISONS = Phrases.of(en.COMPARISONS, zh.COMPARISONS);
const HINDRANCE = new RegExp(en.HINDRANCE);
const RELATIVE_REACH = 6;
const FRAGMENT_WORDS = 3;

/** "Only", "unless" and the like. */
const limitsOf = scratchPerProse((prose): Span[] => wordsIn(LIMITS, prose));

export function haveSameLimits(a: Prose, b: Prose): boolean {
  const [own, other] = [a, b].map((prose) =>
    limitsOf(prose)
      .map((limit) => slice(prose.folded, limit))
      .join(),
  );
  return own === other;
}

/** Whether the clause itself has an "only": "may only be used indoors" is a duty. */
export const isLimited = (clause: Pick<Proposition, 'prose' | 'start' | 'end'>): boolean =>
  limitsOf(clause.prose).some((limit) => contains(clause, limit));

export const sidesOf = (clause: Proposition): string[] =>
  SIDES.findAll(clause.prose.folded, clause).map(({ value }) => value);

export const isSoftlyNegated = (clause: Proposition): boolean =>
  HINDRANCE.test(slice(clause.prose.folded, clause)) ||
  wordsIn(SOFT_NEGATIONS, clause.prose, clause).some(
    (word) => ![...clause.modals, ...clause.negations].some((cue) => overlaps(cue, word)),
  );

/** "None is larger" denies the degree, not the thing. */
export const isComparison = (clause: Proposition): boolean => wordsIn(COMPARISONS, clause.prose, clause).length > 0;

/** A piece of a list or an aside, which states nothing alone. */
export const isFragment = ({ prose, frame, words, modals, start, end }: Proposition): boolean =>
  end - start < prose.text.length - 1 &&
  !modals.length &&
  words.length < FRAGMENT_WORDS &&
  words[0]?.kind === 'word' &&
  !frame.predicate;

export const softHedgesIn = (prose: Prose): string[] =>
  wordsIn(SOFT_HEDGES, prose).map((hedge) => slice(prose.folded, hedge));

/** "Can" and "should" often retell a duty; "optional" and "encouraged to" never do. */
export const isChoice = ({ prose }: Proposition, modal: Span): boolean =>
  CHOICES.find(prose.folded, modal) !== undefined;

/** "Could" tells of an ability as often as of a chance. */
export const isAbility = ({ prose }: Proposition, modal: Span): boolean => slice(prose.folded, modal) === en.ABILITY;

/** "Both dogs and people" counts nothing. */
export const isPairing = ({ prose, end }: Proposition, quantifier: Span): boolean =>
  slice(prose.folded, quantifier) === en.BOTH &&
  prose.folded.slice(quantifier.end, end).includes(` ${en.CONJUNCTION} `);

/** "To align" states an aim, not a fact. */
export const isInfinitive = ({ prose }: Proposition, word: Span): boolean =>
  prose.folded.endsWith(en.INFINITIVE, word.start);

/** "A door that won't lock" picks out a door, and states nothing. */
export const isInRelativeClause = ({ prose, start }: Proposition, cue: Span): boolean =>
  RELATIVES.findAll(prose.folded, { start: start + 1, end: cue.start }).some(
    ({ end }) => cue.start - end <= RELATIVE_REACH,
  );

/** "You" and "it" can stand for any subject. */
export const hasPronounSubject = ({ prose, start, end, words }: Proposition): boolean =>
  PRONOUNS.find(prose.folded, { start, end: words[0]?.start ?? end }) !== undefined;

export const isQuestion = ({ text }: Prose): boolean => '?？'.includes(text.slice(-1));

/** Whether two figures read "7 of the 12". */
export const isPartOf = (prose: Prose, part: Span, whole: Span): boolean =>
  OUT_OF.test(prose.folded.slice(part.end, whole.start));

/** A single Chinese character is a cue only where a word starts with it: the 除 of 解除 is none. */
export const startsWord = (prose: Prose, cue: Span): boolean =>
  cue.end - cue.start > 1 ||
  !HAN_CHARACTER.test(prose.slice(cue)) ||
  wordsOf(prose).some(({ start }) => start === cue.start);

const wordsIn = (phrases: Phrases<true>, prose: Prose, within?: Span): Span[] =>
  phrases.findAll(wordingOf(prose), within).filter((cue) => startsWord(prose, cue));

/** Whether the clause tells only what someone wants. */
export const isWish = (clause: Proposition): boolean => WISHES.find(clause.prose.folded, clause) !== undefined;
