import * as en from '../en/time';
import { framesOf } from '../frames';
import { plainOf } from '../literals';
import type { Moment } from '../moments';
import { Phrases } from '../phrases';
import { perProse } from '../prose';
import { contains, cover, type Span } from '../span';
import * as zh from '../zh/time';
import { hasTimeCue } from './cues';
import { datesOf } from './dates';

/** A dated event that has a fixed place in some course of events: "shipped" comes after "ordered". */
export interface Stage extends Span {
  readonly course: number;
  readonly rank: number;
  readonly date: Moment;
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
    return date && !other && isTold ? { ...cover(word, date), ...word.value, date } : [];
  });
});
