import { englishWordsFor } from './en/numerals';
import { HAN_CHARACTER } from './language';
import type { Prose } from './prose';
import type { Quantity } from './quantity';
import { cover, type Span } from './span';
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
export function formatNumber(value: number): string {
  const decimals = Math.abs(value) >= 1 ? 2 : MAX_DECIMALS;
  return writeDigits(Number(value.toFixed(decimals)), undefined, Math.abs(value) >= 1000);
}

/**
 * Writes `value`, which is in the figure's unit, in the style of the figure: its scale, precision, grouping, and words or
 * digits. An `exact` value keeps all its decimals unless the figure was scaled. `undefined` where the style cannot say it.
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

  let decimals = Math.round(-Math.log10(numeral.step));
  const allowedLoss = exact && scale === 1 ? 1e-9 : ROUNDING_LOSS;
  const rounded = () => Number(scaled.toFixed(decimals));
  while (
    decimals < MAX_DECIMALS &&
    (Math.abs(rounded() - scaled) > scaled * allowedLoss || rounded() === numeral.value)
  ) {
    decimals++;
  }
  const isGrouped = written.includes(',') || (numeral.value < 1000 && !HAN_CHARACTER.test(prose.text));
  return { span: numeral, text: writeDigits(scaled, decimals, isGrouped) };
}

/** The whole figure as it would read after a replacement inside it. */
export function restated(prose: Prose, figure: Span, { span, text }: Replacement): string {
  return prose.text.slice(figure.start, span.start) + text + prose.text.slice(span.end, figure.end);
}

function writeDigits(value: number, decimals: number | undefined, isGrouped: boolean): string {
  const [whole = '', fraction] = (decimals === undefined ? String(value) : value.toFixed(decimals)).split('.');
  return (isGrouped ? whole.replace(/\B(?=(?:\d{3})+$)/g, ',') : whole) + (fraction ? `.${fraction}` : '');
}
