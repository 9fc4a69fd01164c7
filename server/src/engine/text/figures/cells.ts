import { momentsOf, type When } from '../moments';
import { Prose } from '../prose';
import type { Quantity } from '../quantity';
import { overlaps } from '../span';
import { termsOf } from '../terms';
import { amountsOf } from './stretches';

export interface CellContent {
  readonly amounts: readonly (Pick<Quantity, 'value' | 'scale' | 'unit'> & { readonly text?: string })[];
  readonly dates: readonly When[];
  /** It is a measurement, and not a name or remark that happens to hold a number. */
  readonly isMeasure: boolean;
}

const PLAIN_NUMBER = /^[+-]?\d+(?:\.\d+)?(?:e[+-]?\d+)?$/i;
const YEAR = /^(?:19|20)\d\d$/;
const LEADING_SIGNS = /^[\s+~≈<>≤≥(（*]*/;
const MAX_LENGTH = 400;
const NOTHING: CellContent = { amounts: [], dates: [], isMeasure: false };

/** Four plain digits are a year only in a column that numbers the rows. */
export function readCell(text: string, isIndex = false): CellContent {
  if (PLAIN_NUMBER.test(text)) {
    const dates = YEAR.test(text) ? [{ year: Number(text) }] : [];
    return {
      amounts: isIndex && dates.length ? [] : [{ value: Number(text), scale: 1 }],
      dates: isIndex ? dates : [],
      isMeasure: true,
    };
  }
  if (text === '' || text.length > MAX_LENGTH) return NOTHING;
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
