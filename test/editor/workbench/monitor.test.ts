import assert from 'node:assert/strict';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';
import { modelServer, tokensIn } from '../../support/model-server';
import { FERRY, sourced } from '../../support/models';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix, reportFrame, statusItem } from './workbench.mjs';

const REPLIES = [
  {
    tokens: tokensIn(
      'Tidewater opened a ticket office in Oban in March 2024.\n\nPassengers rose to 49,500 in 2024. That is a record.',
    ),
  },
  { json: { corrections: ['There were 45,900 passengers in 2024.'] } },
  { tokens: tokensIn('\n\nThe crew numbered 58 in 2024.\n\nMore to come.') },
  { json: { corrections: [] } },
  {
    tokens: tokensIn('Angry islanders later sued the harbour board over leaking fuel tanks.\n\nThe oldest ferry was'),
    hangs: true,
  },
];

describe('Draft with Monitor', function () {
  this.timeout(180_000);
  let editor, page, model;
  const pick = (label) => page.locator('.quick-input-list').getByText(label).first().click();
  const line = (text) => page.locator('.view-line', { hasText: text });
  const toast = (text) => page.locator('.notification-toast', { hasText: text });

  before(async () => {
    model = await modelServer(REPLIES);
    const root = folderWith({ ...FERRY, 'ask.md': sourced('Write a note on our year.') });
    const settings = { 'plumbline.routes': { main: { baseUrl: model.baseUrl, model: 'test-model' } } };
    editor = await startCodeServer({ vsix: packageVsix(), settings });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await editor.open(root, { openFile: join(root, 'ask.md') });
    await statusItem(page).waitFor();
  });
  after(() => (model.close(), editor?.close()));

  it('streams into a new file, pauses at a bad step, and keeps what passed when cancelled', async () => {
    await page.keyboard.press('F1');
    await page.keyboard.type('Plumbline: Draft with Monitor');
    await pick('Plumbline: Draft with Monitor');
    await page
      .locator('.monaco-dialog-box', { hasText: 'its whole sources' })
      .getByRole('button', { name: 'Send', exact: true })
      .click();
    await page.locator('.quick-input-title', { hasText: 'Step 2 does not pass' }).waitFor();
    await line('ticket office').waitFor();
    await pick('There were 45,900 passengers');
    await page.locator('.quick-input-title', { hasText: 'Step 3 does not pass' }).waitFor();
    await pick('Keep it as it is');
    await line('Angry islanders').waitFor();
    await toast('drafting').getByRole('button', { name: 'Cancel' }).click();
    await toast('was cancelled').getByRole('button', { name: 'Show Interventions' }).click();
    await line('Step 2, level 2: corrected').waitFor();
    assert.equal(await line('The oldest ferry').count(), 0);
  });

  it('marks the steps at risk in the gutter, and charts them in the report', async () => {
    await page.locator('.glyph-margin-widgets [class*="TextEditorDecorationType"]').nth(1).waitFor();
    await line('ticket office').first().click();
    await page.keyboard.press('Control+J');
    await page.keyboard.press('Control+B');
    await statusItem(page).click();
    await reportFrame(page).locator('#steps').getByText('Step 3 is at risk: factuality 0.00').last().waitFor();
    assert.equal(await reportFrame(page).locator('.series .dot[data-jump]').count(), 2);
  });
});
