import { matchesIn } from '../matches';
import { Phrases } from '../phrases';
import type { Numeral } from '../quantity';
import { MULTIPLE, PERCENT, UNITS } from '../units';
import { DIGITS, IDIOMS, MAGNITUDES, MEASURE_WORDS, OTHER_DIGITS } from './numbers';

const DIGIT = `[${DIGITS}〇两]`;
export const CHINESE_INTEGER = `[${DIGITS}〇两十][${DIGITS}〇两十百千万亿]{0,15}`;
const NUMBER = `(?:${CHINESE_INTEGER}(?:点${DIGIT}{1,6}(?![十分刻]))?|\\d+(?:\\.\\d+)?)`;

const FRACTION = `(?<bottom>[百千万]|${CHINESE_INTEGER})分之(?<top>${NUMBER})`;
const DOUBLING = `翻了?(?<doublings>${DIGIT})?番|(?<doubled>翻了?一?倍)`;
const TENTHS = `(?<tenths>${DIGIT})成(?<hundredths>[一二三四五六七八九半])(?![个年天])`;
const HALF = '(?<half>一半|半数|(?<=过)半(?![个小年天])|(?<=减)半)';
const HALF_UNIT = `(?:(?<wholes>${CHINESE_INTEGER}|\\d+)个)?(?<![上下前后])(?<halfUnit>半)(?=个?小时|个?月|年|天|斤|公斤|分钟)`;
const AND_HALF = `(?<andHalf>${CHINESE_INTEGER}|\\d+)(?<halved>年|天|小时|斤|倍)半`;
const NUMERAL = new RegExp(
  `${FRACTION}|${DOUBLING}|${TENTHS}|${AND_HALF}|${HALF}|${HALF_UNIT}|(?<![\\d几数])(?=${DIGIT}|十)(?<plain>${NUMBER})`,
  'g',
);

const MEASURES = Phrases.of(MEASURE_WORDS);
const SET_PHRASES = Phrases.of(IDIOMS);
const VAGUE = new RegExp(`^${DIGIT}{2}(?:[十百千万]|$)`);
const TRAILING_SCALE = /[万亿]+$/;
const BEFORE_ARTICLE = /[这那每另同哪上下前后某任唯统之]/;

/** Numbers written in Chinese characters. */
export function chineseNumerals(folded: string): Numeral[] {
  return matchesIn(folded, NUMERAL)
    .map((hit) => read(hit, folded))
    .filter((numeral) => numeral !== undefined);
}

function read(hit: RegExpExecArray, folded: string): Numeral | undefined {
  const { top, bottom, doublings, doubled, tenths, hundredths, half, wholes, halfUnit, andHalf, halved, plain } =
    hit.groups ?? {};
  const span = { start: hit.index, end: hit.index + hit[0].length };
  const words = (value: number, step: number): Numeral => ({ ...span, value, step, form: 'words' });
  const share = (value: number, step: number): Numeral => ({ ...span, value, step, form: 'fraction', unit: PERCENT });

  if (top && bottom) {
    const whole = chineseValue(bottom);
    const value = (100 * chineseValue(top)) / whole;
    return whole >= 100 ? { ...words(value, (100 * stepOf(top)) / whole), unit: PERCENT } : share(value, 100 / whole);
  }
  if (tenths && hundredths) {
    return {
      ...words(10 * chineseValue(tenths) + (hundredths === '半' ? 5 : chineseValue(hundredths)), 1),
      unit: PERCENT,
    };
  }
  if (half) return share(50, 50);
  if (andHalf && halved) return { ...words(chineseValue(andHalf) + 0.5, 0.25), unit: UNITS.get(halved) };
  if (halfUnit) {
    const value = (wholes ? chineseValue(wholes) : 0) + 0.5;
    const isMonths = folded[span.end] === '月';
    return isMonths ? { ...words(value, 0.25), end: span.end + 1, unit: UNITS.get('个月') } : words(value, 0.1);
  }
  if (!plain) return { ...words(doubled ? 2 : 2 ** chineseValue(doublings ?? '一'), 0.5), unit: MULTIPLE };
  if (!isCount(plain, span.start, folded)) return undefined;
  // A closing 万 or 亿 is left to be read as the scale, as it is after digits.
  const bare = plain.replace(TRAILING_SCALE, '');
  const numeral = bare.includes('万') || bare.includes('亿') ? plain : bare;
  return { ...words(chineseValue(numeral), stepOf(numeral)), end: span.start + numeral.length };
}

function isCount(numeral: string, start: number, folded: string): boolean {
  const end = start + numeral.length;
  if (folded[start - 1] === '第') return true;
  if (VAGUE.test(numeral)) return false;
  const unit = UNITS.startingAt(folded, end);
  const around = { start: Math.max(0, start - 2), end: end + 3 };
  const isIdiom = SET_PHRASES.findAll(folded, around).some(
    (idiom) => idiom.start <= start && idiom.end >= (unit?.end ?? end),
  );
  if (isIdiom) return false;
  // 一个 and 一家 are mostly the indefinite article.
  if (numeral === '一') return unit !== undefined && !BEFORE_ARTICLE.test(folded.charAt(start - 1));
  return numeral.length > 1 || unit !== undefined || MEASURES.startingAt(folded, end) !== undefined;
}

const stepOf = (numeral: string): number => 10 ** -(numeral.split(/[点.]/)[1]?.length ?? 0);

const digitValue = (char: string): number => OTHER_DIGITS[char] ?? DIGITS.indexOf(char);

/** The value of a numeral in characters or digits. 三百五 is 350, and 二〇二六 is 2026. */
export function chineseValue(numeral: string): number {
  if (!Number.isNaN(Number(numeral))) return Number(numeral);
  const [whole = '', decimals = ''] = numeral.split('点');
  let total = 0;
  let section = 0;
  let digits = 0;
  let lastPlace = 10;
  for (const char of whole) {
    const magnitude = MAGNITUDES[char];
    if (magnitude === undefined) {
      digits = digits * 10 + digitValue(char);
      if (digitValue(char) === 0) lastPlace = 10;
      continue;
    }
    if (magnitude < 1e4) section += (digits || 1) * magnitude;
    else {
      const count = section + digits;
      total = total < magnitude ? (total + count || 1) * magnitude : total + count * magnitude;
      section = 0;
    }
    digits = 0;
    lastPlace = magnitude;
  }
  return total + section + (digits * lastPlace) / 10 + Number(`0.${Array.from(decimals, digitValue).join('')}0`);
}

/** A whole number under 100 in characters, as it stands before a measure word. */
export function chineseWordsFor(value: number): string | undefined {
  if (!Number.isInteger(value) || value < 0 || value > 99) return undefined;
  if (value < 10) return value === 2 ? '两' : DIGITS[value];
  const [tens, ones] = [Math.floor(value / 10), value % 10];
  return `${tens > 1 ? DIGITS.charAt(tens) : ''}十${ones ? DIGITS.charAt(ones) : ''}`;
}
