import { momentsOf, type When } from '../moments';
import { perProse, Prose } from '../prose';
import type { Quantity } from '../quantity';
import { overlaps } from '../span';
import { termsOf } from '../terms';
import { Label } from './labels';
import { amountsOf } from './amounts';

export interface CellContent {
  readonly amounts: readonly (Pick<Quantity, 'value' | 'scale' | 'unit'> & { readonly text?: string })[];
  readonly dates: readonly When[];
  /** It is a measurement, and not a name or remark that happens to hold a number. */
  readonly isMeasure: boolean;
}

const PLAIN_NUMBER = /^[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const YEAR = /^(?:19|20)\d\d$/;
const LEADING_SIGNS = /^[\s+~≈<>≤≥(（*]*/;
/** A digit, or a word that may be a month, a weekday or a number. Most names have none. */
const MAY_HOLD_ONE =
  /\d|[一二两三四五六七八九十]|day\b|\b(?:jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec|one|two|thr|fou|fi[vf]|six|sev|eig|nin|ten)/i;
const MAX_LENGTH = 400;
const NOTHING: CellContent = { amounts: [], dates: [], isMeasure: false };

export const isYear = (text: string): boolean => YEAR.test(text);

/** Four plain digits are a year only in a column that names the rows. */
export function readCell(text: string, isIndex = false): CellContent {
  if (PLAIN_NUMBER.test(text)) {
    const dates = YEAR.test(text) ? [{ year: Number(text) }] : [];
    return {
      amounts: isIndex && dates.length ? [] : [{ value: Number(text), scale: 1 }],
      dates: isIndex ? dates : [],
      isMeasure: true,
    };
  }
  if (!MAY_HOLD_ONE.test(text) || text.length > MAX_LENGTH) return NOTHING;
  const prose = new Prose(text);
  const amounts = amountsOf(prose);
  const [first] = amounts;
  const otherWords = termsOf(prose).filter((term) => !amounts.some((amount) => overlaps(amount, term)));
  const opensWithIt = first?.start === LEADING_SIGNS.exec(text)?.[0].length && first?.numeral.form === 'digits';
  return {
    amounts: amounts.map((amount) => ({ ...amount, text: prose.slice(amount) })),
    dates: momentsOf(prose),
    isMeasure: opensWithIt && otherWords.length <= 1 && !first.rangeEnd && !first.hedge,
  };
}

/** The words of a header or caption that complete a cell's number. */
export interface Marks {
  readonly scale?: string;
  readonly unit?: string;
}

const CURRENCY_SIGN = /^[$£€¥]$/;
const CURRENCY_CODE = /^(?:usd|eur|gbp|cny|rmb|jpy|aud|cad|chf|inr|hkd)$/;
const PERCENT_WORD = /^(?:pct|percent)$/i;

/** A cell's number as a person would say it: "£720 thousand", 625万元. */
export function withMarks(number: string, { scale = '', unit = '' }: Marks): string {
  const spaced = (mark: string) => (/^[a-z\d'(]/i.test(mark) ? ` ${mark}` : mark);
  const scaled = number + spaced(scale.includes('000') ? 'thousand' : scale.replace(/(?<=[a-z])s$/, ''));
  if (CURRENCY_SIGN.test(unit)) return unit + scaled;
  return scaled + spaced(PERCENT_WORD.test(unit) ? '%' : CURRENCY_CODE.test(unit) ? unit.toUpperCase() : unit);
}

export const labelOf = perProse(({ text }) => new Label(text));

/** A figure in a draft's table, with the unit and scale that its row label or column header gives it. */
export function underHeaders(figure: Quantity, headers: readonly Prose[]): Quantity {
  const label = headers.map(labelOf).findLast(({ unit, scale }) => unit ?? scale);
  if (
    !label ||
    (figure.unit && figure.unit.dimension !== (label.unit ?? figure.unit).dimension) ||
    figure.unit?.dimension === 'percent'
  )
    return figure;
  const scale = figure.scale === 1 ? (label.scale ?? 1) : 1;
  return {
    ...figure,
    unit: figure.unit ?? label.unit,
    value: figure.value * scale,
    step: figure.step * scale,
    scale: figure.scale * scale,
  };
}
