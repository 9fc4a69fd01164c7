import * as en from './en/numbers';
import { englishWordsFor } from './en/numerals';
import { HAN_CHARACTER } from './language';
import type { Prose } from './prose';
import type { Quantity } from './quantity';
import { cover, type Span } from './span';
import type { Unit } from './units';
import * as zh from './zh/numbers';
import { chineseWordsFor } from './zh/numerals';

export interface Replacement {
  readonly span: Span;
  readonly text: string;
}

const MAX_DECIMALS = 6;
/** A rounded figure keeps within this share of the true value. */
const ROUNDING_LOSS = 0.03;
const CAPITAL = /^[A-Z]/;

/** A number for a message: grouped, and with no more decimals than mean something. */
export function formatNumber(value: number, isExact = false): string {
  const decimals = Math.abs(value) >= 1 && !isExact ? 2 : MAX_DECIMALS;
  return writeDigits(Number(value.toFixed(decimals)), undefined, Math.abs(value) >= 1000);
}

/**
 * Writes `value`, which is in the figure's unit, in the style of the figure: its scale, precision, grouping, and words or
 * digits. An `exact` value keeps all its decimals. `undefined` where the style cannot say it.
 */
export function restate(prose: Prose, figure: Quantity, value: number, exact = false): Replacement | undefined {
  const { numeral, scale, scaleSpan } = figure;
  const written = prose.slice(numeral);
  if (numeral.unit || value < 0 !== figure.value < 0) return undefined;
  const scaled = Math.abs(value) / scale;

  if (numeral.form === 'words') {
    const whole = Math.round(scaled);
    if (Math.abs(whole - scaled) > (exact ? 1e-9 : scaled * ROUNDING_LOSS) || /\d/.test(written)) return undefined;
    const words = (HAN_CHARACTER.test(written) ? chineseWordsFor : englishWordsFor)(whole) ?? formatNumber(whole);
    return { span: numeral, text: CAPITAL.test(written) ? words.charAt(0).toUpperCase() + words.slice(1) : words };
  }
  if (scaleSpan && scaled < 1 && numeral.value >= 1) {
    return { span: cover(numeral, scaleSpan), text: formatNumber(Math.abs(value)) };
  }

  const larger =
    scale === 1 && numeral.value * 100 < scaled ? inLargeScale(scaled, HAN_CHARACTER.test(prose.text)) : undefined;
  if (larger) return { span: numeral, text: larger };

  let decimals = Math.round(-Math.log10(numeral.step));
  const allowedLoss = exact ? 1e-9 : ROUNDING_LOSS;
  const rounded = () => Number(scaled.toFixed(decimals));
  while (
    decimals < MAX_DECIMALS &&
    (Math.abs(rounded() - scaled) > scaled * allowedLoss || rounded() === numeral.value)
  ) {
    decimals++;
  }
  const isGrouped = written.includes(',') || (numeral.value < 1000 && !HAN_CHARACTER.test(prose.text));
  const isPadded = exact && !written.endsWith('0');
  return {
    span: numeral,
    text: writeDigits(isPadded ? rounded() : scaled, isPadded ? undefined : decimals, isGrouped),
  };
}

/** 37,600,000 reads better as 37.6 million. */
function inLargeScale(value: number, isChinese: boolean): string | undefined {
  const [power, word] =
    Object.entries(isChinese ? zh.SCALE_WORDS : en.SCALE_WORDS).findLast(([digits]) => value >= 10 ** Number(digits)) ??
    [];
  return word && `${formatNumber(value / 10 ** Number(power), true)}${isChinese ? '' : ' '}${word}`;
}

/** Keeps the digits and changes the word for the scale: 9,450亿 becomes 9,450万. */
export function rescale(prose: Prose, { scaleSpan, numeral }: Quantity, scale: number): Replacement | undefined {
  if (!scaleSpan) return undefined;
  const written = prose.slice(scaleSpan);
  const words = HAN_CHARACTER.test(written) ? zh.SCALE_WORDS : written.length > 3 ? en.SCALE_WORDS : en.SCALE_LETTERS;
  const word = words[Math.round(Math.log10(scale))];
  const text = written.length === 1 && written !== written.toLowerCase() ? word?.charAt(0).toUpperCase() : word;
  return text
    ? { span: scaleSpan, text }
    : scale === 1
      ? { span: { start: numeral.end, end: scaleSpan.end }, text: '' }
      : undefined;
}

/** Keeps the digits and changes the unit, spelt as in `model` where that has it in the figure's language. */
export function withUnit(
  prose: Prose,
  { unitSpan, numeral }: Quantity,
  unit: Unit,
  model = '',
): Replacement | undefined {
  if (!unitSpan) return undefined;
  const isPrefix = unitSpan.start < numeral.start;
  const written = prose.slice(unitSpan);
  const isChinese = HAN_CHARACTER.test(written) || (unit.dimension === 'points' && HAN_CHARACTER.test(prose.text));
  const table = isChinese ? zh.UNITS : isPrefix ? en.CURRENCY_SIGNS : en.UNITS;
  const spellings =
    table.find(([, dimension, factor = 1]) => dimension === unit.dimension && factor === unit.factor)?.[0].split('|') ??
    [];
  // A unit that was spelt out stays so, unless the source has it short; the source's spelling keeps its capitals.
  const inModel = spellings
    .map((word) => new RegExp(`(?<![a-z])${word.replace(/[$/.]/g, '\\$&')}(?![a-z])`, 'i').exec(model)?.[0])
    .find(Boolean);
  const spelt = spellings.filter(
    (word) => word.length > 4 && (numeral.value === 1 || word.endsWith('s') || word.endsWith('feet')),
  );
  const isSpelt =
    !isChinese &&
    !isPrefix &&
    (unit.dimension === 'points' || (written.length > 3 && (written.includes(' ') || !inModel)));
  const text = (isSpelt ? spelt[0] : undefined) ?? (isPrefix ? undefined : inModel) ?? spellings[0];
  if (!text) return undefined;
  const start = isPrefix ? unitSpan.start : prose.text.slice(0, unitSpan.start).trimEnd().length;
  const isSpaced = !isPrefix && /^[a-z]/i.test(text) && (start < unitSpan.start || text.length > 3);
  return { span: { start, end: unitSpan.end }, text: isSpaced ? ` ${text}` : text };
}

/** The whole figure as it would read after a replacement inside it. */
export function restated(prose: Prose, figure: Span, { span, text }: Replacement): string {
  return prose.text.slice(figure.start, span.start) + text + prose.text.slice(span.end, figure.end);
}

function writeDigits(value: number, decimals: number | undefined, isGrouped: boolean): string {
  const [whole = '', fraction] = (decimals === undefined ? String(value) : value.toFixed(decimals)).split('.');
  return (isGrouped ? whole.replace(/\B(?=(?:\d{3})+$)/g, ',') : whole) + (fraction ? `.${fraction}` : '');
}
