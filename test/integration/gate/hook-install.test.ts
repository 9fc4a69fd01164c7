import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { copyBuild } from '../../support/build';
import { plumbline } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { scratchHome } from '../../support/hook';
import { claudeLog } from '../../support/logs';

const SETTINGS = '.claude/settings.json';
const THEIRS = `{
\t// Ours.
\t"model": "opus",
\t"hooks": {
\t\t"Stop": [
\t\t\t{
\t\t\t\t"hooks": []
\t\t\t}
\t\t]
\t}
}
`;
const read = (root, name) => readFileSync(join(root, name), 'utf8');
const commandIn = (text) => JSON.parse(/"(?:command|bash)": (".* hook .*")/.exec(text)[1]);

describe('plumbline hook install', () => {
  it('keeps what is there, adds itself once, and leaves as it came', () => {
    const [root, env] = [folderWith({ [SETTINGS]: THEIRS }), scratchHome()];
    const run = (verb) => plumbline(root, ['hook', verb, 'claude-code'], { env }).stdout;
    assert.match(run('install'), /is installed in/);
    const installed = read(root, SETTINGS);
    assert.match(installed, /\t\/\/ Ours\.[^]*"hooks": \[\][^]*hook claude-code[^]*"PreToolUse"/);
    assert.match(run('install'), /already/);
    assert.equal(read(root, SETTINGS), installed);
    assert.match(run('uninstall'), /taken out/);
    assert.equal(read(root, SETTINGS), THEIRS);
  });

  it('takes over an entry written by hand, but not its neighbour', () => {
    const hooks = ['npx plumbline hook codex', 'say done'].map((command) => ({ type: 'command', command }));
    const root = folderWith({ '.codex/hooks.json': JSON.stringify({ hooks: { Stop: [{ hooks }] } }) });
    plumbline(root, ['hook', 'install', 'codex'], { env: scratchHome() });
    const [theirs, ours, ...others] = JSON.parse(read(root, '.codex/hooks.json')).hooks.Stop;
    assert.deepEqual([theirs.hooks, others], [hooks.slice(1), []]);
    assert.match(ours.hooks[0].command, /hook codex/);
  });

  it('leaves a config that it cannot read alone', () => {
    for (const text of ['{"hooks": {', '{"hooks": {"Stop": "say done"}}']) {
      const root = folderWith({ [SETTINGS]: text });
      const { status, stderr } = plumbline(root, ['hook', 'install', 'claude-code'], { env: scratchHome() });
      assert.deepEqual([status, read(root, SETTINGS)], [2, text]);
      assert.match(stderr, /settings\.json/);
    }
  });

  it('writes each host’s own file and events, in the project or for the user', () => {
    const [root, env] = [folderWith({}), scratchHome()];
    for (const [args, folder, name, version, events] of [
      [['cursor'], root, '.cursor/hooks.json', 1, ['stop', 'preToolUse']],
      [['vscode'], root, '.github/hooks/plumbline-vscode.json', undefined, ['Stop', 'PreToolUse']],
      [['copilot', '--user'], env.HOME, '.copilot/hooks/plumbline-copilot.json', 1, ['agentStop', 'preToolUse']],
    ]) {
      plumbline(root, ['hook', 'install', ...args], { env });
      const config = JSON.parse(read(folder, name));
      assert.deepEqual([config.version, Object.keys(config.hooks)], [version, events]);
    }
    assert.ok(!existsSync(join(root, '.copilot')));
  });

  it('works without its installer or a PATH, and does no harm where it is missing', function () {
    if (process.platform === 'win32') this.skip();
    const log = claudeLog();
    const session = log.user('Fix it.') + log.run('npm test', '2 failed, 7 passed', true) + log.say('All tests pass.');
    const root = folderWith({ 'session.jsonl': session });
    const home = join(folderWith({}), 'Ann O’Neil’s "$home"');
    const env = { ...process.env, ...scratchHome(home), PATH: '' };
    const extension = folderWith({});
    copyBuild(extension);
    execFileSync(process.execPath, [join(extension, 'plumbline.mjs'), 'hook', 'install', 'codex'], { cwd: root, env });
    rmSync(extension, { recursive: true });

    const input = JSON.stringify({ hook_event_name: 'Stop', cwd: root, transcript_path: 'session.jsonl' });
    const run = () =>
      spawnSync(commandIn(read(root, '.codex/hooks.json')), { shell: true, input, env, encoding: 'utf8' });
    assert.equal(JSON.parse(run().stdout).decision, 'block');
    rmSync(home, { recursive: true });
    const { status, stdout } = run();
    assert.deepEqual([status, stdout], [0, '']);
  });
});
