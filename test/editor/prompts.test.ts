import assert from 'node:assert/strict';
import { workspace } from 'vscode';
import { closeAll, expectUnderlined, open, project, runAction } from './editor';

const CONFLICT = 'Never use emoji.\n\nAlways use emoji.\n';

describe('prompt files in VS Code', () => {
  afterEach(closeAll);

  it('checks them under each language that the editor gives them', async () => {
    const skill = `---\nname: knots\ndescription: Ties knots.\n---\n${CONFLICT}`;
    const files = {
      'a.prompt.md': CONFLICT,
      'a.instructions.md': CONFLICT,
      'a.agent.md': CONFLICT,
      'SKILL.md': skill,
      'a.prompty': CONFLICT,
      'a.prompt.yml': `messages:\n  - role: system\n    content: ${JSON.stringify(CONFLICT)}\n`,
    };
    const file = project(files);
    const languages = [];
    for (const name of Object.keys(files)) {
      const document = await open(file(name));
      languages.push(document.languageId);
      await expectUnderlined(document, 'Always use emoji.');
    }
    assert.deepEqual(languages.slice(0, 3), ['prompt', 'instructions', 'chatagent']);
  });

  // The editor's watcher can miss a folder that was made together with its parent, so the files lie side by side.
  it('underlines a path when its file is renamed, and offers the new one', async () => {
    const file = project({ 'AGENTS.md': `See \`heat.js\`.\n\n${CONFLICT}`, 'heat.js': '', 'package.json': '{}' });
    const guide = await open(file('AGENTS.md'));
    await expectUnderlined(guide, 'Always use emoji.');
    await workspace.fs.rename(file('heat.js'), file('heat.ts'));
    await expectUnderlined(guide, 'heat.js', 'Always use emoji.');
    await runAction(guide, 'heat.js', /heat\.ts/);
    await expectUnderlined(guide, 'Always use emoji.');
  });
});
