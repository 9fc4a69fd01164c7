import { textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import { Json } from '../json';
import { joined, without } from '../raw';
import type { Thread } from '../thread';

/** Old citations stand in lenticular brackets, new ones between private-use characters. */
const CITATION = /【[^【】†]{0,40}†[^【】]{0,200}】|\uE200[^\uE200\uE201]{0,500}\uE201/g;
const REASONING = /^(?:thoughts|reasoning_recap)$/;

/** `conversations.json` of a ChatGPT data export. */
export const chatGpt: RecordFormat = {
  id: 'chatgpt-export',
  recognises: (record) => record.has('mapping', 'current_node'),
  open: (log) => (record) => {
    const thread = log.open();
    const mapping = record.get('mapping');
    const path = new Map<string, Json>();
    for (let id = record.get('current_node').string; id && !path.has(id); id = mapping.get(id, 'parent').string)
      path.set(id, mapping.get(id, 'message'));
    log.skip('abandoned branch', mapping.entries.filter(([id]) => !path.has(id)).length);
    for (const message of [...path.values()].reverse()) if (message.exists) readMessage(message, thread);
  },
};

function readMessage(message: Json, thread: Thread): void {
  const role = message.get('author', 'role').string;
  const content = message.get('content');
  const recipient = message.get('recipient');
  const texts = textsOf(content.any('parts', 'text', 'result', 'user_instructions', 'content'));
  const raw = joined(texts) ?? content.get('text').raw;
  if (role === 'tool') {
    // One request to the browser gets several quotations back.
    const last = thread.conversation.steps.at(-1);
    const call = thread.pending.at(-1) ?? (last?.role === 'tool' ? last.call : undefined);
    thread.answer(call, raw, { isError: content.get('content_type').string === 'system_error' || undefined, isCut: !raw.text });
  } else if (role !== 'assistant') thread.say(role === 'user' && !content.has('user_instructions') ? 'user' : 'system', raw);
  else if (REASONING.test(content.get('content_type').string ?? '')) thread.aside('reasoning', raw);
  else if (recipient.exists && recipient.string !== 'all') thread.call(recipient.raw, Json.text(raw));
  else {
    // Search results are not kept in newer exports.
    if (raw.text.includes('\uE200')) thread.conversation.isPartial = true;
    thread.say('assistant', without(raw, CITATION));
  }
}
