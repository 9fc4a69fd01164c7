import type { Negation } from './frames';
import { areOpposites } from './lexicon';
import type { Cue, Proposition } from './propositions';
import { overlaps } from './span';
import { likeness, SYNONYM, type Word } from './words';

/** How two clauses about one thing differ in saying yes or no. */
export interface Polarity {
  /** What negates each clause, leaving out a word that the other clause repeats or reverses. */
  readonly ours?: Cue<Negation>;
  readonly theirs?: Cue<Negation>;
  /** A word of ours, and its opposite in theirs. */
  readonly opposites?: readonly [Word, Word];
  /** One says yes where the other says no. "Not approved" and "rejected" both say no. */
  readonly isReversed: boolean;
}

export function polarityOf(ours: Proposition, theirs: Proposition): Polarity {
  const opposites = oppositesIn(ours, theirs);
  const [own, other] = [negationOf(ours, theirs, opposites?.[0]), negationOf(theirs, ours, opposites?.[1])];
  const flips = [own, other, opposites].filter(Boolean).length;
  // "Did not rise" and "did not fall" can both be true.
  return { ours: own, theirs: other, opposites, isReversed: flips === 1 };
}

const restates = (a: Word, b: Word) => likeness(a, b) >= SYNONYM && !areOpposites(a.key, b.key);

function oppositesIn(ours: Proposition, theirs: Proposition): [Word, Word] | undefined {
  const isRestated = (word: Word, { words }: Proposition) => words.some((other) => restates(word, other));
  for (const word of ours.words) {
    const opposite = theirs.words.find((other) => areOpposites(word.key, other.key));
    if (opposite && !isRestated(word, theirs) && !isRestated(opposite, ours)) return [word, opposite];
  }
  return undefined;
}

/** A plain and an implied negation cancel. A local one counts only where the other clause has its word bare. */
function negationOf(clause: Proposition, other: Proposition, reversed?: Word): Cue<Negation> | undefined {
  const isMirrored = (cue: Cue<Negation>) =>
    clause.frame.terms.some((term) => overlaps(term, cue) && other.words.some(({ key }) => key === term.key)) ||
    clause.words.some(
      (word) => overlaps(word, cue) && (word === reversed || other.words.some((theirs) => restates(word, theirs))),
    );
  const plain = clause.negations.find(({ value }) => value === 'plain');
  const implied = clause.negations.find((cue) => cue.value === 'implied' && !isMirrored(cue));
  const local = clause.negations.find(
    ({ value, focus }) => value === 'local' && focus && other.words.some((word) => likeness(focus, word) >= SYNONYM),
  );
  return plain && implied ? undefined : (plain ?? implied ?? local);
}
