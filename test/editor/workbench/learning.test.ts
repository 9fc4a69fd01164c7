import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { learningIn } from '../../support/learning';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix, reportFrame, statusItem } from './workbench.mjs';

describe('learning in the editor', function () {
  this.timeout(180_000);
  let editor, page, user;

  before(async () => {
    user = await learningIn({
      'older.md': 'Wash each lorry.\n\nPark the lorry & lock it.\n',
      'guide.md': 'Book a lorry early.\n\nReturn the lorry clean.\n',
    });
    await user.wrong('older.md', 'Wash each lorry.', 'Wash each truck.');
    await user.wrong('older.md', 'lorry & lock it.', 'truck & lock it.');
    editor = await startCodeServer({ vsix: packageVsix() });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await editor.open(user.root, { openFile: join(user.root, 'guide.md') });
    await statusItem(page).waitFor();
  });
  after(() => editor?.close());

  it('asks for the right words, and puts them in', async () => {
    await page.locator('.view-line', { hasText: 'Book' }).click();
    const offer = page.locator('.action-widget').getByText('This is wrong');
    // The first request is lost while the built-in Markdown extension starts.
    while (!(await offer.isVisible())) {
      await page.keyboard.press('Control+.');
      await page.waitForTimeout(1000);
    }
    await page.keyboard.press('Enter');
    await page.locator('.quick-input-box input').fill('Book a truck early.');
    await page.keyboard.press('Enter');
    await page.getByText('Plumbline recorded it as wrong.').waitFor();
    await page.locator('.view-line', { hasText: 'truck' }).waitFor();
  });

  it('shows a proposal with its evidence, applies it when accepted, and undoes it', async () => {
    await page.keyboard.press('F1');
    await page.keyboard.type('Plumbline: Learn from');
    await page.locator('.quick-input-list').getByText('Plumbline: Learn from My Decisions').click();
    const panel = reportFrame(page);
    assert.match(
      await panel.locator('.proposal').innerText(),
      /Write “truck”, not “lorry”[^]*truck & lock[^]*newly caught: 3/,
    );
    await panel
      .getByRole('article', { name: 'Write “truck”' })
      .getByRole('button', { name: 'Accept', exact: true })
      .click();
    await page.locator('.squiggly-warning').waitFor();
    await panel.getByRole('group', { name: 'Write “truck”' }).getByRole('button', { name: 'Undo' }).click();
    await page.locator('.squiggly-warning').waitFor({ state: 'detached' });
    assert.equal(readFileSync(join(user.root, 'plumbline.json'), 'utf8'), '{}');
  });
});
