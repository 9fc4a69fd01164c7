import * as en from './en/schedules';
import { clausesOf } from './frames';
import { plainOf } from './literals';
import { momentsOf } from './moments';
import { Phrases } from './phrases';
import { fold, perProse, Prose } from './prose';
import { cover, gap, overlaps, slice, type Span } from './span';
import * as zh from './zh/schedules';

/** Minutes since midnight. */
export interface Hours {
  readonly from: number;
  readonly to: number;
}

/** What a sentence says of some days of the week. 0 is Sunday. */
export interface Opening {
  readonly days: readonly number[];
  readonly daysSpan: Span;
  readonly isClosed: boolean;
  readonly hours?: Hours & Span;
  /** The sentence allows for some of the days to differ. */
  readonly isLoose: boolean;
}

const DAY_RUNS = new Phrases(en.DAY_RUNS, zh.DAY_RUNS);
const DAY_RANGE = Phrases.of(en.DAY_RANGE, zh.DAY_RANGE);
const OPEN = Phrases.of(en.OPEN, zh.OPEN);
const CLOSED = Phrases.of(en.CLOSED, zh.CLOSED);
const LOOSE = Phrases.of(en.LOOSE, zh.LOOSE);
const OTHER_HOURS = Phrases.of(en.OTHER_HOURS, zh.OTHER_HOURS);
const [WEEK, DAY] = [7, 24 * 60];

interface Days extends Span {
  readonly days: number[];
}

/** The days on which a sentence has a place open or closed, each with its hours where it is plain which those are. */
export const openingsOf = perProse((prose): Opening[] => {
  const text = plainOf(prose);
  if (!(OPEN.find(text) ?? CLOSED.find(text))) return [];
  const times = timeRangesOf(prose);
  const groups = dayGroupsOf(prose, times);
  const isClosed = (group: Span) =>
    clausesOf(prose).some((clause) => overlaps(clause, group) && CLOSED.find(text, clause));
  const open = groups.filter((group) => !isClosed(group));
  const timed = OTHER_HOURS.find(text) ? [] : groupsWithHours(open, times);
  const isLoose = LOOSE.find(text) !== undefined;
  return groups.flatMap((group, at) => {
    const days = group.days.filter((day) => !groups.slice(at + 1).some((later) => later.days.includes(day)));
    const daysSpan = { start: group.start, end: group.end };
    const isSaidOpen = !isLoose || at === 0 || timed.includes(group);
    if (!days.length || !(isSaidOpen || isClosed(group))) return [];
    return { days, daysSpan, isClosed: isClosed(group), hours: times[timed.indexOf(group)], isLoose };
  });
});

/** The groups that the ranges of time belong to, in the same order. One group may be left over, at either end. */
function groupsWithHours(groups: readonly Days[], times: readonly Span[]): readonly Days[] {
  const [first, second] = groups;
  if (groups.length === times.length) return groups;
  if (!first || !second || !times[0] || groups.length !== times.length + 1) return [];
  // "Open daily from 9 to 5, later on Fridays", or "Open daily, from 9 to 5 on weekdays and from 10 to 4 at weekends".
  const isFirstTimed = times.length === 1 && gap(first, times[0]) < gap(times[0], second);
  return isFirstTimed || first.days.length < WEEK ? groups.slice(0, -1) : groups.slice(1);
}

function timeRangesOf(prose: Prose): (Hours & Span)[] {
  const times = momentsOf(prose).filter(({ time }) => time !== undefined);
  return times.flatMap((first, at) => {
    const second = times[at + 1];
    if (!second || !DAY_RANGE.get(prose.folded.slice(first.end, second.start).trim())) return [];
    return { ...cover(first, second), from: (first.time ?? 0) % DAY, to: (second.time ?? 0) % DAY };
  });
}

const LIST_LINK = /^(?:[ ,，、和及与&]|and|or|on)*$/;

/** Days that are listed together, or lie in a range, form one group. */
function dayGroupsOf(prose: Prose, times: readonly Span[]): Days[] {
  const text = plainOf(prose);
  const named = momentsOf(prose).flatMap(({ weekday, weekdaySpan, day }) =>
    weekday === undefined || !weekdaySpan || day ? [] : { ...weekdaySpan, days: [weekday] },
  );
  const runs = DAY_RUNS.findAll(text).map(({ start, end, value }) => ({ start, end, days: daysFrom(...value) }));
  const groups: Days[] = [];
  for (const next of [...named, ...runs].sort((a, b) => a.start - b.start)) {
    const last = groups.at(-1);
    const link = last && slice(text, { start: last.end, end: next.start }).trim();
    const isRange = link !== undefined && DAY_RANGE.get(link);
    if (
      !last ||
      link === undefined ||
      !(isRange || LIST_LINK.test(link)) ||
      times.some((time) => overlaps(time, cover(last, next)))
    )
      groups.push(next);
    else {
      const between = isRange ? daysFrom(last.days.at(-1) ?? 0, next.days[0] ?? 0) : next.days;
      groups[groups.length - 1] = { ...cover(last, next), days: [...new Set([...last.days, ...between])] };
    }
  }
  return groups;
}

const daysFrom = (first: number, last: number): number[] =>
  Array.from({ length: ((last - first + WEEK) % WEEK) + 1 }, (_, at) => (first + at) % WEEK);

const LONGEST_LABEL = 12;

/** The day that a column or row is named after, as in `hours.Monday`. */
export function weekdayNamed(label: string): number | undefined {
  const name = label.split('.').at(-1)?.trim() ?? '';
  const [moment] = name.length <= LONGEST_LABEL ? momentsOf(new Prose(name)) : [];
  return moment && moment.end - moment.start === name.length ? moment.weekday : undefined;
}

const CLOCK = '(\\d{1,2})[:：](\\d{1,2})';
const CLOCK_RANGE = new RegExp(`^${CLOCK} ?[-–~～至到] ?${CLOCK}$`);

/** What a cell says of a day. */
export function hoursIn(cell: string): Hours | 'closed' | undefined {
  const text = fold(cell).trim();
  if (CLOSED.get(text)) return 'closed';
  const [, ...parts] = (CLOCK_RANGE.exec(text) ?? []).map(Number);
  const [fromHour = 0, fromMinute = 0, toHour = 0, toMinute = 0] = parts;
  if (parts.length) return { from: (fromHour * 60 + fromMinute) % DAY, to: (toHour * 60 + toMinute) % DAY };
  const ranges = timeRangesOf(new Prose(cell));
  return ranges.length === 1 ? ranges[0] : undefined;
}
