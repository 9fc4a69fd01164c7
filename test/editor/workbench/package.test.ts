import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';
import { draftOf, RIGHT, SALES, WRONG } from '../../support/sales';
import { startCodeServer } from '../harness/code-server.mjs';
import { isOffered, packageVsix, pointAtError, reportFrame, statusItem } from './workbench.mjs';

describe('the installed package, in Restricted Mode', function () {
  this.timeout(180_000);
  let editor;
  let page;
  let root;
  const selected = (position) => page.locator('[id="status.editor.selection"]', { hasText: position }).waitFor();

  before(async () => {
    root = folderWith({
      'sales.csv': SALES,
      'other.md': draftOf(WRONG),
      'draft.md': draftOf(`${WRONG}\n\nThe toll is 4 + 3 = 7 euros.`),
    });
    editor = await startCodeServer({ vsix: packageVsix(), isTrusted: false });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await editor.open(root, { openFile: join(root, 'draft.md') });
  });
  after(() => editor?.close());

  it('underlines the fault and shows the status', async () => {
    await page.locator('.squiggly-error').waitFor();
    assert.match(await statusItem(page).innerText(), /1 error · HRI/);
    assert.match(await page.locator('.statusbar').innerText(), /Restricted Mode/);
  });

  it('offers no command for routes or hooks that are not there', async () => {
    for (const title of ['Add Route…', 'Rewrite All Findings']) assert.ok(await isOffered(page, title), title);
    for (const title of ['Choose Route…', 'Remove Route…', 'Uninstall Hook…'])
      assert.ok(!(await isOffered(page, title)), title);
  });

  it('opens the report on a click, and jumps from it by mouse and by keyboard', async () => {
    await statusItem(page).click();
    const report = reportFrame(page);
    await report.locator('#graph g .head').click();
    await selected('Ln 7');
    await report.getByRole('link', { name: '1,480', exact: true }).press('Enter');
    await selected('(5 selected)');
    await report.getByRole('link', { name: '1,480', exact: true }).press('ArrowDown');
    assert.equal(await report.locator(':focus').innerText(), 'sales.csv, line 2');
  });

  it('fixes the fault from the keyboard', async () => {
    await page.mouse.click(...(await pointAtError(page)));
    await page.keyboard.press('Control+.');
    await page.locator('.action-widget').getByText('Change to “1,840”').waitFor();
    await page.keyboard.press('Enter');
    await page.locator('.view-line', { hasText: '1,840' }).waitFor();
    await page.locator('.squiggly-error').waitFor({ state: 'detached' });
    assert.ok(!(await isOffered(page, 'Rewrite All Findings')));
  });

  it('attaches the clipboard to an untitled buffer, which keeps it once it is saved', async () => {
    const pick = (label) => page.locator('.quick-input-list').getByText(label, { exact: true }).click();
    await page.keyboard.press('F1');
    await page.keyboard.type('File: New Untitled Text File');
    await pick('File: New Untitled Text File');
    await page.locator('.tab.active', { hasText: 'Untitled' }).waitFor();
    await page.keyboard.insertText(WRONG);
    await page.evaluate((text) => navigator.clipboard.writeText(text), RIGHT);
    await statusItem(page, 'attach').click();
    await pick('Clipboard');
    await page.locator('.squiggly-error').waitFor();

    await page.keyboard.press('Control+S');
    await page.locator('.quick-input-list').getByText('sales.csv').waitFor();
    await page.locator('.quick-input-box input').fill(join(root, 'saved.md'));
    await page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();
    const report = reportFrame(page);
    await report.getByRole('heading', { name: 'saved.md' }).waitFor();
    await report.getByRole('link', { name: 'clipboard.md', exact: true }).waitFor();
  });

  it('speaks Chinese when VS Code does', async () => {
    // What a language pack sets, without having to download one.
    await page.addInitScript(
      `Object.defineProperty(globalThis, '_VSCODE_NLS_LANGUAGE', { get: () => 'zh-cn', set() {} })`,
    );
    await editor.open(root, { openFile: join(root, 'other.md') });
    await statusItem(page).getByText('1 个错误').waitFor();
  });
});
