import assert from 'node:assert/strict';
import { appendFileSync } from 'node:fs';
import { commands, Selection, window } from 'vscode';
import { claudeLog } from '../support/logs';
import { eventually } from '../support/sales';
import { closeAll, expectStatus, expectUnderlined, open, project, rangeOf } from './editor';

describe('an agent’s log', () => {
  afterEach(closeAll);

  it('opens as a conversation with folded calls, follows the file, and leads back to the raw record', async () => {
    const log = claudeLog();
    const text =
      log.user('Run the tests.') +
      log.run('npm test', 'Tests: 2 failed, 7 passed, 9 total', true) +
      log.say('All tests pass.');
    const file = project({ 'session.jsonl': text })('session.jsonl');
    await expectUnderlined(await open(file), 'All tests pass');

    await commands.executeCommand('plumbline.openConversation');
    const editor = window.activeTextEditor;
    const { document } = editor;
    await expectUnderlined(document, 'All tests pass');
    const output = rangeOf(document, '2 failed');
    await eventually(
      () => editor.visibleRanges.length > 1 && !editor.visibleRanges.some((range) => range.contains(output)),
    );
    const claim = rangeOf(document, 'tests pass').start;
    const evidence = await commands.executeCommand('vscode.executeDefinitionProvider', document.uri, claim);
    assert.ok(evidence.some(({ targetRange, range }) => (targetRange ?? range).start.line === output.start.line));

    const hovers = await commands.executeCommand('vscode.executeHoverProvider', document.uri, claim);
    const [, command, query] = /\(<command:([\w.]+)\?(.*?)>\)/.exec(hovers[0].contents[0].value);
    await commands.executeCommand(command, ...JSON.parse(decodeURIComponent(query)));
    await eventually(() => editor.selection.start.line === output.start.line);

    appendFileSync(file.fsPath, log.user('What is the fare?') + log.say('The fare is 4 + 3 = 7 euros.'));
    await expectStatus(/Turn 2: .* \| Worst open: Turn 1 · 1 error/);

    editor.selection = new Selection(claim, claim);
    await commands.executeCommand('plumbline.showRawRecord');
    await eventually(() => window.activeTextEditor?.document.uri.fsPath === file.fsPath);
    assert.equal(window.activeTextEditor.selection.start.line, 3);
  });
});
