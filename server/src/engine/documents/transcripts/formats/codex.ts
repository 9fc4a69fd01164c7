import type { Outcome } from '../../conversation';
import { textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';
import type { Log } from '../log';
import { standIn } from '../raw';
import type { Thread } from '../thread';
import { readItem } from './responses';

const RECORDS = /^(?:session_meta|response_item|event_msg|turn_context)$/;
const BOOKKEEPING = /^(?:world_state|inter_agent_communication_metadata|ghost_snapshot|compaction|state)$/;
/** Opens the user's AGENTS.md. */
export const PROJECT_RULES = /^\s*(?:# AGENTS\.md instructions|<user_instructions>)/;
const TAGGED = /^\s*<[\w -]+>/;
const HEARS_SUBAGENT = /^(?:wait|wait_agent|close_agent)$/;

export const codex: RecordFormat = {
  id: 'codex',
  keepsRecordsApart: true,
  recognises: (record) => record.has('payload') && RECORDS.test(record.get('type').string ?? ''),
  open(log) {
    const session = new Session(log.open(), log);
    return (record) => {
      session.read(record);
    };
  },
};

class Session {
  /** An event reports how a call ended before the call's output is written. */
  private readonly outcomes = new Map<unknown, Outcome>();
  private readonly promptStarts: number[] = [];

  constructor(
    private readonly thread: Thread,
    private readonly log: Log,
  ) {}

  read(record: Json): void {
    const { thread } = this;
    const type = record.get('type').string;
    const payload = record.get('payload');
    if (type === 'response_item') this.readItem(payload);
    else if (type === 'event_msg') this.readEvent(payload);
    else if (type === 'compacted') thread.aside('summary', payload.get('message').raw);
    else if (type === 'session_meta') {
      const { conversation } = thread;
      conversation.isPartial ||= payload.has('forked_from_id') || conversation.folder !== undefined;
      conversation.folder = payload.get('cwd').string;
    } else if (type === 'turn_context') {
      const date = payload.get('current_date').raw;
      if (date.text) thread.aside('harness', standIn(`current_date: ${date.text}`, date));
    } else if (!BOOKKEEPING.test(type ?? '')) this.log.skip(type);
  }

  private readItem(item: Json): void {
    const { thread } = this;
    const type = item.get('type').string ?? '';
    const role = item.get('role').string;
    const id = item.get('call_id').value;
    if (type === 'agent_message') for (const raw of textsOf(item.get('content'))) thread.aside('harness', raw);
    else if (role && role !== 'assistant') this.readPrompt(item, role);
    else if (!BOOKKEEPING.test(type)) {
      const isReport = type.endsWith('_output') && HEARS_SUBAGENT.test(thread.callFor(id)?.name ?? '');
      readItem(item, thread, this.log, { ...this.outcomes.get(id), isReport });
    }
  }

  private readPrompt(item: Json, role: string): void {
    const { thread } = this;
    const { steps, turns } = thread.conversation;
    const [start, turnsBefore] = [steps.length, turns.length];
    const own = textsOf(item.get('content')).filter((raw) => {
      if (PROJECT_RULES.test(raw.text)) thread.say('system', raw);
      else if (role !== 'user' && TAGGED.test(raw.text)) thread.aside('harness', raw);
      else return true;
      return false;
    });
    thread.say(role === 'user' ? 'user' : 'system', ...own);
    if (turns.length > turnsBefore && turns.at(-1)?.role === 'user') this.promptStarts.push(start);
  }

  /** Most events repeat an item for display. */
  private readEvent(event: Json): void {
    const type = event.get('type').string;
    const id = event.get('call_id').value;
    if (type === 'exec_command_end') this.outcomes.set(id, { exitCode: event.get('exit_code').number });
    else if (type === 'patch_apply_end') this.outcomes.set(id, { isError: !event.get('success').boolean });
    else if (type === 'mcp_tool_call_end') {
      const result = event.get('result');
      this.outcomes.set(id, { isError: result.has('Err') || result.get('Ok', 'isError').boolean });
    } else if (type === 'thread_rolled_back') {
      const turns = event.get('num_turns').number ?? 0;
      const [start] = turns > 0 ? this.promptStarts.splice(-turns) : [];
      if (start !== undefined) this.thread.abandon(start);
    }
  }
}
