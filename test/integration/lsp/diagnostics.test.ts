import assert from 'node:assert/strict';
import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { plumbline } from '../../support/cli';
import { draftOf, eventually, RIGHT, SALES, WRONG } from '../../support/sales';
import { connect, PUSH, stopServers } from './client';

const FILES = { 'sales.csv': SALES, 'draft.md': draftOf(WRONG) };

describe('diagnostics over LSP', () => {
  afterEach(stopServers);

  it('gives pull and push clients the findings of the command line', async () => {
    const text = draftOf(`😀 ${WRONG}\n\nThe total is 12 + 30 = 43.`, 'sales.csv, gone.csv').replaceAll('\n', '\r\n');
    const files = { ...FILES, 'draft.md': text };
    const [puller, listener] = await Promise.all([connect(files), connect(files, { capabilities: PUSH })]);
    await Promise.all([puller.open('draft.md'), listener.open('draft.md')]);
    const { stdout } = plumbline(puller.root, ['check', 'draft.md', '--format=json']);
    const expected = JSON.parse(stdout).files[0].findings.map((f) => [f.rule, f.message, f.line - 1, f.column - 1]);
    const brief = ({ code, message, range: { start } }) => [code, message, start.line, start.character];

    assert.ok(expected.length >= 3);
    assert.deepEqual((await puller.pull('draft.md')).map(brief), expected);
    assert.deepEqual((await eventually(() => listener.published('draft.md')[0])).diagnostics.map(brief), expected);
    assert.deepEqual(puller.published('draft.md'), []);
    assert.equal(listener.capabilities.diagnosticProvider, undefined);
    assert.equal(await puller.stop(), 0);
  });

  it('points to the cell and to the page of the rule', async () => {
    const client = await connect(FILES);
    await client.open('draft.md');
    const [{ relatedInformation, codeDescription }] = await client.pull('draft.md');
    const range = { start: { line: 1, character: 6 }, end: { line: 1, character: 10 } };
    assert.deepEqual(relatedInformation[0].location, { uri: client.uriOf('sales.csv'), range });
    assert.ok(existsSync(fileURLToPath(codeDescription.href)), codeDescription.href);
  });

  it('publishes nothing stale during a burst of edits, and clears a closed file', async () => {
    const client = await connect(FILES, { capabilities: PUSH });
    await client.open('draft.md');
    for (let edit = 0; edit < 21; edit++)
      void client.replace('draft.md', ...(edit % 2 ? [RIGHT, WRONG] : [WRONG, RIGHT]));
    await eventually(() => client.published('draft.md').at(-1)?.version === 22);
    for (const { version, diagnostics } of client.published('draft.md')) assert.equal(diagnostics.length, version % 2);

    await client.replace('draft.md', RIGHT, WRONG);
    await eventually(() => client.published('draft.md').at(-1).diagnostics.length === 1);
    await client.close('draft.md');
    await eventually(() => client.published('draft.md').at(-1).diagnostics.length === 0);
  });

  it('checks again when a source is edited, closed unsaved, or changed on disk', async () => {
    const client = await connect(FILES);
    await client.open('draft.md');
    assert.deepEqual(await client.underlined('draft.md'), ['1,480']);
    await client.open('sales.csv');
    await client.replace('sales.csv', '1840', '1480');
    await eventually(() => client.heard('workspace/diagnostic/refresh').length);
    assert.deepEqual(await client.underlined('draft.md'), []);
    await client.close('sales.csv');
    assert.deepEqual(await client.underlined('draft.md'), ['1,480']);

    writeFileSync(join(client.root, 'sales.csv'), SALES.replace('1840', '1480'));
    await eventually(async () => (await client.pull('draft.md')).length === 0);
  });

  it('shows the problems of plumbline.json in that file', async () => {
    const config = '{\n  "failOn": "never",\n  "sources": { "draft.md": ["gone.csv"] }\n}';
    const client = await connect({ ...FILES, 'plumbline.json': config }, { capabilities: PUSH });
    await client.open('draft.md');
    const lines = () =>
      client
        .published('plumbline.json')
        .at(-1)
        ?.diagnostics.map(({ range }) => range.start.line);
    await eventually(() => lines()?.join() === '1,2');
    await client.open('plumbline.json');
    await client.replace('plumbline.json', config, '{}');
    await eventually(() => lines().length === 0);
  });

  it('checks conversations and untitled buffers, and leaves other JSON and CSV alone', async () => {
    const sum = 'The total is 12 + 30 = 43.';
    const messages = [
      { role: 'user', content: 'Add 12 and 30.' },
      { role: 'assistant', content: sum },
    ];
    const client = await connect({ 'chat.json': JSON.stringify({ messages }), 'a.json': `["${sum}"]`, 'a.csv': sum });
    for (const name of ['chat.json', 'a.json', 'a.csv']) await client.open(name);
    await client.open('untitled:Untitled-1', sum);
    const names = ['chat.json', 'untitled:Untitled-1', 'a.json', 'a.csv'];
    assert.deepEqual(await Promise.all(names.map(client.underlined)), [['43'], ['43'], [], []]);
  });

  it('says so when a file is too large to check', async () => {
    const client = await connect({});
    await client.open('big.md', 'word '.repeat(1_200_000));
    const [{ severity, message }] = await client.pull('big.md');
    assert.equal(severity, 1);
    assert.match(message, /5 MB/);
  });

  it("speaks the client's language", async () => {
    const client = await connect(FILES, { locale: 'zh-cn' });
    await client.open('draft.md');
    assert.match((await client.pull('draft.md'))[0].message, /来源/);
  });
});
