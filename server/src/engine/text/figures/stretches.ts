import * as en from '../en/figures';
import { wordingOf } from '../frames';
import { HAN_CHARACTER } from '../language';
import { momentsOf } from '../moments';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import type { Quantity } from '../quantity';
import { scratchPerProse } from '../scratch';
import { overlaps, type Span } from '../span';
import * as zh from '../zh/figures';
import { amountsOf, isDeterminer } from './amounts';
import { trendsOf } from './trends';
import { hedgedStart } from './hedges';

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
const FOLLOWING_COMPARER = new RegExp(zh.PATTERNS.followingComparer);
const FILLER = new RegExp(en.PATTERNS.filler);
const EARLIER_PERIOD = Phrases.of(en.EARLIER_PERIOD, zh.EARLIER_PERIOD);
const OPENS_COMPARISON = new RegExp(zh.PATTERNS.comparisonOrOrigin);
const PAIR_REACH = 50;
const TRAILING_WORD = /^ ?[a-z-]+|^[^\da-z ]/;

export const stretchesOf = scratchPerProse((prose): Stretch[] => {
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
    OPENS_COMPARISON.test(wording.slice(Math.max(0, start - 30), start));
  for (const trend of trends.filter(endsComparison)) cuts.push({ start: trend.start, opener: 'soft' });
  return cuts;
}
