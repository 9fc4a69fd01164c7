import assert from 'node:assert/strict';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { checkAsJson } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { connectMcp } from '../../support/mcp';
import { draftOf, RIGHT, SALES, SUPPORTED, WRONG } from '../../support/sales';

describe('plumbline mcp', () => {
  const outside = folderWith({ 'sales.csv': SALES, 'draft.md': draftOf(WRONG) });
  const root = folderWith({ 'data/sales.csv': SALES, 'notes/draft.md': draftOf(WRONG, 'data/sales.csv') });
  let mcp;
  const decisionOf = async (input) => (await mcp.check(input)).structuredContent.decision;
  before(async () => (mcp = await connectMcp(root)));
  after(() => mcp.client.close());

  it('offers the tool that the editor declares', async () => {
    const [declared] = JSON.parse(readFileSync('package.json', 'utf8')).contributes.languageModelTools;
    const [{ description, inputSchema }] = (await mcp.client.listTools()).tools;
    assert.deepEqual(
      [description, inputSchema.properties],
      [declared.modelDescription, declared.inputSchema.properties],
    );
  });

  it('gives the finding with its evidence and fix', async () => {
    const { content } = await mcp.check({ text: WRONG, sources: ['data/*.csv'] });
    const { decision, findings } = JSON.parse(content[0].text);
    assert.equal(decision, 'REWRITE');
    assert.deepEqual([findings[0].fix, findings[0].evidence[0].path], ['1,840', 'data/sales.csv']);
  });

  it('checks a file as the command line does', async () => {
    const { structuredContent } = await mcp.check({ path: 'notes/draft.md' });
    const [report] = checkAsJson(root, ['notes/draft.md']).files;
    for (const key of ['path', 'decision', 'scores', 'findings']) assert.deepEqual(structuredContent[key], report[key]);
  });

  it('keeps calls apart, and passes nothing unchecked', async () => {
    const inputs = [
      { text: RIGHT, evidence: [`${RIGHT} ${SUPPORTED}`] },
      { text: RIGHT, evidence: [WRONG] },
      { text: RIGHT },
      { text: RIGHT, sources: ['data'], prompt: 'Answer in Chinese.' },
      { text: `<!-- plumbline-disable-file -->\n\n${WRONG}`, sources: ['data'] },
    ];
    assert.deepEqual(await Promise.all(inputs.map(decisionOf)), ['PASS', 'REWRITE', 'UNCHECKED', 'REWRITE', 'REWRITE']);
  });

  it('sees a source change', async () => {
    for (const [text, decision] of [
      [SALES, 'PASS'],
      [SALES.replace('1840', '1900'), 'REWRITE'],
    ]) {
      writeFileSync(join(root, 'live.csv'), text);
      assert.equal(await decisionOf({ text: RIGHT, sources: ['live.csv'] }), decision);
    }
  });

  it('reads nothing outside the root', async () => {
    symlinkSync(outside, join(root, 'link'), 'junction');
    const beside = `../${basename(outside)}`;
    for (const input of [
      ...[
        join(outside, 'sales.csv'),
        `${beside}/sales.csv`,
        `${beside}/*.csv`,
        'link/sales.csv',
        'link',
        'l*/*.csv',
      ].map((source) => ({ text: WRONG, sources: [source] })),
      { text: draftOf(WRONG, `${beside}/sales.csv`) },
      { path: `${beside}/draft.md` },
      { path: 'link/draft.md' },
    ]) {
      const answer = await mcp.check(input);
      assert.equal(answer.isError, true, JSON.stringify(input));
      assert.match(answer.content[0].text, /outside the workspace root/);
    }
  });

  it('names what is wrong with a call', async () => {
    for (const [input, reason] of [
      [{}, /either "text" or "path"/],
      [{ text: RIGHT, sources: ['gone.csv'] }, /gone\.csv does not exist/],
      [{ path: 'gone.md' }, /gone\.md does not exist/],
      [{ text: 'a'.repeat(6 * 2 ** 20) }, /limit of 5 MB/],
    ]) {
      const { isError, content } = await mcp.check(input);
      assert.equal(isError, true);
      assert.match(content[0].text, reason);
    }
  });

  it('takes the client’s roots, and keeps to a narrower --root', async () => {
    const [offered, narrow] = await Promise.all([
      connectMcp(root, { roots: [outside] }),
      connectMcp(root, { args: ['--root', 'notes'], roots: [root] }),
    ]);
    try {
      assert.equal((await offered.check({ path: 'draft.md' })).structuredContent.decision, 'REWRITE');
      assert.match((await narrow.check({ path: 'draft.md' })).content[0].text, /outside the workspace root/);
    } finally {
      await Promise.all([offered.client.close(), narrow.client.close()]);
    }
  });
});
