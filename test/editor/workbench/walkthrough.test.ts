import assert from 'node:assert/strict';
import { folderWith } from '../../support/folder';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix, reportFrame, statusItem } from './workbench.mjs';

describe('the first five minutes', function () {
  this.timeout(240_000);
  let editor, page, root;
  const step = (id) => page.locator(`.getting-started-step[data-step-id$="#start#${id}"]`);
  const line = (text) => page.locator('.view-line', { hasText: text }).first().waitFor();

  async function start() {
    await editor.open(root);
    await page.locator('.explorer-item', { hasText: 'plumbline.json' }).waitFor();
    const command = page
      .locator('.quick-input-list')
      .getByText(/^Plumbline: (Get Started|入门)$/)
      .first();
    // The palette does not take in commands that come while it is open.
    for (let tries = 0; tries < 20 && !(await command.isVisible()); tries++) {
      await page.keyboard.press('Escape');
      await page.keyboard.press('F1');
      await page.keyboard.insertText('Plumbline Get Started');
      await page.waitForTimeout(2000);
    }
    await command.click();
    await step('draft').waitFor();
  }

  async function pageOfStep(heading) {
    await select('draft', reportFrame(page).getByRole('heading', { name: heading }));
  }

  async function press(id) {
    await select(id, step(id).locator('.monaco-button'));
    await step(id).locator('.monaco-button').click();
  }

  /** While the walkthrough opens, the editor may move on to the first step that is not done. */
  async function select(id, shown) {
    for (let tries = 0; tries < 30; tries++) {
      await step(id).locator('.step-title').click();
      await page.waitForTimeout(1500);
      if (await shown.isVisible()) break;
    }
    await shown.waitFor();
  }

  before(async () => {
    root = folderWith({});
    editor = await startCodeServer({ vsix: packageVsix(), pageOptions: { viewport: { width: 2400, height: 1000 } } });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await start();
  });
  after(() => editor?.close());

  it('goes from the example draft to its fix, and ticks the step', async () => {
    await pageOfStep('A draft and its sources');
    await press('draft');
    await statusItem(page).getByText('1 error').waitFor();
    assert.equal(await step('fix').locator('.complete').count(), 0);
    await press('fix');
    await page.locator('.action-widget').getByText('Change to “$4.9 million”').waitFor();
    await page.keyboard.press('Enter');
    await line('$4.9 million');
    await step('fix').locator('.complete').waitFor();
    await page.keyboard.press('Control+S');
  });

  it('opens the transcript as a conversation, with its false claim underlined', async () => {
    await press('transcript');
    await line('All tests pass.');
    await page.locator('.squiggly-error').waitFor();
  });

  it('leads to Add Route and to dual verification', async () => {
    await press('route');
    await page.locator('.quick-input-list').getByText('With your own key').waitFor();
    await page.keyboard.press('Escape');
    await press('dual');
    await page.locator('.monaco-dialog-box', { hasText: 'two models' }).getByRole('button', { name: 'Cancel' }).click();
    await line('$4.9 million');
  });

  it('opens a fresh copy the next time, since the first was changed', async () => {
    await start();
    await press('draft');
    await line('$4.5 million');
  });

  it('has Chinese pages and examples', async () => {
    await page.addInitScript(
      `Object.defineProperty(globalThis, '_VSCODE_NLS_LANGUAGE', { get: () => 'zh-cn', set() {} })`,
    );
    await start();
    await pageOfStep('文稿与来源');
    await press('transcript');
    await line('所有测试均已通过');
    await press('draft');
    await line('3120万元');
  });
});
