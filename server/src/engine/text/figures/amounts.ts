import * as en from '../en/figures';
import { HAN_CHARACTER } from '../language';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import * as zh from '../zh/figures';
import { scratchPerProse } from '../scratch';
import { trendsOf } from './trends';

const HOURLY = new RegExp(zh.PATTERNS.hourly);
const SMALL_COUNT = 12;
const PER = Phrases.of(en.PER, zh.PER, 'every');
const ELLIPSIS = new RegExp(en.PATTERNS.ellipsisLead);
const CLOSED = new RegExp(en.PATTERNS.ellipsisEnd);
const DETERMINER = new RegExp(en.PATTERNS.determiner);

export const amountsOf = scratchPerProse((prose) => quantitiesOf(prose).filter(({ role }) => role === 'amount'));

/** "Three", or 三 before its measure word: it more often counts what the source lists than quotes a number from it. */
export const isSmallCount = ({ numeral, unit, value }: Quantity): boolean =>
  numeral.form === 'words' && !unit && value <= SMALL_COUNT;

/** The amounts that claim something, which the 100 in "per 100 km" does not. In "from four days to three" both are days. */
export const figuresOf = scratchPerProse((prose): Quantity[] =>
  amountsOf(prose).flatMap((amount, index, all) => {
    if (amount.unit?.dimension !== 'time' && PER.endingAt(prose.folded, amount.start)) return [];
    // Basis points that size no change are hundredths of a percent.
    if (amount.unit?.dimension === 'points' && amount.unit.factor < 1 && !trendsOf(prose).length)
      return { ...amount, unit: { ...amount.unit, dimension: 'percent' } };
    const isSpeed =
      amount.unit?.dimension === 'length' &&
      amount.unit.factor >= 1000 &&
      HOURLY.test(prose.folded.slice(Math.max(0, amount.start - 8), amount.start));
    if (isSpeed) return { ...amount, unit: { dimension: 'speed', factor: amount.unit.factor / 1000 } };
    const previous = all[index - 1];
    const isElliptical =
      previous?.unit &&
      !amount.unit &&
      ELLIPSIS.test(prose.folded.slice(previous.end, amount.start)) &&
      CLOSED.test(prose.folded.slice(amount.end, amount.end + 6));
    return isElliptical ? { ...amount, unit: previous.unit } : amount;
  }),
);

/** "The four depots" and 三场 only say which things are meant. */
export function isDeterminer(prose: Prose, amount: Quantity): boolean {
  if (amount.numeral.form !== 'words' || amount.value > SMALL_COUNT) return false;
  return (
    DETERMINER.test(prose.folded.slice(Math.max(0, amount.start - 8), amount.start)) ||
    (!amount.unit && HAN_CHARACTER.test(prose.slice(amount)))
  );
}
