import type { HookHost } from '../../../shared/src/hook-hosts';

/** What a host wants to read on standard output. Some refuse a key that they do not know. */
export interface Dialect {
  /** Sends the agent back. */
  readonly stop: (reason: string) => object;
  /** Stops a call before it runs. */
  readonly tool: (reason: string) => object;
  /** Tells the user something, and changes nothing. */
  readonly notice?: (message: string) => object;
}

const denial = (reason: string) => ({ permissionDecision: 'deny', permissionDecisionReason: reason });

const claudeCode: Dialect = {
  stop: (reason) => ({ decision: 'block', reason }),
  tool: (reason) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...denial(reason) } }),
  notice: (systemMessage) => ({ systemMessage }),
};

export const DIALECTS: Record<HookHost, Dialect> = {
  'claude-code': claudeCode,
  codex: claudeCode,
  vscode: {
    ...claudeCode,
    stop: (reason) => ({ hookSpecificOutput: { hookEventName: 'Stop', decision: 'block', reason } }),
  },
  copilot: { stop: claudeCode.stop, tool: denial, notice: (message) => ({ type: 'progress', message }) },
  // It has no field for a notice, and blocks a call on any answer that it does not expect.
  cursor: {
    stop: (reason) => ({ followup_message: reason }),
    tool: (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
  },
};
