import * as en from '../en/figures';
import { wordingOf } from '../frames';
import { HAN_CHARACTER } from '../language';
import { momentsOf } from '../moments';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import { overlaps, type Span } from '../span';
import * as zh from '../zh/figures';
import { hedgedStart, trendsOf } from './cues';

/** A run of words about one thing, with at most one amount: "Glasgow logged 44 claims | and Cardiff nineteen". */
export interface Stretch extends Span {
  /** `compare`: it names what the subject is compared with. `hard`: the subject is probably new. */
  readonly opener: Opener;
  readonly amount?: Quantity;
}

type Opener = 'soft' | 'hard' | 'compare' | 'aside';

const BREAKS = new Phrases<Opener>(en.BREAKS, zh.BREAKS, [
  [',|，|、|:|：|—|–| - |)|）', 'soft'],
  ['(|（', 'aside'],
  [';|；', 'hard'],
  [`${en.COMPARERS}|${zh.COMPARERS}`, 'compare'],
  [zh.NOT_COMPARERS, null],
]);
const WEAK_COMPARERS = Phrases.of(en.WEAK_COMPARERS, zh.WEAK_COMPARERS);
export const ARRIVALS = Phrases.of(en.ARRIVALS, zh.ARRIVALS);
const FOLLOWING_COMPARER = /^(?:相比|对比)/;
const FILLER = /^ ?(?:(?:the|a|an|just|only|its|their) ){0,2}$/;
const EARLIER_PERIOD = Phrases.of(en.EARLIER_PERIOD, zh.EARLIER_PERIOD);
const PAIR_REACH = 50;
const HOURLY = /时速|每小时/;
const SMALL_COUNT = 12;
const PER = Phrases.of(en.PER, zh.PER, 'every');
const ELLIPSIS = /\b(?:to|from|against|versus|with)(?: [a-z']+){0,2} $/;
const CLOSED = /^(?:[.,;)]|$| (?:in|for|on|at|last|and)\b)/;
const DETERMINER = /\b(?:the|our|all|these|those|its|their|across|of) $/;
const TRAILING_WORD = /^ ?[a-z-]+|^[^\da-z ]/;

export const amountsOf = perProse((prose) => quantitiesOf(prose).filter(({ role }) => role === 'amount'));

/** "Three", or 三 before its measure word: it more often counts what the source lists than quotes a number from it. */
export const isSmallCount = ({ numeral, unit, value }: Quantity): boolean =>
  numeral.form === 'words' && !unit && value <= SMALL_COUNT;

/** The amounts that claim something, which the 100 in "per 100 km" does not. In "from four days to three" both are days. */
export const figuresOf = perProse((prose): Quantity[] =>
  amountsOf(prose).flatMap((amount, index, all) => {
    if (PER.endingAt(prose.folded, amount.start)) return [];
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

export const stretchesOf = perProse((prose): Stretch[] => {
  const cuts = new Map<number, Opener>([[0, 'hard']]);
  for (const { start, opener } of [...plainCuts(prose), ...comparisonCuts(prose)]) {
    if (cuts.get(start) !== 'compare') cuts.set(start, opener);
  }
  const amounts = amountsOf(prose).filter((amount) => !isDeterminer(prose, amount));
  const sorted = () => [...cuts.keys()].sort((a, b) => a - b);
  const made = sorted();
  amounts.forEach((amount, index) => {
    const previous = amounts[index - 1];
    if (!previous || made.some((cut) => cut >= previous.end && cut <= amount.start)) return;
    // With nothing else between two amounts, the first keeps only the word that it counts.
    const counted = TRAILING_WORD.exec(prose.folded.slice(previous.end, hedgedStart(prose, amount)))?.[0] ?? '';
    cuts.set(previous.end + (previous.unit && HAN_CHARACTER.test(counted) ? 0 : counted.length), 'soft');
  });
  return sorted().map((start, index, starts) => {
    const span = { start, end: starts[index + 1] ?? prose.text.length };
    return { ...span, opener: cuts.get(start) ?? 'soft', amount: amounts.find((amount) => overlaps(amount, span)) };
  });
});

interface Cut {
  readonly start: number;
  readonly opener: Opener;
}

function plainCuts(prose: Prose): Cut[] {
  const wording = wordingOf(prose);
  const hedges = amountsOf(prose).map((amount) => ({ start: hedgedStart(prose, amount), end: amount.start }));
  return BREAKS.findAll(wording)
    .filter((found) => !hedges.some((hedge) => overlaps(hedge, found)))
    .map(({ start, value }, index, all) => {
      // In 与去年相比 the comparer follows what it governs.
      const follows = FOLLOWING_COMPARER.test(wording.slice(start, start + 2));
      return { start: follows ? (all[index - 1]?.start ?? 0) : start, opener: value };
    });
}

/** "From" compares only in "from 50% to 62%" and "up on last year"; the arrival or the change ends the comparison. */
function comparisonCuts(prose: Prose): Cut[] {
  const wording = wordingOf(prose);
  const trends = trendsOf(prose);
  const values = [...amountsOf(prose).map((amount) => hedgedStart(prose, amount))];
  const periods = [...momentsOf(prose), ...EARLIER_PERIOD.findAll(wording)].map(({ start }) => start);
  const leadsTo = (end: number, starts: number[]) =>
    starts.some((start) => start >= end && FILLER.test(wording.slice(end, start)));
  const cuts: Cut[] = [];
  for (const { start, end } of WEAK_COMPARERS.findAll(wording)) {
    const isChinese = HAN_CHARACTER.test(wording.charAt(start));
    const hasTrend = trends.some((trend) => (isChinese ? trend.start > start : trend.start <= start));
    const opensPair =
      wording.startsWith('from', start) &&
      leadsTo(end, values) &&
      (wording.slice(end, end + PAIR_REACH).includes(' to ') ||
        trends.some(
          (trend) =>
            trend.end < start && start - trend.end < PAIR_REACH && !wording.slice(trend.end, start).includes(':'),
        ));
    const isComparative = trends.some((trend) => trend.start === start);
    if (opensPair || isComparative || (hasTrend && (isChinese || leadsTo(end, periods))))
      cuts.push({ start, opener: 'compare' });
  }
  for (const { start, end } of ARRIVALS.findAll(wording)) {
    const followsComparison = cuts.some((cut) => cut.start < start) && wording.startsWith('to', start);
    if (followsComparison && leadsTo(end, [...values, ...periods])) cuts.push({ start, opener: 'soft' });
  }
  const endsComparison = ({ start, end }: Span) =>
    HAN_CHARACTER.test(wording.charAt(start)) &&
    wording[end - 1] !== '于' &&
    /[比较由从]/.test(wording.slice(Math.max(0, start - 30), start));
  for (const trend of trends.filter(endsComparison)) cuts.push({ start: trend.start, opener: 'soft' });
  return cuts;
}
