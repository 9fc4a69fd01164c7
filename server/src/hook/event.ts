import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join, resolve } from 'node:path';
import type { HookHost } from '../../../shared/src/hook-hosts';
import type { Message } from '../engine/text/message';
import { agentHomeOf } from '../host/user-folders';

export type Input = Readonly<Record<string, unknown>>;

interface Occasion {
  readonly session?: string;
  /** Where the agent works. */
  readonly folder: string;
  readonly log?: string;
}

export interface StopEvent extends Occasion {
  readonly kind: 'stop';
  /** The agent's last words. A host may call the hook before it has written them to the log. */
  readonly lastMessage?: string;
  /** The agent is going on because a hook sent it back. */
  readonly isContinued: boolean;
  /** How often, where the host counts. */
  readonly rounds: number;
}

export interface ToolEvent extends Occasion {
  readonly kind: 'tool';
  readonly name: string;
  readonly args: unknown;
}

export type HookEvent = StopEvent | ToolEvent;

export interface Answer {
  /** For the agent: why it may not go ahead. */
  readonly objection?: string;
  /** For the user. */
  readonly notice?: Message;
}

const STOPS = /^(?:agent)?stop$/i;
const USES_TOOL = /^(?:preToolUse|before(?:Shell|MCP)Execution)$/i;

/** Three other hosts also run the hooks in Claude Code's settings, and VS Code and Copilot run each other's. */
export function callerOf(input: Input, named: HookHost): HookHost {
  const has = (...keys: string[]) => keys.some((key) => key in input);
  if (named === 'codex' || named === 'cursor') return named;
  if (has('cursor_version', 'conversation_id')) return 'cursor';
  if (has('stopReason', 'stop_reason', 'toolName')) return 'copilot';
  if (!has('timestamp')) return named;
  if (has('hookEventName', 'transcript_path')) return 'vscode';
  return named === 'claude-code' ? 'copilot' : named;
}

/** `undefined` for an event that is none of our business, such as a stop that the user ordered. */
export function eventOf(input: Input, host: HookHost): HookEvent | undefined {
  const text = (...keys: string[]) => keys.map((key) => input[key]).find(isText);
  const roots: unknown[] = Array.isArray(input.workspace_roots) ? input.workspace_roots : [];
  const folder = resolve(text('cwd') ?? roots.find(isText) ?? '');
  const session = text('conversation_id', 'session_id', 'sessionId');
  const named = text('transcript_path', 'transcriptPath');
  const log = named ? pathOf(named, folder) : host === 'copilot' && session ? copilotLogOf(session) : undefined;
  const occasion = { session, folder, log };

  const tool = text('tool_name', 'toolName');
  const event = text('hook_event_name', 'hookEventName') ?? (tool ? 'preToolUse' : 'stop');
  if (USES_TOOL.test(event)) {
    const args = input.tool_input ?? input.toolArgs ?? { command: input.command };
    return { kind: 'tool', ...occasion, name: tool ?? 'Shell', args };
  }
  if (!STOPS.test(event) || (text('status') ?? 'completed') !== 'completed') return undefined;
  const rounds = typeof input.loop_count === 'number' ? input.loop_count : 0;
  const isContinued = rounds > 0 || input.stop_hook_active === true;
  return { kind: 'stop', ...occasion, lastMessage: text('last_assistant_message'), isContinued, rounds };
}

const isText = (value: unknown): value is string => typeof value === 'string' && value.trim() !== '';

const pathOf = (name: string, folder: string) =>
  name.startsWith('~/') ? join(homedir(), name.slice(1)) : resolve(folder, name);

/** Before a tool call, Copilot names only the session. */
function copilotLogOf(session: string): string | undefined {
  const stem = join(agentHomeOf('copilot'), 'session-state', basename(session));
  return [join(stem, 'events.jsonl'), `${stem}.jsonl`].find(existsSync);
}
