import { outputOf, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';
import type { Thread } from '../thread';

/** The Agent Trajectory Interchange Format. */
export const atif: RecordFormat = {
  id: 'atif',
  recognises: (record) => !!record.get('schema_version').string?.startsWith('ATIF') && record.get('steps').isList,
  open: (log) => (record) => {
    const thread = log.open();
    thread.declare(record.get('agent', 'tool_definitions'));
    for (const step of record.get('steps').items) {
      const source = step.get('source').string;
      const message = step.get('message');
      if (step.get('is_copied_context').boolean) thread.aside('summary', outputOf(message));
      else if (source === 'agent') readAgentStep(step, thread);
      else if (step.get('extra').has('context_management')) thread.aside('harness', outputOf(message));
      else if (source === 'user' || source === 'system') thread.say(source, ...textsOf(message));
      else log.skip(source);
    }
  },
};

function readAgentStep(step: Json, thread: Thread): void {
  // Terminal agents answer in JSON, with their keystrokes inside.
  const message = step.get('message').parsed;
  const isTyped = message.get('commands').isList;
  thread.endMessage();
  thread.aside('reasoning', step.get('reasoning_content').raw);
  thread.say('assistant', ...(isTyped ? [message.get('analysis').raw, message.get('plan').raw] : textsOf(step.get('message'))));
  const calls = step.has('tool_calls')
    ? step
        .get('tool_calls')
        .items.map((call) => thread.call(call.get('function_name').raw, call.get('arguments'), call.get('tool_call_id').value))
    : message.get('commands').items.map((command) => thread.run(command.get('keystrokes').raw));
  const results = step.get('observation', 'results').items;
  results.forEach((result, index) => {
    const id = result.get('source_call_id').value;
    // One screen of output follows all the commands of a step.
    const call = id ? thread.callFor(id) : calls.at(index - results.length);
    thread.answer(call, outputOf(result.get('content')), { isReport: result.has('subagent_trajectory_ref') });
  });
}
