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
import type { Match } from './phrases';
import type { Prose } from './prose';
import { isLimited, startsWord } from './qualifiers';
import { scratchPerProse } from './scratch';
import { contains, cover, overlaps, type Span } from './span';
import { contentWordsOf, type Word } from './words';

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

const LIST_ITEM_WORDS = 4;

export const propositionsOf = scratchPerProse((prose): Proposition[] => {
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
  const isLabelled = isAnswer && !first.predicate && !first.negations.length;
  const isListed = first.negation !== undefined && prose.text[next.start - 2] === ',' && next.terms[0]?.kind !== 'han';
  return (
    isLabelled ||
    (isListed && !next.negations.length && next.content.length <= LIST_ITEM_WORDS && !isLimited({ ...next, prose }))
  );
}

function propositionOf(prose: Prose, frames: readonly [Frame, ...Frame[]]): Proposition {
  const [frame] = frames;
  const span = cover(frame, frames.at(-1) ?? frame);
  const isWord = (cue: Span) => startsWord(prose, cue);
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
    modals: modals.filter(isWord).map(focused),
    quantifiers: quantifiers.filter(isWord).map(focused),
  };
}
