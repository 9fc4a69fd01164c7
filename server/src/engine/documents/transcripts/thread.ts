import type { Aside, Conversation, Outcome, Speech, Step, ToolCall } from '../conversation';
import type { Turn } from '../document';
import { markdownNestsTooDeep } from '../markdown/nesting';
import { partReply, partUserText } from './harness';
import { Json } from './json';
import type { Log } from './log';
import { Output } from './output';
import { joined, partOf, spanOf, standIn, type Raw } from './raw';

type Writable<T> = { -readonly [Key in keyof T]: T[Key] };

export type OpenCall = Writable<Omit<ToolCall, 'subagent'>> & Pick<ToolCall, 'subagent'> & { delegate?: Thread };

interface OpenConversation extends Writable<Conversation> {
  steps: Step[];
  turns: Turn[];
  tools: Map<string, Json>;
}

/** Calls that have waited longer than this for a result will not get one by name or by order. */
const MOST_WAITING = 64;

/** Tools whose only work is to show the user one of their arguments. */
const SPEAKING_TOOLS = new Map([
  ['attempt_completion', 'result'],
  ['plan_mode_respond', 'response'],
  ['ask_followup_question', 'question'],
  ['finish', 'message'],
  ['final_answer', 'answer'],
  ['task_complete', 'summary'],
]);

/** Writes one conversation. Every format's reader goes through it. */
export class Thread {
  conversation: OpenConversation;
  private readonly callsById = new Map<unknown, OpenCall[]>();
  private readonly anonymous = new WeakSet<OpenCall>();
  private waiting: OpenCall[] = [];
  /** What the agent has said in the message that is being read. */
  private said?: Speech;
  private isShared = false;

  constructor(
    private readonly log: Log,
    isSubagent: boolean,
  ) {
    this.conversation = { steps: [], turns: [], tools: new Map(), isSubagent, isPartial: false };
  }

  /** The recent calls that have no result yet. */
  get pending(): OpenCall[] {
    return this.waiting.filter(({ result }) => !result);
  }

  /** Several parts make one turn. What the harness put in, and what the model only thought, is set aside. */
  say(role: Speech['role'], ...parts: Raw[]): void {
    const parted = parts.map((part) => (role === 'user' ? partUserText(part) : partReply(part)));
    for (const { kind, raw } of parted.flatMap(({ asides }) => asides)) this.aside(kind, raw);
    const raw = joined(parted.flatMap(({ own }) => own));
    if (!raw?.text.trim()) return;
    if (markdownNestsTooDeep(raw.text)) {
      this.log.skip('turn nested too deep');
      return;
    }
    const turn = this.log.parse(role, raw);
    this.add(turn);
    this.said = role === 'assistant' ? turn : undefined;
    if (role === 'user') this.waiting = [];
  }

  /** More of the agent's words, for a log that writes each block of a message as a record of its own. */
  sayMore(...parts: Raw[]): void {
    const { steps } = this.conversation;
    const before = this.said && this.said === steps.at(-1) ? [this.said] : [];
    if (before.length) this.rewind(steps.length - 1);
    this.say('assistant', ...before, ...parts);
  }

  /** The agent's next words or calls belong to another message. */
  endMessage(): void {
    this.said = undefined;
  }

  /** `args` may be a string that holds JSON. */
  call(name: Raw, args: Json, id?: unknown): OpenCall {
    const words = SPEAKING_TOOLS.get(name.text);
    if (words && args.parsed.get(words).string) this.say('assistant', args.parsed.get(words).raw);
    const call = new Call(this.log, name, args, words ? undefined : this.said);
    this.conversation.steps.push(call);
    if (this.waiting.push(call) > MOST_WAITING) this.waiting.shift();
    if (id) this.callsById.set(id, [...this.unanswered(id), call]);
    else this.anonymous.add(call);
    return call;
  }

  /** A shell command, in a format that names no tool for it. */
  run(command: Raw): OpenCall {
    return this.call(standIn('bash', command), Json.of({ command: Json.text(command) }, command));
  }

  knows(id: unknown): boolean {
    return this.callsById.has(id);
  }

  /** The call that a result belongs to. Ids can repeat or be missing, so order and name decide too. */
  callFor(id?: unknown, name?: string): OpenCall | undefined {
    const known = id ? this.callsById.get(id) : undefined;
    if (known) return this.unanswered(id)[0] ?? known.at(-1);
    return this.pending.find((call) => (!name || call.name === name) && (!id || this.anonymous.has(call)));
  }

  answer(call: OpenCall | undefined, output: Raw, outcome: Outcome = {}): void {
    const nothing = partOf(output, 0, 0);
    const answered = call ?? this.call(nothing, Json.text(nothing));
    const result = new Output(answered, output, outcome);
    answered.result ??= result;
    this.add(result);
    this.said = undefined;
  }

  aside(kind: Aside['kind'], raw: Raw): void {
    if (!raw.text) return;
    const { conversation, log } = this;
    if (kind === 'summary' && !conversation.turns.some(({ role }) => role === 'tool')) conversation.isPartial = true;
    conversation.steps.push({
      role: 'aside',
      kind,
      file: log.file,
      text: raw.text,
      locate: (span) => raw.locate(span),
    });
  }

  /** Takes a list of tools in any vendor's shape. */
  declare(tools: Json): void {
    for (const item of tools.parsed.items) {
      const tool = item.get('function').or(item);
      const name = tool.get('name').string;
      const schema = tool.any('parameters', 'input_schema', 'inputSchema', 'parametersJsonSchema');
      if (name && schema.exists) this.conversation.tools.set(name, schema.parsed);
      else if (!name) this.declare(item.any('functionDeclarations', 'function_declarations'));
    }
  }

  /** The user went back and took another branch. */
  abandon(from: number): void {
    this.log.skip('abandoned branch', this.conversation.steps.length - from);
    this.rewind(from);
  }

  /** Goes back to when the conversation had `length` steps. */
  rewind(length: number): void {
    const { steps, turns } = this.conversation;
    if (this.isShared) this.conversation = { ...this.conversation, steps: [...steps], turns: [...turns] };
    this.isShared = false;
    const undone = this.conversation.steps.splice(length);
    this.conversation.turns.length -= undone.filter(({ role }) => role !== 'call' && role !== 'aside').length;
    this.waiting = this.waiting.filter((call) => !undone.includes(call));
  }

  /** From now on the conversation only grows. */
  share(): Conversation {
    this.isShared = true;
    return this.conversation;
  }

  private add(turn: Step & Turn): void {
    this.conversation.steps.push(turn);
    this.conversation.turns.push(turn);
  }

  private unanswered(id: unknown): OpenCall[] {
    return this.callsById.get(id)?.filter((call) => !call.result && this.waiting.includes(call)) ?? [];
  }
}

class Call implements OpenCall {
  readonly role = 'call';
  readonly name: string;
  result?: ToolCall['result'];
  delegate?: Thread;
  private parsed?: Json;

  constructor(
    private readonly log: Log,
    private readonly written: Raw,
    private readonly input: Json,
    readonly said?: Speech,
  ) {
    this.name = written.text;
  }

  get file() {
    return this.log.file;
  }

  get subagent() {
    return this.delegate?.conversation;
  }

  get span() {
    return spanOf(this.written);
  }

  get args(): Json {
    return (this.parsed ??= this.input.parsed);
  }
}
