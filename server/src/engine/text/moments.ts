import * as en from './en/calendar';
import { HAN_CHARACTER } from './language';
import { blankOut, plainOf } from './literals';
import { Phrases } from './phrases';
import { perProse } from './prose';
import type { Span } from './span';
import { CURRENCY_SIGNS, SCALES, UNITS } from './units';
import * as zh from './zh/calendar';
import { MEASURE_WORDS } from './zh/numbers';
import { chineseValue } from './zh/numerals';

/** The parts of a date, period or time of day that the text gives. They are not validated: "31 April" has day 31. */
export interface When {
  readonly year?: number;
  readonly half?: number;
  readonly quarter?: number;
  readonly month?: number;
  readonly day?: number;
  /** 0 is Sunday. */
  readonly weekday?: number;
  /** Minutes since midnight. */
  readonly time?: number;
  /** Day and month could be the other way round, as in 01/02/2026. */
  readonly swappable?: boolean;
}

export interface Moment extends Span, When {
  readonly weekdaySpan?: Span;
  /** Where the parts of a date are written. */
  readonly spans?: Partial<Record<'year' | 'month' | 'day', Span>>;
}

const compile = (patterns: string[]) => patterns.map((pattern) => new RegExp(pattern, 'gd'));
const ENGLISH = compile(en.MOMENT_PATTERNS);
const BOTH = [...compile(zh.MOMENT_PATTERNS), ...ENGLISH];
const MAY_HOLD_ONE =
  /\d|day\b|^...\.?$|noon|midnight|quarter|half|\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)|[年月季周期拜点时]/;
const DOUBTFUL_MONTHS = Phrases.of(en.DOUBTFUL_MONTHS);
const MONTH_LEADS = Phrases.of(en.MONTH_LEADS);
const AFTERNOON = Phrases.of(zh.AFTERNOON, 'p');
const MEASURES = Phrases.of(MEASURE_WORDS);
const PLURAL_NOUN = /^ (?!was|is|has|as|his|its|this|plus|versus|vs)[a-z]+(?:[^su]s|ple)\b/;
const YEAR_LEAD = /(?:\b(?:in|since|the|for|by|until|during|our|its|fiscal)|^) ?$/;
/** A season or financial year, 2025-26, goes by the year that it starts in. */
const NEXT_YEAR = /^[-–/](\d\d)(?![\w%]|[-/.,]\d)/;
const OPERATOR_BESIDE = /[=+×*÷] ?$|^ ?[=+×*÷]/;

/** In a header such as `july_usd` a month needs no capital and no lead. */
const LABEL_LENGTH = 20;
const MAY_AS_VERB = new RegExp(en.MAY_AS_VERB);
const NOON = 12 * 60;

/** Every date, period and time of day in a sentence, in order. */
export const momentsOf = perProse((prose): Moment[] => {
  let text = plainOf(prose);
  if (!MAY_HOLD_ONE.test(text)) return [];
  const moments: Moment[] = [];
  for (const pattern of HAN_CHARACTER.test(text) ? BOTH : ENGLISH) {
    const found: Moment[] = [];
    pattern.lastIndex = 0;
    for (let hit = pattern.exec(text); hit; hit = pattern.exec(text)) {
      const moment = read(hit, text, prose.text);
      if (moment) found.push(...withOtherEnd(moment, text).filter(({ start }) => start >= (found.at(-1)?.end ?? 0)));
    }
    if (found.length) text = blankOut(text, found);
    moments.push(...found);
  }
  return moments.sort((a, b) => a.start - b.start);
});

const numberOf = (written: string | undefined): number | undefined =>
  written === undefined ? undefined : (en.PERIOD_ORDINALS[written] ?? zh.HALVES[written] ?? digitsOf(written));

