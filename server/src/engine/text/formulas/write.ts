import type Fraction from 'fraction.js';
import type { Prose } from '../prose';
import { formatNumber, type Replacement } from '../restate';
import { shorten } from '../shorten';
import type { Span } from '../span';
import type { Side } from './chains';

const MAX_DECIMALS = 6;
const SPACES = /\s+/g;
const MAX_QUOTE = 80;

const decimalsOf = (value: Fraction): number | undefined =>
  Array.from({ length: MAX_DECIMALS + 1 }, (_, places) => places).find((places) => value.mul(10 ** places).d === 1n);

/** A value for a message: exact where that is short. */
export function writeValue(value: Fraction): string {
  const decimals = decimalsOf(value);
  if (decimals !== undefined) return digitsOf(value, decimals, true);
  return value.d < 1000 ? `${value.toFraction()} ≈ ${formatNumber(value.valueOf())}` : formatNumber(value.valueOf());
}

/** A side as written, on one line. */
export function writeSide(prose: Prose, side: Span): string {
  const text = prose.slice(side).replace(SPACES, ' ');
  return shorten(text, MAX_QUOTE);
}

/** Puts `value` in place of a side that is one number, in the style of that number. */
export function rewriteLiteral(prose: Prose, side: Side, value: Fraction): Replacement | undefined {
  const { literal } = side;
  const isSigned = side.tokens[0]?.kind === '-';
  if (!literal || side.tokens.length > (isSigned ? 2 : 1)) return undefined;
  const shown = value.div(literal.scale ?? 1).mul(literal.isPercent ? 100 : 1);
  const exact = decimalsOf(shown);
  const decimals = Math.max(literal.decimals, exact ?? (literal.decimals || 2));
  const places = literal.isMoney && !literal.scale && decimals ? 2 : decimals;
  const digits = digitsOf(shown.abs(), places, prose.slice(literal).includes(','));
  if (isSigned === value.lt(0)) return { span: { start: literal.start, end: literal.end }, text: digits };
  const currency = literal.isMoney ? prose.text.charAt(literal.start - 1) : '';
  return { span: { start: side.start, end: literal.end }, text: (isSigned ? '' : '-') + currency + digits };
}

/** Whole numbers keep every digit, however long they are. */
function digitsOf(value: Fraction, decimals: number, useGrouping: boolean): string {
  const style = { useGrouping, minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return new Intl.NumberFormat('en', style).format(value.d === 1n ? value.s * value.n : value.valueOf());
}
