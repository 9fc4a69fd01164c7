import assert from 'node:assert/strict';
import { folderWith } from '../../support/folder';
import { FERRY, sourced } from '../../support/models';
import { connect, stopServers } from './client';

const ROUTE = {
  name: 'Editor',
  editorModel: { vendor: 'copilot', id: 'gpt-4o' },
  family: 'gpt-4o',
  inputTokens: 16_000,
};

describe("the server with one of the editor's models", () => {
  const { XDG_CACHE_HOME } = process.env;
  beforeEach(() => (process.env.XDG_CACHE_HOME = folderWith({})));
  afterEach(stopServers);
  after(() => (XDG_CACHE_HOME ? Object.assign(process.env, { XDG_CACHE_HOME }) : delete process.env.XDG_CACHE_HOME));

  async function rewrite({ consents = true, reply }) {
    const files = { ...FERRY, 'draft.md': sourced('The crew numbered 58 in 2024. It was a good year.') };
    const client = await connect(files, { initializationOptions: { isExtension: true } });
    const chats = [];
    client.connection.onRequest('plumbline/consent', () => consents);
    client.connection.onRequest('plumbline/editorChat', (chat) => (chats.push(chat), reply));
    await client.open('draft.md');
    const offered = (await client.actions('draft.md', '58')).filter(
      ({ command }) => command?.command === 'plumbline.rewrite',
    );
    assert.deepEqual([offered.length, chats], [2, []]);
    const proposal = await client.connection.sendRequest('plumbline/rewrite', {
      ...offered[0].command.arguments[0],
      route: ROUTE,
    });
    return { client, chats, proposal };
  }

  it('sends nothing without consent', async () => {
    const { proposal, chats } = await rewrite({ consents: false });
    assert.deepEqual([proposal, chats], [null, []]);
  });

  it('says so when the editor denies the model', async () => {
    const { proposal } = await rewrite({ reply: { failure: 'denied', detail: '' } });
    assert.deepEqual(proposal.hunks, []);
    assert.match(proposal.notes[0], /did not allow/);
  });

  it('applies an accepted rewrite as one edit that names its version', async () => {
    const { client, proposal } = await rewrite({ reply: { text: '{"text": "The crew numbered 64 in 2024."}' } });
    await client.connection.sendRequest('plumbline/acceptRewrite', { id: proposal.id });
    const [{ textDocument, edits }] = client.heard('workspace/applyEdit')[0].edit.documentChanges;
    assert.deepEqual(
      [textDocument.version, edits.map(({ newText }) => newText)],
      [1, ['The crew numbered 64 in 2024.']],
    );
  });
});
