import * as en from '../en/records';
import { figuresOf } from '../figures/amounts';
import { hedgedStart } from '../figures/hedges';
import { HAN_CHARACTER } from '../language';
import { momentsOf } from '../moments';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import type { Quantity } from '../quantity';
import { scratchPerProse } from '../scratch';
import { contains, cover, type Span } from '../span';
import type { Unit } from '../units';
import * as zh from '../zh/records';
import { DAY_PARTS, dayGroupsOf } from './days';
import { between, clauseAround, partAround } from './parts';

export type Reach = 'least' | 'most';

/** A figure as a statement about a series: one of its ends, or a value somewhere in it. */
export interface Reading {
  readonly figure: Quantity;
  readonly unit?: Unit;
  readonly reach?: Reach;
  /** It is about each day's highest or lowest value, and not about all. */
  readonly daily?: Reach;
  /** It is the mean, which lies between these two: the figure itself, or the ends of its range. */
  readonly mean?: readonly [number, number];
  /** With the other end of its range. */
  readonly span: Span;
}

const RANGES = Phrases.of(en.RANGES, zh.RANGES);
const LINKS = Phrases.of(en.RANGE_LINKS, zh.RANGE_LINKS);
const REACHES = new Phrases(en.REACHES, zh.REACHES);
const DAILY_ENDS = new Phrases(en.DAILY_ENDS, zh.DAILY_ENDS);
const MEANS = Phrases.of(en.MEANS, zh.MEANS);
const PARTLY = Phrases.of(en.PARTLY, zh.PARTLY);
const LONGEST_LINK = 50;
/** Chinese puts the measure between the cue and the figure: 最高气温为 30℃. */
const CUE_REACH = { en: 1, zh: 6 };

export const readingsOf = scratchPerProse((prose): Reading[] => {
  const figures = figuresOf(prose).filter(
    ({ numeral, unit }) => numeral.form === 'digits' && unit?.dimension !== 'time',
  );
  const readings: Reading[] = [];
  for (const [index, figure] of figures.entries()) {
    if (readings.at(-1)?.figure === figure) continue;
    const next = figures[index + 1];
    if (next && areEnds(prose, figure, next)) {
      const span = cover(figure, next);
      const isWhole = RANGES.find(prose.folded, partAround(prose, span)) !== undefined && !isPartial(prose, span);
      const endOf = (own: Quantity, other: Quantity): Reading => {
        const reach = own.value < other.value ? 'least' : 'most';
        return { figure: own, unit: own.unit ?? other.unit, span, reach: isWhole ? reach : undefined };
      };
      readings.push(endOf(figure, next), endOf(next, figure));
    } else {
      const reach = isPartial(prose, figure) ? undefined : reachOf(prose, figure);
      readings.push({ figure, unit: figure.unit, span: figure, reach });
    }
  }
  return readings.map((reading) => {
    const lead = { start: clauseAround(prose, reading.span).start, end: reading.figure.start };
    const daily = DAILY_ENDS.findAll(prose.folded, lead).at(-1)?.value;
    if (daily) return { ...reading, daily, reach: undefined };
    if (!MEANS.find(prose.folded, lead) || isOfHours(prose, reading.span) || reachOf(prose, reading.figure))
      return reading;
    const values = figures.filter((figure) => contains(reading.span, figure)).map(({ value }) => value);
    const isFirst = !figures.some((other) => other.start >= lead.start && other.end <= reading.span.start);
    return isFirst ? { ...reading, mean: [Math.min(...values), Math.max(...values)] } : reading;
  });
});

function areEnds(prose: Prose, first: Quantity, second: Quantity): boolean {
  const link = between(first, second);
  if (first.unit && first.unit.dimension !== second.unit?.dimension) return false;
  if (first.rangeEnd === 'low') return true;
  return (
    link.end - link.start < LONGEST_LINK &&
    contains(clauseAround(prose, first), second) &&
    LINKS.find(prose.folded, link) !== undefined &&
    RANGES.find(prose.folded, partAround(prose, first)) !== undefined &&
    !dayGroupsOf(prose).some((days) => contains(link, days))
  );
}

function reachOf(prose: Prose, figure: Quantity): Reach | undefined {
  const cue = REACHES.findAll(prose.folded, { start: clauseAround(prose, figure).start, end: figure.start }).at(-1);
  const reach = cue && HAN_CHARACTER.test(prose.slice(cue)) ? CUE_REACH.zh : CUE_REACH.en;
  return cue && hedgedStart(prose, figure) - cue.end <= reach ? cue.value : undefined;
}

/** Usual values, and those of the mornings, say nothing of the ends. */
const isPartial = (prose: Prose, span: Span): boolean =>
  PARTLY.find(prose.folded, clauseAround(prose, span)) !== undefined || isOfHours(prose, span);

function isOfHours(prose: Prose, span: Span): boolean {
  const clause = clauseAround(prose, span);
  return (
    DAY_PARTS.find(prose.folded, clause) !== undefined ||
    momentsOf(prose).some((moment) => moment.time !== undefined && contains(clause, moment))
  );
}

const MEASURED_IN: Readonly<Record<string, string>> = { celsius: 'temperature', fahrenheit: 'temperature' };

/** The English name of what a unit measures. */
export const measureOf = ({ dimension }: Unit): string => MEASURED_IN[dimension] ?? dimension;

const CHANGE = new RegExp(`^[a-z]+?(?:${en.CHANGE_ENDINGS})\\b`);
const LONGEST_WORD = 30;

export const tellsOfChange = ({ folded }: Prose, { start }: Span): boolean =>
  CHANGE.test(folded.slice(start, start + LONGEST_WORD));

/** In "light to heavy rain" no one state is meant. */
export const endsScale = ({ folded }: Prose, { start }: Span): boolean =>
  folded.endsWith(' to ', start) || folded.endsWith('到', start);

const STATE_ENDING = new RegExp(`^(.)?(?:${en.STATE_ENDINGS})$`);

/** "Foggy" and "snowfall" tell of fog and snow. Both are stems. */
export function isFormOf(word: string, state: string): boolean {
  if (!word.startsWith(state)) return false;
  const ending = STATE_ENDING.exec(word.slice(state.length));
  return word === state || (ending !== null && (ending[1] === undefined || state.endsWith(ending[1])));
}
