import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { commands, languages, window } from 'vscode';
import { docxWith, pdfWith } from '../support/office';
import { draftOf, eventually, RIGHT, SALES, SUPPORTED, WRONG } from '../support/sales';
import {
  closeAll,
  expectStatus,
  expectUnderlined,
  faultsIn,
  open,
  plumbline,
  project,
  rangeOf,
  replace,
  runAction,
} from './editor';

async function openDraft(body = WRONG) {
  const file = project({ 'sales.csv': SALES, 'draft.md': draftOf(body) });
  return { file, draft: await open(file('draft.md')) };
}

const ask = (provider, document, words) =>
  commands.executeCommand(`vscode.execute${provider}Provider`, document.uri, rangeOf(document, words).start);

describe('checking in VS Code', () => {
  afterEach(closeAll);

  it('underlines a wrong figure, links it to the cell, and fixes it', async () => {
    const { file, draft } = await openDraft();
    await expectUnderlined(draft, '1,480');
    const [{ relatedInformation, code }] = faultsIn(draft.uri);
    assert.equal(relatedInformation[0].location.uri.fsPath, file('sales.csv').fsPath);
    assert.match(readFileSync(code.target.fsPath, 'utf8'), /^# /);
    const status = await expectStatus(/1 error · HRI \d\.\d\d · 1\/1$/);
    assert.equal(status.backgroundColor.id, 'statusBarItem.warningBackground');
    assert.match(status.tooltip.value, /Decided by[^]*FCS[^]*RCS[^]*SAS/);

    await runAction(draft, '1,480', /^Change to/);
    assert.equal(draft.getText(), draftOf(RIGHT));
    await expectUnderlined(draft);
    await expectStatus(/^\$\(pass\) HRI 0\.00 · 1\/1$/);
  });

  it('applies all safe fixes', async () => {
    const { draft } = await openDraft(`${WRONG} Units sold in the South were 2,120.`);
    await expectUnderlined(draft, '1,480', '2,120');
    const fixed = draftOf(`${RIGHT} ${SUPPORTED}`);
    await eventually(() => commands.executeCommand('plumbline.fixAll').then(() => draft.getText() === fixed));
  });

  it('shows the evidence of a supported claim on hover', async () => {
    const { draft } = await openDraft(SUPPORTED);
    const hover = await eventually(async () => (await ask('Hover', draft, '2,210'))[0]);
    assert.match(hover.contents[0].value, /Supported[^]*line 3/);
  });

  it('follows a source that is edited and not saved, or changed on disk', async () => {
    const file = project({ 'sales.yaml': 'North:\n  Units sold: 1840\n', 'draft.md': draftOf(WRONG, 'sales.yaml') });
    const draft = await open(file('draft.md'));
    await expectUnderlined(draft, '1,480');
    await replace(await open(file('sales.yaml')), '1840', '1480');
    await expectUnderlined(draft);
    await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
    await expectUnderlined(draft, '1,480');
    writeFileSync(file('sales.yaml').fsPath, 'North:\n  Units sold: 1480\n');
    await expectUnderlined(draft);
  });

  it("takes a sentence as the author's own, and leaves the text alone", async () => {
    const { file, draft } = await openDraft(`${WRONG} ${SUPPORTED}`);
    await runAction(draft, '1,480', /^This is my own statement/);
    assert.match((await expectStatus(/pass/)).tooltip.value, /1 suppressed/);
    assert.equal(draft.isDirty, false);
    assert.match(readFileSync(file('plumbline-suppressions.json').fsPath, 'utf8'), /draft\.md/);
  });

  it('opens evidence in a PDF as its extracted text', async () => {
    const pdf = await pdfWith(['Annual review.'], ['The depot holds 412 pallets.']);
    const draft = await open(
      project({ 'a.pdf': pdf, 'draft.md': draftOf('The depot holds 421 pallets.', 'a.pdf') })('draft.md'),
    );
    await expectUnderlined(draft, '421');
    assert.match(faultsIn(draft.uri)[0].relatedInformation[0].message, /page 2/);
    const [{ targetUri, targetRange }] = await ask('Definition', draft, '421');
    assert.match((await open(targetUri)).getText(targetRange), /412/);
  });

  it('checks a Word document through read-only text, and follows the file', async () => {
    const config = JSON.stringify({ sources: { 'memo.docx': ['sales.csv'] } });
    const file = project({ 'memo.docx': await docxWith(WRONG), 'sales.csv': SALES, 'plumbline.json': config });
    await commands.executeCommand('plumbline.checkThisDocument', file('memo.docx'));
    const { document } = window.activeTextEditor;
    await expectUnderlined(document, '1,480');
    const actions = await commands.executeCommand(
      'vscode.executeCodeActionProvider',
      document.uri,
      rangeOf(document, '1,480'),
    );
    assert.deepEqual(
      actions.map(({ command }) => command.command),
      ['plumbline.rewrite', 'plumbline.mark', 'plumbline.suppress', 'plumbline.suppress'],
    );
    writeFileSync(file('memo.docx').fsPath, await docxWith('Units sold in the South were 2,120.'));
    await expectUnderlined(document, '2,120');
  });

  it('checks plumbline.json, and completes it from the schema', async () => {
    const config = await open(project({ 'plumbline.json': '{ "failOn": "never" }' })('plumbline.json'));
    await eventually(() => faultsIn(config.uri).length === 1);
    await eventually(async () =>
      (await ask('CompletionItem', config, 'never')).items.some(({ label }) => label === '"gate"'),
    );
  });

  it('checks closed files in every folder of the workspace, and lists none twice', async () => {
    const drafts = [0, 1].map((folder) =>
      project({ 'sales.csv': SALES, 'draft.md': draftOf(WRONG) }, folder)('draft.md'),
    );
    await commands.executeCommand('plumbline.checkWorkspace');
    assert.deepEqual(
      drafts.map((uri) => languages.getDiagnostics(uri).length),
      [1, 1],
    );
    const draft = await open(drafts[1]);
    await replace(draft, WRONG, `${RIGHT} Units sold in the South were 2,120.`);
    await expectUnderlined(draft, '2,120');
  });

  it('recovers when the server crashes', async () => {
    const { draft } = await openDraft();
    await expectUnderlined(draft, '1,480');
    const { client } = (await plumbline()).server;
    const crashed = client._serverProcess;
    crashed.kill('SIGKILL');
    // Messages are still on their way when a server dies.
    for (let sent = 0; sent < 20; sent++) client.sendNotification('$/unknown', {}).catch(() => {});
    await eventually(() => client._serverProcess !== crashed && client.isRunning());
    await replace(draft, '1,480', '1,408');
    await expectUnderlined(draft, '1,408');
    await expectStatus(/1 error/);
  });
});
