import assert from 'node:assert/strict';
import { EditorPieces } from '../../../shared/src/model-protocol';
import { FERRY, sourced } from '../../support/models';
import { connect, stopServers } from './client';

const ROUTE = { name: 'Editor', editorModel: { vendor: 'copilot', id: 'm' }, family: 'gpt-4o', inputTokens: 16_000 };
const SOLD = 'The oldest ferry was sold to a museum.';

describe('the step monitor in the server', () => {
  afterEach(stopServers);

  it("stops the stream of one of the editor's models at a bad step, and sends nothing without consent", async () => {
    const client = await connect({ ...FERRY, 'ask.md': sourced('Write a note on our year.') });
    const { connection } = client;
    const [consents, chats, asked] = [[false, true], [], []];
    connection.onRequest('plumbline/consent', ({ sources }) => (asked.push(sources), consents.shift()));
    connection.onRequest('plumbline/draftPause', ({ corrections }) => (chats.push(corrections), 'stop'));
    connection.onRequest('plumbline/editorChat', async ({ piecesToken }, token) => {
      chats.push(piecesToken ? 'stream' : 'corrections');
      if (!piecesToken) return { text: '{"corrections": []}' };
      const stopped = new Promise((resolve) => token.onCancellationRequested(resolve));
      await connection.sendProgress(EditorPieces, piecesToken, `${SOLD} The crew numbered 58 in 2024. So we `);
      return stopped.then(() => ({ text: '' }));
    });
    await client.open('ask.md');
    const params = { uri: client.uriOf('ask.md'), draft: client.uriOf('ask.draft.md'), route: ROUTE };
    assert.deepEqual([await connection.sendRequest('plumbline/draft', params), chats], [null, []]);
    assert.deepEqual(asked, ['whole']);

    const { interventions } = await connection.sendRequest('plumbline/draft', params);
    assert.deepEqual(chats, ['stream', 'corrections', ['The crew numbered 64 in 2024.']]);
    assert.match(interventions[0][0], /^Step 2, level 2: left out/);
    const head = '---\nprompt: ask.md\nsources:\n  - fleet.csv\n  - notes.md\n---\n\n';
    assert.equal(client.heard('plumbline/draftText').at(-1).text, head + SOLD);
  });
});
