import { matchesIn } from '../matches';
import { perProse } from '../prose';
import type { Span } from '../span';
import * as zh from '../zh/actions/values';
import { isDenied, isFactual, toldIn } from './clauses';
import { hasDigit, VALUE } from './ids';

/** "5 files". The span is that of the number. */
export interface Tally extends Span {
  readonly value: number;
  /** In the singular, and in English where a tool would print it so. */
  readonly label: string;
}

const TALLY = /(?<![\w.,:/#-])(\d{1,9}) ?(?:个|行)?([a-z]{3,20}?(?=s?\b)|[\u3400-\u9fff]{2})/g;

export const talliesIn = (folded: string): Tally[] =>
  matchesIn(folded, TALLY).map(({ 1: number = '', 2: label = '', index }) => ({
    start: index,
    end: index + number.length,
    value: Number(number),
    label: zh.TALLY_LABELS[label] ?? label,
  }));

/** The tallies of a sentence that has several, as a program's summary line has. */
export const talliesOf = perProse((prose): Tally[] => {
  const tallies = hasDigit(prose) ? talliesIn(toldIn(prose)) : [];
  return tallies.length > 1 ? tallies.filter((tally) => isFactual(prose, tally)) : [];
});

const MAY_SAY_ALL = /all|every|both|[全都]/;

/** "All three are running". */
export const universalsOf = perProse((prose): Span[] =>
  (MAY_SAY_ALL.test(prose.folded) && !VALUE.EXCEPTION.test(prose.folded) ? VALUE.ALL_ARE.findAll(toldIn(prose)) : [])
    .filter((hit) => isFactual(prose, hit) && !isDenied(prose, { start: hit.end, end: hit.end }))
    .map(({ start, end }) => ({ start, end })),
);
