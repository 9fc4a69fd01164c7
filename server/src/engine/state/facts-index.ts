import type { Sentence } from '../documents/document';
import { isShownAsWrong } from '../documents/examples';
import { trimScratch } from '../text/scratch';
import { factsOf, type Fact } from './facts';
import { compareFacts, type Comparison } from './facts-comparison';

interface Settled {
  readonly sentence: Sentence;
  readonly fact: Fact;
  /** The place of its sentence among those given. */
  readonly order: number;
}

/** `first` is in the earlier sentence's Prose, and `second` in the later one's. */
export interface ComparedPair extends Comparison {
  readonly earlier: Settled;
  readonly later: Settled;
}

/** Each fact meets this many others at most under one key, so that time stays linear however repetitive the text. */
const MAX_RIVALS = 6;
const MAX_SWEEPING = 40;

/**
 * Every two facts that speak of one thing, with how they compare. Facts with the same topic meet by its signature. A
 * sweeping statement is filed under one of its words, where each of its particular cases will look.
 */
export function comparedPairs(sentences: readonly Sentence[]): ComparedPair[] {
  if (sentences.length < 2) return [];
  const pairs: ComparedPair[] = [];
  const meet = (a: Settled, b: Settled) => {
    if (a.order === b.order) return;
    const [earlier, later] = a.order < b.order ? [a, b] : [b, a];
    const comparison = compareFacts(earlier.fact, later.fact);
    if (comparison && !isShownAsWrong(a.sentence) && !isShownAsWrong(b.sentence)) {
      pairs.push({ ...comparison, earlier, later });
    }
  };

  const all: Settled[] = [];
  const byTopic = new Map<string, Settled[]>();
  const sweeping = new Map<string, Settled[]>();
  sentences.forEach((sentence, order) => {
    if (sentence.block.kind !== 'paragraph' && sentence.block.kind !== 'item') return;
    trimScratch();
    for (const fact of factsOf(sentence.prose)) {
      const settled = { sentence, fact, order };
      all.push(settled);
      byTopic.get(fact.signature)?.forEach((rival) => meet(rival, settled));
      file(byTopic, fact.signature, settled, MAX_RIVALS);
      if (fact.reach === 'all') file(sweeping, fact.head, settled, MAX_SWEEPING);
    }
  });
  if (!sweeping.size) return pairs;
  for (const settled of all) {
    for (const key of settled.fact.topic) {
      const generals = sweeping.get(key);
      if (!generals) continue;
      for (const general of generals) if (general.fact.signature !== settled.fact.signature) meet(general, settled);
    }
  }
  return pairs;
}

/** A full shelf keeps its first entry, which is often a summary, and its latest ones. */
function file(index: Map<string, Settled[]>, key: string, settled: Settled, most: number): void {
  const shelf = index.get(key);
  if (!shelf) index.set(key, [settled]);
  else if (shelf.push(settled) > most) shelf.splice(1, 1);
}
