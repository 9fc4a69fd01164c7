import { join } from 'node:path';
import { plumbline } from '../../support/cli';
import { jsonLines, libraryRows } from '../../support/corpus';
import { folderWith } from '../../support/folder';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix, reportFrame, statusItem } from './workbench.mjs';

describe('assessments in the editor', function () {
  this.timeout(300_000);
  let editor, page, root;

  async function choose(label) {
    await page.keyboard.press('F1');
    await page.keyboard.type('Plumbline: Assess');
    for (const text of ['Plumbline: Assess the Checker', label])
      await page.locator('.quick-input-list').getByText(text).first().click();
  }

  before(async () => {
    root = folderWith({ 'rows.jsonl': jsonLines(libraryRows(10)), 'note.md': 'The library opens at nine.\n' });
    plumbline(root, ['assess', 'rows.jsonl', '--limit', '8', '--probes', '0']);
    editor = await startCodeServer({ vsix: packageVsix() });
    page = editor.page;
    page.setDefaultTimeout(120_000);
    await editor.open(root, { openFile: join(root, 'note.md') });
    await statusItem(page).waitFor();
  });
  after(() => editor?.close());

  it('opens a report that the command line wrote, and makes a new one from a corpus', async () => {
    await choose('Maturity: M');
    await reportFrame(page).getByText('the rules tier on 8 rows').waitFor();
    await page.locator('.tab.active').click({ button: 'middle' });
    await choose('Assess on labelled rows');
    await page.locator('.quick-input-list').getByText('rows.jsonl').click();
    await reportFrame(page).getByText('the rules tier on 10 rows').waitFor();
    await reportFrame(page).getByRole('img', { name: 'Calibration' }).waitFor();
  });
});
