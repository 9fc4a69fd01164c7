import { perProse, type Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import type { Span } from '../span';
import { isCurrency } from '../units';
import { clauseAround, isFactual, toldIn } from './clauses';
import { hasDigit, VALUE } from './ids';
import { wordsOfName } from './tools';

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

/** The exact sums of money in a sentence. */
export const amountsOf = perProse((prose): Quantity[] =>
  (hasDigit(prose) && toldIn(prose) ? quantitiesOf(prose) : []).filter(({ unit, hedge }) => isCurrency(unit) && !hedge),
);

const AMOUNT_WORDS = /\b(?:amount|value|usd|eur|gbp|cny|new)\b|金额/g;
const IN_CHINESE: Record<string, string> = { refund: '退', total: '共', balance: '余额', fee: '费', charged: '扣' };
const NAMING_REACH = 30;

/** Whether the words just before a sum name a field, as "refunded" does `refund_amount`. */
export function namesAmount(prose: Prose, amount: Span, key: string): boolean {
  const name = wordsOfName(key).replace(AMOUNT_WORDS, '').trim();
  const lead = prose.folded.slice(
    Math.max(clauseAround(prose, amount).start, amount.start - NAMING_REACH),
    amount.start,
  );
  return name !== '' && !hasDigit({ text: lead }) && (lead.includes(name) || lead.includes(IN_CHINESE[name] ?? name));
}
