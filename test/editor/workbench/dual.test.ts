import assert from 'node:assert/strict';
import { join } from 'node:path';
import { DEPOT, draftWith, reviewer, reviewsAsked, twoServers } from '../../support/dual';
import { folderWith } from '../../support/folder';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix } from './workbench.mjs';

const ROOF = { quote: 'in spring', reason: 'The source names no year.', evidence: 'The roof was mended' };
const NAMING = { quote: 'Leith depot', priority: 'P2', reason: 'The site is called a yard elsewhere.' };

describe('dual verification in the editor', function () {
  this.timeout(180_000);
  let editor, page, servers;
  const choose = (label) => page.locator('.quick-input-list').getByText(label, { exact: true }).click();
  const dialog = () => page.locator('.monaco-dialog-box');
  const press = (name) => dialog().getByRole('button', { name, exact: true }).click();

  /** The panel and the deliverables are each in a frame of their own. */
  async function shown(text) {
    for (;;) {
      for (const frame of page.frames().slice(1))
        if (
          await frame
            .getByText(text)
            .first()
            .isVisible()
            .catch(() => false)
        )
          return frame;
      await page.waitForTimeout(200);
    }
  }

  async function dualVerify() {
    await page.keyboard.press('F1');
    await page.keyboard.type('Plumbline: Dual Verify');
    await choose('Plumbline: Dual Verify');
  }

  async function answer(prompt, text) {
    await page.locator('.quick-input-message', { hasText: prompt }).waitFor();
    await page.locator('.quick-input-box input').fill(text);
    await page.keyboard.press('Enter');
  }

  before(async () => {
    servers = await twoServers();
    const root = folderWith({ 'depot.md': DEPOT, 'draft.md': draftWith() });
    const settings = { 'plumbline.routes': { first: servers.routes.a } };
    editor = await startCodeServer({ vsix: packageVsix(), settings });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await editor.open(root, { openFile: join(root, 'draft.md') });
    await page.locator('[id="plumbline.plumbline.decision"]', { hasText: '3/3' }).waitFor();
  });
  after(() => (servers.close(), editor?.close()));

  it('leads through a second route and its maker, shows both destinations, and can be cancelled', async () => {
    servers.b.script = ({ data }) => (data ? { hangs: true } : 'OK');
    await dualVerify();
    await press('Add Route');
    await choose('llama.cpp');
    await answer('base URL', servers.b.baseUrl);
    await answer('API key', '');
    await choose('test-model');
    await dialog().getByText('not known who made').waitFor();
    // VS Code hides a fourth notification within 800 ms, and no person is that quick.
    await page.waitForTimeout(1000);
    await press('Name the Maker');
    await answer('Who trained', 'Meta');
    await dialog().getByText('Send text').waitFor();
    assert.match(
      await dialog().innerText(),
      /deepseek-chat at localhost:\d+: about[^]*test-model at localhost:\d+: about/,
    );
    assert.deepEqual([...reviewsAsked(servers.a), ...reviewsAsked(servers.b)], []);
    await press('Send, and Do Not Ask Again');
    const progress = page.locator('.notification-toast', { hasText: 'V3 Two blind reviews' });
    await progress.waitFor();
    await progress.getByRole('button', { name: 'Cancel' }).click();
    await page.locator('.notification-toast', { hasText: 'There is no verdict' }).waitFor();
  });

  it('shows a dispute side by side and as a diagnostic, and takes a ruling', async () => {
    servers.b.script = reviewer([ROOF, NAMING]);
    await dualVerify();
    const panel = await shown('REVIEW: a person must look');
    assert.match(
      await panel.locator('main').innerText(),
      /deepseek-chat[^]*test-model[^]*P1: a real fault\s+in spring/,
    );
    await page.locator('.squiggly-warning').waitFor();
    await panel.locator('tbody', { hasText: 'in spring' }).getByRole('button', { name: 'It is no fault' }).click();
    await shown('PASS: no serious fault');
    await page.locator('.squiggly-warning').waitFor({ state: 'detached' });
  });

  it('opens both deliverables', async () => {
    const panel = await shown('PASS: no serious fault');
    await panel.getByRole('button', { name: 'Open Brief' }).click();
    const brief = await shown('Dual verification in brief');
    assert.match(await brief.locator('body').innerText(), /PASS[^]*A person ruled that it is no fault/);
    await panel.getByRole('button', { name: 'Open Report' }).click();
    await shown('Audit metadata');
  });

  it('says that the verdict no longer holds once the text changes', async () => {
    await page.locator('.tab', { hasText: 'draft.md' }).click();
    await page.locator('.view-line', { hasText: 'The roof' }).click();
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText('Later words.');
    await shown('of the archived version only');
  });
});
