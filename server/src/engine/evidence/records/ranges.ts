import { isBound } from '../../text/agreement';
import { sum } from '../../text/collections';
import { relationsOf } from '../../text/figures/relations';
import { surroundingsOf } from '../../text/figures/surroundings';
import { tagsOf, type Tag } from '../../text/figures/tags';
import { momentsOf } from '../../text/moments';
import type { Prose } from '../../text/prose';
import type { Quantity } from '../../text/quantity';
import {
  dayGroupsOf,
  daysAfter,
  daysBefore,
  namesOtherTime,
  opensClause,
  recallsDays,
  type DayGroup,
} from '../../text/records/days';
import { clauseAround, isNegated } from '../../text/records/parts';
import { measureOf, readingsOf, type Reading } from '../../text/records/readings';
import { contains } from '../../text/span';
import { stem } from '../../text/terms';
import type { Claim } from '../claims';
import type { CellFact } from '../figures/cell-fact';
import { convert } from '../figures/facts';
import { isNamedBy, seriesAmong, type Measure, type Series, type SeriesDay } from './series';

interface Point {
  readonly fact: CellFact;
  /** In the figure's unit. */
  readonly value: number;
}

/** A figure, held against the rows of a series that it may be about. */
export interface RangeMatch extends Reading {
  readonly holds: boolean;
  readonly least: Point;
  readonly most: Point;
  readonly average: number;
}

/** The share of a series' whole spread by which "about" may miss. */
const HEDGED_SLACK = { round: 0.1, precise: 0.03 };
const HEDGED_STEPS = 1.5;
const NOISE = 1e-9;
const MOST_FIGURES = 40;

/** A figure stands if any likely choice of column and days bears it out. */
export function rangeMatchesOf(claim: Claim): RangeMatch[] {
  const { prose, evidence, isCell } = claim;
  const all = seriesAmong(evidence);
  if (!all.length || isCell || readingsOf(prose).length > MOST_FIGURES) return [];
  return readingsOf(prose).flatMap((reading) => {
    if (isNegated(prose, reading.figure) || isWorkedOut(prose, reading)) return [];
    const matches = all
      // With a row a day, a plain figure is one cell's, which other rules find.
      .filter((series) => reading.reach !== undefined || series.hasSeveralRowsADay)
      .flatMap((series) =>
        measuresFor(prose, reading, series).flatMap((measure) =>
          scopesFor(claim, reading, series).flatMap((days) => compare(reading, measure, days, series) ?? []),
        ),
      );
    return matches.find(({ holds }) => holds) ?? matches[0] ?? [];
  });
}

/** A change, a total or a share is not a value of the series. */
function isWorkedOut(prose: Prose, { figure, span }: Reading): boolean {
  const [relation = 'level'] = relationsOf(prose, figure, surroundingsOf(prose, figure));
  return ['change', 'total', 'share'].includes(relation) && span === figure;
}

/** The columns that the sentence names, nearest first. A unit names those that it can measure. */
function measuresFor(prose: Prose, { figure, unit, span }: Reading, { measures }: Series): Measure[] {
  const quantity = unit && measureOf(unit);
  const byUnit = measures.filter(({ tags }) =>
    tags.some(({ key, concept }) => quantity && (key === stem(quantity) || concept === `=${quantity}`)),
  );
  const clause = clauseAround(prose, span);
  const words = tagsOf(prose).filter((tag) => (byUnit.length ? tag.start < clause.end : contains(clause, tag)));
  const distanceTo = (tags: readonly Tag[]) =>
    Math.min(...words.map((word) => (isNamedBy(tags, word) ? Math.abs(figure.start - word.end) : Infinity)));
  const named = measures
    .filter(({ group }) => !byUnit.length || byUnit.some((other) => other.group === group))
    .map((measure) => {
      const isAlone = measures.every((other) => other === measure || other.group !== measure.group);
      return { measure, distance: distanceTo(isAlone ? [...measure.tags, ...measure.groupTags] : measure.tags) };
    })
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance)
    .map(({ measure }) => measure);
  return named.length ? named : byUnit;
}

