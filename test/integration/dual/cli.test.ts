import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { appendFileSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readRecords } from '../../../server/src/host/learning/records';
import { DualRecord } from '../../../shared/src/dual';
import { plumblineAsync } from '../../support/cli';
import { contentsUnder, DEPOT, draftWith, reviewer, twoServers } from '../../support/dual';
import { folderWith } from '../../support/folder';

const KEYS = { KEY_A: 'qz7Kd91mXw4Tb2Lp', KEY_B: 'vn3Hs58cRj6Yf0Ge' };

describe('plumbline dual', () => {
  let servers;
  afterEach(() => servers.close());

  async function setUp(a, b, pick = (routes) => routes) {
    servers = await twoServers(a, b);
    const routes = { a: { ...servers.routes.a, apiKeyEnv: 'KEY_A' }, b: { ...servers.routes.b, apiKeyEnv: 'KEY_B' } };
    const root = folderWith({
      'depot.md': DEPOT,
      'draft.md': draftWith(),
      'routes.json': JSON.stringify({ routes: pick(routes) }),
    });
    const env = { ...KEYS, HOME: root, XDG_CACHE_HOME: join(root, 'cache') };
    const dual = (...args) => plumblineAsync(root, ['dual', 'draft.md', '--routes', 'routes.json', ...args], { env });
    return { root, dual };
  }

  it('passes a correct document, twice at once, and archives its snapshot', async () => {
    const { root, dual } = await setUp();
    const [json, text] = await Promise.all([dual('--format', 'json', '--no-cache'), dual('--no-cache')]);
    assert.deepEqual([json.status, text.status], [0, 0]);
    assert.match(text.stderr, /deepseek-chat at localhost:\d+: about \d[^]*llama3.1 at localhost:\d+: about \d/);
    assert.match(text.stdout, /^PASS[^]*Brief: +\.plumbline\/reports\/.*brief\.md\nReport: /);
    const printed = JSON.parse(json.stdout);
    const record = DualRecord.parse(JSON.parse(readFileSync(join(root, printed.files.record), 'utf8')));
    assert.deepEqual(DualRecord.parse(printed), record);
    assert.equal(record.object.sha256, createHash('sha256').update(draftWith()).digest('hex'));
    assert.ok(contentsUnder(join(root, '.plumbline/archive/register')).includes(record.object.sha256));
    assert.match((await plumblineAsync(root, ['archive', 'verify'])).stdout, /whole. Entries: 2. .*: 8/);
  });

  it('exits 1 on a dispute, and takes a ruling only for the text and record that were verified', async () => {
    const { root, dual } = await setUp(reviewer([{ quote: 'in spring' }]));
    const first = await dual();
    assert.equal(first.status, 1);
    assert.match(first.stdout, /3a, line 9: “in spring”. Only deepseek-chat[^]*REVIEW/);
    assert.equal((await dual('--resend')).status, 1);
    const ruled = await dual('--dismiss', '3a', '--note', 'Seen it.', '--format', 'json');
    assert.deepEqual([ruled.status, JSON.parse(ruled.stdout).revision], [0, 3]);

    appendFileSync(join(root, 'draft.md'), 'More.');
    assert.match((await dual('--dismiss', '3a')).stderr, /changed since it was verified/);
    writeFileSync(join(root, 'draft.md'), draftWith());
    assert.equal((await dual('--uphold', '3a')).status, 1);
    const { records } = await readRecords(root);
    assert.deepEqual(
      records.map(({ event, words, faulty }) => [event, words, faulty]),
      [['ruling', 'in spring', true]],
    );
  });

  it('exits 2 with a null verdict when there is one route', async () => {
    const { dual } = await setUp(reviewer(), reviewer(), ({ a }) => ({ a }));
    const { status, stdout, stderr } = await dual('--format', 'json');
    assert.deepEqual([status, JSON.parse(stdout).verdict], [2, null]);
    assert.match(stderr, /needs two routes.*Add another/);
  });

  it('lets no part of a key into a report, a log or the cache, though an endpoint echoes it', async () => {
    const echoing = (request) => reviewer([{ quote: 'in spring', reason: request.headers.authorization }])(request);
    const failing = ({ data, headers }) => (data ? { status: 400, error: headers.authorization.slice(0, 16) } : 'OK');
    const { root, dual } = await setUp(echoing, failing);
    const failed = await dual();
    servers.b.script = echoing;
    const done = await dual('--format', 'json');
    assert.deepEqual([failed.status, done.status], [2, 1]);
    const all = JSON.stringify([failed, done]) + contentsUnder(root);
    for (const key of Object.values(KEYS)) assert.ok(!all.includes(key.slice(0, 5)) && !all.includes(key.slice(-5)));
  });
});
