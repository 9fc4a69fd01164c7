import { alignmentOf, type Pair } from '../../evidence/alignment';
import type { Claim } from '../../evidence/claims';
import { SentencePassage } from '../../evidence/passages';
import { contains, cover, type Span } from '../../text/span';
import { contentWordsOf, likeness, nearest, SYNONYM, type Word } from '../../text/words';

/** Words of a claim, and the other words that its passage has in their place. */
export interface Substitution {
  readonly pair: Pair;
  readonly ours: Span;
  readonly theirs: Span;
}

const LONGEST_RUN = 2;
/** A clause that keeps less of its passage is a retelling, in which another word is to be expected. */
const NEAR_COPY = 0.6;
const LEAST_SHARED = 2;
const NEAR_BEST = 0.1;

/** Where a claim copies its passage but for one thing: "recalled the tent" for "recalled the stove". */
export function substitutionIn(claim: Claim): Substitution | undefined {
  for (const pairs of alignmentOf(claim)) {
    const [best] = pairs;
    if (!best || best.backward < NEAR_COPY || !(best.passage instanceof SentencePassage)) continue;
    const rivals = pairs.filter(({ fit }) => fit >= best.fit - NEAR_BEST);
    const held = rivals.flatMap(({ passage }) => contentWordsOf(passage.prose));
    const found = substitutionOf(best, held);
    if (found) return found;
  }
  return undefined;
}

function substitutionOf(pair: Pair, held: readonly Word[]): Substitution | undefined {
  const [ours = [], theirs = []] = [pair.ours, pair.theirs].map(({ words }) => words.filter(({ isLight }) => !isLight));
  const own = ours.filter((word) => isMissing(word, held));
  if (ours.filter((word) => !isMissing(word, theirs)).length < LEAST_SHARED) return undefined;
  const isDropped = (word: Word) => isMissing(word, contentWordsOf(pair.ours.prose));
  const { subject } = pair.ours.frame;
  const isSubject = (word: Word) => subject !== undefined && contains(subject, word);
  for (const [at, before] of ours.entries()) {
    const run = own.includes(before) ? [] : runAfter(ours, at, (word) => own.includes(word));
    const anchor = theirs.findIndex((word) => likeness(word, before) >= SYNONYM);
    if (!run.length || anchor < 0 || own.some((word) => !run.includes(word) && !isSubject(word))) continue;
    const replaced = runAfter(theirs, anchor, isDropped);
    const [next, theirNext] = [ours[at + run.length + 1], theirs[anchor + replaced.length + 1]];
    const isSamePlace = next && theirNext ? likeness(next, theirNext) >= SYNONYM : next === theirNext;
    // Figures have their own rules, and a verb is the word that a faithful writer changes most.
    const isExempt = run.some(
      ({ kind, start }) => kind === 'number' || (kind === 'word' && start === pair.ours.frame.predicate?.start),
    );
    if (replaced.length && isSamePlace && !isExempt) return { pair, ours: spanOf(run), theirs: spanOf(replaced) };
  }
  return undefined;
}

const isMissing = (word: Word, among: readonly Word[]) => nearest(word, among).likeness < SYNONYM;

const spanOf = (words: readonly Span[]) => words.reduce(cover);

/** The words straight after the one at `at` that pass the test, unless there are too many. */
function runAfter(words: readonly Word[], at: number, passes: (word: Word) => boolean): Word[] {
  const following = words.slice(at + 1, at + 2 + LONGEST_RUN);
  const end = following.findIndex((word) => !passes(word));
  const run = end < 0 ? following : following.slice(0, end);
  return run.length > LONGEST_RUN ? [] : run;
}
