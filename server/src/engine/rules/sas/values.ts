import type { Turn } from '../../documents/document';
import { isRecord } from '../../documents/transcripts/json';
import { isWithin, type Constraint, type ValueType } from '../../text/instructions/constraint';
import { dataIn, placeOfValue } from '../../text/instructions/data';
import { datesAgainst } from '../../text/instructions/dates';
import { sizeOfText } from '../../text/instructions/marks';
import { defineMessages } from '../../text/message';
import { splitSentences } from '../../text/sentences';
import { slice } from '../../text/span';
import { constraintRule, ofKind, type Judgement } from './constraint-rule';

const say = defineMessages('sas/value', {
  field: { en: '"{key}" is {value}', zh: '“{key}”的值是 {value}' },
  date: { en: 'This date is written "{date}"', zh: '此处日期写作“{date}”' },
});

export const valueRule = constraintRule('sas/value', ofKind('field', 'dates'), (constraint, { reply }) =>
  constraint.kind === 'field' ? judgeField(constraint, reply) : judgeDates(constraint, reply),
);

const LONGEST_SHOWN = 60;
const IS_OF_TYPE: Record<ValueType, (value: unknown) => boolean> = {
  number: (value) => typeof value === 'number',
  integer: Number.isInteger,
  boolean: (value) => typeof value === 'boolean',
  string: (value) => typeof value === 'string',
  array: Array.isArray,
};

export function judgeField(constraint: Constraint<'field'>, reply: Turn): Judgement {
  const data = dataIn(reply.text, 'json');
  const values = valuesOf(data?.value, constraint.key.toLowerCase());
  if (!data || !values.length) return undefined;
  return values.flatMap((value, nth) => {
    // Prompts mostly allow null in another sentence.
    if (value === null || fits(value, constraint)) return [];
    const fault = say.field({ key: constraint.key, value: JSON.stringify(value).slice(0, LONGEST_SHOWN) });
    return [{ fault, span: reply.locate(placeOfValue(reply.text, data, constraint.key, nth)) }];
  });
}

function judgeDates({ pattern }: Constraint<'dates'>, reply: Turn): Judgement {
  const { found, wrong } = datesAgainst(reply.text, pattern);
  if (!found) return undefined;
  return wrong.map(({ right, ...date }) => {
    const span = reply.locate(date);
    const fix = right ? { span, text: right, safe: false } : undefined;
    return { fault: say.date({ date: slice(reply.text, date) }), span, fix };
  });
}

/** At any depth, in the order of the text. */
function valuesOf(data: unknown, key: string): unknown[] {
  if (Array.isArray(data)) return data.flatMap((item) => valuesOf(item, key));
  if (!isRecord(data)) return [];
  return Object.entries(data).flatMap(([name, value]) => (name.toLowerCase() === key ? [value] : valuesOf(value, key)));
}

function fits(value: unknown, { type, options, bounds, size }: Constraint<'field'>): boolean {
  if (type && !IS_OF_TYPE[type](value)) return false;
  if (bounds && typeof value === 'number' && !isWithin(value, bounds)) return false;
  if (options && typeof value === 'string' && !options.some((option) => option.toLowerCase() === value.toLowerCase()))
    return false;
  return !size || (countsOf(value, size.unit)?.some((count) => isWithin(count, size.range)) ?? true);
}

function countsOf(
  value: unknown,
  unit: NonNullable<Constraint<'field'>['size']>['unit'],
): readonly number[] | undefined {
  if (unit === 'items') return Array.isArray(value) ? [value.length] : typeof value === 'number' ? [value] : undefined;
  if (typeof value !== 'string') return undefined;
  return unit === 'sentences' ? [splitSentences(value).length] : sizeOfText(value)[unit];
}
