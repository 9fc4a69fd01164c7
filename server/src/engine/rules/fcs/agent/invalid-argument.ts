import type * as z from 'zod';
import type { ToolCall } from '../../../documents/conversation';
import { isRecord, type Json } from '../../../documents/transcripts/json';
import { defineMessages, type Message } from '../../../text/message';
import type { Span } from '../../../text/span';
import type { Observation } from '../../rule';
import { misfitsOf } from '../../schema';
import { hasFailed } from '../../../state/ledger/fate';
import { callRule } from '../../ledger-rule';

const say = defineMessages('fcs/invalid-argument', {
  unknownTool: {
    en: 'There is no tool named {tool}. The tools are: {tools}.',
    zh: '没有名为 {tool} 的工具。可用的工具有：{tools}。',
  },
  notJson: { en: 'The arguments of {tool} are not a JSON object.', zh: '{tool} 的参数不是 JSON 对象。' },
  missing: {
    en: '{tool} requires the argument {key}, which is missing.',
    zh: '{tool} 需要参数 {key}，但调用中没有给出。',
  },
  extra: { en: '{tool} has no argument {key}.', zh: '{tool} 没有 {key} 这个参数。' },
  type: {
    en: '{tool} takes {key} as {expected}, not {value}.',
    zh: '{tool} 的参数 {key} 应为 {expected} 类型，而不是 {value}。',
  },
  choice: {
    en: '{tool} takes {key} as one of {choices}, not {value}.',
    zh: '{tool} 的参数 {key} 只能是 {choices} 之一，而不是 {value}。',
  },
  tooLarge: {
    en: '{tool} limits {key} to {limit}, but it is {value}.',
    zh: '{tool} 的参数 {key} 上限为 {limit}，实际为 {value}。',
  },
  tooSmall: {
    en: '{tool} needs {key} to reach {limit}, but it is {value}.',
    zh: '{tool} 的参数 {key} 下限为 {limit}，实际为 {value}。',
  },
  form: {
    en: '{value} does not have the form that {tool} takes for {key}.',
    zh: '{value} 不符合 {tool} 对参数 {key} 的格式要求。',
  },
});

const MOST_SHOWN = 12;
const VALUE_LENGTH = 60;

/** Holds each call against its tool's schema, where the log has one. */
export const invalidArgument = callRule('fcs/invalid-argument', function* (call, { conversation: { tools } }) {
  const { name: tool, args } = call;
  const schema = tools.get(tool);
  const base = { measure: 'argument', verdict: 'contradicted', severity: 'error' } as const;
  // A provider's own tools are called without being declared.
  if (!schema && tools.size && tool && call.result && hasFailed(call.result))
    yield {
      ...base,
      span: call.span,
      message: say.unknownTool({ tool, tools: [...tools.keys()].slice(0, MOST_SHOWN).join(', ') }),
    };
  if (!schema || !isRecord(schema.value) || !args.exists || args.value === '') return;
  const evidence = () => [{ file: call.file, span: schema.span }];
  if (!isRecord(args.value)) {
    yield { ...base, span: args.span, message: say.notJson({ tool }), evidence: evidence() };
    return;
  }
  const faults = misfitsOf(args.value, schema.value)?.flatMap((issue) => faultsOf(issue, call));
  if (faults?.length === 0) yield { measure: 'argument', verdict: 'supported', span: call.span };
  for (const fault of faults?.slice(0, MOST_SHOWN) ?? [])
    yield { ...base, ...fault, evidence: evidence() } satisfies Observation;
});

function faultsOf(issue: z.core.$ZodIssue, { name: tool, args }: ToolCall): { span: Span; message: Message }[] {
  const at = (path: readonly PropertyKey[]) => path.reduce<Json>((json, key) => json.get(key as string | number), args);
  const json = at(issue.path);
  const key = issue.path.map(String).join('.');
  if (issue.code === 'unrecognized_keys')
    return issue.keys.map((extra) => ({ span: json.get(extra).span, message: say.extra({ tool, key: extra }) }));
  if (json.value === undefined)
    return [{ span: at(issue.path.slice(0, -1)).span, message: say.missing({ tool, key }) }];
  // Providers fill optional arguments with null.
  if (json.value === null) return [];
  return [
    {
      span: json.span,
      message: wordingOf(issue, { tool, key, value: JSON.stringify(json.value).slice(0, VALUE_LENGTH) }),
    },
  ];
}

function wordingOf(issue: z.core.$ZodIssue, sides: Record<'tool' | 'key' | 'value', string>): Message {
  if (issue.code === 'invalid_type') return say.type({ ...sides, expected: issue.expected });
  if (issue.code === 'invalid_value')
    return say.choice({ ...sides, choices: issue.values.slice(0, MOST_SHOWN).map(String).join(', ') });
  if (issue.code === 'too_big') return say.tooLarge({ ...sides, limit: Number(issue.maximum) });
  return issue.code === 'too_small' ? say.tooSmall({ ...sides, limit: Number(issue.minimum) }) : say.form(sides);
}
