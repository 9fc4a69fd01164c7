import type { Span } from './span';
import type { Unit } from './units';

export type Hedge = 'about' | 'nearly' | 'justOver' | 'over' | 'under' | 'atLeast' | 'atMost';

/** A number as written, before its sign, scale and unit are read. */
export interface Numeral extends Span {
  readonly value: number;
  /** One unit of the last place written: 0.1 for "4.5". */
  readonly step: number;
  /** A `fraction` ("a third", 三分之一) has its value in percent. */
  readonly form: 'digits' | 'words' | 'fraction';
  /** Set where the words carry it: "twice", "half an hour". */
  readonly unit?: Unit;
}

/** A figure in a sentence. The span covers currency, numeral, scale and unit, and leaves out the hedge. */
export interface Quantity extends Span {
  readonly numeral: Numeral;
  /** With the scale applied, in `unit`: 4500000 for "$4.5 million". */
  readonly value: number;
  /** The precision written, on the scale of `value`: 100000 for "$4.5 million". */
  readonly step: number;
  readonly scale: number;
  readonly scaleSpan?: Span;
  readonly unit?: Unit;
  readonly unitSpan?: Span;
  readonly hedge?: Hedge;
  /** An `id` names something ("version 4.12.0", "room 12"): compare its text, never its value. */
  readonly role: 'amount' | 'ordinal' | 'id';
  /** Part of "3 to 5 days". */
  readonly rangeEnd?: 'low' | 'high';
}

/** The value in the base unit of its dimension. */
export const baseValue = ({ value, unit }: Pick<Quantity, 'value' | 'unit'>): number => value * (unit?.factor ?? 1);
