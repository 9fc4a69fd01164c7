import type { Conversation, Step, ToolCall, ToolResult } from '../../documents/conversation';
import type { Turn } from '../../documents/document';
import type { Act } from '../../text/actions/act';
import { keyOfPath, liesIn } from '../../text/actions/paths';
import { perObject } from '../../text/prose';
import { lastAtOrBefore } from '../../text/span';
import { deedsOf, type Deed } from './deeds';

/** A deed, and when it was done. */
export interface Entry {
  readonly deed: Deed;
  /** The place of its call among the conversation's steps. A subagent's deeds have that of the call that started it. */
  readonly step: number;
  /** Its place among all deeds. */
  readonly order: number;
}

/** A question to the ledger looks at no more entries than this, so that its cost does not grow with the log. */
const MOST_RECALLED = 60;

/** What the tools of one conversation did. It follows a growing log from where it left off. */
export class Ledger {
  /** The places of the user's turns. Several in a row are one request. */
  readonly requests: number[] = [];
  private readonly places = new Map<Step | Turn, number>();
  private readonly entries = new Map<string, Entry[]>();
  private readonly outputs: ToolResult[] = [];
  private firstCall = Infinity;
  private isAnswered = true;
  private count = 0;
  /** The steps before this one are entered for good: a call may still get its result or its subagent. */
  private settled = 0;

  private constructor(readonly conversation: Conversation) {}

  private static readonly known = perObject((conversation: Conversation) => new Ledger(conversation));

  static of(conversation: Conversation): Ledger {
    const ledger = Ledger.known(conversation);
    ledger.catchUp();
    return ledger;
  }

  placeOf(step: Step | Turn): number {
    return this.places.get(step) ?? this.conversation.steps.length;
  }

  /** The place of the user's last turn before a step, or -1. */
  requestBefore(step: number): number {
    return this.requests[lastAtOrBefore(this.requests, step, (place) => place)] ?? -1;
  }

  /** Without any call, a conversation is a chat whose tools, if it had any, are not on record. */
  usesTools(before = Infinity): boolean {
    return this.firstCall < before || this.conversation.tools.size > 0 || this.conversation.lacksCalls === true;
  }

  /** The latest deeds of these kinds before a step, latest first. */
  before(step: number, ...acts: Act[]): Entry[] {
    const lists = acts.map((act) => this.recall(act, step)).filter(({ length }) => length);
    return lists.length > 1 ? lists.flat().sort((a, b) => b.order - a.order) : (lists[0] ?? []);
  }

  /** The latest deeds on a file or folder before a step, latest first. */
  on(path: string, step: number): Entry[] {
    const isSame = ({ deed: { target = '' } }: Entry) => liesIn(target, path) || liesIn(path, target);
    return this.recall(`/${keyOfPath(path)}`, step).filter(isSame);
  }

  hasResults(before: number): boolean {
    return this.outputs[0] !== undefined && this.placeOf(this.outputs[0]) < before;
  }

  /** The results among so many steps before a step, latest first. */
  results(step: number, steps: number): ToolResult[] {
    const after = (place: number) => lastAtOrBefore(this.outputs, place - 1, (result) => this.placeOf(result)) + 1;
    return this.outputs.slice(after(step - steps), after(step)).reverse();
  }

  private recall(key: string, step: number): Entry[] {
    const entries = this.entries.get(key) ?? [];
    const end = lastAtOrBefore(entries, step - 1, (entry) => entry.step) + 1;
    return entries.slice(Math.max(0, end - MOST_RECALLED), end).reverse();
  }

  private catchUp(): void {
    const { steps } = this.conversation;
    for (let place = this.places.size; place < steps.length; place++) {
      const step = steps[place] as Step;
      this.places.set(step, place);
      if (step.role === 'user' && this.isAnswered) this.requests.push(place);
      if (step.role !== 'aside' && step.role !== 'system') this.isAnswered = step.role !== 'user';
      if (step.role === 'tool') this.outputs.push(step);
      if (step.role === 'call') this.firstCall = Math.min(this.firstCall, place);
    }
    if (this.settled === steps.length) return;
    // A call has ended once it has its result, or the conversation has moved on.
    const lastSpeech = steps.findLastIndex(({ role }) => role === 'assistant' || role === 'user');
    for (; this.settled < steps.length; this.settled++) {
      const step = steps[this.settled] as Step;
      if (step.role !== 'call') continue;
      if (!step.result && this.settled > lastSpeech) break;
      this.enter(step, this.settled);
    }
  }

  private enter(call: ToolCall, step: number): void {
    for (const inner of call.subagent?.steps ?? []) if (inner.role === 'call') this.enter(inner, step);
    for (const deed of deedsOf(call)) {
      const entry = { deed, step, order: this.count++ };
      for (const key of deed.target ? [deed.act, `/${keyOfPath(deed.target)}`] : [deed.act]) {
        const entries = this.entries.get(key);
        if (entries) entries.push(entry);
        else this.entries.set(key, [entry]);
      }
    }
  }
}
