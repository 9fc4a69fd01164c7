/** The agents that Plumbline has a hook for, by the names that their makers give them. */
export const HOOK_HOSTS = {
  'claude-code': 'Claude Code',
  codex: 'Codex',
  cursor: 'Cursor',
  copilot: 'Copilot CLI',
  vscode: 'VS Code',
} as const;

export type HookHost = keyof typeof HOOK_HOSTS;

export const isHookHost = (name = ''): name is HookHost => Object.hasOwn(HOOK_HOSTS, name);
