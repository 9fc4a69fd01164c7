import { wordingOf } from '../frames';
import { HAN_CHARACTER } from '../language';
import { type Prose } from '../prose';
import type { Quantity } from '../quantity';
import { isCurrency } from '../units';
import { topicOf } from './neighbours';
import { gap, overlaps, type Span } from '../span';
import { PATTERNS } from '../zh/figures';
import { trendsOf, type Trend } from './trends';
import { hedgedStart } from './hedges';
import { RELATIONS, type Relation } from './rates';
import { ARRIVALS, stretchesOf } from './stretches';
import { type Surroundings } from './surroundings';

const FOR_EACH = /^ an? [a-z]/;
const SIZE_OF_CHANGE = new RegExp(PATTERNS.sizeOfChange);
/** How far a word of change may stand from the amount of the change: "rose by a further 12%", "a 12% relative lift". */
const TREND_REACH = { before: 14, after: 11 };

/** The relations that the words around a figure allow, likeliest first. */
export function relationsOf(prose: Prose, figure: Quantity, { stretch, isBaseline }: Surroundings): Relation[] {
  const wording = wordingOf(prose);
  const dimension = figure.unit?.dimension;
  if (dimension === 'points' || (!isBaseline && trendOfChange(prose, figure, stretch))) return ['change'];
  const stretches = stretchesOf(prose);
  const previous = stretches.findLast(({ amount, end }) => amount && end <= stretch.start);
  const next = stretches.find(({ amount, start }) => amount && start >= stretch.end);
  const reach = { start: previous?.end ?? 0, end: next ? stretch.end : wording.length };
  const cued = RELATIONS.findAll(wording, reach)
    .sort((a, b) => gap(a, figure) - gap(b, figure))
    .map(({ value }) => value);
  if (isCurrency(figure.unit) && FOR_EACH.test(prose.folded.slice(figure.end, figure.end + 5))) cued.unshift('per');
  if (dimension !== 'percent') return [...new Set(cued.filter((relation) => relation !== 'share')), 'level'];
  const isPartOf = wording.startsWith(' of ', figure.end) || wording.endsWith('的', hedgedStart(prose, figure));
  const relations = cued.filter((relation) => relation === 'share' || relation === 'mean' || relation === 'change');
  return [...new Set<Relation>([...(isPartOf ? (['share'] as const) : []), ...relations, 'level'])];
}

/** The word of change that a figure gives the size of. "Rose to 62%" has none: that figure is a level. */
export function trendOfChange(prose: Prose, figure: Quantity, stretch: Span): (Span & { value: Trend }) | undefined {
  const wording = wordingOf(prose);
  const start = hedgedStart(prose, figure);
  const between = (trend: Span) => ({ start: trend.end - 1, end: start });
  const trends = trendsOf(prose);
  const before = trends.findLast((trend) => trend.end <= start && trend.start >= stretch.start);
  const isBy = wording.endsWith('by ', start);
  const arrives = before && ARRIVALS.findAll(wording, between(before)).length > 0;
  const isSized = before && SIZE_OF_CHANGE.test(wording.slice(before.start, start));
  if (before && (isBy || isSized || (!arrives && gap(before, figure) <= TREND_REACH.before))) return before;
  if (arrives) return undefined;
  return trends.find(
    (trend) =>
      trend.start >= figure.end &&
      trend.start <= stretch.end &&
      gap(trend, figure) <= TREND_REACH.after &&
      !HAN_CHARACTER.test(wording.slice(trend.start, trend.end)),
  );
}

/** The amount that a change in the next stretch or two is a change in: the 4,800 in "4,800 each, 20% more than Leeds". */
export function levelBefore(prose: Prose, change: Span): Quantity | undefined {
  const stretches = stretchesOf(prose);
  const home = stretches.findIndex((stretch) => overlaps(stretch, change));
  const before = stretches
    .slice(Math.max(0, home - 2), Math.max(0, home))
    .findLast(({ amount, opener }) => amount && opener !== 'compare');
  const isCutOff = stretches[home]?.opener === 'hard' || topicOf(prose, change, stretches[home] ?? change).length > 1;
  return before?.amount && !isCutOff && !trendOfChange(prose, before.amount, before) ? before.amount : undefined;
}
