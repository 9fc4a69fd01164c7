import { outputOf, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';
import type { Thread } from '../thread';

const NOTICE = /^(?:info|error|warning)$/;
const FINISHED = /^(?:success|error|cancelled)$/;

/** What was read of a message. The log writes it again once its tools have finished. */
interface Written {
  readonly start: number;
  readonly text: string;
}

export const geminiCli: RecordFormat = {
  id: 'gemini-cli',
  recognises: (record) => record.has('sessionId', 'projectHash'),
  open(log) {
    const thread = log.open();
    const written = new Map<unknown, Written>();
    const readMessage = (message: Json) => {
      const type = message.get('type').string ?? '';
      const id = message.get('id').value;
      const texts = textsOf(message.get('content'));
      const text = texts.map((raw) => raw.text).join('');
      const earlier = id ? written.get(id) : undefined;
      if (earlier && earlier.text !== text && id === [...written.keys()].at(-1)) thread.rewind(earlier.start);
      if (earlier?.text !== text) {
        written.set(id, { start: thread.conversation.steps.length, text });
        thread.endMessage();
        for (const thought of message.get('thoughts').items) thread.aside('reasoning', thought.get('description').raw);
        if (type === 'user' || type === 'gemini') thread.say(type === 'user' ? type : 'assistant', ...texts);
        else if (NOTICE.test(type)) for (const raw of texts) thread.aside('harness', raw);
        else log.skip(type || undefined);
      }
      readCalls(message.get('toolCalls').items, thread, earlier?.text === text);
    };
    return (record) => {
      const rewound = written.get(record.get('$rewindTo').value ?? '');
      if (rewound) thread.abandon(rewound.start);
      else if (record.has('sessionId')) record.get('messages').items.forEach(readMessage);
      else if (!record.has('$set')) readMessage(record);
    };
  },
};

function readCalls(calls: readonly Json[], thread: Thread, isRepeat: boolean): void {
  const opened = calls.map((written) => {
    const id = written.get('id').value;
    const known = isRepeat && thread.knows(id) ? thread.callFor(id) : undefined;
    return { written, call: known ?? thread.call(written.get('name').raw, written.get('args'), id) };
  });
  for (const { written, call } of opened) {
    const status = written.get('status').string ?? (written.has('result') ? 'success' : '');
    if (call.result || !FINISHED.test(status)) continue;
    const response = written.get('result', 0, 'functionResponse', 'response');
    const output = response.any('output', 'error').or(response).or(written.get('resultDisplay'));
    thread.answer(call, outputOf(output), { isError: status !== 'success' || response.has('error') });
  }
}
