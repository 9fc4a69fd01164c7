import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { plumblineAsync } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { article, redirect, webServer } from '../../support/web-server';

const FERRY = article(
  'Ferry report',
  'The harbour ferry carried 48,200 passengers in 2024.',
  'The night ferry carries freight only.',
);
const UNRELATED = 'The mayor opened a sculpture garden beside the cathedral.';

describe('check --fetch', function () {
  this.timeout(60_000);
  let site, unlisted;
  beforeEach(async () => ([site, unlisted] = [await webServer({ '/ferry': FERRY }), await webServer({ '/': FERRY })]));
  afterEach(() => (site.close(), unlisted.close()));

  const declaring = (path, text) => `---\nsources: [${site.origin}${path}]\n---\n${text}\n`;
  const workspace = (files, settings = {}) =>
    folderWith({ ...files, 'own/web.json': JSON.stringify({ ...site.settings, ...settings }) });
  async function run(root, ...args) {
    const { status, stdout, stderr } = await plumblineAsync(root, [
      'check',
      '--format',
      'json',
      '--tier',
      'rules',
      '--web-settings',
      'own/web.json',
      ...args,
    ]);
    const files = stdout ? JSON.parse(stdout).files : [];
    const found = files.map(({ path, findings }) => {
      const text = readFileSync(join(root, path), 'utf8');
      return findings.map(
        ({ rule, severity, start, end }) => `${rule} ${severity} ${text.slice(start, end).replace(site.origin, '')}`,
      );
    });
    return { status, stderr, files, found, messages: files[0]?.findings.map(({ message }) => message) };
  }

  it('fetches only when told to, and later checks use the dated snapshot offline', async () => {
    const root = workspace({ 'a.md': declaring('/ferry#top', 'The harbour ferry carried 42,800 passengers in 2024.') });
    assert.deepEqual((await run(root, 'a.md')).found, [['input/unfetched info /ferry#top']]);
    assert.deepEqual([site.requests, existsSync(join(root, '.plumbline'))], [[], false]);

    const fetched = await run(root, 'a.md', '--fetch');
    assert.deepEqual([fetched.status, fetched.found], [1, [['fcs/wrong-number error 42,800']]]);
    assert.match(
      fetched.files[0].findings[0].evidence[0].path,
      /^\.plumbline\/snapshots\/.*ferry\.\d{4}-\d\d-\d\d\.html$/,
    );
    assert.deepEqual(
      site.requests.map(({ headers }) => [headers.cookie, headers.referer, headers.authorization].join('')),
      [''],
    );
    site.close();
    assert.deepEqual((await run(root, 'a.md')).files, fetched.files);
  });

  it('keeps earlier versions, and the snapshot of a page that fails or is gone', async () => {
    const root = workspace({ 'a.md': declaring('/ferry', 'The harbour ferry carried 48,200 passengers in 2024.') });
    const after = async (page) => ((site.pages['/ferry'] = page), (await run(root, 'a.md', '--fetch')).found[0]);
    assert.deepEqual(await after(FERRY), []);
    assert.deepEqual(await after({ status: 503 }), ['input/source info /ferry']);
    assert.deepEqual(await after({ status: 404 }), ['input/source warning /ferry']);
    assert.deepEqual(await after(FERRY.replace('48,200', '51,000')), ['fcs/wrong-number error 48,200']);
    assert.equal(readdirSync(join(root, '.plumbline/snapshots/pages')).length, 2);
  });

  it('holds a sentence against the page that it cites, and no other sentence', async () => {
    site.pages['/app'] =
      '<title>Ferries</title><script src="app.js"></script><p>Please turn on scripts to see this page.</p>';
    const lines = [
      'The harbour ferry carried 42,800 passengers in 2024 [1].',
      `The harbour ferry carried 84,200 passengers in 2024 (${site.origin}/ferry).`,
      `The night ferry carries freight only ([report](${site.origin}/ferry)).`,
      `${UNRELATED.slice(0, -1)} [1].`,
      `The [ferry company](${site.origin}/ferry) sponsors a youth orchestra and a chess club.`,
      `The council repainted every bench along the promenade ([news](${site.origin}/app)).`,
      'Volunteers planted tulips around the railway station.',
      `[1]: ${site.origin}/ferry`,
    ];
    const { found, files } = await run(workspace({ 'a.md': lines.join('\n\n') }), 'a.md', '--fetch');
    const ofFacts = files[0].findings.filter(({ dimension }) => dimension === 'fcs');
    assert.deepEqual(
      [...new Set(ofFacts.map(({ line, severity }) => `${line} ${severity}`))],
      ['1 error', '3 error', '7 warning'],
      found.join(),
    );
    assert.deepEqual(files[0].coverage, { checked: 4, total: 7 });
    assert.equal(site.requests.length, 2);
  });

  it('calls only 404 and 410 dead, and keeps to the limits', async () => {
    const unreached = {
      '/401': { status: 401 },
      '/403': { status: 403 },
      '/429': { status: 429 },
      '/500': { status: 500 },
      '/slow': { hangs: true },
      '/loop': redirect('/loop'),
      '/members': redirect('/login?next=members'),
      '/old': redirect('/'),
      '/bomb': { body: gzipSync(Buffer.alloc(21 * 2 ** 20, 'a')), headers: { 'content-encoding': 'gzip' } },
    };
    const alive = { '/moved': redirect('/ferry'), '/photo': { type: 'image/png', hangs: true } };
    Object.assign(site.pages, unreached, alive, { '/410': { status: 410 }, '/': FERRY });
    const paths = ['/404', '/410', ...Object.keys({ ...unreached, ...alive })];
    const root = workspace(
      { 'a.md': paths.map((path) => `- ${site.origin}${path}`).join('\n') },
      { timeoutSeconds: 3 },
    );
    const { status, found, messages, stderr } = await run(root, 'a.md', '--fetch');
    const infos = Object.keys(unreached).map((path) => `fcs/unreached-url info ${path}`);
    assert.deepEqual([status, found], [1, [['fcs/dead-url error /404', 'fcs/dead-url error /410', ...infos]]]);
    assert.match(messages.join('\n'), /within 3 seconds[^]*redirects[^]*login[^]*home page[^]*limit of 20 MB/);
    assert.match(stderr, /2 found, 2 gone, 9 not reached/);
  });

  it('fails on a declared source that is dead, and does not finish on one that is out of reach', async () => {
    site.pages['/busy'] = { status: 429 };
    const root = workspace({ 'a.md': declaring('/gone', UNRELATED), 'b.md': declaring('/busy', UNRELATED) });
    const [dead, busy] = [await run(root, 'a.md', '--fetch'), await run(root, 'b.md', '--fetch')];
    assert.deepEqual([dead.status, dead.found], [1, [['input/source error /gone']]]);
    assert.deepEqual(
      [busy.status, busy.found, busy.files[0].decision],
      [2, [['input/unfetched info /busy']], 'UNCHECKED'],
    );
  });

  it("keeps a document's URLs from private addresses, after a redirect too, whatever the workspace says", async () => {
    const byName = unlisted.origin.replace('127.0.0.1', 'localhost');
    Object.assign(site.pages, { '/a': redirect(unlisted.origin), '/b': redirect(byName) });
    const urls = [unlisted.origin, byName, `${site.origin}/a`, `${site.origin}/b`];
    const planted = JSON.stringify({ privateHosts: [unlisted.host] });
    const root = workspace(
      { 'a.md': urls.map((url) => `- ${url}`).join('\n'), 'web.json': planted },
      { doiResolver: unlisted.origin },
    );
    const { messages } = await run(root, 'a.md', '--fetch');
    assert.deepEqual(
      messages.map((message) => /is a local or private address/.test(message)),
      [true, true, true, true],
    );
    assert.deepEqual(unlisted.requests, []);

    writeFileSync(join(root, 'b.md'), 'The harbour ferry carried 42,800 passengers in 2024.');
    const own = await run(root, 'b.md', '--fetch', '--source', unlisted.origin);
    assert.deepEqual(own.found, [['fcs/wrong-number error 42,800']]);
  });

  it('reads a page in GBK and a table, and asks once for what two drafts share', async () => {
    site.pages['/码头'] = {
      type: 'text/html; charset=GB2312',
      body: iconv.encode(article('码头年报', '2024年渡轮运送乘客48200人次。'), 'gbk'),
    };
    site.pages['/r'] = redirect(Buffer.from('/码头').toString('latin1'));
    site.pages['/crew.csv'] = { type: 'text/plain', body: 'Year,Crew\n2023,61\n2024,64\n' };
    const config = JSON.stringify({ sources: { '*.md': [`${site.origin}/r`, `${site.origin}/crew.csv`] } });
    const root = workspace({
      'plumbline.json': config,
      'a.md': '2024年渡轮运送乘客42800人次。',
      'b.md': 'The crew numbered 58 in 2024.',
    });
    const { found } = await run(root, 'a.md', 'b.md', '--fetch');
    assert.match(found.join('|'), /^fcs\/wrong-number error 42800.*\|fcs\/wrong-number error 58$/);
    assert.equal(site.requests.length, 3);
  });

  it('finds DOIs that do not exist or belong to another title', async () => {
    const cited = { title: 'Sediment transport in <i>tidal</i> harbours', author: [{ family: 'Marchetti' }] };
    for (const name of ['a', 'b', 'c', 'd', 'plain'])
      site.pages[`/api/handles/10.5555/${name}`] = { json: { responseCode: 1 } };
    for (const name of ['a', 'b', 'c', 'd']) site.pages[`/10.5555/${name}`] = { json: cited };
    site.pages['/api/handles/10.5555/none'] = { status: 404, json: { responseCode: 100 } };
    site.pages['/api/handles/10.5555/busy'] = { status: 429 };
    const entries = [
      'Marchetti, L. Sediment transport in\ntidal harbours. doi:10.5555/a',
      'Dahl, K. Fog and delays on short ferry crossings. doi:10.5555/b',
      'Marchetti, L. Fog and delays on short ferry crossings. doi:10.5555/c',
      ...['none', 'busy', 'plain'].map((name) => `Dahl, K. Ice loads on floating piers. doi:10.5555/${name}`),
    ];
    const text = `Silt builds up quickly in winter (doi:10.5555/d).\n\n## References\n\n${entries.map((entry, at) => `[${at + 1}] ${entry}`).join('\n')}`;
    const { found, messages } = await run(workspace({ 'a.md': text }), 'a.md', '--fetch');
    assert.deepEqual(found[0], [
      'fcs/wrong-doi error 10.5555/b',
      'fcs/wrong-doi warning 10.5555/c',
      'fcs/wrong-doi error 10.5555/none',
      'fcs/unreached-url info 10.5555/busy',
    ]);
    assert.match(messages[0], /belongs to “Sediment transport in tidal harbours”, not to “Fog and delays/);
  });

  it('reads nothing outside the snapshots for a record that points there', async () => {
    const root = workspace({
      'a.md': declaring('/ferry', 'The night ferry carries freight only.'),
      'other.html': FERRY,
    });
    await run(root, 'a.md', '--fetch');
    const folder = join(root, '.plumbline/snapshots/web');
    const path = join(folder, readdirSync(folder)[0]);
    for (const text of [readFileSync(path, 'utf8').replace(/pages\/[^"]+/, '../../other.html'), '{']) {
      writeFileSync(path, text);
      assert.deepEqual((await run(root, 'a.md')).found, [['input/unfetched info /ferry']]);
    }
  });
});
