import { agrees } from '../../text/agreement';
import type { Weights } from '../../text/figures/surroundings';
import type { Trend } from '../../text/figures/trends';
import type { When } from '../../text/moments';
import type { Quantity } from '../../text/quantity';
import type { Reference } from '../../text/reference';
import { isCurrency, type Unit } from '../../text/units';
import type { Source } from '../source';

export interface Amount {
  /** With any scale applied, in `unit`. */
  readonly value: number;
  readonly unit?: Unit;
  /** What a word such as "million" multiplied it by. */
  readonly scale?: number;
  /** A plain number that is a share of one, such as a rate of 0.04. */
  readonly isRatio?: boolean;
  /** The number before a caption's "in millions" was applied, in case it is a count that the caption does not mean. */
  readonly bare?: number;
}

/** A number or date that a source states. */
export interface Fact {
  readonly source: Source;
  readonly amount?: Amount;
  readonly date?: When;
  /** As the source shows it, with the unit and scale of its table. */
  readonly written: string;
  /** Its row and column; empty in running text. */
  readonly label: string;
  /** In running text, what the words around it say that it is about. */
  readonly about?: Weights;
  /** In running text, the keys of what it counts. */
  readonly counted?: readonly string[];
  /** It is the size of a change in this direction. */
  readonly trend?: Trend;
  /** It is so much for each of these. */
  readonly rate?: Unit;
  /** A bound, an estimate, one end of a range or one of several numbers in a cell: nothing to correct a text to. */
  readonly isLoose?: boolean;
  /** It is a share, an average or a rate, so that it does not add up with its like. */
  readonly isRelative?: boolean;
  /** Its place in a table was guessed from a page's layout. */
  readonly isInferred?: boolean;
  refer(): Reference;
}

/** One fact, or the sum of several. */
export interface Operand extends Amount {
  readonly facts: readonly Fact[];
}

export const operandOf = (fact: Fact): Operand => ({ value: 0, ...fact.amount, facts: [fact] });

export function sumOf(facts: readonly Fact[]): Operand | undefined {
  const first = facts[0]?.amount;
  let value = 0;
  for (const { amount } of facts) {
    const part = amount && first && !amount.unit === !first.unit ? convert(amount, first.unit) : undefined;
    if (part === undefined) return undefined;
    value += part;
  }
  return first && { value, unit: first.unit, isRatio: first.isRatio, facts };
}

export const isPercent = ({ unit, isRatio }: Amount): boolean => isRatio === true || unit?.dimension === 'percent';

const isRelative = (unit: Unit | undefined) => ['percent', 'points', 'multiple'].includes(unit?.dimension ?? '');

const GRAMS_IN_A_POUND = 453.59237;
/** Signs that several currencies share. */
const SAME_SIGN = [
  ['currency:USD', 'currency:CAD', 'currency:AUD', 'currency:HKD'],
  ['currency:CNY', 'currency:JPY'],
];

/** The amount in another unit. A missing unit on either side is taken to be the other's. */
export function convert({ value, unit, isRatio }: Amount, to: Unit | undefined): number | undefined {
  if (!to) return value;
  if (!unit) {
    if (isRatio) return to.dimension === 'percent' || to.dimension === 'points' ? (value * 100) / to.factor : undefined;
    return isRelative(to) ? value / to.factor : value;
  }
  const [from, into] = [unit.dimension, to.dimension];
  if (from === into) return (value * unit.factor) / to.factor;
  if (from === 'celsius' && into === 'fahrenheit') return value * 1.8 + 32;
  if (from === 'fahrenheit' && into === 'celsius') return (value - 32) / 1.8;
  if (from === 'pound') return convert({ value, unit: poundAs(to) }, to);
  if (into === 'pound') return convert({ value, unit }, poundAs(unit));
  return SAME_SIGN.some((group) => group.includes(from) && group.includes(into))
    ? (value * unit.factor) / to.factor
    : undefined;
}

const poundAs = (other: Unit): Unit =>
  isCurrency(other) ? { dimension: 'currency:GBP', factor: 1 } : { dimension: 'mass', factor: GRAMS_IN_A_POUND };

/** Whether the figure could be meant as this amount, leaving its size aside. Stricter than `convert`. */
export function isSameKind(figure: Quantity, amount: Amount): boolean {
  if (isRelative(figure.unit))
    return figure.unit?.dimension === (isPercent(amount) ? 'percent' : amount.unit?.dimension);
  if (isRelative(amount.unit)) return false;
  return convert(amount, figure.unit) !== undefined;
}

/** How many times the larger is the smaller. */
export function spread(a: number, b: number): number {
  const [x, y] = [Math.abs(a), Math.abs(b)];
  return x === y ? 1 : Math.max(x, y) / Math.min(x, y);
}

/** Whether a figure agrees with an amount. A change is written without its sign: "fell 4%" says −4. */
export function says(figure: Quantity, amount: Amount, tolerance: number): boolean {
  if (amount.bare === figure.value && !figure.unit) return true;
  const value = convert(amount, figure.unit);
  if (value === undefined) return false;
  const percent = !figure.unit && amount.isRatio ? value * 100 : value;
  return [value, percent].some((each) => agrees(figure, figure.value < 0 ? each : Math.abs(each), tolerance));
}
