import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { setTimeout as wait } from 'node:timers/promises';
import { Archive } from '../../../server/src/host/store/archive';
import { Store } from '../../../server/src/host/store/store';
import { plumbline } from '../../support/cli';
import { contentsUnder } from '../../support/dual';
import { folderWith } from '../../support/folder';

async function archived() {
  const root = folderWith({});
  const store = new Store(root);
  const about = { run: 'r1', revision: 1, document: 'a.md', verdict: 'PASS' };
  await new Archive(store).add(about, { 'snapshot.md': 'Text.', 'brief.md': 'Brief.' });
  const [brief, snapshot, entry] = (await store.list('archive')).map((name) => join(store.folder, 'archive', name));
  return { root, store, brief, snapshot, entry };
}

describe('the store', () => {
  it('refuses a path outside its zone, also through a link', async () => {
    const [root, outside] = [folderWith({}), folderWith({})];
    const store = new Store(root);
    for (const name of ['../archive/a.md', '../../a.md', join(outside, 'a.md'), '.'])
      await assert.rejects(store.write('reports', name, 'Text.'), /outside \.plumbline\/reports/);
    assert.ok(!existsSync(store.folder));
    mkdirSync(store.folder);
    symlinkSync(outside, join(store.folder, 'reports'));
    await assert.rejects(store.write('reports', 'a.md', 'Text.'), /outside/);
    assert.deepEqual(readdirSync(outside), ['plumbline.json']);
  });

  it('keeps itself out of git', async () => {
    const { root } = await archived();
    const git = (...args) => execFileSync('git', args, { cwd: root, encoding: 'utf8' });
    git('init', '--quiet');
    assert.equal(git('status', '--porcelain'), '?? plumbline.json\n');
  });

  it('keeps the register whole when writers run at once and are killed', async () => {
    const root = folderWith({});
    const from = (name) => JSON.stringify(resolve(`server/src/host/store/${name}.ts`));
    const script = `const archive = new (require(${from('archive')}).Archive)(new (require(${from('store')}).Store)(process.argv[1]));
      (async () => { for (let run = 0; ; run++) {
        await archive.add({ run: process.pid + '-' + run, revision: 1, document: 'a.md', verdict: 'PASS' }, { 'a.md': 'x'.repeat(1e6) });
        console.log(run);
      } })();`;
    const finished = await Promise.all(
      [7, 19].map(async (delay) => {
        const writer = spawn(process.execPath, ['--import=tsx', '-e', script, root], {
          stdio: ['ignore', 'pipe', 'inherit'],
        });
        let said = '';
        await once(
          writer.stdout.on('data', (lines) => (said += lines)),
          'data',
        );
        await wait(delay);
        writer.kill('SIGKILL');
        await once(writer, 'close');
        return said.trim().split('\n').length;
      }),
    );
    const { damage, entries } = await new Archive(new Store(root)).verify();
    assert.deepEqual(damage, []);
    assert.ok(entries >= finished[0] + finished[1]);
  });
});

describe('plumbline archive verify', () => {
  const harms = [
    [/altered: .*snapshot\.md/, ({ snapshot }) => writeFileSync(snapshot, 'Texts.')],
    [/missing: .*brief\.md/, ({ brief }) => rmSync(brief)],
    [/not in the register: .*snapshot\.md/, ({ entry }) => rmSync(entry)],
    [/unreadable: .*register/, ({ entry }) => writeFileSync(entry, '{')],
  ];

  it('passes a whole archive, from any folder of the workspace', async () => {
    const { root, store } = await archived();
    const { status, stdout } = plumbline(store.folder, ['archive', 'verify']);
    assert.deepEqual([status, stdout], [0, plumbline(root, ['archive', 'verify']).stdout]);
    assert.match(stdout, /whole. Entries: 1. .*: 2/);
  });

  for (const [pattern, harm] of harms) {
    it(`finds ${pattern.source.split(':')[0]}`, async () => {
      const files = await archived();
      harm(files);
      const { status, stdout } = plumbline(files.root, ['archive', 'verify']);
      assert.equal(status, 1);
      assert.match(stdout, pattern);
    });
  }
});

describe('plumbline clean', () => {
  it('moves files to the trash, spares the archive unless it is named, and never purges', async () => {
    const { root, store } = await archived();
    for (const text of ['First.', 'Second.']) {
      await store.write('reports', 'r1/brief.md', text);
      assert.match(plumbline(root, ['clean', '--dry-run']).stdout, /Would move reports/);
      assert.match(plumbline(root, ['clean']).stdout, /Moved reports[^]*Nothing was deleted/);
    }
    assert.deepEqual([(await store.list('reports')).length, (await store.list('archive')).length], [0, 3]);
    assert.equal(plumbline(root, ['clean', 'trash']).status, 2);
    plumbline(root, ['clean', 'archive']);
    const trash = contentsUnder(join(store.folder, 'trash'));
    for (const text of ['First.', 'Second.', 'Brief.']) assert.ok(trash.includes(text), text);
  });
});
