import { referTo, type Sentence } from '../../../documents/document';
import { sentencesWith } from '../../../documents/selections';
import { hasHan } from '../../../text/fact-cues';
import { defineMessages } from '../../../text/message';
import type { Moment } from '../../../text/moments';
import type { Prose } from '../../../text/prose';
import { daysInMonth, exists } from '../../../text/time/calendar';
import { hasTimeCue } from '../../../text/time/cues';
import { datesOf } from '../../../text/time/dates';
import type { DocumentRule, Observation } from '../../rule';
import { isOwnWords } from '../own-words';
import { yearsOf } from './years';

export const impossibleDate: DocumentRule = {
  id: 'rcs/impossible-date',
  check({ sentences }) {
    const observations: Observation[] = [];
    for (const sentence of withLateDates(sentences)) {
      for (const date of lateDatesOf(sentence.prose)) {
        const observation = judge(sentence, date);
        if (observation) observations.push(observation);
      }
    }
    return observations;
  },
};

const messages = defineMessages('impossible-date', {
  month: { en: 'There is no {date}: that month has {days} days.', zh: '{date}不存在：该月只有 {days} 天。' },
  february: { en: 'There is no {date}: February has 29 days at most.', zh: '{date}不存在：2 月最多只有 29 天。' },
  leap: { en: 'There is no {date}: {year} is not a leap year.', zh: '{date}不存在：{year} 年不是闰年。' },
});

const SHORTEST_MONTH = 28;
const LONGEST_MONTH = 31;
const FEBRUARY = 2;

const lateDatesOf = (prose: Prose) => datesOf(prose).filter(({ day = 0 }) => day > SHORTEST_MONTH);
const withLateDates = sentencesWith(lateDatesOf);

/** A date that exists is not reported as checked: that would count its sentence as covered. */
function judge(sentence: Sentence, date: Moment): Observation | undefined {
  const { prose } = sentence;
  const { month = 1, day = 1 } = date;
  // "In March 35 people came" holds a count, not a day.
  if (day > LONGEST_MONTH && date.year === undefined && !hasHan(prose)) return undefined;
  const isLeapDay = month === FEBRUARY && day === SHORTEST_MONTH + 1;
  const years = isLeapDay ? yearsOf(sentence, date) : undefined;
  if (years ? years.candidates.some((year) => exists({ ...date, year })) : exists(date)) return undefined;
  if (hasTimeCue(prose, 'unreal') || !isOwnWords(sentence, date)) return undefined;

  const written = prose.slice(date);
  const year = years?.candidates[0];
  const otherwise =
    month === FEBRUARY
      ? messages.february({ date: written })
      : messages.month({ date: written, days: daysInMonth(month) });
  return {
    measure: 'logic',
    verdict: 'contradicted',
    severity: years?.source ? 'warning' : 'error',
    span: sentence.locate(date),
    message: year === undefined ? otherwise : messages.leap({ date: written, year }),
    evidence: years?.source && [referTo(years.source.sentence, years.source.date)],
  };
}
