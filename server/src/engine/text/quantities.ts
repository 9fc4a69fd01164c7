import * as en from './en/numbers';
import { englishNumerals } from './en/numerals';
import { HAN_CHARACTER } from './language';
import { blankOut, plainOf } from './literals';
import { matchesIn } from './matches';
import { momentsOf } from './moments';
import { Phrases, type Match } from './phrases';
import { perProse } from './prose';
import { baseValue, type Hedge, type Numeral, type Quantity } from './quantity';
import { CURRENCY_SIGNS, isCurrency, SCALES, UNITS, type Unit } from './units';
import * as zh from './zh/numbers';
import { chineseNumerals } from './zh/numerals';

export const HEDGES_BEFORE = new Phrases(en.HEDGES_BEFORE, zh.HEDGES_BEFORE);
const HEDGES_AFTER = new Phrases(en.HEDGES_AFTER, zh.HEDGES_AFTER);
const ID_LEADS = Phrases.of(en.ID_LEADS, en.PLURAL_ID_LEADS, zh.ID_LEADS);
const NAMED_BY_NUMERAL = Phrases.of(zh.NAMED_BY_NUMERAL);
const ID_TAILS = Phrases.of(zh.ID_TAILS);
const RANGE_LINKS = Phrases.of(en.RANGE_LINKS, zh.RANGE_LINKS);
const MEASURE_WORDS = Phrases.of(zh.MEASURE_WORDS);

const GROUPED = '\\d{1,3}(?:,\\d{3})+(?!\\d)';
const DIGITS = new RegExp(`(?:${GROUPED}|\\d+)(?:\\.\\d+)*|(?<![\\w.])\\.\\d+`, 'g');
const JOINED_BEFORE = /(?:[a-z_]|[a-z]-|\d[:/])$/;
const JOINED_AFTER = /^(?:[a-z_]|[:/]\d|-\d+-\d)/;
const ORDINAL_ENDING = /^(?:st|nd|rd|th)\b/;
const MINUS_BEFORE = /(?:^|[^\w%)\uE000] ?|[a-z] )-$/;
const LETTER_SCALE = /^ ?[mbt]\b/;
const SURPLUS = /^个?[多余](?![了出于])/;
const DENIAL = new RegExp(`(?:${en.DENIAL}|${zh.DENIAL})$`);
const DENIAL_REACH = 40;
const DENIED: Partial<Record<Hedge, Hedge>> = { over: 'atMost', under: 'atLeast' };
const COMPASS_POINT = /^ [SW]\.? [A-Z\d]/;
const STREET = new RegExp(`^(?: [A-Z][a-z]*\\.?){1,3} (?:${en.STREET_WORDS})\\b`);
const NETWORK = /^[2-6]G(?![A-Za-z])/;
const LIST_NUMBER = /^[)）、]/;
const MAX_DIGITS = 15;

/** Every figure of a sentence, in order. Dates, code, addresses and citation marks hold none. */
export const quantitiesOf = perProse((prose): Quantity[] => {
  const text = blankOut(plainOf(prose), momentsOf(prose));
  const quantities: Quantity[] = [];
  for (const numeral of numeralsIn(text)) {
    const last = quantities.at(-1);
    if (last && numeral.start < last.end) continue;
    const quantity = continuing(last, read(numeral, text, prose.text), text);
    const joined = last && (compound(last, quantity, text) ?? range(last, quantity, text));
    if (joined) quantities.splice(-1, 1, ...joined);
    else quantities.push(quantity);
  }
  return quantities;
});

function numeralsIn(text: string): Numeral[] {
  const digits = matchesIn(text, DIGITS).map(({ 0: written, index }): Numeral => {
    const step = 10 ** -(written.split('.')[1]?.length ?? 0);
    return {
      start: index,
      end: index + written.length,
      value: Number(written.replaceAll(',', '')),
      step,
      form: 'digits',
    };
  });
  const words = [...englishNumerals(text), ...(HAN_CHARACTER.test(text) ? chineseNumerals(text) : [])];
  return [...words, ...digits].sort((a, b) => a.start - b.start);
}

