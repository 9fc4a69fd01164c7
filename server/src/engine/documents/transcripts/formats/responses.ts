import type { Outcome } from '../../conversation';
import { outputOf, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';
import type { Log } from '../log';
import { joined, partOf } from '../raw';
import type { Thread } from '../thread';
import { readMessage } from './messages';

const CALL = /_call$/;
const OUTPUT = /_(?:call|search)_output$/;
const TELLING_ITEM = /^(?:message|reasoning|function_call(?:_output)?)$/;

/** OpenAI's Responses API: a request, a response, or a rollout that holds both. */
export const responses: RecordFormat = {
  id: 'openai-responses',
  recognises: (record) =>
    itemsOf(record).some((item) => item.has('role', 'content') || TELLING_ITEM.test(item.get('type').string ?? '')) ||
    (record.get('type').string === 'function_call' && record.has('call_id')),
  open(log) {
    let loose: Thread | undefined;
    return (record) => {
      if (itemsOf(record).length) readRun(record, log);
      else readItem(record, (loose ??= log.open()), log);
    };
  },
};

const requestOf = (record: Json) => record.any('responses_create_params', 'request', 'body').or(record);

const itemsOf = (record: Json) => [
  ...requestOf(record).get('input').items,
  ...record.get('response').or(record).get('output').items,
];

function readRun(record: Json, log: Log): void {
  const thread = log.open();
  const request = requestOf(record);
  const input = request.get('input');
  thread.conversation.isPartial = request.has('previous_response_id');
  thread.declare(request.get('tools'));
  thread.say('system', ...textsOf(request.get('instructions')));
  if (!input.items.length) thread.say('user', ...textsOf(input.isList ? request.get('metadata', 'problem_statement') : input));
  for (const item of itemsOf(record)) readItem(item, thread, log);
}

export function readItem(item: Json, thread: Thread, log: Log, outcome: Outcome = {}): void {
  const type = item.get('type');
  const kind = type.string ?? 'message';
  const id = item.any('call_id', 'id').value;
  if (kind === 'message') readMessage(item, thread, log);
  else if (kind === 'reasoning') thread.aside('reasoning', joined(textsOf(item.get('summary'))) ?? item.get('text').raw);
  else if (OUTPUT.test(kind)) readOutput(item.any('output', 'tools'), thread, id, outcome);
  else if (CALL.test(kind)) {
    const name = item.has('name') ? item.get('name').raw : partOf(type.raw, 0, kind.lastIndexOf('_'));
    const call = thread.call(name, item.any('arguments', 'input', 'action', 'code', 'queries'), id);
    // A hosted tool's result, where it is kept at all, is in the call.
    const hosted = item.any('output', 'outputs', 'results', 'error');
    if (hosted.exists) thread.answer(call, outputOf(hosted), { isError: item.has('error') });
  } else log.skip(kind);
}

/** Harnesses wrap a command's output and status in JSON. */
function readOutput(output: Json, thread: Thread, id: unknown, outcome: Outcome): void {
  const wrapper = output.string?.startsWith('{"output"') ? output.parsed : output;
  const exitCode = wrapper.get('metadata', 'exit_code').number ?? wrapper.get('exit_code').number;
  const isWrapped = exitCode !== undefined && wrapper.has('output') && !wrapper.get('error').string;
  const raw = outputOf(isWrapped ? wrapper.get('output') : output);
  thread.answer(thread.callFor(id), raw, { ...outcome, exitCode: outcome.exitCode ?? exitCode });
}
