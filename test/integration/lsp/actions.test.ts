import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { draftOf, RIGHT, SALES, SUPPORTED, WRONG } from '../../support/sales';
import { connect, PULL, stopServers } from './client';

const ALSO_WRONG = 'Units sold in the South were 2,120.';

async function opened(body, options) {
  const client = await connect({ 'sales.csv': SALES, 'draft.md': draftOf(body) }, options);
  await client.open('draft.md');
  return client;
}

async function choose(client, words, wanted, name = 'draft.md') {
  const actions = await client.actions(name, words);
  const action = actions.find(({ title }) => wanted.test(title));
  assert.ok(action, actions.map(({ title }) => title).join('; '));
  await client.run(name, action);
}

describe('code actions over LSP', () => {
  afterEach(stopServers);

  it('fixes one figure, with an edit that names its version', async () => {
    const client = await opened(`${WRONG} ${ALSO_WRONG}`);
    const [fix] = await client.actions('draft.md', '1,480');
    assert.equal(fix.edit.documentChanges[0].textDocument.version, 1);
    await client.run('draft.md', fix);
    assert.equal(client.textOf('draft.md'), draftOf(`${RIGHT} ${ALSO_WRONG}`));
  });

  it('fixes all from anywhere in the file', async () => {
    const client = await opened(`${WRONG} ${ALSO_WRONG}`);
    const [all, ...others] = await client.actions('draft.md', '---', ['source.fixAll']);
    await client.run('draft.md', all);
    assert.deepEqual([client.textOf('draft.md'), others], [draftOf(`${RIGHT} ${SUPPORTED}`), []]);
  });

  it('refuses a fix once the text has changed', async () => {
    const textDocument = { ...PULL.textDocument, codeAction: { resolveSupport: { properties: ['edit'] } } };
    const client = await opened(WRONG, { capabilities: { ...PULL, textDocument } });
    const [fix] = await client.actions('draft.md', '1,480');
    assert.equal(fix.edit, undefined);
    assert.ok((await client.connection.sendRequest('codeAction/resolve', fix)).edit);
    await client.replace('draft.md', 'Units', 'All units');
    await assert.rejects(client.connection.sendRequest('codeAction/resolve', fix), /has changed/);
  });

  it('refuses a fix when the file was opened again with other text', async () => {
    const textDocument = { ...PULL.textDocument, codeAction: { resolveSupport: { properties: ['edit'] } } };
    const client = await opened(WRONG, { capabilities: { ...PULL, textDocument } });
    const [fix] = await client.actions('draft.md', '1,480');
    const { uri, version } = fix.data;
    await client.connection.sendNotification('textDocument/didClose', { textDocument: { uri } });
    await client.connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri, version, languageId: 'markdown', text: draftOf(`Note. ${WRONG}`) },
    });
    await assert.rejects(client.connection.sendRequest('codeAction/resolve', fix), /has changed/);
  });

  for (const [title, body, left] of [
    [/on this line/, `${WRONG}\n\n${ALSO_WRONG}`, ['2,120']],
    [/in this block/, `Returns in the South were 52.\n${WRONG}\n\n${ALSO_WRONG}`, ['2,120']],
    [/in this file/, `${WRONG}\n\n${ALSO_WRONG}`, []],
    [/this finding/, `${WRONG} ${ALSO_WRONG}`, ['2,120']],
    [/^This is my own/, `${WRONG} ${ALSO_WRONG}`, ['2,120']],
    [/section is my own/, `# A\n\n${WRONG}\n\n## B\n\n${WRONG}\n\n# C\n\n${ALSO_WRONG}`, ['2,120']],
  ]) {
    it(`suppresses with ${title}`, async () => {
      const client = await opened(body);
      await choose(client, '1,480', title);
      assert.deepEqual(await client.underlined('draft.md'), left);
    });
  }

  it('keeps unsaved changes to plumbline.json when a source is attached', async () => {
    const client = await opened(WRONG);
    await client.open('plumbline.json', '{ "failOn": "gate" }');
    const uris = { draft: client.uriOf('draft.md'), source: client.uriOf('sales.csv') };
    assert.equal(await client.connection.sendRequest('plumbline/attachSource', uris), 'attached');
    const [{ newText }] = client.heard('workspace/applyEdit')[0].edit.documentChanges[0].edits;
    assert.deepEqual(JSON.parse(newText), { failOn: 'gate', sources: { 'draft.md': ['sales.csv'] } });
    assert.equal(readFileSync(join(client.root, 'plumbline.json'), 'utf8'), '{}');
  });

  it('offers no edit to a conversation, which is a record', async () => {
    const client = await connect({ 'chat.md': '## User\n\nAdd 12 and 30.\n\n## Assistant\n\nThat is 12 + 30 = 43.\n' });
    await client.open('chat.md');
    const actions = await client.actions('chat.md', '43');
    assert.ok(actions.length > 0 && actions.every(({ edit }) => !edit));
  });
});
