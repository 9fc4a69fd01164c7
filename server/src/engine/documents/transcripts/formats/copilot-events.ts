import type { RecordFormat } from '../format';
import type { Json } from '../json';
import type { Thread } from '../thread';

const TELLING = /^(?:session\.start|(?:user|assistant)\.message)$/;
const BOOKKEEPING =
  /^(?:(?:session|hook|permission|skill)\.|assistant\.(?:turn_|usage|intent)|tool\.execution_p|abort$)/;

/** The Copilot command line, and the transcripts of newer VS Code versions. */
export const copilotEvents: RecordFormat = {
  id: 'copilot-events',
  keepsRecordsApart: true,
  recognises: (record) => record.has('data') && TELLING.test(record.get('type').string ?? ''),
  open(log) {
    const main = log.open();
    const subagents = new Map<unknown, Thread>();
    const threadOf = (agent: unknown) => {
      let thread = agent ? subagents.get(agent) : main;
      if (thread) return thread;
      subagents.set(agent, (thread = log.open({ isSubagent: true })));
      const call = main.callFor(agent);
      if (call) call.delegate = thread;
      thread.say('user', ...(call ? [call.args.get('prompt').raw] : []));
      return thread;
    };
    return (record) => {
      const type = record.get('type').string ?? '';
      const data = record.get('data');
      // A subagent's start is logged before the call that asks for it.
      if (type.startsWith('subagent.')) return;
      const thread = threadOf(record.get('agentId').or(data.get('parentToolCallId')).value);
      if (!readEvent(type, data, thread) && !BOOKKEEPING.test(type)) log.skip(type || undefined);
    };
  },
};

function readEvent(type: string, data: Json, thread: Thread): boolean {
  const content = data.get('content').raw;
  const id = data.get('toolCallId').value;
  if (type === 'session.start') thread.conversation.folder = data.get('context', 'cwd').string;
  else if (type === 'session.compaction_complete') thread.aside('summary', data.get('summaryContent').raw);
  else if (type === 'system.message') thread.say('system', content);
  else if (type === 'system.notification') thread.aside('harness', content);
  else if (type === 'user.message') thread.say('user', content);
  else if (type === 'assistant.reasoning') thread.aside('reasoning', content);
  else if (type === 'assistant.message') {
    thread.endMessage();
    thread.aside('reasoning', data.get('reasoningText').raw);
    thread.say('assistant', content);
    for (const request of data.get('toolRequests').items)
      thread.call(request.get('name').raw, request.get('arguments'), request.get('toolCallId').value);
  } else if (type === 'tool.execution_start') {
    if (!thread.knows(id)) thread.call(data.get('toolName').raw, data.get('arguments'), id);
  } else if (type === 'tool.execution_complete') {
    const error = data.get('error');
    const output = data.get('result', 'content').or(error.get('message')).or(error);
    thread.answer(thread.callFor(id), output.raw, {
      isError: data.get('success').boolean === false,
      isCut: !output.exists,
    });
  } else return false;
  return true;
}
