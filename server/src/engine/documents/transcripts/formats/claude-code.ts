import type { Outcome } from '../../conversation';
import { outputOf, readContent, textsOf } from '../blocks';
import type { RecordFormat } from '../format';
import type { Json } from '../json';
import type { Log } from '../log';
import type { OpenCall, Thread } from '../thread';

const BOOKKEEPING =
  /^(?:summary|queue-operation|file-history-snapshot|progress|system|attachment|last-prompt|permission-mode|tag|pr-link|(?:custom|ai)-title|agent-(?:name|color|setting)|result)$/;
const STARTS_SUBAGENT = /^(?:Task|Agent)$/;

export const claudeCode: RecordFormat = {
  id: 'claude-code',
  keepsRecordsApart: true,
  recognises: (record) =>
    record.has('uuid', 'type') &&
    (record.has('sessionId') ? record.get('parentUuid').value !== undefined : record.has('session_id', 'message')),
  open(log) {
    const session = new Session(log);
    return (record) => {
      session.read(record);
    };
  },
};

/** A thread, and how many steps it had after some record. */
interface Point {
  readonly thread: Thread;
  readonly length: number;
}

class Session {
  private main?: Thread;
  private readonly points = new Map<unknown, Point>();
  private readonly lastPrompts = new Map<Thread, number>();
  private readonly messageIds = new Map<Thread, unknown>();
  private readonly subagents = new Map<unknown, Thread>();

  constructor(private readonly log: Log) {}

  read(record: Json): void {
    const type = record.get('type').string ?? '';
    const uuid = record.get('uuid').value;
    // A resumed session writes its earlier records again.
    if (this.points.has(uuid)) return;
    const parent = this.points.get(record.any('parentUuid', 'logicalParentUuid').value);
    const thread = this.threadOf(record, parent);
    if (type === 'assistant') this.readReply(record, thread);
    else if (type === 'user') this.readUser(record, thread, parent);
    else if (type === 'attachment') readAttachment(record.get('attachment'), thread);
    else if (!BOOKKEEPING.test(type)) this.log.skip(type || undefined);
    thread.conversation.folder ??= record.get('cwd').string;
    if (uuid) this.points.set(uuid, { thread, length: thread.conversation.steps.length });
  }

  private threadOf(record: Json, parent?: Point): Thread {
    const caller = record.get('parent_tool_use_id').value;
    if (!caller && !record.get('isSidechain').boolean) return (this.main ??= this.log.open());
    const agent = caller ?? record.get('agentId').value;
    const known = parent?.thread.conversation.isSubagent ? parent.thread : this.subagents.get(agent);
    if (known) return known;
    const thread = this.log.open({ isSubagent: true });
    if (agent) this.subagents.set(agent, thread);
    const call = caller ? this.main?.callFor(caller) : this.callThatAsked(record);
    if (call) call.delegate = thread;
    return thread;
  }

  /** Nothing links a sidechain to its call but the wording of the prompt. */
  private callThatAsked(record: Json): OpenCall | undefined {
    const prompt = textsOf(record.get('message', 'content'))[0]?.text;
    return this.main?.pending.find((call) => !call.subagent && call.args.get('prompt').string === prompt);
  }

  private readReply(record: Json, thread: Thread): void {
    const message = record.get('message');
    const content = message.get('content');
    const id = message.get('id').value;
    if (!id || id !== this.messageIds.get(thread)) thread.endMessage();
    this.messageIds.set(thread, id);
    if (record.get('isApiErrorMessage').boolean || message.get('model').string === '<synthetic>')
      thread.aside('harness', outputOf(content));
    else if (content.items.every((block) => block.has('text')) && content.isList) thread.sayMore(...textsOf(content));
    else readContent(content, 'assistant', thread, this.log);
  }

  private readUser(record: Json, thread: Thread, parent?: Point): void {
    const content = record.get('message', 'content');
    if (record.get('isCompactSummary').boolean) thread.aside('summary', outputOf(content));
    else if (record.get('isMeta').boolean) thread.aside('harness', outputOf(content));
    else {
      if (!content.items.some((block) => block.has('tool_use_id'))) this.startPrompt(thread, parent);
      readContent(content, 'user', thread, this.log, (_, call) => outcomeOf(record.get('toolUseResult'), call));
    }
  }

  /** Parallel calls fork the tree too. Only a prompt that goes back behind an earlier prompt abandons a branch. */
  private startPrompt(thread: Thread, parent?: Point): void {
    const { length } = thread.conversation.steps;
    if (parent?.thread === thread && parent.length < length && parent.length <= (this.lastPrompts.get(thread) ?? -1))
      thread.abandon(parent.length);
    this.lastPrompts.set(thread, thread.conversation.steps.length);
  }
}

function outcomeOf(details: Json, call?: OpenCall): Outcome {
  return {
    exitCode: details.get('exitCode').number,
    isRunning: details.has('backgroundTaskId') || details.get('isAsync').boolean || undefined,
    isCut: details.get('truncated').boolean || details.has('persistedOutputPath'),
    isReport: STARTS_SUBAGENT.test(call?.name ?? ''),
  };
}

/** What the user types while the agent works arrives as an attachment. */
function readAttachment(attachment: Json, thread: Thread): void {
  if (attachment.get('type').string === 'queued_command') thread.say('user', ...textsOf(attachment.get('prompt')));
  else {
    const content = attachment.any('content', 'snippet');
    for (const raw of textsOf(content.get('file').or(content))) thread.aside('harness', raw);
  }
}
