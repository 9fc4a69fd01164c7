import * as en from '../en/time';
import { plainOf } from '../literals';
import type { When } from '../moments';
import { Phrases } from '../phrases';
import { perProse } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import type { Span } from '../span';
import { UNITS, type Unit } from '../units';
import * as zh from '../zh/time';
import { ANY_YEAR, DAY_MINUTES, dayNumber, exists, weekdayOf } from './calendar';

/** A stated length of time. */
export interface Length extends Span {
  readonly figure: Quantity;
  /** The size of its unit. */
  readonly days: number;
  /** Nights, ages and anniversaries have one way of counting; `elapsed` days may include both ends. */
  readonly kind: 'elapsed' | 'nights' | 'working' | 'age' | 'anniversary';
}

/** What a length may rightly be said to be, in its unit. */
export interface Elapsed {
  readonly exact: number;
  readonly low: number;
  readonly high: number;
}

const DAY_SECONDS = DAY_MINUTES * 60;
const MONTH = 30.4375;
const YEAR = 365.25;
const sticky = (...patterns: string[]) => new RegExp(patterns.join('|'), 'y');
const TAILS = [
  [sticky(en.NIGHTS, zh.NIGHTS), 'nights', 1],
  [sticky(en.WORKING_DAYS, zh.WORKING_DAYS), 'working', 1],
  [sticky(en.PLAIN_DAYS, zh.PLAIN_DAYS), 'elapsed', 1],
  [sticky(en.AGE_AFTER, zh.AGE_AFTER), 'age', YEAR],
  [sticky(en.ANNIVERSARY), 'anniversary', YEAR],
] as const;
const AGE_BEFORE = Phrases.of(en.AGE_BEFORE);
const HEADERS = Phrases.of(en.LENGTH_HEADERS, zh.LENGTH_HEADERS);

export const lengthsOf = perProse((prose): Length[] => {
  const text = plainOf(prose);
  return quantitiesOf(prose).flatMap((figure): Length | [] => {
    const { start, end, unit } = figure;
    if (figure.rangeEnd ?? (figure.value <= 0 || (unit && unit.dimension !== 'time'))) return [];
    for (const [tail, kind, days] of TAILS) {
      tail.lastIndex = end;
      if (tail.test(text) && daysIn(unit, days) === days) return { start, end: tail.lastIndex, figure, days, kind };
    }
    if (!unit) return AGE_BEFORE.endingAt(text, start) ? { start, end, figure, days: YEAR, kind: 'age' } : [];
    const kind = text.endsWith(zh.ANNIVERSARY, end) ? 'anniversary' : 'elapsed';
    return { start, end, figure, days: daysIn(unit, 1), kind };
  });
});

const daysIn = (unit: Unit | undefined, otherwise: number) => (unit ? unit.factor / DAY_SECONDS : otherwise);

/** For the header of a column of lengths, the size in days of the unit that it names, or 0 if it names none. */
export const lengthColumnOf = perProse(({ folded }): { days: number } | false => {
  if (!HEADERS.find(folded)) return false;
  const unit = UNITS.findAll(folded).find(({ value }) => value.dimension === 'time')?.value;
  return { days: daysIn(unit, 0) };
});

/** The time from one moment to a later one, in the unit of `length`; `undefined` where they are too coarse to tell. */
export function elapsedBetween(from: When, to: When, length: Length): Elapsed | undefined {
  if (from.swappable === true || to.swappable === true || !exists(from) || !exists(to)) return undefined;
  const { days: unit, kind } = length;
  const both = (field: keyof When) => from[field] !== undefined && to[field] !== undefined;
  if (unit < 1) return both('time') ? clockTime(from, to, unit) : undefined;
  const [start, end] = inOrder(from, to);
  if (both('day')) return calendarTime(start, end, length, (from.year ?? to.year) !== undefined);
  if (both('month') && unit >= MONTH) {
    const exact = (((end.year - start.year) * 12 + end.month - start.month) * MONTH) / unit;
    return unit < YEAR ? { exact, low: exact, high: exact + 1 } : years(exact, kind, 1 / 12);
  }
  if (!both('year') || unit !== YEAR) return undefined;
  const exact = end.year - start.year;
  return { exact, low: kind === 'age' ? exact - 1 : exact, high: kind === 'elapsed' ? exact + 1 : exact };
}

