import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { plumbline } from './cli';
import { folderWith } from './folder';

/** The variables of a user whose home is a scratch folder. */
export function scratchHome(home = folderWith({})) {
  const unset = ['XDG_DATA_HOME', 'CLAUDE_CONFIG_DIR', 'CODEX_HOME', 'COPILOT_HOME'].map((name) => [name, undefined]);
  return { ...Object.fromEntries(unset), HOME: home, USERPROFILE: home, LOCALAPPDATA: join(home, 'local') };
}

/** An agent's session in a project of its own. Each call gives what the hook printed, which must have exited with 0. */
export function agentSession(files = {}, env = {}) {
  const root = folderWith(files);
  const path = join(folderWith({}), 'session.jsonl');
  const send = (host, input) => {
    const options = { input: typeof input === 'string' ? input : JSON.stringify(input), env };
    const { status, stdout, stderr } = plumbline(root, ['hook', host], options);
    assert.equal(status, 0, stderr);
    return stdout ? JSON.parse(stdout) : undefined;
  };
  const asClaude = (log, input) => {
    writeFileSync(path, log);
    return send('claude-code', { session_id: 's', transcript_path: path, cwd: root, ...input });
  };
  return {
    root,
    path,
    send,
    stop: (log, more) => asClaude(log, { hook_event_name: 'Stop', stop_hook_active: false, ...more }),
    /** The reason, if the call is denied. */
    propose: (log, name, input) =>
      asClaude(log, { hook_event_name: 'PreToolUse', tool_name: name, tool_input: input })?.hookSpecificOutput
        .permissionDecisionReason,
  };
}
