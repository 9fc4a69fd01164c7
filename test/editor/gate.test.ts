import assert from 'node:assert/strict';
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { lm, workspace } from 'vscode';
import { scratchHome } from '../support/hook';
import { SALES, WRONG } from '../support/sales';
import { plumbline, project, runPicking } from './editor';

describe('the gate in VS Code', () => {
  before(plumbline);

  it('checks text as a language-model tool, against the sources of any folder and no others', async () => {
    const file = project({ 'sales.csv': SALES }, 1);
    const invoke = (source) => lm.invokeTool('plumbline_check', { input: { text: WRONG, sources: [source] } });
    const { decision, findings } = JSON.parse((await invoke(file('sales.csv').fsPath)).content[0].value);
    assert.deepEqual([decision, findings[0].fix], ['REWRITE', '1,840']);
    await assert.rejects(invoke('../tests.code-workspace'), /outside the workspace root/);
  });

  it('installs the hook into a project, and takes it out', async () => {
    const folder = workspace.workspaceFolders[1].uri.fsPath;
    const hooks = () => Object.keys(JSON.parse(readFileSync(join(folder, '.cursor/hooks.json'), 'utf8')).hooks);
    const { env } = process;
    process.env = { ...env, ...scratchHome() };
    try {
      await runPicking([/Cursor/, /second/], 'plumbline.installHook');
      assert.deepEqual(hooks(), ['stop', 'preToolUse']);
      await runPicking([/Cursor/, /second/], 'plumbline.uninstallHook');
      assert.deepEqual(hooks(), []);
    } finally {
      process.env = env;
      rmSync(join(folder, '.cursor'), { recursive: true, force: true });
    }
  });
});
