import type { Sentence } from '../documents/document';
import { agrees } from '../text/agreement';
import { framesOf } from '../text/frames';
import { DIALOGUE } from '../text/instructions/dialogue';
import { areSynonyms } from '../text/lexicon';
import type { Moment } from '../text/moments';
import { perProse } from '../text/prose';
import { baseValue, type Quantity } from '../text/quantity';
import { overlaps, type Span } from '../text/span';
import { keysOf } from '../text/terms';

export interface ChangedFigure {
  readonly earlier: Sentence;
  readonly later: Sentence;
  /** Spans in each sentence's Prose. */
  readonly first: Span;
  readonly second: Span;
}

/** A clause with one figure or date. */
interface Stated {
  readonly value: Quantity | Moment;
  /** The keys before the value, and all of them. */
  readonly lead: readonly string[];
  readonly keys: readonly string[];
}

const MIN_SHARED = 2;
const MAX_RIVALS = 8;
const HEDGE_TOLERANCE = 0.1;
const CALENDAR = ['year', 'month', 'day', 'weekday', 'time'] as const;

/**
 * Figures that a later turn gives differently. People restate a thing in new words from one turn to the next, so this asks
 * less likeness than a comparison within one text does: only that neither clause names a thing that the other lacks.
 */
export function changedFigures(sentences: readonly Sentence[]): ChangedFigure[] {
  const changed: ChangedFigure[] = [];
  const index = new Map<string, { sentence: Sentence; stated: Stated }[]>();
  for (const later of sentences) {
    for (const stated of later.cell ? [] : statedIn(later.prose)) {
      const rivals = [...new Set(stated.keys.flatMap((key) => index.get(key)?.slice(-MAX_RIVALS) ?? []))]
        .filter(
          ({ sentence, stated: other }) => sentence.turn !== later.turn && areComparable(other.value, stated.value),
        )
        .filter(({ sentence, stated: other }) => isSameMatter(other, sentence, stated, later));
      const [rival] = rivals;
      if (rival && rivals.every(({ stated: other }) => differ(other.value, stated.value)))
        changed.push({ earlier: rival.sentence, later, first: rival.stated.value, second: stated.value });
      const entry = { sentence: later, stated };
      for (const key of stated.keys) {
        if (!index.has(key)) index.set(key, []);
        index.get(key)?.push(entry);
      }
    }
  }
  return changed;
}

const statedIn = perProse((prose): Stated[] => {
  const frames = framesOf(prose);
  if (frames.some(({ isConditional }) => isConditional) || DIALOGUE.RUNNING_VALUE.test(prose.folded)) return [];
  return frames.flatMap(({ quantities, moments, content, negation, modality }) => {
    const [value, another] = [...quantities.filter(({ role }) => role === 'amount'), ...moments];
    if (!value || another || negation || modality?.value === 'possible') return [];
    const terms = content.filter((term) => term.kind !== 'number' && !overlaps(term, value));
    const keysFrom = (some: typeof terms) => [...new Set(some.map(({ key }) => key))];
    return { value, keys: keysFrom(terms), lead: keysFrom(terms.filter(({ end }) => end <= value.start)) };
  });
});

function isSameMatter(a: Stated, first: Sentence, b: Stated, second: Sentence): boolean {
  const lacking = (keys: readonly string[], { prose }: Sentence) =>
    keys.filter((key) => ![...keysOf(prose)].some((other) => areSynonyms(key, other))).length;
  const [onlyA, onlyB] = [lacking(a.keys, second), lacking(b.keys, first)];
  const shared = b.keys.length - onlyB;
  // "Standard shipping" and "express shipping" each have a word of their own.
  const isContrast =
    (lacking(a.lead, second) > 0 && lacking(b.lead, first) > 0) || (onlyA > 0 && onlyB > 0 && shared <= onlyA + onlyB);
  return (
    shared >= MIN_SHARED &&
    !isContrast &&
    Math.max(onlyA, onlyB) <= shared &&
    b.lead.length > 0 &&
    lacking(b.lead.slice(0, 1), first) === 0
  );
}

const isQuantity = (value: Quantity | Moment): value is Quantity => 'numeral' in value;

function areComparable(a: Quantity | Moment, b: Quantity | Moment): boolean {
  if (isQuantity(a) && isQuantity(b)) return a.unit?.dimension === b.unit?.dimension;
  return !isQuantity(a) && !isQuantity(b) && CALENDAR.some((field) => a[field] !== undefined && b[field] !== undefined);
}

function differ(a: Quantity | Moment, b: Quantity | Moment): boolean {
  const allows = (figure: Quantity, other: Quantity) =>
    agrees(figure, baseValue(other) / (figure.unit?.factor ?? 1), HEDGE_TOLERANCE);
  if (isQuantity(a) && isQuantity(b)) return !allows(a, b) && !allows(b, a);
  return (
    !isQuantity(a) && !isQuantity(b) && CALENDAR.some((field) => (a[field] ?? b[field]) !== (b[field] ?? a[field]))
  );
}
