import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson, plumblineAsync } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { article, BRIDGE, LIGHTHOUSE, webServer, wiki } from '../../support/web-server';
import { connect, stopServers } from '../lsp/client';

const DRAFT =
  'The tower of Skarven Lighthouse is 83 metres tall.\n\n青澜大桥全长2630米。\n\nOur bakery sells rye bread on Fridays.\n';

describe('Find Evidence', function () {
  this.timeout(60_000);
  let site;
  beforeEach(async () => (site = await webServer({ '/en/api.php': wiki(LIGHTHOUSE), '/zh/api.php': wiki(BRIDGE) })));
  afterEach(() => (site.close(), stopServers()));

  const workspace = (settings = {}) =>
    folderWith({ 'a.md': DRAFT, 'own.json': JSON.stringify({ ...site.settings, ...settings }) });
  const find = (root, ...args) =>
    plumblineAsync(root, ['find-evidence', 'a.md', '--web-settings', 'own.json', ...args]);

  it('says what it would send, and sends nothing else', async () => {
    const root = workspace();
    const { stderr } = await find(root, '--dry-run');
    assert.match(stderr, new RegExp(`^To ${site.host}: skarven lighthouse tower metres tall$`, 'm'));
    assert.deepEqual(site.requests, []);

    const { stdout } = await find(root, '--line', '1');
    assert.match(stdout, /\[1\] The tower of Skarven Lighthouse is 38 metres tall\./);
    assert.doesNotMatch(stdout, /\] Tower/);
    assert.deepEqual(
      site.requests.map(({ url }) => url.searchParams.get('gsrsearch')),
      ['skarven lighthouse tower metres tall', null],
    );
    assert.deepEqual(
      [existsSync(join(root, 'sources')), readFileSync(join(root, 'plumbline.json'), 'utf8')],
      [false, '{}'],
    );
  });

  it('attaches passages in both languages, which settle their claims and leave the others unchecked', async () => {
    const root = workspace();
    const { status, stdout } = await find(root, '--attach', '--format', 'json');
    const { searches, attached } = JSON.parse(stdout);
    assert.deepEqual(
      [status, searches.map(({ passages }) => passages.length > 0), attached.length],
      [0, [true, true, false], 2],
    );
    assert.ok(site.requests.every(({ url }) => url.pathname.startsWith('/zh') === url.searchParams.has('variant')));
    assert.match(readFileSync(join(root, attached[0]), 'utf8'), /wiki\/Skarven%20Lighthouse fetched \d{4}-/);

    rmSync(join(root, '.plumbline'), { recursive: true });
    const [{ findings, coverage }] = checkAsJson(root, ['a.md', '--tier', 'rules']).files;
    assert.deepEqual(
      [findings.map(({ fix }) => parseInt(fix?.text)), coverage],
      [[38, 2360], { checked: 2, total: 3 }],
    );
  });

  it("reads the pages that the user's SearXNG finds, but not at private addresses, and keeps their text as text", async () => {
    const searxng = await webServer({ '/secret': article('Skarven Lighthouse', 'The tower is 99 metres tall.') });
    const results = [`${searxng.origin}/secret`, `${site.origin}/tower`, 'javascript:void(0)'].map((url) => ({
      url,
      title: 'Skarven Lighthouse',
    }));
    searxng.pages['/search'] = { json: { results } };
    site.pages['/tower'] = article(
      'Skarven Lighthouse',
      'The tower is 38 metres tall [x](command:run) \u001b[31m&lt;b&gt;.',
    );
    const root = workspace({ searxng: searxng.origin });
    const { stdout, stderr } = await find(root, '--line', '1', '--attach');
    assert.ok(stdout.includes('38 metres') && !stdout.includes('\u001b'));
    assert.deepEqual(
      searxng.requests.map(({ url }) => `${url.pathname} ${url.searchParams.get('format')}`),
      ['/search json'],
    );
    assert.match(
      readFileSync(join(root, /Attached (.*)\./.exec(stderr)[1]), 'utf8'),
      /\\\[x\\\]\\\(command:run\) .*\\<b\\>/,
    );

    searxng.pages['/search'] = { status: 403 };
    const refused = await find(root, '--line', '5');
    assert.deepEqual([refused.status, /search\.formats/.test(refused.stdout)], [2, true]);
    searxng.close();
  });

  it('refuses faulty or missing settings rather than fall back to the defaults', async () => {
    const root = workspace({ searxng: 'localhost:8888' });
    const faulty = await find(root, '--dry-run');
    rmSync(join(root, 'own.json'));
    const missing = await find(root, '--dry-run');
    assert.deepEqual([faulty.status, missing.status], [2, 2]);
    assert.match(faulty.stderr + missing.stderr, /"searxng" is not valid[^]*own\.json does not exist/);
  });

  it('works through the language server, as does a fetch of the addresses that the user agreed to', async () => {
    const client = await connect(
      { 'a.md': `${DRAFT}\n- ${site.origin}/gone\n- ${site.origin}/left-out\n` },
      { initializationOptions: { isExtension: true } },
    );
    await client.open('a.md');
    const ask = (name, params) =>
      client.connection.sendRequest(`plumbline/${name}`, {
        uri: client.uriOf('a.md'),
        settings: site.settings,
        ...params,
      });
    const [plan, searches] = [
      await ask('fetchPlan'),
      await ask('searchPlan', { range: client.rangeOf('a.md', 'tower') }),
    ];
    assert.deepEqual([plan.length, searches.length, await client.underlined('a.md'), site.requests], [2, 1, [], []]);

    await ask('fetch', { addresses: [plan[0].address] });
    assert.deepEqual([await client.underlined('a.md'), site.requests.length], [[`${site.origin}/gone`], 1]);
    const [{ passages }] = await ask('search', { searches });
    await ask('attachPassages', { passages: passages.slice(0, 1) });
    assert.match((await client.underlined('a.md'))[0], /^83/);
    await assert.rejects(ask('searchPlan', { settings: { searxng: 'nonsense' } }), /plumbline\.web\.searxng/);
  });
});
