import assert from 'node:assert/strict';
import { folderWith } from '../../support/folder';
import { startCodeServer } from '../harness/code-server.mjs';

describe('the workbench', () => {
  it('opens a folder', async () => {
    const { page, open, close } = await startCodeServer();
    await open(folderWith({}));
    assert.ok(await page.getByText('plumbline.json').first().textContent().finally(close));
  });
});
