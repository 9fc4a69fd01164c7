import * as en from '../en/time';
import { conceptsWithin, hasHan } from '../fact-cues';
import { clausesOf, framesOf } from '../frames';
import { momentsOf, type Moment } from '../moments';
import { perProse, type Prose } from '../prose';
import { contains, cover, overlaps, type Span } from '../span';
import * as zh from '../zh/time';
import { hasTimeCue, type TimeCue } from './cues';

const whole = (...patterns: string[]) => new RegExp(`^(?:${patterns.join('|')})$`);
const WEEKDAY_LINK = whole(en.WEEKDAY_LINK, zh.WEEKDAY_LINK);
const CLOCK_LINK = whole(en.CLOCK_LINK, zh.CLOCK_LINK);
const PERIOD_LINK = whole(en.PERIOD_LINK, zh.PERIOD_LINK);
const MAX_LINK = 30;
/** A sentence with more dates than this is a calendar, not a statement about them. */
const MAX_DATES = 12;

const isOnlyWeekday = ({ weekday, day, time }: Moment) => weekday !== undefined && (day ?? time) === undefined;
const isOnlyClock = ({ time, day, weekday }: Moment) => time !== undefined && (day ?? weekday) === undefined;

const isLinked = (link: RegExp, { folded }: Prose, a: Span, b: Span) =>
  b.start - a.end <= MAX_LINK && link.test(folded.slice(a.end, b.start));

/** The moments of a sentence, with a date's weekday and time of day joined to it. */
export const datesOf = perProse((prose): Moment[] => {
  const dates: Moment[] = [];
  for (const moment of momentsOf(prose)) {
    const last = dates.at(-1);
    const joined = last && join(prose, last, moment);
    if (joined) dates[dates.length - 1] = joined;
    else dates.push(moment);
  }
  return dates;
});

function join(prose: Prose, a: Moment, b: Moment): Moment | undefined {
  if (a.day !== undefined && a.weekday === undefined && isOnlyWeekday(b) && isLinked(WEEKDAY_LINK, prose, a, b)) {
    const isPlural = prose.folded.charAt(b.end) === 's';
    return isPlural ? undefined : { ...a, ...cover(a, b), weekday: b.weekday, weekdaySpan: b.weekdaySpan };
  }
  const [date, clock] = isOnlyClock(b) ? [a, b] : [b, a];
  const isDay = date.time === undefined && (date.day ?? date.weekday) !== undefined;
  return isDay && isOnlyClock(clock) && isLinked(CLOCK_LINK, prose, a, b)
    ? { ...date, ...cover(a, b), time: clock.time }
    : undefined;
}

export interface Period extends Span {
  readonly from: Moment;
  readonly to: Moment;
  /** Written as "from A to B", not as a start and an end in clauses of their own. */
  readonly isRange: boolean;
}

export const periodsOf = perProse((prose): Period[] => {
  const dates = datesOf(prose);
  if (dates.length > MAX_DATES) return [];
  return dates.flatMap((to, index) => {
    const from = dates[index - 1];
    if (!from) return [];
    const isBetween =
      prose.folded.endsWith('between ', from.start) && prose.folded.slice(from.end, to.start) === ' and ';
    const isRange = isBetween || isLinked(PERIOD_LINK, prose, from, to);
    return isRange || startsAndEnds(prose, from, to) ? { ...cover(from, to), from, to, isRange } : [];
  });
});

const HALF_DAY = 12 * 60;
const LATEST_AFTERNOON_HOUR = 9 * 60;
const BARE_CLOCK = /^[1-9](?:[:：]\d\d|[点时].{0,3})$/;

/** In "9:00 to 5:00" the end is in the afternoon, though nothing says so. */
export const mayEndAfterNoon = (prose: Prose, { from, to }: Period): boolean =>
  BARE_CLOCK.test(prose.slice(to)) &&
  (to.time ?? 0) < LATEST_AFTERNOON_HOUR &&
  (to.time ?? 0) + HALF_DAY > (from.time ?? Infinity);

export const clauseAround = (prose: Prose, span: Span): Span =>
  clausesOf(prose).find((clause) => contains(clause, { start: span.start, end: span.start + 1 })) ?? span;

function startsAndEnds(prose: Prose, from: Moment, to: Moment): boolean {
  const opening = { start: clauseAround(prose, from).start, end: to.start };
  const closing = { start: from.end, end: Math.max(to.end, clauseAround(prose, to).end) };
  const endsFirst = hasTimeCue(prose, 'end', { ...opening, end: from.start });
  const has = (cue: TimeCue, span: Span) => hasTimeCue(prose, cue, span) || hasTimeCue(prose, 'travel', span);
  return !endsFirst && has('start', opening) && has('end', closing);
}

/** "Sales open on 3 May, and entries close on 1 May": the start and the end are of different things. */
export function hasTwoSubjects(prose: Prose, { from, to }: Period): boolean {
  const frame = framesOf(prose).find((clause) => overlaps(clause, to) && !overlaps(clause, from));
  const subject = frame && (hasHan(prose) ? { start: frame.start, end: to.start } : frame.subject);
  return subject !== undefined && conceptsWithin(prose, subject).length > (hasHan(prose) ? 1 : 0);
}
