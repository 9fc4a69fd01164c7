import { readContent, textsOf } from '../blocks';
import type { RecordFormat, TextFormat } from '../format';
import type { Json } from '../json';
import { splitAt, without } from '../raw';
import { readWritten } from '../written-calls';

const OPENS_WITH_TASK = /^\s*\*\*User:\*\*\s*<task>/;
const SPEAKER = /(?:^---\s+|(?<![^])\s*)\*\*(User|Assistant):\*\*[ \t]*\r?$/gm;
const CLOSING_RULE = /^---\s*(?![^])/gm;

export const clineSession: RecordFormat = {
  id: 'cline',
  recognises: (record) => record.has('version', 'sessionId') && record.get('messages').isList,
  open: (log) => (record) => {
    const thread = log.open();
    thread.say('system', ...textsOf(record.get('system_prompt')));
    for (const message of record.get('messages').items) {
      const role = message.get('role').string === 'assistant' ? 'assistant' : 'user';
      thread.endMessage();
      readContent(message.get('content'), role, thread, log, (block) => (hasFailed(block) ? { isError: true } : {}));
    }
  },
};

export const clineExport: TextFormat = {
  id: 'cline',
  recognises: (text) => OPENS_WITH_TASK.test(text),
  read(text, log) {
    const thread = log.open();
    for (const { mark, body } of splitAt(text, SPEAKER)) {
      if (mark) readWritten(mark[1] === 'User' ? 'user' : 'assistant', without(body, CLOSING_RULE), thread);
    }
  },
};

function hasFailed(block: Json): boolean {
  const content = block.get('content').parsed;
  return (content.isList ? content.items : [content]).some((part) => part.get('success').boolean === false);
}
