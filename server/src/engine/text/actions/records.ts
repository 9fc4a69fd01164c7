import { perProse } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Span } from '../span';
import { clauseAround, isFactual, toldIn } from './clauses';
import { VALUE } from './ids';

/** "There are 11 options". */
export interface RecordCount extends Span {
  readonly value: number;
}

/** "It has no tracking number". */
export interface Lack extends Span {
  /** The first word of what is said to be missing. */
  readonly thing: string;
}

const MAY_COUNT = /there |found|returned|show|list|ha[sv]|here are|[到共有回]/;
const MAY_LACK = /n't |not |no |without|[没无]/;
const MEASURE_OF_TIME = /^ ?(?:个?[月天年周]|小时|分钟|晚|次)/;

export const recordCountsOf = perProse((prose): RecordCount[] => {
  const text = MAY_COUNT.test(prose.folded) ? toldIn(prose) : '';
  return (text ? quantitiesOf(prose) : []).filter((figure) => {
    const { role, unit, hedge, value, start, end } = figure;
    if (role !== 'amount' || unit || hedge || !Number.isInteger(value) || value < 2) return false;
    const rest = text.slice(end, clauseAround(prose, figure).end);
    return (
      VALUE.COUNTS_RECORDS.test(text.slice(0, start)) &&
      !VALUE.SOME_RECORDS.test(rest) &&
      !MEASURE_OF_TIME.test(rest) &&
      isFactual(prose, figure)
    );
  });
});

export const lacksOf = perProse((prose): Lack[] =>
  (MAY_LACK.test(prose.folded) ? VALUE.LACKS.findAll(toldIn(prose)) : [])
    .filter((hit) => isFactual(prose, hit))
    .map(({ start, end, parts }) => ({ start, end, thing: parts.thing?.text ?? '' })),
);