type Day = Required<Pick<When, 'year' | 'month' | 'day'>>;

/** A year that is left out is the one that puts the end soonest after the start. */
function inOrder(from: When, to: When): [Day, Day] {
  const fill = ({ month = 1, day = 1 }: When, year: number) => ({ year, month, day });
  const wraps = Number((to.month ?? 1) < (from.month ?? 1));
  const first = from.year ?? (to.year === undefined ? ANY_YEAR + 1 : to.year - wraps);
  return [fill(from, first), fill(to, to.year ?? first + wraps)];
}

const numberOf = ({ year, month, day }: Day) => dayNumber(year, month, day);

function clockTime(from: When, to: When, unit: number): Elapsed | undefined {
  let minutes = (to.time ?? 0) - (from.time ?? 0);
  if (from.day !== undefined && to.day !== undefined) {
    const [start, end] = inOrder(from, to);
    minutes += (numberOf(end) - numberOf(start)) * DAY_MINUTES;
  } else if (from.weekday !== undefined && to.weekday !== undefined) {
    minutes += ((to.weekday - from.weekday + 7) % 7) * DAY_MINUTES;
  } else if (minutes < 0) {
    // "9:00 to 1:00" ends after lunch, and "22:00 to 1:00" after midnight.
    const isTwelveHour = (from.time ?? 0) < 13 * 60 && minutes > -DAY_MINUTES / 2;
    minutes += isTwelveHour ? DAY_MINUTES / 2 : DAY_MINUTES;
  }
  const exact = minutes / DAY_MINUTES / unit;
  const slack = unit * DAY_MINUTES > 1.5 ? Math.min(0.5, exact / 10) : 1 / DAY_MINUTES / unit;
  return minutes > 0 ? { exact, low: exact - slack, high: exact + slack } : undefined;
}

/** Public holidays take working days away, and make-up days add them. */
const HOLIDAYS = { share: 0.1, days: 1 };

function calendarTime(start: Day, end: Day, { days: unit, kind }: Length, hasYear: boolean): Elapsed | undefined {
  const days = numberOf(end) - numberOf(start);
  const leapDay = Number(!hasYear && start.month <= 2 && (end.month > 2 || end.year > start.year));
  const exact = days / unit;
  if (days <= 0) return undefined;
  if (kind === 'nights') return { exact, low: days, high: days + leapDay };
  if (kind === 'working') {
    if (!hasYear) return undefined;
    const rest = Array.from({ length: (days + 1) % 7 }, (_, day) => weekdayOf(numberOf(start) + day) % 6);
    const working = Math.floor((days + 1) / 7) * 5 + rest.filter(Boolean).length;
    return { exact: working, low: working * (1 - HOLIDAYS.share) - HOLIDAYS.days, high: working + HOLIDAYS.days };
  }
  if (unit === 1) return { exact, low: days, high: days + 1 + leapDay };
  if (unit >= YEAR) return years(exact, kind, 1 / YEAR);
  // Monday to the next week's Friday is "two weeks".
  return { exact, low: exact - 0.45, high: exact + 0.45 + 1 / unit };
}

function years(exact: number, kind: Length['kind'], slack: number): Elapsed {
  const low = Math.floor(kind === 'age' && slack > 1 / MONTH ? exact - slack / 2 : exact + slack);
  return { exact, low, high: kind === 'age' ? exact + slack : exact + 0.5 + slack };
}

/** How far "about" and "nearly" stretch. */
const LOOSENESS = 0.2;
const NOISE = 1e-6;

export function fits({ value, hedge }: Quantity, { low, high }: Elapsed): boolean {
  if (hedge === 'over' || hedge === 'atLeast') return value <= high + NOISE;
  if (hedge === 'under' || hedge === 'atMost') return value >= low - NOISE;
  const slack = hedge ? value * LOOSENESS : NOISE;
  return value >= low - slack && value <= high + slack;
}
