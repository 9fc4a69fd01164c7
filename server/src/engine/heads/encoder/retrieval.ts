import type { Claim } from '../../evidence/claims';
import { passagesOf, type Passage } from '../../evidence/passages';
import { sum } from '../../text/collections';
import type { Span } from '../../text/span';
import { propositionsOf } from '../../text/propositions';
import { keysOf } from '../../text/terms';
import { dot } from '../arithmetic';
import { whenAll } from '../meaning/measures';
import { hypothesisOf } from './hypothesis';
import type { Meanings } from './meanings';
import { vectorOf } from './readings';

/** Evidence of up to so many passages is searched whole, in a few seconds; of more, only what shares a word is. */
const [MOST_PASSAGES, BY_WORDS] = [600, 40];
/** Many claims can wait for the same passages, and each asks again at every keystroke. */
const ASKED_AT_ONCE = 50;
const [NEAREST, LEAST_SIMILARITY] = [3, 0.3];
const FEWEST_WORDS = 3;

/** The passages closest in meaning to a claim or to one of its clauses, best first. `undefined` while vectors are to come. */
export function passagesLike(claim: Claim, meanings: Meanings, at: Span): Map<Passage, number> | undefined {
  const clauses = propositionsOf(claim.prose).filter(({ words }) => words.length >= FEWEST_WORDS);
  const texts = [
    hypothesisOf(claim.prose),
    ...(clauses.length > 1 ? clauses.map((clause) => claim.prose.slice(clause)) : []),
  ];
  const own = whenAll(texts.map((text) => vectorOf(meanings, text, at)));
  const known: [Passage, Float32Array][] = [];
  let missing = 0;
  for (const passage of candidatesFor(claim)) {
    const vector = vectorOf(meanings, passage.text, at);
    if (vector) known.push([passage, vector]);
    else if (++missing === ASKED_AT_ONCE) break;
  }
  if (!own || missing) return undefined;
  const ranked = known
    .map(([passage, vector]) => [passage, Math.max(...own.map((ours) => dot(ours, vector)))] as const)
    .sort((a, b) => b[1] - a[1]);
  return new Map(ranked.slice(0, NEAREST).filter(([, closeness]) => closeness >= LEAST_SIMILARITY));
}

function candidatesFor({ evidence, prose }: Claim): Passage[] {
  const all = evidence.sources.map(passagesOf);
  if (sum(all.map(({ length }) => length)) <= MOST_PASSAGES) return all.flat();
  return evidence.search(keysOf(prose), BY_WORDS).map(({ passage }) => passage);
}
