import { referTo, type Sentence } from '../../../documents/document';
import { defineMessages } from '../../../text/message';
import { formatNumber, restate, restated } from '../../../text/restate';
import type { When } from '../../../text/moments';
import { intervalsOf, relationOf } from '../../../text/time/calendar';
import { elapsedBetween, fits, type Elapsed, type Length } from '../../../text/time/lengths';
import { placeIn, type DocumentRule, type Observation } from '../../rule';
import { isOwnWords } from '../own-words';
import { measurementsIn, type Measurement } from './measurements';

export const wrongDuration: DocumentRule = {
  id: 'rcs/wrong-duration',
  check({ sentences }) {
    const observations: Observation[] = [];
    for (const sentence of sentences) {
      for (const measurement of measurementsIn(sentence)) {
        const observation = judge(sentence, measurement);
        if (observation) observations.push(placeIn(sentence, observation));
      }
    }
    return observations;
  },
};

const messages = defineMessages('wrong-duration', {
  wrong: { en: 'From {from} to {to} is {actual}, not {stated}.', zh: '从{from}到{to}是{actual}，不是{stated}。' },
  right: { en: 'From {from} to {to} is {stated}.', zh: '从{from}到{to}确实是{stated}。' },
  backwards: { en: '{to} is before {from}, not {stated} after it.', zh: '{to}早于{from}，不是在其{stated}之后。' },
  both: { en: '{days} days, or {more} counting both ends', zh: ' {days} 天（首尾都算是 {more} 天）' },
});

/** A length this many times off, either way, measures something other than the period beside it. */
const MAX_RATIO = { sure: 4, likely: 2.2 };
const HALF_YEAR = 183;
/** A number of weeks, months or years this close to a whole one is that one. */
const NEARLY_WHOLE = 0.1;

function judge(sentence: Sentence, measurement: Measurement): Observation | undefined {
  const { length, from, to, isSure, mayDiffer } = measurement;
  const elapsed = elapsedBetween(from.date, to.date, length);
  if (!isOwnWords(sentence, length)) return undefined;
  const evidence = [from, to].map((mention) => referTo(mention.sentence, mention.date));
  const [start = '', end = ''] = evidence.map(({ quote }) => quote);
  const sides = { from: start, to: end, stated: sentence.prose.slice(length) };
  const edge = { measure: 'logic', span: { start: length.start, end: length.end }, evidence } as const;
  if (measurement.isOffset && runsBackwards(from.date, to.date, length)) {
    return { ...edge, verdict: 'contradicted', severity: 'warning', message: messages.backwards(sides) };
  }
  if (!elapsed || elapsed.exact <= 0) return undefined;
  if (fits(length.figure, elapsed)) return { ...edge, verdict: 'supported', message: messages.right(sides) };

  const ratio = Math.max(length.figure.value / elapsed.exact, elapsed.exact / length.figure.value);
  if (mayDiffer?.(elapsed) === true || ratio > MAX_RATIO[isSure ? 'sure' : 'likely']) return undefined;
  const value = rightValue(length, elapsed, measurement.isOffset);
  const replacement = restate(sentence.prose, length.figure, value ?? elapsed.exact, value !== undefined);
  const isEitherCount = value === undefined && length.days === 1 && length.kind === 'elapsed';
  const actual = isEitherCount
    ? messages.both({ days: elapsed.exact, more: elapsed.exact + 1 })
    : inWords(sentence, length, value ?? elapsed.exact);
  return {
    ...edge,
    verdict: 'contradicted',
    severity: isSure ? 'error' : 'warning',
    message: messages.wrong({ ...sides, actual }),
    // One of the dates could be the slip instead.
    fix: value !== undefined && replacement && !length.figure.hedge ? { ...replacement, safe: false } : undefined,
  };
}

/** With no years given, a long enough offset may reach the same season of the next year. */
function runsBackwards(from: When, to: When, { figure, days }: Length): boolean {
  const intervals = intervalsOf(from, to);
  const hasYears = from.year !== undefined && to.year !== undefined;
  const isDated = hasYears || (from.day !== undefined && to.day !== undefined && figure.value * days < HALF_YEAR);
  return isDated && intervals !== undefined && relationOf(...intervals) === 'after';
}

/** The one value that is right, if there is only one. */
function rightValue({ days, kind }: Length, { exact, low, high }: Elapsed, isOffset?: boolean): number | undefined {
  if (days < 1) return Number.isInteger(Number((exact * 2).toFixed(6))) ? Number(exact.toFixed(1)) : undefined;
  if (isOffset && Number.isInteger(exact)) return exact;
  if (days > 1 && !Number.isInteger(exact) && kind !== 'age' && Math.abs(exact - Math.round(exact)) < NEARLY_WHOLE)
    return Math.round(exact);
  const whole = Math.ceil(low);
  return whole === Math.floor(high) && whole > 1 && kind !== 'working' ? whole : undefined;
}

function inWords({ prose }: Sentence, length: Length, value: number): string {
  const { figure } = length;
  const digits = { span: figure.numeral, text: formatNumber(Number(value.toFixed(1))) };
  return restated(prose, length, (Number.isInteger(value) ? restate(prose, figure, value, true) : undefined) ?? digits);
}
