import * as en from '../en/arithmetic';
import { HAN, HAN_CHARACTER } from '../language';
import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import type { Span } from '../span';
import { isStopWord, stem } from '../terms';
import { UNITS } from '../units';
import * as zh from '../zh/arithmetic';
import type { Per } from './figure';

const EACH = Phrases.of(en.EACH, zh.EACH);
const PEOPLE = Phrases.of(en.PEOPLE, zh.PEOPLE);
const ANYTHING: Per = { nouns: [] };

const PERIODS: Readonly<Record<string, string>> = {
  hourly: 'hour',
  daily: 'day',
  weekly: 'week',
  monthly: 'month',
  yearly: 'year',
  annual: 'year',
  annually: 'year',
  时薪: '小时',
  日薪: '天',
  日均: '天',
  月薪: '个月',
  月租: '个月',
  月均: '个月',
  年薪: '年',
  年均: '年',
};
const PERIOD = Object.keys(PERIODS).join('|');
const THING = `[a-z]+|小时|分钟|公斤|公里|平方米|千克|[${HAN}]`;
const MARKED = `(?:\\bper |/ ?|\\b(?:for )?(?:each|every) (?!of\\b)|每一?个?)(?<thing>${THING})|(?<period>${PERIOD})`;
const OCCASION = '(?:second|minute|hour|day|night|week|month|quarter|year|time)\\b';
const BEFORE = new RegExp(`${MARKED}|${EACH.pattern}`, 'g');
const AFTER = new RegExp(
  ` ?(?:${EACH.pattern}(?! ${OCCASION})|${MARKED}|(?:(?:to )?an? |一)(?<article>${THING}))`,
  'y',
);
const NOUNS = new RegExp(`(?:[ -][a-z]+){1,3}| ?[${HAN}]{1,5}`, 'y');
/** After "each" a noun is singular, so this is a verb or an adjective: "each holds", "each able to". */
const VERB = /[^siu]s$|..(?:ed|ing)$|^(?:able|capable|worth|good|large|big)$/;
const ENDS_NOUN = /^(?:per|each|apiece|every)$|[每的和与及共是为在按占比中，]/;

/** The thing that a number counts, and where its name ends. */
export function nounsAt(text: string, at: number, limit: number): { nouns: string[]; end: number } {
  NOUNS.lastIndex = at;
  const phrase = NOUNS.exec(text)?.[0].slice(0, Math.max(0, limit - at)) ?? '';
  const isHan = HAN_CHARACTER.test(phrase);
  const nouns: string[] = [];
  let end = at + (isHan && phrase.startsWith(' ') ? 1 : 0);
  for (const word of isHan ? phrase.trim() : phrase.split(/[ -]/).slice(1)) {
    if (!word || ENDS_NOUN.test(word) || (!isHan && isStopWord(word))) break;
    nouns.push(isHan ? word : stem(word));
    end += word.length + (isHan ? 0 : 1);
  }
  return { nouns, end };
}

/** "Each box holds", 每人每天. */
export const ratesBefore = (text: string, { start, end }: Span): (Per & Span)[] =>
  matchesIn(text.slice(start, end), BEFORE).map((hit) => ({
    ...perOf(hit),
    start: start + hit.index,
    end: start + hit.index + hit[0].length,
  }));

/** "Per person per night", "a day", "/kg". */
export function ratesAfter(text: string, at: number, isChineseCount: boolean): { per: Per[]; end: number } {
  const per: Per[] = [];
  let end = at;
  AFTER.lastIndex = at;
  for (let hit = AFTER.exec(text); hit; hit = AFTER.exec(text)) {
    const { article } = hit.groups ?? {};
    if (article && (isChineseCount || isStopWord(article))) break;
    per.push(perOf(hit));
    end = AFTER.lastIndex;
  }
  return { per, end };
}

function perOf({ groups }: RegExpExecArray): Per {
  const thing = groups?.thing ?? groups?.article ?? PERIODS[groups?.period ?? ''];
  if (!thing || PEOPLE.get(thing) || isStopWord(thing) || VERB.test(thing)) return ANYTHING;
  return {
    nouns: [HAN_CHARACTER.test(thing) ? thing : stem(thing)],
    unit: UNITS.get(thing) ?? UNITS.get(`个${thing}`),
  };
}
