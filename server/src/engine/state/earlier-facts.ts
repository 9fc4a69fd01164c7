import type { Sentence } from '../documents/document';
import { factsOf, type Fact } from './facts';

/** Under one key, the first sentence and the latest ones are kept. */
const MOST_KEPT = 6;

/** The sentences of earlier replies, filed so that a new reply meets only those that may speak of the same things. */
export class EarlierFacts {
  private readonly shelves = new Map<string, Sentence[]>();
  private readonly order = new Map<Sentence, number>();

  /** Returns the rivals of `sentences`, in the order they were said, and then files `sentences` too. */
  meet(sentences: readonly Sentence[]): Sentence[] {
    const facts = sentences.flatMap((sentence) => factsOf(sentence.prose).map((fact) => ({ sentence, fact })));
    const rivals = new Set(
      facts.flatMap(({ fact }) => keysOf(fact, 'of', 'all').flatMap((key) => this.shelves.get(key) ?? [])),
    );
    for (const { sentence, fact } of facts) {
      if (!this.order.has(sentence)) this.order.set(sentence, this.order.size);
      for (const key of keysOf(fact, 'all', 'of')) {
        const shelf = this.shelves.get(key) ?? [];
        this.shelves.set(key, shelf);
        if (shelf.push(sentence) > MOST_KEPT) shelf.splice(1, 1);
      }
    }
    return [...rivals].sort((a, b) => (this.order.get(a) ?? 0) - (this.order.get(b) ?? 0));
  }
}

/** A sweeping fact looks on the shelf where particular cases are filed, and they look on its own. */
const keysOf = ({ signature, reach, head, topic }: Fact, ofSweeping: string, ofCase: string): string[] => [
  signature,
  ...(reach === 'all' ? [`${ofSweeping}:${head}`] : []),
  ...Array.from(topic, (key) => `${ofCase}:${key}`),
];
