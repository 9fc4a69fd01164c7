import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Report } from '../../../shared/src/report';
import { plumblineAsync } from '../../support/cli';
import { folderWith } from '../../support/folder';
import { modelServer, reviewOf } from '../../support/model-server';
import { FERRY, sourced } from '../../support/models';

const WRONG = sourced('The crew numbered 58 in 2024.');
const MEND = ({ data }) => ({ json: { text: data.text.replace('58', '64') } });
const KEY = 'sk-ferry-93jd82hd74hs';

describe('the command line with a model', () => {
  let server;
  afterEach(() => server.close());

  async function setUp(script, files = {}, routesOf = (main) => ({ routes: { main } })) {
    server = await modelServer(script);
    const main = { baseUrl: server.baseUrl, model: 'llama3.1', apiKeyEnv: 'FERRY_KEY' };
    const home = folderWith({ 'routes.json': JSON.stringify(routesOf(main)) });
    const root = folderWith({ ...FERRY, 'draft.md': WRONG, ...files });
    const env = {
      FERRY_KEY: KEY,
      HOME: home,
      XDG_CONFIG_HOME: home,
      XDG_CACHE_HOME: home,
      APPDATA: home,
      LOCALAPPDATA: home,
    };
    const bare = (...args) => plumblineAsync(root, args, { env });
    return {
      bare,
      home,
      run: (...args) => bare(...args, '--routes', join(home, 'routes.json')),
      draft: () => readFileSync(join(root, 'draft.md'), 'utf8'),
    };
  }

  it('prints a rewrite as a diff, and applies it with --write without paying again', async () => {
    const { run, bare, draft } = await setUp(MEND);
    const { status, stdout, stderr } = await run('rewrite', 'draft.md');
    assert.match(
      stdout,
      /draft\.md:5\nThe crew numbered \[-58-\]\{\+64\+\} in 2024\.[^]*Before: 1 error[^]*After: +0 errors/,
    );
    assert.match(stderr, /to llama3\.1 at localhost:\d+: about [\d,]+ tokens[^]*used [\d,]+ tokens in/);
    assert.deepEqual([status, draft()], [0, WRONG]);
    assert.equal((await run('rewrite', 'draft.md', '--write')).status, 0);
    assert.deepEqual([draft(), server.requests.length], [WRONG.replace('58', '64'), 1]);
    const { records } = JSON.parse((await bare('learn', 'records', '--format', 'json')).stdout);
    assert.deepEqual(
      records.map(({ event, accepted }) => [event, accepted]),
      [['rewrite', 'The crew numbered 64 in 2024.']],
    );
  });

  it('leaves the file untouched when the rewrite is blocked or the route fails', async () => {
    const { run, draft } = await setUp([{ json: { text: 'The crew numbered 70 in 2024.' } }]);
    const blocked = await run('rewrite', 'draft.md', '--write');
    assert.match(blocked.stdout, /BLOCK.*70/);
    server.script = [{ status: 400, error: `No such key: ${KEY}` }];
    const failed = await run('rewrite', 'draft.md', '--write');
    assert.doesNotMatch(failed.stdout + failed.stderr, /93jd/);
    assert.deepEqual([blocked.status, failed.status, draft()], [1, 2, WRONG]);
  });

  it('never writes a transcript', async () => {
    const { run } = await setUp(MEND, { 'chat.md': '## User\n\nHow many?\n\n## Assistant\n\nIt is 60 + 4 = 58.\n' });
    assert.match((await run('rewrite', 'chat.md')).stdout, /The corrected text:\nIt is 60 \+ 4 = 64\./);
    assert.match((await run('rewrite', 'chat.md', '--write')).stderr, /never changed/);
  });

  it('reviews, and does not pass a file whose review failed', async () => {
    const { run } = await setUp((request) => reviewOf(request, [{ quote: 'crew' }]), {
      'draft.md': WRONG.replace('58', '64'),
    });
    const check = async (...args) => {
      const { status, stdout } = await run('check', 'draft.md', '--tier', 'review', '--format', 'json', ...args);
      return { status, ...Report.parse(JSON.parse(stdout)).files[0] };
    };
    const found = await check('--fail-on', 'warning');
    assert.deepEqual(
      [found.status, found.tier, found.findings[0].rule, found.review.answered],
      [1, 'review', 'fcs/model-review', 1],
    );
    server.script = [{ status: 401 }];
    const failed = await check('--no-cache');
    assert.deepEqual([failed.status, failed.tier, failed.decision], [2, 'rules', 'UNCHECKED']);
    assert.match(failed.error, /refused its key/);
  });

  it('takes no route from a workspace', async () => {
    const routes = JSON.stringify({ routes: { main: { baseUrl: 'http://127.0.0.1:1', model: 'm' } } });
    const { bare } = await setUp(MEND, { 'routes.json': routes, 'plumbline.json': '{"tier": "review"}' });
    const { status, stdout } = await bare('check', 'draft.md', '--yes');
    assert.equal(status, 2);
    assert.match(stdout, /no route to a model.*routes\.json/);
  });

  it("sends nothing on a workspace's word alone", async () => {
    const { bare, run, home } = await setUp((request) => reviewOf(request), { 'plumbline.json': '{"tier": "review"}' });
    cpSync(join(home, 'routes.json'), join(home, 'plumbline', 'routes.json'));
    const { status, stdout } = await bare('check', 'draft.md');
    assert.match(stdout, /only you can send text/);
    assert.match(stdout, /error fcs\//);
    assert.deepEqual([status, server.requests.length], [2, 0]);
    assert.deepEqual([(await run('check', 'draft.md')).status, server.requests.length], [1, 1]);
  });

  it('says where a key belongs that is written in the routes file', async () => {
    const { run } = await setUp(['OK'], {}, (main) => ({ routes: { main: { ...main, apiKey: KEY } } }));
    assert.match((await run('routes')).stderr, /^(?!.*93jd).*must not hold a key.*apiKeyEnv/);
  });

  it('names a default that is no route', async () => {
    const { run } = await setUp(['OK'], {}, (main) => ({ routes: { main }, default: 'mian' }));
    const { status, stdout } = await run('routes');
    assert.match(stdout, /✓ main.*\n✗ .*no route "mian"/);
    assert.equal(status, 2);
  });

  it('tests each route', async () => {
    const { run } = await setUp(['OK'], {}, (main) => ({
      routes: { main, spare: { ...main, apiKeyEnv: 'UNSET_KEY' } },
    }));
    const { status, stdout } = await run('routes');
    assert.match(stdout, /✓ main: llama3\.1 at localhost:\d+ answers\. Maker: meta\.\n✗ .*"spare".*UNSET_KEY/);
    assert.deepEqual([status, server.requests[0].headers.authorization], [2, `Bearer ${KEY}`]);
    assert.match((await run('rewrite', 'draft.md')).stderr, /several routes/);
  });

  it('refuses a key in the routes file without repeating it', async () => {
    const { run } = await setUp(['OK'], {}, (main) => ({ routes: { main: { ...main, apiKeyEnv: KEY } } }));
    const { stderr } = await run('routes');
    assert.match(stderr, /name of a variable/);
    assert.doesNotMatch(stderr, /93jd/);
  });
});
