import * as en from '../en/records';
import { momentsOf, type When } from '../moments';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { scratchPerProse } from '../scratch';
import { contains, type Span } from '../span';
import * as zh from '../zh/records';
import { between, clauseAround, hasOnly, partAround } from './parts';

export interface Day extends Span, When {
  /** It ends a run that starts at the day before it: "Monday to Wednesday". */
  readonly endsRun: boolean;
}

/** Days that are named in one breath. */
export interface DayGroup extends Span {
  readonly days: readonly Day[];
  /** "By Friday" and "from Monday" leave other days open. */
  readonly isOpen: boolean;
}

export const DAY_PARTS = Phrases.of(en.DAY_PARTS, zh.DAY_PARTS);
const RUNS = Phrases.of(en.DAY_RUNS, zh.DAY_RUNS);
const LISTS = Phrases.of(en.DAY_LISTS, zh.DAY_LISTS);
const ON_DAY = Phrases.of(en.ON_DAY);
const OPEN_DAY = Phrases.of(en.OPEN_DAY, zh.OPEN_DAY);
const OTHER_TIMES = Phrases.of(en.OTHER_TIMES, zh.OTHER_TIMES);
const THOSE_DAYS = Phrases.of(en.THOSE_DAYS, zh.THOSE_DAYS);
const LONGEST_LINK = 30;

export const dayGroupsOf = scratchPerProse((prose): DayGroup[] => {
  const { folded } = prose;
  const groups: DayGroup[] = [];
  for (const moment of momentsOf(prose)) {
    if (moment.weekday === undefined && moment.day === undefined) continue;
    const last = groups.at(-1);
    const link = last && between(last, moment);
    if (last && link && link.end - link.start < LONGEST_LINK && hasOnly([RUNS, LISTS, DAY_PARTS], prose, link)) {
      const endsRun = RUNS.find(folded, link) !== undefined || folded.endsWith('between ', last.start);
      const days = [...last.days, { ...moment, endsRun }];
      groups.splice(-1, 1, { start: last.start, end: moment.end, days, isOpen: last.isOpen && !endsRun });
    } else {
      const isOpen = OPEN_DAY.endingAt(folded, moment.start) !== undefined;
      groups.push({ start: moment.start, end: moment.end, days: [{ ...moment, endsRun: false }], isOpen });
    }
  }
  return groups;
});

/** The days that follow the words in their clause, as in "rain on Friday". */
export function daysAfter(prose: Prose, span: Span): DayGroup | undefined {
  const next = dayGroupsOf(prose).find(({ start }) => start >= span.end);
  const isOwn = next && next.start < clauseAround(prose, span).end && ON_DAY.endingAt(prose.folded, next.start);
  return isOwn && !OTHER_TIMES.find(prose.folded, between(span, next)) ? next : undefined;
}

/** The days that lead up to the words, with no turn and no other time since: "On Friday, rain is due". */
export function daysBefore(prose: Prose, span: Span): DayGroup | undefined {
  const last = dayGroupsOf(prose).findLast(({ end }) => end <= span.start);
  if (!last || !contains(partAround(prose, span), last)) return undefined;
  return OTHER_TIMES.find(prose.folded, { start: last.end, end: clauseAround(prose, span).end }) ? undefined : last;
}

/** Whether the days open their clause, and so set the time for what follows them. */
export function opensClause(prose: Prose, group: DayGroup): boolean {
  return hasOnly([ON_DAY, LISTS, DAY_PARTS], prose, { start: clauseAround(prose, group).start, end: group.start });
}

/** Whether a stretch of time such as "the week" is named in the words' part of the sentence. */
export const namesOtherTime = (prose: Prose, span: Span): boolean =>
  OTHER_TIMES.find(prose.folded, partAround(prose, span)) !== undefined;

export const recallsDays = ({ folded }: Prose): boolean => THOSE_DAYS.find(folded) !== undefined;