/** The sets of days that a figure may be about, likeliest first. */
function scopesFor(
  { prose, before, headings }: Claim,
  { span, figure, reach }: Reading,
  series: Series,
): (readonly SeriesDay[])[] {
  const within = (group: DayGroup) => {
    const days = series.daysIn(group);
    const own = [days, ...(days.length > 1 ? days.map((day) => [day]) : [])];
    return group.isOpen && days.length ? [...own, series.days] : own;
  };
  const [after, lead] = [daysAfter(prose, span), daysBefore(prose, span)];
  const own = [after, lead].flatMap((group) => (group ? within(group) : []));
  // Days inside an earlier phrase, or after one end of a range, may be that phrase's or that end's alone.
  const isSettled = lead ? opensClause(prose, lead) : after && (span === figure || reach);
  if (isSettled) return own;
  const isOfPeriod = (month?: number, year?: number) =>
    series.days.filter(({ when }) => (month ?? when.month) === when.month && (year ?? when.year) === when.year);
  const [period] = momentsOf(prose).filter(({ month, year, day }) => (month ?? year) && day === undefined);
  const whole = period ? isOfPeriod(period.month, period.year) : series.days;
  const leads = namesOtherTime(prose, span) ? [] : [...before, ...headings];
  const topics = leads.flatMap((lead) => dayGroupsOf(lead).filter((group) => opensClause(lead, group)));
  const recalled = recallsDays(prose) ? before.flatMap(dayGroupsOf) : [];
  return [...own, whole, ...[...dayGroupsOf(prose), ...topics, ...recalled].flatMap(within)];
}

function compare(
  reading: Reading,
  measure: Measure,
  days: readonly SeriesDay[],
  series: Series,
): RangeMatch | undefined {
  const { figure, unit, reach, daily, mean } = reading;
  const pointsOn = (chosen: readonly SeriesDay[]) =>
    chosen
      .flatMap(({ rows }) => rows)
      .flatMap((row): Point | [] => {
        const fact = measure.facts[row];
        const value = fact?.amount?.unit ? convert(fact.amount, unit) : fact?.amount?.value;
        return fact && value !== undefined ? { fact, value } : [];
      })
      .sort((a, b) => a.value - b.value);
  const all = pointsOn(series.days);
  const ends = () =>
    days.flatMap((day) => pointsOn([day]).at(daily === 'most' ? -1 : 0) ?? []).sort((a, b) => a.value - b.value);
  const points = daily ? ends() : pointsOn(days);
  const [least, most] = [points[0], points.at(-1)];
  const [floor = 0, ceiling = 0] = [all[0]?.value, all.at(-1)?.value];
  const width = ceiling - floor;
  // So far out, it is in another unit or about something else.
  if (!least || !most || figure.value < floor - width || figure.value > ceiling + width) return undefined;

  const slack = slackOf(figure, width);
  const isNear = ({ value }: Point) => Math.abs(value - figure.value) < slack;
  const isInside = figure.value > least.value - slack && figure.value < most.value + slack;
  const isCopied = figure.step < 1 && !figure.hedge && all.some(({ value }) => value === figure.value);
  const average = sum(points.map(({ value }) => value)) / points.length;
  const isMean = mean && average > mean[0] - slack && average < mean[1] + slack;
  const isReading = reach ? isNear(reach === 'least' ? least : most) : isCopied ? points.some(isNear) : isInside;
  return !reach && isBound(figure) ? undefined : { ...reading, holds: isMean ?? isReading, least, most, average };
}

/** An end of a range may be rounded either way. */
function slackOf(figure: Quantity, width: number): number {
  if (figure.hedge === undefined || isBound(figure)) return figure.step - NOISE;
  return Math.max(figure.step * HEDGED_STEPS, width * HEDGED_SLACK[figure.step < 1 ? 'precise' : 'round']);
}
