import { decimalOf } from '../../text/sources/cells';

/** The formats that a workbook names only by number, reduced to what they say about a value. */
const BUILT_IN: readonly (readonly [from: number, to: number, code: string])[] = [
  [9, 10, '0%'],
  [14, 16, 'yyyy-mm-dd'],
  [17, 17, 'yyyy-mm'],
  [18, 21, 'hh:mm'],
  [22, 22, 'yyyy-mm-dd hh:mm'],
  [27, 31, 'yyyy-mm-dd'],
  [32, 35, 'hh:mm'],
  [36, 36, 'yyyy-mm-dd'],
  [45, 47, '[h]:mm:ss'],
  [50, 54, 'yyyy-mm-dd'],
  [55, 56, 'hh:mm'],
  [57, 57, 'yyyy-mm'],
  [58, 58, 'yyyy-mm-dd'],
];
const TOKEN = /"([^"]*)"|\\(.)|\[\$([^[\]-]*)(?:-[^[\]]*)?\]|\[(?![hms]+\])[^[\]]*\]|[_*].|General|./gi;
const PLACEHOLDER = /^(?:[0#?]|General)$/i;
const CURRENCY_SIGN = /^[$£€¥￥₹]$/;
const DAY = 86_400;
/** Serial numbers of 1 January 1970. */
const EPOCH = { 1900: 25_569, 1904: 24_107 };

export const builtInFormat = (id: number): string => BUILT_IN.find(([from, to]) => from <= id && id <= to)?.[2] ?? '';

/** Writes a number with all its digits, and with what its format says of it: a date, a percentage, a currency, a unit. */
export function formatterOf(code: string, epoch: keyof typeof EPOCH): (value: number) => string {
  let pattern = '';
  const words = ['', ''];
  let side = 0;
  for (const { 0: token, 1: quoted, 2: escaped, 3: currency } of code.matchAll(TOKEN)) {
    if (token === ';') break;
    const literal =
      quoted ?? escaped ?? currency ?? (CURRENCY_SIGN.test(token) || token > '\u2E80' ? token : undefined);
    if (literal !== undefined) words[side] = (words[side] ?? '') + literal;
    else if (PLACEHOLDER.test(token)) {
      pattern += '0';
      // Literals between digits, as in 0"."0,"万", draw a number other than the one that is stored.
      if (words[1]) pattern += '!';
      side = 1;
    } else if (token.length === 1) pattern += token.toLowerCase();
  }
  if (/[ymdhs]/.test(pattern)) return (value) => dateOf(value, pattern, EPOCH[epoch]);
  if (pattern.includes('%')) return (value) => `${decimalOf(value * 100)}%`;
  const [before = '', after = ''] = words.map((word) => word.replace(/[()+-]/g, '').trim());
  // Trailing commas show thousands or millions, and the words after them name that scale, not the stored one.
  const unit = /0,+(?!0)|!/.test(pattern) ? '' : after;
  const [lead, tail] = CURRENCY_SIGN.test(unit) ? [unit, ''] : [before, /^[a-z]/i.test(unit) ? ` ${unit}` : unit];
  const prefix = /^[A-Z]{3}$/.test(lead) ? `${lead} ` : lead;
  return (value) => `${value < 0 ? '-' : ''}${prefix}${decimalOf(Math.abs(value))}${tail}`;
}

function dateOf(serial: number, pattern: string, epoch: number): string {
  const date = new Date(Math.round((serial - epoch) * DAY) * 1000);
  if (!(date.getUTCFullYear() <= 9999) || serial < 0) return decimalOf(serial);
  const iso = date.toISOString();
  const time = iso.slice(13, pattern.includes('s') ? 19 : 16);
  const hasTime = /[hs]/.test(pattern);
  if (hasTime && !/[yd]/.test(pattern))
    return (pattern.includes('[') ? String(Math.floor(serial * 24 + 1e-6)) : iso.slice(11, 13)) + time;
  const day = iso.slice(0, pattern.includes('d') ? 10 : pattern.includes('m') ? 7 : 4);
  return hasTime ? `${day} ${iso.slice(11, 13)}${time}` : day;
}
