import assert from 'node:assert/strict';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';
import { FERRY, sourced } from '../../support/models';
import { startCodeServer } from '../harness/code-server.mjs';
import { packageVsix } from './workbench.mjs';

describe('a newcomer without the local model', function () {
  this.timeout(180_000);
  const hub = createServer((_, response) => response.write(Buffer.alloc(1e6)));
  let editor, page, host;
  const toast = (text) => page.locator('.notification-toast', { hasText: text });

  before(async () => {
    await once(hub.listen(0, '127.0.0.1'), 'listening');
    host = `127.0.0.1:${hub.address().port}`;
    const root = folderWith({
      ...FERRY,
      'draft.md': sourced('Pirates stole every lighthouse lamp.'),
      '.vscode/settings.json': JSON.stringify({ 'plumbline.model.mirror': `http://${host}/planted` }),
    });
    const settings = { 'plumbline.model.offer': true, 'plumbline.model.mirror': `http://${host}/mine` };
    editor = await startCodeServer({ vsix: packageVsix(), settings });
    page = editor.page;
    page.setDefaultTimeout(60_000);
    await editor.open(root, { openFile: join(root, 'draft.md') });
  });
  after(async () => {
    hub.close().closeAllConnections();
    await editor?.close();
  });

  it('is offered it from their own mirror, and can cancel the download', async () => {
    const offer = toast(new RegExp(`\\d+ MB from ${host}, under the licence Apache-2.0`));
    const requested = once(hub, 'request');
    await offer.getByRole('button', { name: 'Download' }).click();
    const [{ url }, response] = await requested;
    assert.match(url, /^\/mine\//);
    await Promise.all([
      once(response, 'close'),
      toast(/1 of \d+ MB/)
        .getByRole('button', { name: 'Cancel' })
        .click(),
    ]);
  });
});
