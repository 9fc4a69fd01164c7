import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';
import { draftOf, SALES, WRONG } from '../../support/sales';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix, pointAtError, reportFrame, statusItem } from './workbench.mjs';

describe('the installed package, in Restricted Mode', function () {
  this.timeout(180_000);
  let editor;
  let page;
  const selected = (position) => page.locator('[id="status.editor.selection"]', { hasText: position }).waitFor();

  before(async () => {
    const root = folderWith({ 'sales.csv': SALES, 'draft.md': draftOf(`${WRONG}\n\nThe toll is 4 + 3 = 7 euros.`) });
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
  });
});
