import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { commands, env, workspace } from 'vscode';
import { eventually, SALES, WRONG } from '../support/sales';
import { closeAll, expectStatus, expectUnderlined, open, plumbline, project, runPicking } from './editor';

async function openWithoutSource(files = {}) {
  const file = project({ 'draft.md': WRONG, ...files });
  const draft = await open(file('draft.md'));
  await expectStatus(/no source/);
  return { file, draft, config: () => JSON.parse(readFileSync(file('plumbline.json').fsPath, 'utf8')) };
}

describe('Attach Source', () => {
  afterEach(closeAll);

  it('is offered while there is no source, and names a file from the Explorer in plumbline.json', async () => {
    const { file, draft, config } = await openWithoutSource({ 'data/sales.csv': SALES });
    const { attach } = (await plumbline()).statusBar;
    assert.match(attach.text, /Attach Source/);
    await commands.executeCommand('plumbline.attachAsSource', file('data/sales.csv'));
    await expectUnderlined(draft, '1,480');
    assert.deepEqual(config(), { sources: { 'draft.md': ['data/sales.csv'] } });
    await eventually(() => attach.text === '');
  });

  it('copies a file from outside the root in, and overwrites nothing', async () => {
    const { file, draft, config } = await openWithoutSource({ 'sources/sales.csv': 'mine' });
    await runPicking([/Copy/], 'plumbline.attachAsSource', project({ 'sales.csv': SALES }, 1)('sales.csv'));
    await expectUnderlined(draft, '1,480');
    assert.deepEqual(config().sources, { 'draft.md': ['sources/sales-2.csv'] });
    assert.equal(readFileSync(file('sources/sales.csv').fsPath, 'utf8'), 'mine');
  });

  it('keeps a file for this machine, follows it through a restart, and detaches it', async () => {
    const { draft, config } = await openWithoutSource();
    const outside = project({ '../../outside/sales.csv': SALES })('../../outside/sales.csv');
    await runPicking([/This Machine/], 'plumbline.attachAsSource', outside);
    await expectUnderlined(draft, '1,480');
    assert.deepEqual(config(), {});
    await commands.executeCommand('plumbline.restart');
    await expectStatus(/1 error/);
    writeFileSync(outside.fsPath, SALES.replace('1840', '1480'));
    await expectStatus(/pass/);
    await runPicking([/Detach sales/], 'plumbline.attachSource');
    await expectStatus(/no source/);
  });

  it('checks an untitled buffer against cells on the clipboard', async () => {
    const draft = await open(await workspace.openTextDocument({ content: WRONG }));
    await expectStatus(/no source/);
    await env.clipboard.writeText(SALES.replaceAll(',', '\t'));
    await runPicking([/Clipboard/], 'plumbline.attachSource');
    await expectUnderlined(draft, '1,480');
    await closeAll();
    await open(await workspace.openTextDocument({ content: WRONG }));
    await expectStatus(/no source/);
  });

  it('takes an open tab', async () => {
    await open(await workspace.openTextDocument({ content: 'Units sold in the North were 1,840.' }));
    const { draft, config } = await openWithoutSource();
    await runPicking([/Untitled/, /Copy/], 'plumbline.attachSource');
    await expectUnderlined(draft, '1,480');
    assert.match(config().sources['draft.md'][0], /^sources\/Untitled-\d+\.md$/);
  });
});
