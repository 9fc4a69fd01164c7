import { outputOf, readContent, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';
import type { Log } from '../log';
import { roleNamed } from '../roles';
import type { Thread } from '../thread';

/** OpenAI's and Anthropic's messages: a conversation in each record, or a message in each. */
export const messages: RecordFormat = {
  id: 'messages',
  recognises: (record) => isMessage(record) || listOf(record).items.some(isMessage),
  open(log) {
    let loose: Thread | undefined;
    return (record) => {
      if (record.has('role')) readMessage(record, (loose ??= log.open()), log);
      else if (listOf(record).isList) readConversation(record, log);
      else log.skip(record.get('type').string);
    };
  },
};

const isMessage = (item: Json): boolean =>
  !!roleNamed(item.get('role').value) &&
  (item.get('content').value !== undefined || item.any('tool_calls', 'parts').exists);

const requestOf = (record: Json) => record.any('request', 'body').or(record);

const listOf = (record: Json) =>
  record.isList ? record : requestOf(record).any('messages', 'traj', 'conversation', 'history', 'chat');

function readConversation(record: Json, log: Log): void {
  const thread = log.open();
  const request = requestOf(record);
  thread.declare(request.any('tools', 'functions'));
  thread.say('system', ...textsOf(request.any('system', 'system_prompt')));
  const response = record.get('response');
  const reply = response.or(record).get('choices', 0, 'message').or(response);
  for (const message of [...listOf(record).items, ...(isMessage(reply) ? [reply] : [])])
    readMessage(message, thread, log);
}

export function readMessage(message: Json, thread: Thread, log: Log): void {
  const role = roleNamed(message.get('role').value);
  const content = message.any('content', 'parts', 'refusal');
  thread.endMessage();
  if (!role) log.skip(message.get('role').string);
  else if (message.get('is_demo').boolean) thread.aside('demonstration', outputOf(content));
  else if (role === 'tool') readResult(message, content, thread, log);
  else {
    thread.aside('reasoning', outputOf(message.any('reasoning_content', 'reasoning')));
    readContent(content, role, thread, log);
    for (const call of message.has('function_call')
      ? [message.get('function_call')]
      : message.get('tool_calls').items) {
      const target = call.get('function').or(call);
      thread.call(target.get('name').raw, target.any('arguments', 'args', 'input'), call.get('id').value);
    }
  }
}

function readResult(message: Json, content: Json, thread: Thread, log: Log): void {
  if (content.get(0, 'type').string?.startsWith('tool') ?? content.get(0).has('functionResponse'))
    readContent(content, 'user', thread, log);
  else {
    const isError = message.any('is_error', 'isError').boolean;
    const id = message.any('tool_call_id', 'toolCallId').value;
    const call = thread.callFor(id, message.get('name').string) ?? thread.callFor(id);
    thread.answer(call, outputOf(content), { isError });
  }
}
