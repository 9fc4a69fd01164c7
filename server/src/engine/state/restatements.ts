import type { Sentence } from '../documents/document';
import { framesOf } from '../text/frames';
import { DIALOGUE } from '../text/instructions/dialogue';
import { areOpposites } from '../text/lexicon';
import { perProse } from '../text/prose';
import { overlaps, slice, type Span } from '../text/span';
import { stanceOf } from '../text/stance';
import { areComparable, differ, isIn, isQuantity, type Value } from './values';

export interface Restatement {
  readonly outcome: 'value' | 'polarity';
  readonly earlier: Sentence;
  readonly later: Sentence;
  /** Spans in each sentence's Prose. */
  readonly first: Span;
  readonly second: Span;
}

/** A clause with one figure or date, or with none. */
interface Stated extends Span {
  readonly value?: Value;
  readonly isNegative: boolean;
  /** The keys before the value or the verb, and all of them. */
  readonly lead: readonly string[];
  readonly keys: readonly string[];
}

interface Entry {
  readonly sentence: Sentence;
  readonly stated: Stated;
}

/** The latest statements under each key. `restatements` adds to it. */
export type StatedSoFar = Map<string, Entry[]>;

const MIN_SHARED = 2;
const MAX_RIVALS = 8;

/**
 * What a later turn states differently. People restate a thing in new words from one turn to the next, so this asks less
 * likeness than a comparison within one text does: only that the two clauses do not name different things.
 */
export function restatements(sentences: readonly Sentence[], index: StatedSoFar): Restatement[] {
  const changed: Restatement[] = [];
  for (const sentence of sentences) {
    for (const stated of sentence.cell || sentence.block.kind === 'heading' ? [] : statedIn(sentence.prose)) {
      const later = { sentence, stated };
      const rivals = [...new Set(stated.keys.flatMap((key) => index.get(key)?.slice(-MAX_RIVALS) ?? []))]
        .filter((earlier) => earlier.sentence.turn !== sentence.turn)
        .map((earlier) => ({ earlier, clashes: clash(earlier, later) }))
        .filter(({ clashes }) => clashes !== undefined);
      const earlier = rivals.every(({ clashes }) => clashes) ? rivals[0]?.earlier : undefined;
      if (earlier) {
        const [first, second] = [earlier.stated.value ?? earlier.stated, stated.value ?? stated];
        changed.push({
          earlier: earlier.sentence,
          later: sentence,
          first,
          second,
          outcome: stated.value ? 'value' : 'polarity',
        });
      }
      for (const key of stated.keys) {
        if (!index.has(key)) index.set(key, []);
        index.get(key)?.push(later);
      }
    }
  }
  return changed;
}

const statedIn = perProse((prose): Stated[] => {
  const frames = framesOf(prose);
  if (
    stanceOf(prose) === 'question' ||
    DIALOGUE.RUNNING_VALUE.test(prose.folded) ||
    DIALOGUE.SUPPOSES.test(prose.folded)
  )
    return [];
  return frames.flatMap(
    ({ start, end, quantities, moments, content, negation, negations, modality, predicate, isConditional }) => {
      const [value, another] = [...quantities.filter(({ role }) => role === 'amount'), ...moments];
      if (another || isConditional || (value && negation) || modality?.value === 'possible') return [];
      if (negations.length && !negation) return [];
      if (DIALOGUE.NOT_A_STATEMENT.test(prose.folded.slice(start, end))) return [];
      const terms = content.filter((term) => term.kind !== 'number' && !(value && overlaps(term, value)));
      const keysFrom = (some: typeof terms) => [...new Set(some.map(({ key }) => key))];
      const lead = keysFrom(terms.filter((term) => term.end <= (value ?? predicate ?? term).start));
      return { start, end, value, isNegative: !!negation, keys: keysFrom(terms), lead };
    },
  );
});

/** `undefined` where the two speak of different things. */
function clash(earlier: Entry, later: Entry): boolean | undefined {
  const [a, b] = [earlier.stated, later.stated];
  const lacking = (keys: readonly string[], { sentence }: Entry) => keys.filter((key) => !isIn(key, sentence.prose));
  const [onlyA, onlyB] = [lacking(a.keys, later), lacking(b.keys, earlier)];
  const shared = b.keys.length - onlyB.length;
  // "Standard shipping" and "express shipping" each have a word of their own.
  const isContrast = lacking(a.lead, later).length > 0 && lacking(b.lead, earlier).length > 0;
  if (shared < MIN_SHARED || isContrast || lacking(b.lead.slice(0, 1), earlier).length) return undefined;
  const [fewer, more] = [Math.min(onlyA.length, onlyB.length), Math.max(onlyA.length, onlyB.length)];
  if (a.value && b.value) {
    const isAlike = b.lead.length > 0 && more <= shared && (!fewer || shared > fewer + more);
    return isAlike && areComparable(a.value, b.value) ? differ(a.value, b.value) : undefined;
  }
  const isPriced = ({ value }: Stated) => !!value && isQuantity(value) && value.value > 0;
  const isFree = ({ stated, sentence }: Entry) =>
    !stated.value && !stated.isNegative && DIALOGUE.FREE.test(slice(sentence.prose.folded, stated));
  const charges = ({ stated, sentence }: Entry) => isPriced(stated) && DIALOGUE.CHARGES.test(sentence.prose.folded);
  if ((isFree(earlier) && charges(later)) || (charges(earlier) && isFree(later))) return true;
  if (shared <= MIN_SHARED) return undefined;
  const isOpposite = onlyA.some((key) => onlyB.some((other) => areOpposites(key, other)));
  if (isOpposite) return !a.isNegative && !b.isNegative && fewer + more <= shared ? true : undefined;
  // A denial that adds a word of its own may deny only that.
  const denialAdds = (a.isNegative ? onlyA : onlyB).length > 0;
  return a.isNegative !== b.isNegative && !denialAdds && more <= shared ? true : undefined;
}
