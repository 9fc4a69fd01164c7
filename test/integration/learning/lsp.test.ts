import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { readRecords } from '../../../server/src/host/learning/records';
import { connect, stopServers } from '../lsp/client';

const FILES = {
  'plumbline.json': '{ "sources": { "draft.md": "notes.txt" } }',
  'notes.txt':
    'The depot hired 40 drivers in May. The yard sold 120 pallets in June. The dock has 3 cranes. The roof was mended.',
  'draft.md':
    'The depot hired 45 drivers in May.\n\nThe yard sold 150 pallets in June.\n\nThe dock has 8 cranes.\n\nThe roof was mended.\n',
};

describe('decisions in a language client', function () {
  this.timeout(30_000);
  let client;
  const action = async (words, title) => (await client.actions('draft.md', words)).find((one) => title.test(one.title));
  const take = async (words, title) => client.run('draft.md', await action(words, title));
  async function recorded(count) {
    for (let tries = 0; tries < 500; tries++, await setTimeout(20)) {
      const { records } = await readRecords(client.root);
      if (records.length >= count) return records.map(({ event, words, faulty }) => [event, words, faulty]);
    }
  }

  before(async () => {
    client = await connect(FILES);
    await client.open('draft.md');
  });
  after(stopServers);

  it('records a fix that is taken, and not one that was only offered', async () => {
    assert.ok(await action('150', /Change to/));
    await client.replace('draft.md', '150', '175');
    await take('45', /Change to/);
    assert.deepEqual(await recorded(1), [['fix', '45', true]]);
  });

  it('takes away a finding that is called correct or ignored', async () => {
    await take('175', /This is correct/);
    await take('8', /Ignore this finding/);
    assert.deepEqual(await client.underlined('draft.md'), []);
    assert.deepEqual((await recorded(3)).slice(1), [
      ['correct', '175', false],
      ['ignore', '8', null],
    ]);
  });

  it('offers "This is wrong" on text that passed, but lights no bulb for it', async () => {
    const automatic = { range: client.rangeOf('draft.md', 'roof'), context: { diagnostics: [], triggerKind: 2 } };
    assert.deepEqual(await client.ask('codeAction', 'draft.md', automatic), []);
    await take('roof', /This is wrong/);
    assert.deepEqual((await recorded(4)).at(-1), ['wrong', 'roof', true]);
  });

  it('refuses a mark on words that have changed', async () => {
    const offered = await action('mended', /This is wrong/);
    await client.replace('draft.md', 'mended', 'painted');
    await assert.rejects(client.run('draft.md', offered), /has changed/);
  });
});
