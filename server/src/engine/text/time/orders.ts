import * as en from '../en/time';
import { conceptsWithin } from '../fact-cues';
import { framesOf, wordingOf } from '../frames';
import { HAN_CHARACTER } from '../language';
import { plainOf } from '../literals';
import { Phrases, type Match } from '../phrases';
import { perProse, type Prose } from '../prose';
import { contains, trim, type Span } from '../span';
import * as zh from '../zh/time';
import type { Order } from './cues';
import { datesOf } from './dates';

/** "`event` happened before `reference`". Without a reference, it is what the sentence before told. */
export interface StatedOrder {
  readonly cue: Match<Order>;
  readonly event: Span;
  readonly reference?: Span;
  /** "Then" or "later": the reference is just what was told last, and is not named. */
  readonly isSequel?: boolean;
}

const PREPOSITIONS = new Phrases(en.ORDERS, zh.COMPARISONS);
const POSTPOSITIONS = new Phrases(zh.ORDERS);
const SEQUELS = new Phrases(en.SEQUELS, zh.SEQUELS);
const HAPPENINGS = Phrases.of(en.HAPPENINGS, zh.HAPPENINGS);
const ANY_ORDER = new RegExp([PREPOSITIONS, POSTPOSITIONS, SEQUELS].map(({ pattern }) => pattern).join('|'));
const FULL_STOP = /[.。]/;
const MAX_LENGTH = 600;
/** 在 opens the phrase that 之前 closes. */
const PHRASE_OPENER = '在';

export const orderAt = (folded: string, offset: number): Match<Order> | undefined =>
  PREPOSITIONS.startingAt(folded, offset);

export const orderBefore = (folded: string, offset: number): Order | undefined =>
  PREPOSITIONS.endingAt(folded, offset)?.value;

export const ordersOf = perProse((prose): StatedOrder[] => {
  if (prose.text.length > MAX_LENGTH || !ANY_ORDER.test(prose.folded)) return [];
  const text = wordingOf(prose);
  const { end } = prose.whole;
  const frames = framesOf(prose);
  if (frames.some(({ isConditional }) => isConditional)) return [];
  return frames.flatMap((frame, index): StatedOrder[] => {
    if (frame.negation) return [];
    const sequel = SEQUELS.startingAt(text, frame.start);
    if (sequel) {
      const reference = index ? { start: 0, end: frame.start } : undefined;
      return [{ cue: sequel, event: { start: sequel.end, end }, reference, isSequel: true }];
    }
    const preposition = PREPOSITIONS.find(text, frame);
    const cue = preposition ?? (HAN_CHARACTER.test(text) ? POSTPOSITIONS.find(text, frame) : undefined);
    if (!cue) return [];
    const opener = text.lastIndexOf(PHRASE_OPENER, cue.start);
    const reference = trim(
      text,
      preposition
        ? { start: cue.end, end: frame.end - Number(FULL_STOP.test(text.charAt(frame.end - 1))) }
        : { start: Math.max(frame.start, opener), end: cue.start },
    );
    // "Before 3 May" sets a limit; it dates no second event.
    if (!eventKeysOf(prose, reference).length) return [];
    const head = { start: 0, end: Math.min(cue.start, reference.start) };
    const tail = { start: preposition ? frame.end : cue.end, end };
    const isDated = (span: Span) => datesOf(prose).some((date) => contains(span, date));
    const isInHead = isDated(head) || (!isDated(tail) && eventKeysOf(prose, head).length > 0);
    return [{ cue, event: isInHead ? head : tail, reference }];
  });
});

/** The words that name an event, without its date and without verbs such as "took place". */
export function eventKeysOf(prose: Prose, span: Span): string[] {
  const idle = [...HAPPENINGS.findAll(plainOf(prose), span), ...datesOf(prose)];
  return conceptsWithin(prose, span)
    .filter((concept) => !idle.some((word) => contains(word, concept)))
    .map(({ key, sign = '' }) => key + sign);
}
