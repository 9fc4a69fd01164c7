import { outputOf, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import { Json } from '../json';
import type { Log } from '../log';
import type { Thread } from '../thread';
import { readMessage } from './messages';
import { listAt, spansIn, type TraceSpan } from './otel-spans';

const MODEL_ATTRIBUTE = /^(?:gen_ai|llm|gcp\.vertex\.agent)\./;

/** OpenTelemetry traces of a model's calls. Each trace is a conversation. */
export const otel: RecordFormat = {
  id: 'otel',
  recognises: (record) =>
    spansIn(record).some(({ attributes }) => [...attributes.keys()].some((key) => MODEL_ATTRIBUTE.test(key))),
  open(log) {
    const traces = new Map<unknown, Trace>();
    const waiting: TraceSpan[] = [];
    const readWaiting = () => {
      const spans = waiting.splice(0).sort((a, b) => a.start - b.start);
      // Google's agent kit describes each call once more, in a span around it.
      const described = new Set(spans.filter((span) => exchangeOf(span).reply.length).map(({ trace }) => trace));
      for (const span of spans) {
        const trace = traces.get(span.trace) ?? new Trace(log.open(), log);
        traces.set(span.trace, trace);
        trace.read(span, described.has(span.trace) ? exchangeOf(span) : agentKitExchangeOf(span));
      }
    };
    return (record) => {
      for (const span of spansIn(record)) waiting.push(span);
      log.defer(readWaiting);
    };
  },
};

interface Exchange {
  readonly prompt: Json[];
  readonly reply: Json[];
}

class Trace {
  /** How often each message has been read. Every span repeats the history. */
  private readonly seen = new Map<string, number>();

  constructor(
    private readonly thread: Thread,
    private readonly log: Log,
  ) {}

  read(span: TraceSpan, { prompt, reply }: Exchange): void {
    const { thread } = this;
    const tools = [...listAt(span, 'llm.request.functions'), ...listAt(span, 'llm.tools').map((tool) => tool.get('json_schema').parsed)];
    thread.declare(span.attributes.get('gen_ai.tool.definitions') ?? Json.of(tools, span.name.raw));
    if (!reply.length) this.readTool(span);
    const isFirst = this.seen.size === 0;
    const counts = new Map<string, number>();
    for (const message of [...prompt, ...reply]) {
      const key = keyOf(message);
      const count = (counts.get(key) ?? 0) + 1;
      counts.set(key, count);
      const isKnown = count <= (this.seen.get(key) ?? 0);
      if (!isKnown) this.seen.set(key, count);
      if (reply.includes(message) || (!isKnown && (isFirst || this.isNews(message)))) readMessage(message, thread, this.log);
    }
  }

  /** Frameworks reword the model's own turns when they send them back, and a tool's span has given its result already. */
  private isNews(message: Json): boolean {
    const role = message.get('role').string;
    const isResult = role === 'tool' || message.get('parts', 0).any('function_response', 'functionResponse').exists;
    return isResult ? this.thread.pending.length > 0 : role !== 'assistant' && role !== 'model';
  }

  private readTool(span: TraceSpan): void {
    const { thread } = this;
    const attribute = (...keys: string[]) => keys.map((key) => span.attributes.get(key)).find(Boolean);
    const name = attribute('gen_ai.tool.name', 'tool.name');
    const output = attribute('gcp.vertex.agent.tool_response', 'gen_ai.tool.call.result', 'output.value');
    if (!name || !output) return;
    const id = attribute('gen_ai.tool.call.id')?.value;
    const args = attribute('gcp.vertex.agent.tool_call_args', 'gen_ai.tool.call.arguments', 'input.value');
    const call = thread.callFor(id, name.string) ?? (args && thread.call(name.raw, args, id));
    if (!call || call.result) return;
    const wrapper = output.parsed;
    const raw = outputOf(wrapper.get('content').isList ? wrapper.get('content') : output);
    thread.answer(call, raw, { isError: span.hasFailed || wrapper.get('isError').boolean });
  }
}

function exchangeOf(span: TraceSpan): Exchange {
  const messages = (spelt: string, inferred: string, whole: string) =>
    [listAt(span, spelt), listAt(span, inferred)].find(({ length }) => length) ?? span.attributes.get(whole)?.parsed.items ?? [];
  return {
    prompt: messages('gen_ai.prompt', 'llm.input_messages', 'gen_ai.input.messages'),
    reply: messages('gen_ai.completion', 'llm.output_messages', 'gen_ai.output.messages'),
  };
}

function agentKitExchangeOf({ attributes }: TraceSpan): Exchange {
  const reply = attributes.get('gcp.vertex.agent.llm_response')?.parsed.get('content');
  const prompt = attributes.get('gcp.vertex.agent.llm_request')?.parsed.get('contents').items ?? [];
  return { prompt, reply: reply?.exists ? [reply] : [] };
}

function keyOf(message: Json): string {
  const content = message.any('content', 'parts');
  const text = textsOf(content).map((raw) => raw.text).join('');
  return `${String(message.get('role').value)} ${text || JSON.stringify([content.value, message.get('tool_calls').value])}`;
}
