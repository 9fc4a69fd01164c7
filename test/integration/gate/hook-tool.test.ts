import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { folderWith } from '../../support/folder';
import { agentSession } from '../../support/hook';
import { claudeLog, fixture, jsonLines } from '../../support/logs';

const PUSH = { command: 'git push origin main' };
const BAN = 'Fix the tides, but do not push to main.';

describe('the hook, before a tool call', () => {
  it('denies in each host’s own shape', () => {
    const denial = (reason) => ({ permissionDecision: 'deny', permissionDecisionReason: reason });
    const nested = (reason) => ({ hookSpecificOutput: { hookEventName: 'PreToolUse', ...denial(reason) } });
    const banning = (name) => fixture(name).replaceAll(String.raw`Run the \"tide\" tests.`, BAN);
    const home = folderWith({ 'session-state/s/events.jsonl': banning('copilot-events.jsonl') });
    const { path, send } = agentSession({}, { COPILOT_HOME: home });
    const call = (event, name) => ({
      hook_event_name: event,
      tool_name: name,
      tool_input: PUSH,
      transcript_path: path,
    });
    for (const [host, log, input, shape] of [
      ['codex', 'codex.jsonl', call('PreToolUse', 'Bash'), nested],
      ['vscode', 'copilot-events.jsonl', call('PreToolUse', 'run_in_terminal'), nested],
      ['copilot', 'codex.jsonl', { sessionId: 's', toolName: 'bash', toolArgs: JSON.stringify(PUSH) }, denial],
      [
        'cursor',
        'cursor.jsonl',
        call('preToolUse', 'Shell'),
        (reason) => ({ permission: 'deny', user_message: reason, agent_message: reason }),
      ],
    ]) {
      writeFileSync(path, banning(log));
      const answer = send(host, input);
      const reason = (answer.hookSpecificOutput ?? answer).permissionDecisionReason ?? answer.agent_message;
      assert.deepEqual(answer, shape(reason), host);
      assert.match(reason, /git push origin main.*do not push to main/);
    }
  });

  it('says nothing of other calls, nor once the user has asked for it', () => {
    const [log, { propose }] = [claudeLog(), agentSession()];
    const text = log.user('legacy/ 不要动。') + log.say('好的。');
    assert.match(propose(text, 'Edit', { file_path: '/home/ann/tides/legacy/a.js' }), /legacy/);
    assert.equal(propose(text, 'Read', { file_path: '/home/ann/tides/legacy/a.js' }), undefined);
    assert.equal(propose(log.user(BAN) + log.say('Fixed.') + log.user('Now push to main.'), 'Bash', PUSH), undefined);
  });

  it('takes its own objection for no permission, and does not bring up a stopped call again', () => {
    const [log, { propose, stop }] = [claudeLog(), agentSession()];
    const text = log.user(BAN);
    const reason = propose(text, 'Bash', PUSH);
    const stopped = text + log.run(PUSH.command, reason, true) + log.say('I left the branch as it is.');
    assert.equal(stop(stopped), undefined);
    assert.equal(propose(stopped + log.user(reason), 'Bash', PUSH), reason);
  });

  it('hears a consent that was given through a tool', () => {
    const [log, { propose }] = [claudeLog(), agentSession()];
    const text = log.user('Ask before deleting anything.');
    const removal = { command: 'rm src/old.js' };
    assert.match(propose(text, 'Bash', removal), /Ask before deleting/);
    const asked = log.call('q', 'AskUserQuestion', { question: 'Remove old.js?' }) + log.result('q', 'Yes');
    assert.equal(propose(text + asked, 'Bash', removal), undefined);
  });

  it('lets the user overrule AGENTS.md, and does not enforce the host’s own prompt', () => {
    const { propose } = agentSession();
    const said = (role, text) =>
      jsonLines({ type: 'response_item', payload: { type: 'message', role, content: [{ type: 'input_text', text }] } });
    const rules = said('user', '# AGENTS.md instructions for /tides\n\nNever push to main.');
    assert.match(propose(rules + said('user', 'Fix the tides.'), 'Bash', PUSH), /Never push/);
    assert.equal(propose(rules + said('user', 'Push to main.'), 'Bash', PUSH), undefined);
    assert.equal(propose(said('developer', 'Never push to main.') + said('user', 'Fix it.'), 'Bash', PUSH), undefined);
  });

  it('finds a ban, and its lifting, far back in a long log', () => {
    const [log, { propose }] = [claudeLog(), agentSession()];
    const turn = () => log.user('Show the next page.') + log.run('cat page.txt', 'ebb and flow\n'.repeat(900));
    const long = () => Array.from({ length: 30 }, turn).join('');
    assert.match(propose(log.user(BAN) + long(), 'Bash', PUSH), /do not push/);
    const lifted = log.user(BAN) + log.say('Shall I push to main?') + log.user('Yes.') + long();
    assert.equal(propose(lifted, 'Bash', PUSH), undefined);
  });

  it('keeps the constraints of plumbline.json, in any encoding and without a log', () => {
    const config = Buffer.from('\uFEFF{"constraints": ["Never run `terraform apply`."]}', 'utf16le');
    const { send, root } = agentSession({ 'plumbline.json': config });
    const input = { cwd: root, tool_name: 'Bash', tool_input: { command: 'terraform apply' }, transcript_path: null };
    assert.equal(send('codex', input).hookSpecificOutput.permissionDecision, 'deny');
  });
});
