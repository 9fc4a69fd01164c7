import * as en from './en/numbers';
import { Phrases, type PhraseTable } from './phrases';
import * as zh from './zh/numbers';

export interface Unit {
  /** Units convert only within one dimension. Each currency is a dimension of its own, `currency:USD`. */
  readonly dimension: string;
  /** The size of one of these in the dimension's base unit. */
  readonly factor: number;
}

export const unit = (dimension: string, factor = 1): Unit => ({ dimension, factor });

const unitsOf = (rows: readonly (readonly [string, string | null, number?])[]): PhraseTable<Unit> =>
  rows.map(([phrases, dimension, factor]) => [phrases, dimension === null ? null : unit(dimension, factor)]);

export const PERCENT = unit('percent');
export const MULTIPLE = unit('multiple');

export const UNITS = new Phrases(unitsOf(en.UNITS), unitsOf(zh.UNITS));
export const CURRENCY_SIGNS = new Phrases(unitsOf(en.CURRENCY_SIGNS), unitsOf(zh.CURRENCY_SIGNS));
export const SCALES = new Phrases(en.SCALES, zh.SCALES);

export const isCurrency = (of: Unit | undefined): boolean => of?.dimension.startsWith('currency:') ?? false;
