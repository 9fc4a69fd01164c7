import { sum } from '../../text/collections';
import { rankingsOf } from '../../text/figures/rankings';
import { tagsOf } from '../../text/figures/tags';
import { quantitiesOf } from '../../text/quantities';
import { daysAfter } from '../../text/records/days';
import { between, isNegated } from '../../text/records/parts';
import type { Reach } from '../../text/records/readings';
import { contains, type Span } from '../../text/span';
import type { Claim } from '../claims';
import type { CellFact } from '../figures/cell-fact';
import { isNamedBy, seriesAmong, type SeriesDay } from './series';

/** Days on which a measure is said to be at its highest or lowest, and the reading that is. */
export interface PeakMatch {
  readonly days: Span;
  readonly reach: Reach;
  readonly fact: CellFact;
  readonly holds: boolean;
}

/** A day comes as near as this share of the whole spread, and may still be called the peak. */
const SLACK = 0.05;

/** "The highest load on Friday", where a day has several readings. Its own peak may be meant, or its mean. */
export function peakMatchesOf({ prose, evidence }: Claim): PeakMatch[] {
  const all = seriesAmong(evidence).filter((series) => series.hasSeveralRowsADay);
  if (!all.length) return [];
  return rankingsOf(prose).flatMap((cue) => {
    const days = daysAfter(prose, cue);
    const sign = cue.extreme === 'up' ? 1 : cue.extreme === 'down' ? -1 : 0;
    if (!days || !sign || cue.place > 1 || isNegated(prose, cue)) return [];
    const link = between(cue, days);
    // "The highest load was 80 on Friday" may be Friday's own.
    if (quantitiesOf(prose).some((figure) => contains(link, figure))) return [];
    const words = tagsOf(prose).filter((tag) => contains(link, tag));
    const matches = all.flatMap((series) =>
      series.measures.flatMap(({ tags, facts }): PeakMatch | [] => {
        const named = series.daysIn(days);
        if (!named.length || !words.some((word) => isNamedBy(tags, word))) return [];
        const valueOf = (fact?: CellFact) => sign * (fact?.amount?.value ?? NaN);
        const ranked = facts.filter((fact) => fact !== undefined).sort((a, b) => valueOf(b) - valueOf(a));
        const slack = (valueOf(ranked[0]) - valueOf(ranked.at(-1))) * SLACK;
        const valuesOn = ({ rows }: SeriesDay) => rows.map((row) => valueOf(facts[row])).filter(Number.isFinite);
        const leadsBy = (sumUp: (values: number[]) => number) => {
          const bestOf = (some: readonly SeriesDay[]) =>
            Math.max(...some.map((day) => sumUp(valuesOn(day))).filter(Number.isFinite));
          return bestOf(named) >= bestOf(series.days) - slack;
        };
        const holds = leadsBy((values) => Math.max(...values)) || leadsBy((values) => sum(values) / values.length);
        return ranked[0] ? { days, reach: sign > 0 ? 'most' : 'least', fact: ranked[0], holds } : [];
      }),
    );
    return matches.find(({ holds }) => holds) ?? matches[0] ?? [];
  });
}
