import type { Sentence } from '../documents/document';
import type { Moment } from '../text/moments';
import { contains, type Span } from '../text/span';
import { intervalsOf, relationOf, type Relation } from '../text/time/calendar';
import { datesOf, periodsOf } from '../text/time/dates';
import { eventNamedBy } from './dated-events';

/** When something happened, and where the text says so. A single date is both its `from` and its `to`. */
export interface Dating {
  readonly sentence: Sentence;
  readonly span: Span;
  readonly from: Moment;
  readonly to: Moment;
}

export const datingAt = (sentence: Sentence, date: Moment): Dating => ({ sentence, span: date, from: date, to: date });

/** The date that a part of a sentence gives, if it gives exactly one date or one range. */
export function datingIn(sentence: Sentence, span: Span): Dating | undefined {
  const dates = datesOf(sentence.prose).filter((date) => contains(span, date));
  const [date] = dates;
  if (date && dates.length === 1) return datingAt(sentence, date);
  const period = dates.length === 2 && periodsOf(sentence.prose).find((found) => contains(span, found));
  return period ? { sentence, span: period, from: period.from, to: period.to } : undefined;
}

/** The date of the event that a part of a sentence names: its own, or else the only one that the turn gives it. */
export function datingOf(sentence: Sentence, span: Span): Dating | undefined {
  if (datesOf(sentence.prose).some((date) => contains(span, date))) return datingIn(sentence, span);
  const event = eventNamedBy(sentence, span);
  return event && datingIn(event.sentence, event.span);
}

const SURE_MINUTES = 4 * 60;

export function relationBetween(a: Dating, b: Dating): Relation | undefined {
  const [startA, endB] = intervalsOf(a.from, b.to) ?? [];
  const [endA, startB] = intervalsOf(a.to, b.from) ?? [];
  if (!startA || !endA || !startB || !endB) return undefined;
  const [first, second] = [
    { start: startA.start, end: endA.end },
    { start: startB.start, end: endB.end },
  ];
  // Times of day with no date may lie either side of midnight, or of noon on a twelve-hour clock.
  const isClock = a.from.day === undefined || b.from.day === undefined;
  const isUnsure = isClock && a.from.time !== undefined && Math.abs(first.start - second.start) > SURE_MINUTES;
  const isAnyDay = (a.from.day === undefined) !== (b.from.day === undefined) && a.sentence.block !== b.sentence.block;
  return isUnsure || (isAnyDay && a.from.time !== undefined && b.from.time !== undefined)
    ? undefined
    : relationOf(first, second);
}