function read(numeral: Numeral, text: string, original: string): Quantity {
  const currency = numeral.form === 'digits' ? CURRENCY_SIGNS.endingAt(text, numeral.start) : undefined;
  let start = currency?.start ?? numeral.start;
  let end = numeral.end;
  let hedge: Hedge | undefined;
  const skipSurplus = () => {
    const surplus = SURPLUS.exec(text.slice(end, end + 3))?.[0];
    if (surplus) [hedge, end] = ['over', end + surplus.length];
  };

  skipSurplus();
  const scale = numeral.unit ? undefined : scaleAt(text, original, end, currency !== undefined);
  end = scale?.end ?? end;
  skipSurplus();
  const suffix = numeral.unit ? undefined : unitAt(text, end, currency !== undefined, original);
  end = suffix?.end ?? end;

  const unit = numeral.unit ?? suffix?.value ?? currency?.value;
  const isAddress =
    STREET.test(original.slice(numeral.end, numeral.end + 40)) || (text.endsWith('located at ', start) && !unit);
  const role = isAddress
    ? 'id'
    : roleOf(numeral, text, end, unit !== undefined || scale !== undefined, currency !== undefined);
  const isNegative = role === 'amount' && MINUS_BEFORE.test(text.slice(Math.max(0, start - 3), start));
  if (isNegative) start--;
  const size = scale?.value ?? 1;
  return {
    start,
    end,
    numeral,
    value: Number((numeral.value * size * (isNegative ? -1 : 1)).toPrecision(MAX_DIGITS)),
    step: numeral.step * size,
    scale: size,
    scaleSpan: scale,
    unit,
    unitSpan: suffix ?? currency,
    hedge: hedge ?? hedgeBefore(text, start) ?? hedgeAfter(text, end),
    role,
  };
}

function scaleAt(text: string, original: string, at: number, isMoney: boolean): Match<number> | undefined {
  const letter = LETTER_SCALE.exec(text.slice(at, at + 3))?.[0];
  if (!letter) return SCALES.startingAt(text, at);
  const end = at + letter.length;
  const isScale = isMoney || (letter === 'm' && original[at] === 'M') || isCurrency(UNITS.startingAt(text, end)?.value);
  return isScale ? { start: end - 1, end, value: en.LETTER_SCALES[letter.trim()] ?? 1 } : undefined;
}

