import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson, plumbline } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { draftOf, eventually, RIGHT, SALES, SUPPORTED, WRONG } from '../../support/sales';
import { connect, stopServers } from '../lsp/client';

const FILE = 'plumbline-baseline.json';
const SUM = 'The total is 12 + 30 = 43.';
const FILES = { 'sales.csv': SALES, 'a.md': draftOf(`${WRONG} ${SUPPORTED}`), 'notes/b.md': SUM };

describe('plumbline baseline', () => {
  afterEach(stopServers);
  const recordedIn = (root) => Object.keys(JSON.parse(readFileSync(join(root, FILE), 'utf8')).files);

  it('makes only new findings fail, and counts the others', () => {
    const root = folderWith(FILES);
    assert.equal(plumbline(root, ['baseline']).stdout, `${FILE}: 2 added, 0 dropped, 2 in all. Commit it.\n`);
    const passed = plumbline(root, ['check', '.', '--fix']);
    assert.deepEqual([passed.status, readFileSync(join(root, 'a.md'), 'utf8')], [0, FILES['a.md']]);
    assert.match(passed.stdout, /^0 errors · 2 in the baseline/);
    assert.match(plumbline(root, ['check', '.', '--no-baseline']).stdout, /^2 errors · 2 files/m);

    writeFileSync(join(root, 'a.md'), draftOf(`${SUM}\n\n${WRONG}`));
    const { status, files } = checkAsJson(join(root, 'notes'), ['../a.md']);
    assert.deepEqual([status, files[0].baselined, files[0].findings.map(({ line }) => line)], [1, 1, [5]]);
  });

  it('keeps the entries of other files, and with --prune adds none', () => {
    const root = folderWith({ ...FILES, 'c.md': SUM });
    plumbline(root, ['baseline']);
    writeFileSync(join(root, 'a.md'), draftOf(`${RIGHT}\n\n${SUM}`));
    rmSync(join(root, 'notes/b.md'));
    assert.match(plumbline(root, ['baseline', 'c.md']).stdout, /no change, 3 in all/);
    assert.match(plumbline(root, ['baseline', '--prune']).stdout, /0 added, 2 dropped, 1 in all/);
    assert.deepEqual(recordedIn(root), ['c.md']);
  });

  it('writes one beside each plumbline.json, and none where there is nothing to record', () => {
    const root = folderWith({ 'a.md': RIGHT, 'team/plumbline.json': '{}', 'team/b.md': SUM });
    plumbline(root, ['baseline']);
    assert.deepEqual([existsSync(join(root, FILE)), recordedIn(join(root, 'team'))], [false, ['b.md']]);
  });

  it('loses nothing to a check that was incomplete, or to a baseline that it cannot read', () => {
    const root = folderWith(FILES);
    plumbline(root, ['baseline']);
    rmSync(join(root, 'sales.csv'));
    const { status, stderr } = plumbline(root, ['baseline']);
    assert.deepEqual([status, recordedIn(root)], [2, ['a.md', 'notes/b.md']]);
    assert.match(stderr, /a\.md was not recorded: .*sales\.csv/);

    const newer = '{"version": 2, "files": {}}';
    writeFileSync(join(root, FILE), newer);
    assert.deepEqual([plumbline(root, ['baseline']).status, readFileSync(join(root, FILE), 'utf8')], [2, newer]);
    assert.match(plumbline(root, ['check', 'notes']).stdout, /plumbline-baseline\.json:1:13 error/);
  });

  it('reaches an editor that is already open, which then agrees with the command line', async () => {
    const client = await connect(FILES);
    await client.open('a.md');
    assert.deepEqual(await client.underlined('a.md'), ['1,480']);
    plumbline(client.root, ['baseline']);
    await eventually(async () => !(await client.pull('a.md')).length);

    await client.replace('a.md', SUPPORTED, `${SUPPORTED}\n\n${WRONG}`);
    const [onCommandLine] = checkAsJson(client.root, ['--stdin-filename', 'a.md'], {
      input: client.textOf('a.md'),
    }).files;
    const lines = (await client.pull('a.md')).map(({ range }) => range.start.line + 1);
    assert.deepEqual([lines, onCommandLine.findings.map(({ line }) => line)], [[7], [7]]);
  });
});
