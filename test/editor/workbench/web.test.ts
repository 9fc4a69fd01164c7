import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';
import { article, LIGHTHOUSE, webServer, wiki } from '../../support/web-server';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix, statusItem } from './workbench.mjs';

describe('web evidence in the editor', function () {
  this.timeout(180_000);
  let editor, page, site, planted;
  const list = () => page.locator('.quick-input-list');
  const accept = () => page.locator('.quick-input-widget').getByRole('button', { name: 'OK' }).click();

  async function fromPalette(title) {
    await page.keyboard.press('F1');
    await page.keyboard.type(title);
    await list().getByText(title, { exact: true }).click();
  }

  before(async () => {
    const ferry = article('Ferry report', 'The harbour ferry carried 48,200 passengers in 2024.');
    [site, planted] = [await webServer({ '/ferry': ferry, '/en/api.php': wiki(LIGHTHOUSE) }), await webServer()];
    const root = folderWith({
      'draft.md': [
        `The harbour ferry carried 42,800 passengers in 2024 ([report](${site.origin}/ferry)).`,
        `The tower of Skarven Lighthouse is 83 metres tall. Our bakery sells rye bread on Fridays.`,
        `Further reading: ${site.origin}/gone\n`,
      ].join('\n\n'),
      '.vscode/settings.json': JSON.stringify({ 'plumbline.web.searxng': planted.origin }),
    });
    const settings = Object.fromEntries(
      Object.entries(site.settings).map(([name, value]) => [`plumbline.web.${name}`, value]),
    );
    editor = await startCodeServer({ vsix: packageVsix(), settings });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await editor.open(root, { openFile: join(root, 'draft.md') });
    await statusItem(page).getByText('no source').waitFor();
  });
  after(() => (site.close(), planted.close(), editor?.close()));

  it('lists the addresses, fetches them, and underlines the wrong figure and the dead link', async () => {
    await fromPalette('Plumbline: Fetch Web Sources…');
    await list().getByText(`${site.origin}/gone`).waitFor();
    assert.deepEqual(site.requests, []);
    await accept();
    await page.locator('.notification-toast', { hasText: '1 found, 1 gone' }).waitFor();
    await statusItem(page).getByText('2 errors').waitFor();
  });

  it('shows the search words, and checks against the passage that is chosen', async () => {
    await fromPalette('Plumbline: Find Evidence…');
    await list().getByText(`To ${site.host}: skarven lighthouse tower`).waitFor();
    assert.equal(site.requests.length, 2);
    await accept();
    await list().getByText('is 38 metres tall').first().click();
    await accept();
    await statusItem(page).getByText('3 errors').waitFor();
    assert.deepEqual(planted.requests, []);
  });
});
