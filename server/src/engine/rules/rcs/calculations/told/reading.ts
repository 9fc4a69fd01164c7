import type { Figure } from '../../../../text/arithmetic/figure';
import { baseValue } from '../../../../text/quantity';
import { formatNumber } from '../../../../text/restate';

/** A calculation over figures. A figure counts in its base unit, or in `per` of them; a percentage as a share of 1.
 * `unit` says what a plain number is a count of. */
export type Term =
  | number
  | Figure
  | { readonly figure: Figure; readonly per: number }
  | { readonly of: Term; readonly unit: number }
  | { readonly sign: '+' | '−' | '×' | '÷'; readonly left: Term; readonly right: Term };

/** A way in which the words say that a figure was worked out. */
export interface Reading {
  readonly term: Term;
  /**
   * `stated`: the wording ties these very figures together. `likely`: they fit, but others could be meant.
   * `possible`: it can confirm the figure, and never faults it.
   */
  readonly fit: 'stated' | 'likely' | 'possible';
}

/** The figure in question among its neighbours, which are those of its sentence and of a few before it. */
export interface Place {
  readonly figure: Figure;
  /** Nearest first. */
  readonly earlier: readonly Figure[];
  /** In its own sentence. */
  readonly later: readonly Figure[];
}

export type Reader = (place: Place) => Reading[];

export const plus = (left: Term, right: Term): Term => ({ sign: '+', left, right });
export const minus = (left: Term, right: Term): Term => ({ sign: '−', left, right });
export const times = (left: Term, right: Term): Term => ({ sign: '×', left, right });
export const over = (left: Term, right: Term): Term => ({ sign: '÷', left, right });

export const sumOf = (terms: readonly Term[]): Term => terms.reduce(plus);
export const productOf = (terms: readonly Term[]): Term => terms.reduce(times);

export const isAlike = (a: Figure, b: Figure): boolean => a.kind === b.kind;
export const isBeside = (a: Figure, b: Figure): boolean => a.prose === b.prose;

/** How many of the figure's own unit make one of the unit that terms count in. */
export const unitsPerBase = ({ kind, unit }: Figure): number =>
  (kind === 'percent' || kind === 'points' ? 100 : 1) / (unit?.factor ?? 1);

export const sizeOf = (figure: Figure): number => figure.value / unitsPerBase(figure);

/** The value of a term. `nudged` is taken that much larger, to see what its rounding can do to the result. */
export function valueOf(term: Term, nudged?: Figure, by = 0): number {
  if (typeof term === 'number') return term;
  if ('prose' in term) return sizeOf(term) + (term === nudged ? by : 0);
  if ('figure' in term) return (baseValue(term.figure) + (term.figure === nudged ? by : 0)) / term.per;
  if ('of' in term) return valueOf(term.of, nudged, by) * term.unit;
  const [left, right] = [valueOf(term.left, nudged, by), valueOf(term.right, nudged, by)];
  return { '+': left + right, '−': left - right, '×': left * right, '÷': left / right }[term.sign];
}

export function operandsOf(term: Term): Figure[] {
  if (typeof term === 'number') return [];
  if ('prose' in term) return [term];
  if ('of' in term) return operandsOf(term.of);
  return 'figure' in term ? [term.figure] : [...new Set([...operandsOf(term.left), ...operandsOf(term.right)])];
}

/** The term as a formula. `floor` is the weakest binding that needs no brackets. */
export function writeTerm(term: Term, floor = 0): string {
  if (typeof term === 'number') return String(term);
  if ('figure' in term)
    return valueOf(term) === term.figure.value || !term.figure.unit
      ? writeTerm(term.figure)
      : formatNumber(valueOf(term));
  if ('of' in term) return writeTerm(term.of, floor);
  if ('prose' in term) {
    const isReworded = term.numeral.form === 'words' && term.before.has('discount');
    return isReworded ? `${term.value}%` : term.prose.slice(term);
  }
  const binding = term.sign === '+' || term.sign === '−' ? 0 : 1;
  const rightFloor = term.sign === '−' || term.sign === '÷' ? binding + 1 : binding;
  const formula = `${writeTerm(term.left, binding)} ${term.sign} ${writeTerm(term.right, rightFloor)}`;
  return binding < floor ? `(${formula})` : formula;
}
