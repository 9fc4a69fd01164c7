import { groupBy } from '../../text/collections';
import { wordsOfName } from '../../text/fields';
import { readCell } from '../../text/figures/cells';
import { tagsOf, type Tag } from '../../text/figures/tags';
import type { When } from '../../text/moments';
import { perObject, Prose } from '../../text/prose';
import { holds } from '../../text/records/columns';
import type { DayGroup } from '../../text/records/days';
import type { Evidence } from '../evidence';
import type { CellFact } from '../figures/cell-fact';
import { gridsOf } from '../figures/grid';
import type { Source, Table } from '../source';

/** A column of measurements. */
export interface Measure {
  readonly name: string;
  /** The object that it lies in: `wind` for `wind.speed`. */
  readonly group: string;
  readonly tags: readonly Tag[];
  readonly groupTags: readonly Tag[];
  /** By row. */
  readonly facts: readonly (CellFact | undefined)[];
}

export const isNamedBy = (tags: readonly Tag[], word: Tag): boolean =>
  tags.some(({ key, concept }) => key === word.key || (concept !== undefined && concept === word.concept));

export interface SeriesDay {
  readonly when: When;
  readonly rows: readonly number[];
}

/** A table with one row for each step of time, the step being a day or less. */
export class Series {
  private measured?: Measure[];

  constructor(
    readonly source: Source,
    readonly table: Table,
    readonly days: readonly SeriesDay[],
  ) {}

  get hasSeveralRowsADay(): boolean {
    return this.days.length < this.table.rows.length;
  }

  get measures(): readonly Measure[] {
    if (this.measured) return this.measured;
    const grid = gridsOf(this.source).get(this.table);
    const tagsIn = (name = '') => tagsOf(new Prose(wordsOfName(name).join(' ')));
    return (this.measured = [...(grid?.measures ?? [])].flatMap((column) => {
      const name = this.table.columns[column.index] ?? '';
      const path = name.split('.');
      const group = path.at(-2) ?? '';
      const facts = this.table.rows.map((_, row) => grid?.amountAt(grid.row(row), column));
      return holds(name, 'code') ? [] : { name, group, tags: tagsIn(path.at(-1)), groupTags: tagsIn(group), facts };
    }));
  }

  daysAt(named: When): SeriesDay[] {
    const parts = named.day === undefined ? (['weekday'] as const) : (['year', 'month', 'day'] as const);
    return this.days.filter(({ when }) => parts.every((part) => (named[part] ?? when[part]) === when[part]));
  }

  daysIn({ days }: DayGroup): SeriesDay[] {
    return days.flatMap((day, index) => {
      const own = this.daysAt(day);
      const before = days[index - 1];
      const [first] = day.endsRun && before ? this.daysAt(before) : [];
      if (!first) return own;
      return this.days.slice(this.days.indexOf(first) + 1, own[0] ? this.days.indexOf(own[0]) + 1 : undefined);
    });
  }
}

const ROWS = { least: 5, most: 2000 };
const MINUTES_A_DAY = 24 * 60;
const MINUTE_MS = 60_000;
/** The share of steps that must be alike. Orders and log lines also have times, but come when they come. */
const REGULAR = 0.7;

export const seriesAmong = perObject(({ sources }: Evidence): readonly Series[] => sources.flatMap(seriesIn));

export const seriesIn = perObject((source: Source): readonly Series[] =>
  source.tables.flatMap((table) => {
    const days = table.rows.length >= ROWS.least && table.rows.length <= ROWS.most ? daysOf(table) : undefined;
    return days ? new Series(source, table, days) : [];
  }),
);

const whenOf = (cells: readonly string[]): When =>
  Object.fromEntries(
    cells
      .flatMap((cell) => readCell(cell).dates.flatMap((date) => Object.entries(date)))
      .filter(([, value]) => value !== undefined),
  );

function daysOf({ rows }: Table): SeriesDay[] | undefined {
  const [first = []] = rows;
  const dated = first.findIndex((cell) => whenOf([cell]).day !== undefined);
  if (dated < 0) return undefined;
  const timed = first.findIndex((cell) => whenOf([cell]).time !== undefined);
  const stamps = rows.map((cells, row) => {
    const {
      year,
      month = NaN,
      day = NaN,
      time = 0,
    } = whenOf([...new Set([dated, timed])].map((at) => cells[at] ?? ''));
    const date = new Date(Date.UTC(year ?? 0, month - 1, day));
    const when = { year, month, day, weekday: year === undefined ? undefined : date.getUTCDay() };
    return { row, when, minutes: date.getTime() / MINUTE_MS + time };
  });
  stamps.sort((a, b) => a.minutes - b.minutes);
  const steps = stamps.slice(1).map(({ minutes }, index) => minutes - (stamps[index]?.minutes ?? NaN));
  const isRegular = [...groupBy(steps, (step) => step)].some(
    ([step, alike]) => step <= MINUTES_A_DAY && alike.length >= steps.length * REGULAR,
  );
  if (!isRegular || !steps.every((step) => step > 0)) return undefined;
  return [...groupBy(stamps, ({ minutes }) => Math.floor(minutes / MINUTES_A_DAY)).values()].map((day) => ({
    when: day[0]?.when ?? {},
    rows: day.map(({ row }) => row),
  }));
}
