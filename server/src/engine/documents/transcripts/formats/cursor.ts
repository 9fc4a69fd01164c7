import { readContent } from '../blocks';
import type { RecordFormat, TextFormat } from '../format';
import { splitAt, without } from '../raw';
import { roleNamed } from '../roles';

const EXPORTED = /^(?:.*\r?\n){1,3}_Exported on .{0,80} from Cursor\b/;
const SPEAKER = /^---\s+\*\*(User|Cursor)\*\*[ \t]*\r?$/gm;
const REDACTED = /\[REDACTED\]/g;

/** Cursor records no tool results in either form. */
export const cursorLog: RecordFormat = {
  id: 'cursor',
  keepsRecordsApart: true,
  recognises: (record) => !!roleNamed(record.get('role').value) && record.get('message', 'content').isList,
  open(log) {
    const thread = log.open();
    thread.conversation.isPartial = true;
    return (record) => {
      const role = roleNamed(record.get('role').value);
      thread.endMessage();
      if (!role || role === 'tool') log.skip(record.any('role', 'type').string);
      else {
        for (const block of record.get('message', 'content').items) {
          if (block.get('type').string === 'text') thread.say(role, without(block.get('text').raw, REDACTED));
          else readContent(block, role, thread, log);
        }
      }
    };
  },
};

export const cursorExport: TextFormat = {
  id: 'cursor',
  recognises: (text) => EXPORTED.test(text),
  read(text, log) {
    const thread = log.open();
    thread.conversation.isPartial = true;
    for (const { mark, body } of splitAt(text, SPEAKER)) {
      if (mark) thread.say(mark[1] === 'User' ? 'user' : 'assistant', body);
    }
  },
};
