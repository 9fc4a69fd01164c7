import * as en from '../en/calendar';
import { HAN_CHARACTER } from '../language';
import type { When } from '../moments';
import * as zh from '../zh/calendar';

export const DAY_MINUTES = 24 * 60;
const DAY_MS = DAY_MINUTES * 60_000;
/** Stands in for a year that the text does not give. It is a leap year, so that 29 February exists. */
export const ANY_YEAR = 2000;
/** Without years, dates further apart than this may be the nearer way round, over New Year. */
const SURE_MONTHS = 5;

/** Days since 1970. A month or day past the end runs on into the next. */
export const dayNumber = (year: number, month: number, day: number): number => Date.UTC(year, month - 1, day) / DAY_MS;

export const daysInMonth = (month: number, year = ANY_YEAR): number =>
  dayNumber(year, month + 1, 1) - dayNumber(year, month, 1);

/** 0 is Sunday. */
export const weekdayOf = (day: number): number => new Date(day * DAY_MS).getUTCDay();

export const exists = ({ year, month, day }: When): boolean =>
  day === undefined || month === undefined || (day >= 1 && day <= daysInMonth(month, year));

/** The name of a weekday, in the language and style of one that was written. */
export function weekdayName(weekday: number, like: string): string {
  if (HAN_CHARACTER.test(like)) return like.slice(0, -1) + zh.WEEKDAYS.charAt(weekday);
  const full = en.WEEKDAYS[weekday] ?? '';
  const name = en.WEEKDAYS.includes(like.toLowerCase()) ? full : full.slice(0, 3);
  if (like === like.toUpperCase()) return name.toUpperCase();
  return like === like.toLowerCase() ? name : name.charAt(0).toUpperCase() + name.slice(1);
}

/** `[start, end)` in minutes. */
export interface Interval {
  readonly start: number;
  readonly end: number;
}

/** Allen's interval relations, without the difference between touching and being apart. */
export type Relation = 'before' | 'after' | 'during' | 'contains' | 'overlaps' | 'equals';

export function relationOf(a: Interval, b: Interval): Relation {
  if (a.end <= b.start) return 'before';
  if (b.end <= a.start) return 'after';
  if (a.start === b.start && a.end === b.end) return 'equals';
  if (a.start >= b.start && a.end <= b.end) return 'during';
  return a.start <= b.start && a.end >= b.end ? 'contains' : 'overlaps';
}

const firstMonthOf = ({ month, quarter, half }: When) =>
  month ?? (quarter ? quarter * 3 - 2 : half ? half * 6 - 5 : undefined);

/** Both on one time line, each taking from the other the year or day that it leaves out; `undefined` if that is unsafe. */
export function intervalsOf(a: When, b: When): [Interval, Interval] | undefined {
  const [monthA, monthB] = [firstMonthOf(a), firstMonthOf(b)];
  const isClock = (when: When) => when.time !== undefined && when.day === undefined;
  if (a.swappable === true || b.swappable === true || !exists(a) || !exists(b)) return undefined;
  if (isClock(a) || isClock(b)) {
    if (a.time === undefined || b.time === undefined || (a.weekday ?? b.weekday) !== (b.weekday ?? a.weekday)) return;
    return [
      { start: a.time, end: a.time + 1 },
      { start: b.time, end: b.time + 1 },
    ];
  }
  if (a.year === undefined || b.year === undefined) {
    if (monthA === undefined || monthB === undefined || Math.abs(monthA - monthB) > SURE_MONTHS) return undefined;
  }
  return [intervalOf(a, a.year ?? b.year ?? ANY_YEAR), intervalOf(b, b.year ?? a.year ?? ANY_YEAR)];
}

function intervalOf(when: When, year: number): Interval {
  const month = firstMonthOf(when) ?? 1;
  const start = dayNumber(year, month, when.day ?? 1) * DAY_MINUTES;
  if (when.time !== undefined) return { start: start + when.time, end: start + when.time + 1 };
  if (when.day !== undefined) return { start, end: start + DAY_MINUTES };
  const months = when.month ? 1 : when.quarter ? 3 : when.half ? 6 : 12;
  return { start, end: dayNumber(year, month + months, 1) * DAY_MINUTES };
}
