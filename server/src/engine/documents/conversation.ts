import type { Reference, TextFile } from '../text/reference';
import type { Span } from '../text/span';
import type { Turn } from './document';
import type { Json } from './transcripts/json';
import type { Raw } from './transcripts/raw';

/**
 * One thread of a transcript, with a state of its own: a session, a line of a data set, or a subagent's run.
 *
 * While a log grows, its reader hands out the same Conversation and only appends to it. A call may still get its
 * `result` and `subagent` later. Any other change makes a new Conversation.
 */
export interface Conversation {
  /** All that happened, in order. Abandoned branches are left out. */
  readonly steps: readonly Step[];
  /** The steps that are turns. */
  readonly turns: readonly Turn[];
  /** The JSON Schema of each tool's arguments, by name, where the log has them. */
  readonly tools: ReadonlyMap<string, Json>;
  /** Its user is another agent. */
  readonly isSubagent: boolean;
  /** Some of its work is not on record: it is forked or continued, or its format keeps no tool results. */
  readonly isPartial: boolean;
  /** It is an excerpt, and tools were called in what was left out. */
  readonly lacksCalls?: boolean;
  /** The folder that the agent worked in. */
  readonly folder?: string;
}

export type Step = Speech | ToolCall | ToolResult | Aside;

export interface Speech extends Turn {
  readonly role: 'system' | 'user' | 'assistant';
}

export interface ToolCall {
  readonly role: 'call';
  readonly file: TextFile;
  /** Of the tool's name. */
  readonly span: Span;
  /** As the log has it. Empty for the call behind a result that came with none. */
  readonly name: string;
  /** An object; or a string, for free-form input such as a patch, and for arguments that are not valid JSON. */
  readonly args: Json;
  /** What the agent said in the same message. */
  readonly said?: Speech;
  /** Missing when it is not on record. */
  readonly result?: ToolResult;
  /** The run that the call started, when the file holds it. */
  readonly subagent?: Conversation;
}

/** What became of a call, by the log's own account. A flag can mislead both ways: an exit code outranks it. */
export interface Outcome {
  /** From a field, or from the line that the harness adds to the output. */
  readonly exitCode?: number;
  /** Missing where the format has no such flag. It also covers refused permissions and invalid arguments. */
  readonly isError?: boolean;
  /** A background job that has given no verdict yet. */
  readonly isRunning?: boolean;
  /** Part of the output is not on record, so what it lacks proves nothing. */
  readonly isCut?: boolean;
  /** A subagent's words: a claim, and no evidence. */
  readonly isReport?: boolean;
}

/** A turn that stays raw: it has no blocks or sentences. Its text is free of colour codes. */
export interface ToolResult extends Turn, Outcome {
  readonly role: 'tool';
  readonly call: ToolCall;
}

/** Text that is neither the user's instruction nor the agent's claim. The agent saw it, so it can be a value's origin. */
export interface Aside extends Raw {
  readonly role: 'aside';
  readonly kind: 'harness' | 'summary' | 'demonstration' | 'reasoning';
  readonly file: TextFile;
}

/** A result or an aside, or a part of it, as evidence. */
export function referToRaw(step: ToolResult | Aside, part: Span = { start: 0, end: step.text.length }): Reference {
  return { file: step.file, span: step.locate(part), quote: step.text.slice(part.start, part.end) };
}
