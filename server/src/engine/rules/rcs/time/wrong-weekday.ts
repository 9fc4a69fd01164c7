import { referTo, type Sentence } from '../../../documents/document';
import { sentencesWith } from '../../../documents/selections';
import { defineMessages } from '../../../text/message';
import type { Moment } from '../../../text/moments';
import { perProse } from '../../../text/prose';
import type { Span } from '../../../text/span';
import { ANY_YEAR, dayNumber, exists, weekdayName, weekdayOf } from '../../../text/time/calendar';
import { hasTimeCue } from '../../../text/time/cues';
import { datesOf } from '../../../text/time/dates';
import { placeIn, type Context, type DocumentRule, type Observation } from '../../rule';
import { isBorneOut } from '../calculations/working';
import { isOwnWords } from '../own-words';
import { yearsOf, type Mention } from './years';

export const wrongWeekday: DocumentRule = {
  id: 'rcs/wrong-weekday',
  check(context) {
    const named: NamedDay[] = [];
    for (const sentence of withWeekdays(context.sentences)) {
      for (const weekday of weekdaysOf(sentence.prose)) {
        const day = namedDayOf(sentence, weekday);
        if (day) named.push(day);
      }
    }
    return named.flatMap(
      (day, at) => judge(day, named.slice(Math.max(0, at - NEIGHBOURS), at + NEIGHBOURS + 1), context) ?? [],
    );
  },
};

const messages = defineMessages('wrong-weekday', {
  wrong: {
    en: 'In {year} this date is a {actual}, not a {stated}.',
    zh: '{year} 年的这一天是{actual}，不是{stated}。',
  },
  relative: {
    en: 'Going by “{other}”, this date is a {actual}, not a {stated}.',
    zh: '按“{other}”推算，这一天是{actual}，不是{stated}。',
  },
  right: { en: 'In {year} this date is a {stated}.', zh: '{year} 年的这一天确实是{stated}。' },
  noYear: { en: 'The text gives no year for this date.', zh: '文中没有给出这个日期的年份。' },
});

/** How many dates on each side a date with no year is held against. */
const NEIGHBOURS = 4;
const MAX_MONTHS_APART = 3;

/** A date with its weekday. In a table the two may be in cells of their own, and `sentence` is the weekday's. */
interface NamedDay extends Mention {
  readonly weekday: number;
  readonly weekdaySpan: Span;
}

const weekdaysOf = perProse((prose) => datesOf(prose).filter(({ weekdaySpan }) => weekdaySpan));

const withWeekdays = sentencesWith(weekdaysOf);

function namedDayOf(sentence: Sentence, moment: Moment): NamedDay | undefined {
  const { weekday, weekdaySpan } = moment;
  const date = moment.day === undefined ? dateBeside(sentence) : moment;
  if (!date || weekday === undefined || !weekdaySpan || !exists(date)) return undefined;
  const isOwn = isOwnWords(sentence, moment) && !hasTimeCue(sentence.prose, 'unreal');
  return isOwn ? { sentence, date, weekday, weekdaySpan } : undefined;
}

function dateBeside({ cell, block, prose }: Sentence): Moment | undefined {
  const row = cell && datesOf(prose).length === 1 ? block.rows?.[cell.row] : undefined;
  const dates = row?.flatMap((other) => datesOf(other.prose)).filter(({ day }) => day !== undefined);
  const fillsCell = datesOf(prose).every(({ start, end }) => end - start === prose.text.length);
  return fillsCell && dates?.length === 1 && dates[0]?.weekday === undefined ? dates[0] : undefined;
}

const weekdayIn = (year: number, { month = 1, day = 1 }: Moment) => weekdayOf(dayNumber(year, month, day));

function judge(named: NamedDay, neighbours: readonly NamedDay[], context: Context): Observation | undefined {
  const { sentence, date, weekday, weekdaySpan } = named;
  const stated = sentence.prose.slice(weekdaySpan);
  const edge = { measure: 'logic', span: weekdaySpan } as const;
  const readings = date.swappable ? [date, { ...date, month: date.day, day: date.month }] : [date];
  const years = yearsOf(sentence, date);
  const evidence = years?.source && [referTo(years.source.sentence, years.source.date)];
  const fitting = years?.candidates.find((year) => readings.some((reading) => weekdayIn(year, reading) === weekday));
  if (fitting) {
    const message = messages.right({ year: fitting, stated });
    return placeIn(sentence, { ...edge, verdict: 'supported', message, evidence });
  }

  const peers = date.year === undefined ? neighbours.filter((other) => other !== named && isPeer(named, other)) : [];
  const dissenters = peers.filter((other) => impliedBy(other, date) !== weekday);
  // Dates that agree with each other, and not with the year nearby, belong to some other year.
  const year = peers.length > dissenters.length && !dissenters.length ? undefined : years?.candidates[0];
  const [other] = dissenters;
  const isOutvoted = other && dissenters.length === peers.length && (peers.length > 1 || comesBefore(other, named));
  const actual = year
    ? weekdayIn(year, date)
    : isOutvoted && isSettled(dissenters)
      ? impliedBy(other, date)
      : undefined;
  if (actual === undefined || (!year && !other)) {
    return placeIn(sentence, { ...edge, verdict: 'unchecked', message: messages.noYear() });
  }

  const text = weekdayName(actual, stated);
  const sides = { actual: text, stated };
  const isProved = year !== undefined && (years?.source?.sentence ?? sentence) === sentence;
  return placeIn(sentence, {
    ...edge,
    verdict: 'contradicted',
    severity: isProved ? 'error' : 'warning',
    message:
      other && !year
        ? messages.relative({ ...sides, other: quote(other) })
        : messages.wrong({ ...sides, year: year ?? '' }),
    evidence: other && !year ? [referTo(other.sentence, other.weekdaySpan)] : evidence,
    // Unless a source has the date, the day of the month could be the slip instead.
    fix: date.swappable
      ? undefined
      : {
          span: weekdaySpan,
          text,
          safe: isProved && !sentence.cell && isBorneOut(sentence, date.spans?.day ?? date, context),
        },
  });
}

const quote = ({ sentence, date }: NamedDay) => sentence.prose.slice(sentence.cell ? sentence.prose.whole : date);

const comesBefore = (a: NamedDay, b: NamedDay) =>
  a.sentence.locate(a.weekdaySpan).start < b.sentence.locate(b.weekdaySpan).start;

/** Two dates with no year are taken for the same year when they are close, with no leap day that could lie between. */
function isPeer({ date: a, sentence }: NamedDay, { date: b, sentence: other }: NamedDay): boolean {
  const [first = 0, second = 0] = [a.month, b.month];
  const isClose = Math.abs(first - second) <= MAX_MONTHS_APART && first > 2 === second > 2;
  return isClose && b.year === undefined && !a.swappable && !b.swappable && sentence.turn === other.turn;
}

const impliedBy = (known: NamedDay, date: Moment) =>
  (known.weekday + weekdayIn(ANY_YEAR, date) - weekdayIn(ANY_YEAR, known.date) + 7) % 7;

const isSettled = (days: readonly NamedDay[]) =>
  days.every((day) => impliedBy(days[0] ?? day, day.date) === day.weekday);
