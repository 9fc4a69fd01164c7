import * as en from './en/frames';
import {
  framesOf,
  MODALS,
  QUANTIFIERS,
  wordingOf,
  type Frame,
  type Modality,
  type Negation,
  type Quantifier,
} from './frames';
import { Phrases, type Match } from './phrases';
import { perProse, type Prose } from './prose';
import { contains, cover, overlaps, slice, type Span } from './span';
import { contentWordsOf, type Word } from './words';
import * as zh from './zh/frames';

/** A clause as it is compared with another: its words, and the cues that bear on them. */
export interface Proposition extends Span {
  readonly prose: Prose;
  readonly frame: Frame;
  /** Without the words of its cues. */
  readonly words: readonly Word[];
  readonly negations: readonly Cue<Negation>[];
  readonly modals: readonly Cue<Modality>[];
  readonly quantifiers: readonly Cue<Quantifier>[];
}

export interface Cue<T> extends Match<T> {
  /** The word that it bears on: the next one, or at the end of a clause the one before. */
  readonly focus?: Word;
}

const LIMITS = Phrases.of(en.LIMITS, zh.LIMITS);
const SIDES = new Phrases(en.SIDES, zh.SIDES);
const SOFT_NEGATIONS = Phrases.of(en.SOFT_NEGATIONS, zh.SOFT_NEGATIONS);
const SOFT_HEDGES = Phrases.of(en.SOFT_HEDGES, zh.SOFT_HEDGES);

export const propositionsOf = perProse((prose): Proposition[] => {
  const groups: [Frame, ...Frame[]][] = [];
  for (const frame of framesOf(prose)) {
    const group = groups.at(-1);
    if (group && continues(group[0], frame, prose)) group.push(frame);
    else groups.push([frame]);
  }
  return groups.map((frames) => propositionOf(prose, frames));
});

/** The answer after a label ("Parking: no"), and the rest of a negated list ("no fees, forms or queues"). */
function continues(first: Frame, next: Frame, prose: Prose): boolean {
  const isAnswer = first.end + 2 >= next.start && ':：'.includes(prose.text.charAt(first.end));
  if (!next.content.length) return isAnswer;
  if (next.predicate && next.terms[0]?.kind !== 'han') return false;
  const isLabelled = isAnswer && !first.predicate;
  const isListed = first.negation !== undefined && prose.text[next.start - 2] === ',' && next.terms[0]?.kind !== 'han';
  return (
    isLabelled ||
    (isListed &&
      !next.negations.length &&
      next.content.length <= LIST_ITEM_WORDS &&
      !limitsOf(prose).some((limit) => contains(next, limit)))
  );
}

const LIST_ITEM_WORDS = 4;

function propositionOf(prose: Prose, frames: readonly [Frame, ...Frame[]]): Proposition {
  const [frame] = frames;
  const span = cover(frame, frames.at(-1) ?? frame);
  const negations = frames.flatMap((part) => part.negations);
  const modals = MODALS.findAll(wordingOf(prose), span);
  const quantifiers = QUANTIFIERS.findAll(wordingOf(prose), span);
  const words = contentWordsOf(prose).filter((word) => contains(span, word));
  const focused = <T>(cue: Match<T>): Cue<T> => {
    const others = words.filter((word) => !overlaps(word, cue));
    return { ...cue, focus: others.find(({ start }) => start >= cue.end) ?? others.at(-1) };
  };
  return {
    ...span,
    prose,
    frame,
    words,
    negations: negations.map(focused),
    modals: modals.map(focused),
    quantifiers: quantifiers.map(focused),
  };
}

/** "Only", "unless" and the like. */
export const limitsOf = perProse((prose): Span[] => LIMITS.findAll(wordingOf(prose)));

export const sidesOf = (proposition: Proposition): string[] =>
  SIDES.findAll(proposition.prose.folded, proposition).map(({ value }) => value);

export const isSoftlyNegated = (proposition: Proposition): boolean =>
  SOFT_NEGATIONS.findAll(proposition.prose.folded, proposition).some(
    (word) => !proposition.modals.some((modal) => overlaps(modal, word)),
  );

export const softHedgesIn = (prose: Prose): string[] =>
  SOFT_HEDGES.findAll(wordingOf(prose)).map((hedge) => slice(prose.folded, hedge));

export const isQuestion = ({ text }: Prose): boolean => '?？'.includes(text.slice(-1));

/** "To align" states an aim, not a fact. */
export const isInfinitive = ({ prose }: Proposition, word: Span): boolean =>
  prose.folded.endsWith(en.INFINITIVE, word.start);

/** Whether the clause itself has an "only": "may only be used indoors" is a duty. */
export const isLimited = (clause: Proposition): boolean =>
  limitsOf(clause.prose).some((limit) => contains(clause, limit));

const CHOICES = Phrases.of(en.CHOICES, zh.CHOICES);

/** "Can" and "should" often retell a duty; "optional" and "encouraged to" never do. */
export const isChoice = ({ prose }: Proposition, modal: Span): boolean =>
  CHOICES.find(prose.folded, modal) !== undefined;

const OUT_OF = new RegExp(`^ (?:${en.OUT_OF}) $`);

export const isPartOf = (prose: Prose, part: Span, whole: Span): boolean =>
  OUT_OF.test(prose.folded.slice(part.end, whole.start));

const RELATIVES = Phrases.of(en.RELATIVES);

/** "A door that won't lock" picks out a door, and states nothing. */
export const isInRelativeClause = ({ prose, start }: Proposition, cue: Span): boolean =>
  RELATIVES.findAll(prose.folded, { start: start + 1, end: cue.start }).some(
    ({ end }) => cue.start - end <= RELATIVE_REACH,
  );

const RELATIVE_REACH = 6;
