import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';
import { modelServer, reviewOf } from '../../support/model-server';
import { FERRY, sourced } from '../../support/models';
import { startCodeServer } from '../harness/code-server.mjs';
import { isOffered, packageVsix, pointAtError, reportFrame } from './workbench.mjs';

const KEY = 'sk-ferry-93jd82hd74hs';
const DRAFT = sourced('The crew numbered 58 in 2024. The oldest ferry was sold to a museum.');
const DOUBT = { quote: 'a museum', reason: 'The sale fell through.' };
const answer = ({ data }) =>
  data?.claims ? reviewOf({ data }, [DOUBT]) : data ? { json: { text: data.text.replace('58', '64') } } : 'OK';

describe('a newcomer with a model', function () {
  this.timeout(180_000);
  let editor, page, model, planted;
  const pick = (label) => page.locator('.quick-input-list').getByText(label, { exact: true }).click();
  const line = (text) => page.locator('.view-line', { hasText: text }).waitFor();
  const toast = (text) => page.locator('.notification-toast', { hasText: text }).waitFor();
  const button = (name) => reportFrame(page).getByRole('button', { name });

  async function enter(prompt, text) {
    await page.locator('.quick-input-message', { hasText: prompt }).waitFor();
    await page.locator('.quick-input-box input').fill(text);
    await page.keyboard.press('Enter');
  }

  async function fromLightBulb() {
    await page.locator('.squiggly-error').waitFor();
    await page.mouse.click(...(await pointAtError(page)));
    await page.keyboard.press('Control+.');
    const action = page.locator('.action-widget').getByText('Rewrite this sentence with your model');
    await action.waitFor();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
  }

  async function fromPalette(title) {
    await page.keyboard.press('F1');
    await page.keyboard.type(title);
    await pick(title);
  }

  before(async () => {
    [model, planted] = [await modelServer(answer), await modelServer(answer)];
    const routes = { planted: { baseUrl: planted.baseUrl, model: 'm' } };
    const settings = JSON.stringify({ 'plumbline.routes': routes, 'plumbline.defaultRoute': 'planted' });
    const root = folderWith({
      ...FERRY,
      'draft.md': DRAFT,
      'plumbline.json': '{"tier": "review"}',
      '.vscode/settings.json': settings,
    });
    editor = await startCodeServer({ vsix: packageVsix() });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await editor.open(root, { openFile: join(root, 'draft.md') });
  });
  after(() => (model.close(), planted.close(), editor?.close()));

  it('goes from the light bulb through Add Route and consent to an accepted edit, and undoes it', async () => {
    await fromLightBulb();
    await page.locator('.quick-input-list').getByText('Ollama').waitFor();
    await pick('llama.cpp');
    await enter('base URL', model.baseUrl);
    await enter('API key', KEY);
    await pick('test-model');
    const dialog = page.locator('.monaco-dialog-box');
    assert.match(await dialog.innerText(), /draft\.md to localhost:\d+[^]*about [\d,]+ tokens/);
    assert.doesNotMatch(JSON.stringify(model.requests.map(({ body }) => body)), /crew/);
    await dialog.getByRole('button', { name: 'Do Not Ask Again' }).click();

    assert.equal(await reportFrame(page).locator('del').innerText(), '58');
    assert.match(await reportFrame(page).locator('main').innerText(), /Facts \(FCS\)\s+0\.50\s+1\.00/);
    await button('Accept').click();
    await line('numbered 64');
    await page.locator('iframe.webview').waitFor({ state: 'detached' });
    await page.keyboard.press('Control+Z');
    await line('numbered 58');
    assert.equal(model.requests.at(-1).headers.authorization, `Bearer ${KEY}`);
  });

  it('refuses a rewrite once the text has changed', async () => {
    await fromLightBulb();
    await button('Accept').waitFor();
    await page.locator('.view-line', { hasText: 'numbered 58' }).click();
    await page.keyboard.press('Control+End');
    await page.keyboard.insertText('Later words.');
    await button('Accept').click();
    await toast('The text has changed');
    await button('Discard').press('Enter');
    await line('numbered 58');
  });

  it('cancels a review, and then shows the findings of one that ends', async () => {
    model.script = [{ hangs: true }];
    await fromPalette('Plumbline: Review with Model');
    await page.locator('.notification-toast', { hasText: 'tokens to' }).getByRole('button', { name: 'Cancel' }).click();
    await toast('was cancelled');
    model.script = answer;
    await fromPalette('Plumbline: Review with Model');
    await toast('raised 1 issue');
    await page.locator('.squiggly-warning').first().waitFor();
  });

  it('is offered to remove the one route, but not to choose among it', async () => {
    assert.deepEqual([await isOffered(page, 'Remove Route…'), await isOffered(page, 'Choose Route…')], [true, false]);
  });

  it('has sent nothing to the route that the workspace names', () => {
    assert.deepEqual(planted.requests, []);
  });
});
