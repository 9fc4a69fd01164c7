import type { Turn } from '../../documents/document';
import { isRecord } from '../../documents/transcripts/json';
import type { Constraint } from '../../text/instructions/constraint';
import { dataIn, type Data } from '../../text/instructions/data';
import { linesOf } from '../../text/instructions/layout';
import { defineMessages } from '../../text/message';
import { shift, slice, type Span } from '../../text/span';
import { misfitsOf } from '../schema';
import { constraintRule, ofKind, type Breach, type Judgement } from './constraint-rule';

const say = defineMessages('sas/structured-output', {
  absent: { en: 'The text holds no {format}', zh: '文中没有 {format}' },
  invalid: { en: 'The text is not valid {format}', zh: '文本不是有效的 {format}' },
  stray: { en: 'This stands outside the {format}', zh: '这段文字在 {format} 之外' },
  missing: { en: 'The key "{key}" is missing', zh: '缺少字段“{key}”' },
  extra: { en: 'The key "{key}" was not asked for', zh: '多出字段“{key}”' },
  value: { en: '"{key}" is "{value}"', zh: '“{key}”的值是“{value}”' },
  misfit: { en: 'At "{path}": {cause}', zh: '“{path}”处：{cause}' },
});

const JSON_TYPES = ['string', 'text', 'number', 'integer', 'null', 'empty'];

export const structuredOutputRule = constraintRule(
  'sas/structured-output',
  ofKind('data', 'keys', 'choice'),
  (constraint, { reply, orders }) => {
    if (constraint.kind === 'data') return judgeData(constraint, reply);
    const isYaml = orders.some(({ constraint: other }) => other.kind === 'data' && other.format === 'yaml');
    const data = dataIn(reply.text, isYaml ? 'yaml' : 'json');
    if (data?.value === undefined) return undefined;
    if (constraint.kind === 'choice') return judgeChoice(constraint, data, reply);
    return constraint.schema ? judgeSchema(constraint.schema, data, reply) : judgeKeys(constraint, data, reply);
  },
);

function judgeData({ format: name, isAlone }: Constraint<'data'>, reply: Turn): Breach[] {
  const format = name.toUpperCase();
  const data = dataIn(reply.text, name);
  if (!data) return [{ fault: say.absent({ format }) }];
  if (data.value === undefined) return [{ fault: say.invalid({ format }), span: firstLine(reply, data) }];
  return isAlone && data.stray ? [{ fault: say.stray({ format }), span: firstLine(reply, data.stray) }] : [];
}

function judgeKeys({ keys, isClosed }: Constraint<'keys'>, data: Data, reply: Turn): Judgement {
  const wanted = keys.map((key) => key.toLowerCase());
  const records = recordsIn(data.value, wanted);
  if (!records.length) return undefined;
  const present = records.map((record) => Object.keys(record).map((key) => key.toLowerCase()));
  const missing = keys.filter((key) => present.some((own) => !own.includes(key.toLowerCase())));
  const extra = [...new Set(records.flatMap(Object.keys))].filter((key) => !wanted.includes(key.toLowerCase()));
  // A key in place of a missing one is the fault itself, even where more keys are allowed.
  const shown = isClosed || missing.length ? extra : [];
  return [
    ...missing.map((key, index) => ({ fault: say.missing({ key }), span: placeOfKey(reply, data, shown[index]) })),
    ...(isClosed ? extra.slice(missing.length) : []).map((key) => ({
      fault: say.extra({ key }),
      span: placeOfKey(reply, data, key),
    })),
  ];
}

function judgeChoice({ key, values }: Constraint<'choice'>, data: Data, reply: Turn): Judgement {
  const allowed = values.map((value) => value.toLowerCase());
  const given = recordsIn(data.value, [key.toLowerCase()])
    .map((record) => record[key])
    .filter((value) => typeof value === 'string');
  // "Must be a string or null" names types, which no value equals.
  if (!given.length || allowed.some((value) => JSON_TYPES.includes(value))) return undefined;
  return given
    .filter((value) => !allowed.includes(value.toLowerCase()))
    .map((value) => ({ fault: say.value({ key, value }), span: placeOfKey(reply, data, value) }));
}

/** The objects that the keys are meant for: the value, its items, or those of a list that it wraps. */
function recordsIn(value: unknown, wanted: readonly string[]): Record<string, unknown>[] {
  const own = [value].flat().filter(isRecord);
  if (own.some((record) => Object.keys(record).some((key) => wanted.includes(key.toLowerCase())))) return own;
  const inner = own.flatMap((record) => Object.values(record).flat()).filter(isRecord);
  return inner.length ? inner : own;
}

function judgeSchema(schema: object, data: Data, reply: Turn): Judgement {
  return misfitsOf(data.value, schema)?.map(({ path, message }) => ({
    fault: say.misfit({ path: path.map(String).join('.') || '$', cause: message }),
    span: placeOfKey(
      reply,
      data,
      path.findLast((step) => typeof step === 'string'),
    ),
  }));
}

function placeOfKey(reply: Turn, data: Span, key?: string): Span {
  const start = key === undefined ? -1 : reply.text.indexOf(`"${key}"`, data.start);
  return key === undefined || start < 0 ? firstLine(reply, data) : reply.locate({ start, end: start + key.length + 2 });
}

function firstLine(reply: Turn, span: Span): Span {
  const [line] = linesOf(slice(reply.text, span));
  return reply.locate(line ? shift(line, span.start) : span);
}
