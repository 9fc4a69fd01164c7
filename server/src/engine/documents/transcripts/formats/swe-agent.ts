import { outputOf, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';
import { trimmed } from '../raw';
import type { Thread } from '../thread';

export const sweAgent: RecordFormat = {
  id: 'swe-agent',
  recognises: (record) => record.get('trajectory').isList && (record.has('history') || record.get('trajectory', 0).has('action')),
  open: (log) => (record) => {
    const thread = log.open();
    // From the first reply on, the history repeats the trajectory.
    for (const message of record.get('history').items) {
      const role = message.get('role').string;
      if (message.get('is_demo').boolean) thread.aside('demonstration', outputOf(message.get('content')));
      else if (role === 'system' || role === 'user') thread.say(role, ...textsOf(message.get('content')));
      else break;
    }
    for (const step of record.get('trajectory').items) readStep(step, thread);
  },
};

function readStep(step: Json, thread: Thread): void {
  thread.say('assistant', step.any('thought', 'response').raw);
  const action = trimmed(step.get('action').raw);
  const call = action.text ? thread.run(action) : undefined;
  if (call && step.has('observation')) thread.answer(call, step.get('observation').raw);
}
