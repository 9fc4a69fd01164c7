import { Json } from '../json';
import { standIn } from '../raw';

/** A span of a trace, whichever exporter wrote it. */
export interface TraceSpan {
  readonly trace: unknown;
  readonly start: number;
  readonly name: Json;
  readonly hasFailed: boolean;
  readonly attributes: ReadonlyMap<string, Json>;
}

const CONTAINERS = ['resourceSpans', 'batches', 'data', 'scopeSpans', 'instrumentationLibrarySpans', 'spans'] as const;
/** OpenInference wraps each item of a list in a key that names its type. */
const WRAPPERS = new Set(['message', 'message_content', 'tool_call', 'tool']);
const INDEX = /^\d+$/;
const MOST_LEVELS = 8;

export function spansIn(node: Json): TraceSpan[] {
  if (node.any('spanId', 'spanID').exists) return [spanOf(node)];
  return node.any(...CONTAINERS).items.flatMap(spansIn);
}

/** The list that attributes such as `prefix.0.role` spell out. */
export function listAt({ attributes }: TraceSpan, prefix: string): Json[] {
  const members = [...attributes]
    .filter(([key]) => key.startsWith(`${prefix}.`))
    .map(([key, value]): Member => {
      const path = key.slice(prefix.length + 1).split('.', MOST_LEVELS);
      return [path.filter((name) => !WRAPPERS.has(name)).map((name) => (name === 'contents' ? 'content' : name)), value];
    });
  return nested(members)?.items ?? [];
}

type Member = [path: string[], value: Json];

function nested(members: readonly Member[]): Json | undefined {
  const [first] = members;
  if (!first?.[0].length) return first?.[1];
  const groups = new Map<string, Member[]>();
  for (const [[key = '', ...rest], value] of members) groups.set(key, [...(groups.get(key) ?? []), [rest, value]]);
  // An object puts keys that are numbers in order.
  const byKey = Object.fromEntries([...groups].map(([key, group]) => [key, nested(group) as Json]));
  return Json.of(INDEX.test(first[0][0] ?? '') ? Object.values(byKey) : byKey, standIn('', first[1].raw));
}

function spanOf(span: Json): TraceSpan {
  const attributes = new Map(
    span.any('attributes', 'tags').items.map((attribute) => {
      const value = attribute.get('value');
      return [attribute.get('key').string ?? '', value.entries[0]?.[1] ?? value] as const;
    }),
  );
  const status = span.get('status', 'code').value ?? attributes.get('otel.status_code')?.value;
  return {
    trace: span.any('traceId', 'traceID').value,
    start: Number(span.any('startTimeUnixNano', 'startTime').value),
    name: span.any('name', 'operationName'),
    hasFailed: status === 2 || status === 'STATUS_CODE_ERROR' || status === 'ERROR',
    attributes,
  };
}
