import * as en from '../en/time';
import { factCuesOf, hasOtherPerson } from '../fact-cues';
import { framesOf } from '../frames';
import { plainOf } from '../literals';
import type { Moment } from '../moments';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { contains, cover, type Span } from '../span';
import * as zh from '../zh/time';
import { hasTimeCue } from './cues';
import { datesOf } from './dates';
import { eventKeysOf } from './orders';

/** A dated event that has a fixed place in some course of events: "shipped" comes after "ordered". */
export interface Stage extends Span {
  readonly course: number;
  readonly rank: number;
  readonly date: Moment;
  /** What stands before it in its clause. */
  readonly subject: Span;
}

const STAGES = new Phrases(
  ...[en.STAGES, zh.STAGES].map((courses) =>
    courses.flatMap((stages, course) => stages.map((words, rank) => [words, { course, rank }] as const)),
  ),
);

export const stagesOf = perProse((prose): Stage[] => {
  if (!datesOf(prose).length) return [];
  return STAGES.findAll(plainOf(prose)).flatMap((word) => {
    const frame = framesOf(prose).find((clause) => contains(clause, word));
    const [date, other] = datesOf(prose).filter((found) => frame && contains(frame, found));
    const isTold = frame && !frame.negation && !frame.isConditional && !hasTimeCue(prose, 'kin', frame);
    if (!date || other || !isTold) return [];
    const span = cover(word, date);
    return { ...span, ...word.value, date, subject: { start: frame.start, end: span.start } };
  });
});

/** Whether the subject of a stage brings in nothing that the sentence told before it lacks. */
export function keepsSubject(prose: Prose, { subject }: Stage, before: Prose): boolean {
  const isAnother = factCuesOf(prose).some((cue) => cue.value === 'aside' && contains(subject, cue));
  const known = eventKeysOf(before, before.whole);
  return (
    !isAnother &&
    !hasOtherPerson(prose, subject, before) &&
    eventKeysOf(prose, subject).every((key) => known.includes(key))
  );
}
