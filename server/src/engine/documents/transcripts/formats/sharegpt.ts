import type { RecordFormat } from '../format';
import { roleNamed } from '../roles';
import { readWritten } from '../written-calls';

const ROLES = new Map([
  ['gpt', 'assistant'],
  ['chatgpt', 'assistant'],
  ['observation', 'tool'],
  ['function_response', 'tool'],
]);

export const shareGpt: RecordFormat = {
  id: 'sharegpt',
  recognises: (record) => record.get('conversations', 0).has('from', 'value'),
  open: (log) => (record) => {
    const thread = log.open();
    thread.declare(record.get('tools'));
    thread.say('system', record.get('system').raw);
    for (const turn of record.get('conversations').items) {
      const from = turn.get('from').string ?? '';
      const value = turn.get('value');
      const role = roleNamed(ROLES.get(from) ?? from);
      thread.endMessage();
      if (role === 'tool') thread.answer(thread.callFor(), value.raw);
      else if (role) readWritten(role, value.raw, thread);
      else if (from === 'function_call') {
        const { parsed } = value;
        for (const call of parsed.isList ? parsed.items : [parsed]) thread.call(call.get('name').raw, call.get('arguments'));
      } else log.skip(from || undefined);
    }
  },
};
