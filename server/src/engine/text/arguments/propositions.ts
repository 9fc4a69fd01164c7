import * as en from '../en/arguments';
import { conceptsWithin, type Concept } from '../fact-cues';
import { NEGATIONS, wordingOf } from '../frames';
import { plainOf } from '../literals';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { contains, type Span } from '../span';
import * as zh from '../zh/arguments';
import { argumentCuesOf } from './cues';
import { inferencesOf } from './inferences';

/** A simple statement or a class of things, as the ideas that it names and whether it denies them. */
export interface Proposition {
  readonly concepts: readonly Concept[];
  readonly isNegative: boolean;
  /** As written. */
  readonly text: string;
  readonly hasFigures: boolean;
}

const IDLE = Phrases.of(en.IDLE_WORDS, zh.IDLE_WORDS);

const negationsOf = perProse((prose) => NEGATIONS.findAll(wordingOf(prose)));

const idleWordsOf = perProse((prose): Span[] => [
  ...IDLE.findAll(plainOf(prose)),
  ...negationsOf(prose),
  ...inferencesOf(prose).map(({ cue }) => cue),
  ...argumentCuesOf(prose).filter(({ value }) => value === 'hedge'),
]);

export function propositionIn(prose: Prose, span: Span): Proposition {
  const idle = idleWordsOf(prose);
  const negations = negationsOf(prose).filter((negation) => contains(span, negation) && negation.value !== 'local');
  const figures = quantitiesOf(prose).filter((figure) => contains(span, figure));
  const words = conceptsWithin(prose, span).filter((concept) => !idle.some((word) => contains(word, concept)));
  return {
    concepts: [...words, ...figures.map(({ start, end, value }) => ({ start, end, key: `${value}#`, weight: 1 }))],
    isNegative: negations.length % 2 === 1,
    text: prose.slice(span).trim(),
    hasFigures: figures.length > 0,
  };
}

export const negated = (proposition: Proposition): Proposition => ({
  ...proposition,
  isNegative: !proposition.isNegative,
});

/** Stems that start alike for this long are one word: "trust" and "trustworthy". */
const SHARED_STEM = 5;

const isSameKey = (a: string, b: string) =>
  a === b || (Math.min(a.length, b.length) >= SHARED_STEM && (a.startsWith(b) || b.startsWith(a)));

const counterpartOf = ({ key }: Concept, among: readonly Concept[]): Concept | undefined =>
  among.find((other) => isSameKey(key, other.key));

export const weightOf = (concepts: readonly Concept[]): number => concepts.reduce((sum, { weight }) => sum + weight, 0);

export const notAmong = (concepts: readonly Concept[], others: readonly Concept[]): Concept[] =>
  concepts.filter((concept) => !counterpartOf(concept, others));

/** How much of `part` is named in `whole`, 0 to 1. */
export const shareOf = (part: readonly Concept[], whole: readonly Concept[]): number =>
  part.length ? 1 - weightOf(notAmong(part, whole)) / weightOf(part) : 0;

/** Whether one says the reverse of the other: by a negation or by an opposite word, but not by both. */
export function areReversed(a: Proposition, b: Proposition): boolean {
  const flips = a.concepts.filter(
    (concept) => (counterpartOf(concept, b.concepts)?.sign ?? concept.sign) !== concept.sign,
  );
  return (a.isNegative !== b.isNegative) !== (flips.length % 2 === 1);
}