const digitsOf = (written: string): number => chineseValue(written.replace(/['a-z]/g, ''));

function read(hit: RegExpExecArray, text: string, original: string): Moment | undefined {
  const groups: Partial<Record<string, string>> = hit.groups ?? {};
  const span = { start: hit.index, end: hit.index + hit[0].trimEnd().length };
  const { monthName, either, or, bareYear, weekday } = groups;
  const year = numberOf(groups.year ?? groups.plainYear ?? bareYear);
  let [day, month] = [numberOf(groups.day ?? either), numberOf(groups.month ?? or)];
  if (monthName) month = en.MONTHS.findIndex((name) => name.startsWith(monthName.slice(0, 3))) + 1;
  if (either && month && month > 12) [day, month] = [month, day];

  if (month !== undefined && (month < 1 || month > 12)) return undefined;
  if (monthName && !isMonth(monthName, hit, text, original)) return undefined;
  if (bareYear && !isYear(span, text)) return undefined;
  const [tail = '', nextYear] = (year !== undefined && NEXT_YEAR.exec(text.slice(span.end, span.end + 5))) || [];
  if (Number(nextYear) === ((year ?? 0) + 1) % 100) span.end += tail.length;
  const time = timeOf(groups);
  if (time !== undefined && time > 24 * 60) return undefined;

  const spanOf = (...names: string[]): Span | undefined => {
    const [start, end] = names.map((name) => hit.indices?.groups?.[name]).find(Boolean) ?? [];
    return start === undefined || end === undefined ? undefined : { start, end };
  };
  return {
    ...span,
    year: year !== undefined && year < 100 ? 2000 + year : year,
    half: numberOf(groups.half),
    quarter: numberOf(groups.quarter),
    month,
    day,
    time,
    weekday: weekday ? weekdayNumber(weekday) : undefined,
    weekdaySpan: spanOf('weekday'),
    spans: { year: spanOf('year', 'bareYear'), month: spanOf('month', 'monthName'), day: spanOf('day') },
    swappable: either !== undefined && day !== month && Number(either) <= 12 && Number(or) <= 12,
  };
}

function weekdayNumber(name: string): number {
  if (HAN_CHARACTER.test(name)) return Math.max(0, zh.WEEKDAYS.indexOf(name.slice(-1)));
  return en.WEEKDAYS.findIndex((weekday) => weekday.startsWith(name.slice(0, 3)));
}

function timeOf({
  hour,
  minute,
  dotMinute,
  halfHour,
  meridiem,
  noon,
}: Partial<Record<string, string>>): number | undefined {
  if (noon) return noon === 'midnight' ? 0 : NOON;
  if (!hour) return undefined;
  let hours = chineseValue(hour);
  if (meridiem && AFTERNOON.get(meridiem) && hours < 12) hours += 12;
  if (meridiem === 'a' && hours === 12) hours = 0;
  return hours * 60 + (halfHour ? 30 : Number(minute ?? dotMinute ?? 0));
}

function isMonth(name: string, hit: RegExpExecArray, text: string, original: string): boolean {
  const isLabel =
    text.length <= LABEL_LENGTH && (text === original || !/[.?!]$/.test(text)) && !/\b(?:i|we|you|it|they) /.test(text);
  if ((isLabel && (name !== 'may' || !/ (?:be|not|have)\b/.test(text))) || hit.groups?.year) return true;
  const start = hit.indices?.groups?.monthName?.[0] ?? 0;
  const isCapital = original[start] !== text[start];
  if (!isCapital) return hit.groups?.day !== undefined && !DOUBTFUL_MONTHS.get(name);
  if (hit.groups?.day || !DOUBTFUL_MONTHS.get(name)) return true;
  const isMidSentenceMay = name === 'may' && start > 0 && !/[A-Z][a-z]+ $/.test(original.slice(1, start).slice(-20));
  const startsAsSubject = name === 'may' && start === 0 && !MAY_AS_VERB.test(text);
  return isMidSentenceMay || startsAsSubject || MONTH_LEADS.endingAt(text, start) !== undefined;
}

/** Four digits are a year unless something measures or counts with them. */
function isYear({ start, end }: Span, text: string): boolean {
  const [before, after] = [text.slice(Math.max(0, start - 8), start), text.slice(end, end + 24)];
  if (CURRENCY_SIGNS.endingAt(text, start) ?? SCALES.startingAt(text, end)) return false;
  if (OPERATOR_BESIDE.test(before) || OPERATOR_BESIDE.test(after) || after.startsWith('多')) return false;
  if (MEASURES.startingAt(text, end) ?? UNITS.startingAt(text, end)) return YEAR_LEAD.test(before) && after[0] === ' ';
  return !PLURAL_NOUN.test(after) || YEAR_LEAD.test(before);
}

const DAY_BEFORE = new RegExp(`(?<![\\d.,:])([0-3]?\\d)(?:st|nd|rd|th)?(?=${en.DAY_RANGE_LINK}$)`);
const DAY_AFTER = new RegExp(
  `^( ?[–-] ?| to |${zh.DAY_RANGE_LINK})([0-3]?\\d(?:[日号]|(?![\\d月:点.]| [A-Za-z]))(?:, ([12]\\d{3}))?)`,
);

/** "3 to 5 March" and "March 3-5" name two days. */
function withOtherEnd(moment: Moment, text: string): Moment[] {
  if (moment.time !== undefined) return withOtherHour(moment, moment.time, text);
  if (moment.day === undefined) return [moment];
  const { year, month } = moment;
  const from = Math.max(0, moment.start - 10);
  const earlier = /^\d/.test(text.charAt(moment.start)) && DAY_BEFORE.exec(text.slice(from, moment.start));
  if (earlier && Number(earlier[1]) < moment.day && !/[a-z]{3} $/.test(monthBefore(text, from + earlier.index))) {
    const start = from + earlier.index;
    return [{ start, end: start + earlier[0].length, year, month, day: Number(earlier[1]) }, moment];
  }
  const [, link = '', later, laterYear] = DAY_AFTER.exec(text.slice(moment.end, moment.end + 16)) ?? [];
  if (!later || parseInt(later) <= moment.day) return [moment];
  const start = moment.end + link.length;
  const shared = { month, year: laterYear ? Number(laterYear) : year };
  return [
    { ...moment, ...shared },
    { start, end: start + later.length, ...shared, day: parseInt(later) },
  ];
}

const HOUR_BEFORE = /(?<![\d.,:$£€])([01]?\d)(?= ?[–-] ?$| to $)/;
const HOUR_AFTER = new RegExp(`^(${zh.DAY_RANGE_LINK})([0-2]?\\d)(?:[:：]([0-5]\\d)|[点时](半)?)`);

/** In "2-4 pm" and 下午2点到4点 one end of the range gives the half of the day for both. */
function withOtherHour(moment: Moment, time: number, text: string): Moment[] {
  const from = Math.max(0, moment.start - 8);
  const earlier = text[moment.end - 1] === 'm' && HOUR_BEFORE.exec(text.slice(from, moment.start));
  if (earlier) {
    const start = from + earlier.index;
    const morning = (Number(earlier[1]) % 12) * 60;
    return [{ start, end: start + earlier[0].length, time: morning + NOON < time ? morning + NOON : morning }, moment];
  }
  const [whole = '', link = '', hour, minute, half] = HOUR_AFTER.exec(text.slice(moment.end, moment.end + 8)) ?? [];
  if (!hour || !HAN_CHARACTER.test(text.slice(moment.start, moment.end))) return [moment];
  const later = Number(hour) * 60 + (half ? 30 : Number(minute ?? 0));
  const end = { start: moment.end + link.length, end: moment.end + whole.length };
  return [moment, { ...end, time: later < time && later + NOON > time ? later + NOON : later }];
}

function monthBefore(text: string, offset: number): string {
  const word = /[a-z]+ $/.exec(text.slice(Math.max(0, offset - 10), offset))?.[0] ?? '';
  return en.MONTHS.includes(word.trim()) ? word : '';
}
