import { schedulesOf, type Schedule, type ScheduledDay } from '../../../evidence/schedules';
import { defineMessages } from '../../../text/message';
import type { Prose } from '../../../text/prose';
import { openingsOf, type Opening } from '../../../text/schedules';
import type { ClaimRule, Observation } from '../../rule';

const say = defineMessages('fcs/wrong-hours', {
  agrees: { en: 'The source has these hours.', zh: '来源中的时间与此一致。' },
  differs: { en: 'The text says “{words}”, but the source has {entry}.', zh: '文中说“{words}”，但来源为 {entry}。' },
  unlisted: {
    en: 'The text says “{words}”, but the source gives hours for only {count} days of the week, and not for all of these.',
    zh: '文中说“{words}”，但来源只给出了一周中 {count} 天的时间，并未涵盖这些日子。',
  },
});

/** Holds opening days and hours against the one weekly schedule that the sources have. */
export const wrongHours: ClaimRule = {
  id: 'fcs/wrong-hours',
  judge({ evidence, prose }) {
    const [schedule, another] = evidence.sources.flatMap(schedulesOf);
    return schedule && !another ? openingsOf(prose).flatMap((opening) => judgeOpening(opening, schedule, prose)) : [];
  },
};

function judgeOpening(opening: Opening, schedule: Schedule, prose: Prose): Observation[] {
  const { days, daysSpan, isClosed, hours } = opening;
  const listed = days.flatMap((day) => schedule.get(day) ?? []);
  const fault = { measure: 'figure', severity: 'warning' } as const;
  const differing = listed.filter((day) => isOtherwise(day, opening));
  const [otherwise] = differing;
  if (otherwise && (!opening.isLoose || differing.length === listed.length)) {
    const { reference } = otherwise;
    const span = hours && otherwise.hours !== 'closed' ? { start: hours.start, end: hours.end } : daysSpan;
    const message = say.differs({ words: prose.slice(span), entry: reference.quote ?? '' });
    return [{ ...fault, verdict: 'contradicted', span, message, evidence: [reference] }];
  }
  const evidence = listed.map(({ reference }) => reference);
  if (!isClosed && listed.length < days.length) {
    const message = say.unlisted({ words: prose.slice(daysSpan), count: schedule.size });
    return [{ ...fault, verdict: 'unsupported', span: daysSpan, message, evidence }];
  }
  const isConfirmed = hours && !otherwise && listed.every((day) => day.hours);
  return isConfirmed ? [{ measure: 'figure', verdict: 'supported', span: hours, message: say.agrees(), evidence }] : [];
}

function isOtherwise({ hours: actual }: ScheduledDay, { isClosed, hours }: Opening): boolean {
  if (!actual || actual === 'closed') return actual === 'closed' && !isClosed;
  if (hours) return actual.from !== hours.from || actual.to !== hours.to;
  // From midnight to midnight stands for "closed" in some data, and for "always open" in other.
  return isClosed && actual.from !== actual.to;
}
