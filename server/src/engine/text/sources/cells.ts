import * as en from '../en/table-notes';
import * as zh from '../zh/table-notes';

/** The mark before the fraction of a number. */
export type DecimalMark = '.' | ',';
export type DateOrder = 'day-first' | 'month-first';

const CURRENCY = '(?:(?:[A-Z]{0,2}[$£€¥₹]|USD|EUR|GBP|CNY|RMB|CHF|JPY) ?)?';
const DIGITS = "\\d(?:[\\d.,' ]{0,30}\\d)?";
const UNIT = '(?: ?[%‰$£€¥₹\\p{L}°][\\p{L}/²³]{0,9})?';
const NUMBER = new RegExp(`^([-+]?${CURRENCY}\\(?${CURRENCY}[-+]?)(${DIGITS})(${UNIT}\\)?${UNIT}-?)$`, 'u');
const PLAIN_INTEGER = /^-?\d+$/;
const YEAR = /^(?:19|20)\d\d ?(?:[AEF]|年度?)?$/;
const PERIOD = /^\d{1,4} ?(?:[年月日]|季度|Q$|st|nd|rd|th)/;
const WRITTEN_WITH: Record<DecimalMark, RegExp> = {
  '.': /^(?:\d+|[1-9]\d{0,2}(?:[,' ]\d{3})+|[1-9]\d?(?:,\d\d)+,\d{3})(?:\.\d+)?$/,
  ',': /^(?:\d+|[1-9]\d{0,2}(?:[.' ]\d{3})+)(?:,\d+)?$/,
};
const IP_ADDRESS = /^[12]\d\d(?:\.[12]\d\d){3}$/;
const SCIENTIFIC = /^[-+]?\d+(?:[.,]\d+)?e[-+]?\d{1,2}$/i;
const NUMERIC_DATE = /^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)(?= \d\d?:|$)/;
const UNUSUAL = /[\uFF04\uFF05\uFF08\uFF09\uFF0B-\uFF19\uFFE5\u00A0\u2009\u202F\u2212\u2019]/;
const LETTERS = /\p{L}{2}/u;
const MISSING = new RegExp(`^(?:[-–—/.?]*|${[...en.MISSING_VALUES, ...zh.MISSING_VALUES].join('|')})$`, 'i');
const NOTE = new RegExp(`^(?:[*†]|[(（]?(?:${[...en.NOTE_OPENINGS, ...zh.NOTE_OPENINGS].join('|')}))`, 'i');

/** A number that measures something, as against a year or a month, which may head a column. */
export const isFigure = (cell: string): boolean => NUMBER.test(cell) && !YEAR.test(cell) && !PERIOD.test(cell);

export const isDate = (cell: string): boolean => NUMERIC_DATE.test(cell);

export const isYear = (cell: string): boolean => YEAR.test(cell);

export const isMissing = (cell: string): boolean => MISSING.test(cell);

/** A line such as "Amounts in thousands" or "Source: …". */
export const isTableNote = (line: string): boolean => NOTE.test(line);

/** Full-width digits, typographic signs and fixed spaces as their ASCII kin. Words keep their own punctuation. */
export function plainCell(cell: string): string {
  if (!UNUSUAL.test(cell)) return cell;
  const plain = cell.normalize('NFKC').replaceAll('\u2212', '-');
  const number = plain.replaceAll('\u2019', "'");
  if (NUMBER.test(number) || !LETTERS.test(number)) return number;
  return cell.replace(/[０-９\u00A0]/g, (character) => character.normalize('NFKC'));
}

/** The decimal mark that a number proves, or `either` for one such as 1,234, whose value depends on it. */
export function decimalMarkOf(cell: string): DecimalMark | 'either' | undefined {
  if (!cell.includes('.') && !cell.includes(',')) return undefined;
  const digits = NUMBER.exec(cell)?.[2] ?? '';
  if (IP_ADDRESS.test(digits) || (!digits.includes('.') && !digits.includes(','))) return undefined;
  const [point, comma] = [WRITTEN_WITH['.'].test(digits), WRITTEN_WITH[','].test(digits)];
  return point && comma ? 'either' : point ? '.' : comma ? ',' : undefined;
}

/** A number with a decimal point, commas or nothing between its thousands, and a leading minus if it is negative. */
export function standardNumber(cell: string, mark: DecimalMark): string {
  if (PLAIN_INTEGER.test(cell)) return cell;
  if (SCIENTIFIC.test(cell) && /[-+.,]/.test(cell)) return decimalOf(Number(cell.replace(',', '.')));
  const [, before = '', digits = '', after = ''] = NUMBER.exec(cell) ?? [];
  if (!WRITTEN_WITH[mark].test(digits)) return cell;
  const number = mark === '.' ? digits.replace(/[' ]/g, '') : digits.replace(/[.' ]/g, '').replace(',', '.');
  const isNegative = (before.includes('(') && after.includes(')') && !isYear(digits)) || after.endsWith('-');
  if (!isNegative || isYear(digits)) return before + number + after;
  return `-${before.replace(/[-(]/g, '')}${number}${after.replace(/[-)]/g, '')}`;
}

/** Without an exponent, and without the noise in a float's last digits. */
export function decimalOf(value: number): string {
  const rounded = Number.isSafeInteger(value) ? value : Number(value.toPrecision(15));
  const text = String(rounded);
  return text.includes('e') ? rounded.toLocaleString('en', { useGrouping: false, maximumFractionDigits: 20 }) : text;
}

/** The order that a date such as 13/02/2024 proves, or `either` for one whose day depends on it. */
export function dateOrderOf(cell: string): DateOrder | 'either' | undefined {
  const date = numericDate(cell);
  if (!date || date.first === date.second) return undefined;
  if (date.first > 12) return date.second > 12 ? undefined : 'day-first';
  if (date.second > 12) return 'month-first';
  // Nobody who writes dates with dots puts the month first.
  return date.separator === '.' ? 'day-first' : 'either';
}

export function isoDate(cell: string, order: DateOrder): string {
  const date = numericDate(cell);
  if (!date) return cell;
  const [day, month] = order === 'day-first' ? [date.first, date.second] : [date.second, date.first];
  const twoDigits = (part: number) => String(part).padStart(2, '0');
  return month > 12 ? cell : `${date.year}-${twoDigits(month)}-${twoDigits(day)}${date.time}`;
}

function numericDate(cell: string) {
  const hit = NUMERIC_DATE.exec(cell);
  if (!hit) return undefined;
  const [written, first, separator, second, year = ''] = hit;
  // 1.2.10 is a version and 24-03-05 may start with its year.
  if (year.length === 2 && separator !== '/' && !(separator === '.' && written.length === 8)) return undefined;
  if ([first, second].some((part) => Number(part) < 1 || Number(part) > 31)) return undefined;
  const century = year.length === 4 ? '' : Number(year) < 50 ? '20' : '19';
  return {
    first: Number(first),
    second: Number(second),
    separator,
    year: century + year,
    time: cell.slice(written.length),
  };
}
