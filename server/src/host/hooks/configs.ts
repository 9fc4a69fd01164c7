import { homedir } from 'node:os';
import { join } from 'node:path';
import type { HookHost } from '../../../../shared/src/hook-hosts';
import { agentHomeOf } from '../user-folders';

/** The shell through which a host runs a hook's command. */
export type Shell = 'sh' | 'cmd' | 'powershell';

/** Where a host keeps its hooks, and in what shape. */
export interface HostConfig {
  /** Below the project's root. */
  readonly inProject: string;
  readonly ofUser: () => string;
  readonly onWindows: Shell;
  /** The file must name the version of its format. */
  readonly isVersioned?: boolean;
  /** An entry for each event's list. */
  entries(command: string): Readonly<Record<string, object>>;
}

const TIMEOUT_SECONDS = 30;

function grouped(command: string) {
  const group = { hooks: [{ type: 'command', command, timeout: TIMEOUT_SECONDS }] };
  return { Stop: group, PreToolUse: group };
}

export const CONFIGS: Record<HookHost, HostConfig> = {
  'claude-code': {
    inProject: '.claude/settings.json',
    ofUser: () => join(agentHomeOf('claude'), 'settings.json'),
    onWindows: 'sh',
    entries: grouped,
  },
  codex: {
    inProject: '.codex/hooks.json',
    ofUser: () => join(agentHomeOf('codex'), 'hooks.json'),
    onWindows: 'cmd',
    entries: grouped,
  },
  cursor: {
    inProject: '.cursor/hooks.json',
    ofUser: () => join(homedir(), '.cursor', 'hooks.json'),
    onWindows: 'powershell',
    isVersioned: true,
    entries(command) {
      const entry = { command, timeout: TIMEOUT_SECONDS };
      return { stop: entry, preToolUse: entry };
    },
  },
  copilot: {
    inProject: '.github/hooks/plumbline-copilot.json',
    ofUser: () => join(agentHomeOf('copilot'), 'hooks', 'plumbline-copilot.json'),
    onWindows: 'powershell',
    isVersioned: true,
    entries(command) {
      const shell = process.platform === 'win32' ? 'powershell' : 'bash';
      const entry = { type: 'command', [shell]: command, timeoutSec: TIMEOUT_SECONDS };
      return { agentStop: entry, preToolUse: entry };
    },
  },
  vscode: {
    inProject: '.github/hooks/plumbline-vscode.json',
    ofUser: () => join(homedir(), '.copilot', 'hooks', 'plumbline-vscode.json'),
    onWindows: 'powershell',
    entries(command) {
      const entry = { type: 'command', command, timeout: TIMEOUT_SECONDS };
      return { Stop: entry, PreToolUse: entry };
    },
  },
};
