import { agrees } from '../text/agreement';
import { HAN_CHARACTER } from '../text/language';
import { areSynonyms } from '../text/lexicon';
import type { Moment } from '../text/moments';
import type { Prose } from '../text/prose';
import { baseValue, type Quantity } from '../text/quantity';
import { keysOf } from '../text/terms';

/** What a reply can give one way and later another. */
export type Value = Quantity | Moment;

const HEDGE_TOLERANCE = 0.1;
/** Bare numbers this many times apart count different things. */
const FARTHEST = 100;
const CALENDAR = ['year', 'month', 'day', 'weekday', 'time'] as const;

export const isQuantity = (value: Value): value is Quantity => 'numeral' in value;

export function areComparable(a: Value, b: Value): boolean {
  if (isQuantity(a) && isQuantity(b)) {
    const isFar = Math.max(a.value, b.value) > Math.min(a.value, b.value) * FARTHEST;
    return a.unit?.dimension === b.unit?.dimension && (!!a.unit || !isFar);
  }
  return !isQuantity(a) && !isQuantity(b) && CALENDAR.some((field) => a[field] !== undefined && b[field] !== undefined);
}

export function differ(a: Value, b: Value): boolean {
  const allows = (figure: Quantity, other: Quantity) =>
    agrees(figure, baseValue(other) / (figure.unit?.factor ?? 1), HEDGE_TOLERANCE);
  if (isQuantity(a) && isQuantity(b)) return !allows(a, b) && !allows(b, a);
  return (
    !isQuantity(a) && !isQuantity(b) && CALENDAR.some((field) => (a[field] ?? b[field]) !== (b[field] ?? a[field]))
  );
}

/** A pair of Chinese characters may straddle two words, so it is there when both characters are. */
export const isIn = (key: string, prose: Prose): boolean =>
  [...keysOf(prose)].some((other) => areSynonyms(key, other)) ||
  (HAN_CHARACTER.test(key) && key.split('').every((character) => prose.text.includes(character)));