function unitAt(text: string, at: number, isMoney: boolean, original: string): Match<Unit> | undefined {
  const unit = UNITS.startingAt(text, at) ?? (text[at] === '-' ? UNITS.startingAt(text, at + 1) : undefined);
  if (!unit || (isMoney && !isCurrency(unit.value))) return undefined;
  // "24 W Main Street" and "185 S Park" are addresses, and 5G weighs nothing.
  if (COMPASS_POINT.test(original.slice(at, at + 5)) || NETWORK.test(original.slice(at - 1, at + 2))) return undefined;
  // In "24 × 2" and "2 × $135" the sign is an operator or belongs to the next amount.
  const leadsOn = unit.end - unit.start === 1 && /^ ?[\d$£€¥(]/.test(text.slice(unit.end, unit.end + 2));
  const isSign = unit.value.dimension === 'multiple' || CURRENCY_SIGNS.startingAt(text, unit.start) !== undefined;
  return leadsOn && isSign ? undefined : unit;
}

/** "Never went above 80%" is an upper bound. */
function hedgeBefore(text: string, start: number): Hedge | undefined {
  const hedge = HEDGES_BEFORE.endingAt(text, start);
  const isDenied = hedge && DENIAL.test(text.slice(Math.max(0, hedge.start - DENIAL_REACH), hedge.start));
  return isDenied ? (DENIED[hedge.value] ?? hedge.value) : hedge?.value;
}

function hedgeAfter(text: string, end: number): Hedge | undefined {
  if (text[end] === '+' && !/^ ?[\d$£€(]/.test(text.slice(end + 1, end + 3))) return 'atLeast';
  return HEDGES_AFTER.startingAt(text, MEASURE_WORDS.startingAt(text, end)?.end ?? end)?.value;
}

function roleOf(numeral: Numeral, text: string, end: number, isMeasured: boolean, isMoney: boolean): Quantity['role'] {
  const before = text.slice(Math.max(0, numeral.start - 2), numeral.start);
  const after = text.slice(end, end + 6);
  if (before.endsWith('第') || ORDINAL_ENDING.test(after)) return 'ordinal';
  const isName =
    numeral.end === numeral.start + 1 &&
    !isMeasured &&
    text[numeral.start] !== '两' &&
    (text[numeral.start] === '二' || NAMED_BY_NUMERAL.startingAt(text, end) !== undefined);
  if (numeral.form !== 'digits') return isName ? 'id' : 'amount';
  const written = text.slice(numeral.start, numeral.end);
  if (Number.isNaN(numeral.value) || written.length > MAX_DIGITS + 6 || /^0\d/.test(written)) return 'id';
  if (!isMoney && JOINED_BEFORE.test(before)) return 'id';
  if (isMeasured) return 'amount';
  if (
    numeral.value < 20 &&
    LIST_NUMBER.test(after) &&
    /(?:^|[ ;:，。；：(（])$/.test(before) &&
    !text.slice(Math.max(0, numeral.start - 40), numeral.start - 1).includes('(')
  )
    return 'id';
  const isLabelled = ID_LEADS.endingAt(text, numeral.start) ?? ID_TAILS.startingAt(text, end);
  const isCounted = written.includes(',') || MEASURE_WORDS.startingAt(text, end) !== undefined;
  return JOINED_AFTER.test(after) || (isLabelled && !isCounted) ? 'id' : 'amount';
}

const LIST_LINK = /^(?:,|、|,? (?:and|or|to)) ?$/;

/** In "steps 3, 4 and 5" the later numbers are names too. */
function continuing(last: Quantity | undefined, next: Quantity, text: string): Quantity {
  const isListed = last?.role === 'id' && !next.unit && LIST_LINK.test(text.slice(last.end, next.start));
  return isListed && PLURAL_LEAD.test(text.slice(Math.max(0, last.start - LIST_REACH), last.start))
    ? { ...next, role: 'id' }
    : next;
}

const LIST_REACH = 30;
const PLURAL_LEAD = /[a-z]s (?:\d+,? )*$/;
const CHANGE_LEAD = new RegExp(`(?:\\b(?:${en.CHANGE_LEADS}) |${zh.CHANGE_LEADS})$`);
const COMPOUND_LINK = /^(?: |,? and |零|又)?$/;

/** "2 hours 30 minutes" and 1亿2000万 are one figure each. */
function compound(large: Quantity, small: Quantity, text: string): Quantity[] | undefined {
  if (!COMPOUND_LINK.test(text.slice(large.end, small.start)) || small.role !== 'amount') return undefined;
  const inUnits = large.unit?.dimension === 'time' && small.unit?.dimension === 'time';
  const inScales = large.end === small.start && !large.unit && large.scale > small.value && small.scale > 1;
  if (!inScales && !(inUnits && baseValue(small) < large.unit.factor)) return undefined;
  const value = (baseValue(large) + baseValue(small)) / (small.unit?.factor ?? 1);
  const numeral: Numeral = { start: large.start, end: small.end, value, step: small.step, form: 'words' };
  return [{ ...small, start: large.start, numeral, value, scale: 1, scaleSpan: undefined, hedge: large.hedge }];
}

/** In "3 to 5 million" the low end takes the scale and unit of the high end. */
function range(low: Quantity, high: Quantity, text: string): Quantity[] | undefined {
  const link = text.slice(low.end, high.numeral.start).trim();
  const isBetween = link === 'and' && text.endsWith('between ', low.start);
  if (!isBetween && !RANGE_LINKS.get(link.replace(/ ?[$£€¥]$/, ''))) return undefined;
  if (
    low.unitSpan &&
    low.unit?.dimension !== high.unit?.dimension &&
    (high.unit ?? low.unitSpan.start >= low.numeral.end)
  )
    return undefined;
  if (low.numeral.unit && low.unit?.dimension !== high.unit?.dimension) return undefined;
  const isChange = CHANGE_LEAD.test(text.slice(Math.max(0, low.start - 12), low.start)) && link !== '-' && link !== '–';
  const isBare = !low.scaleSpan && (!low.unit || low.end === low.numeral.end);
  const scale = isBare && (isChange || low.numeral.value < high.numeral.value) ? high.scale : 1;
  const first = { ...low, value: low.value * scale, step: low.step * scale, scale: low.scale * scale };
  if (isBare) first.unit ??= high.unit;
  const second = { ...high, start: link === '-' ? high.numeral.start : high.start, value: Math.abs(high.value) };
  if (isChange || first.value >= second.value) return link === '-' ? undefined : [first, high];
  return [
    { ...first, rangeEnd: 'low' },
    { ...second, unit: high.unit ?? low.unit, hedge: low.hedge, rangeEnd: 'high' },
  ];
}
