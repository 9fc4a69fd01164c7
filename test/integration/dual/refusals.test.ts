import assert from 'node:assert/strict';
import { appendFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { BODY, draftWith, reviewer, reviewsAsked } from '../../support/dual';
import { closeServers, setUp } from './run';

const KEYS = { a: 'sk-proj-first0secret', b: 'sk-proj-other0secret' };
const onOneHost = ({ a }) => ({ b: { baseUrl: a.baseUrl.replace('127.0.0.1', 'localhost') } });

async function expectRefusal({ run, root }, pattern) {
  await assert.rejects(run(), pattern);
  assert.ok(!existsSync(join(root, '.plumbline')), 'something was stored');
}

describe('dual verification refuses', () => {
  afterEach(closeServers);

  const beforeAnyRequest = {
    'the same maker': [
      { routes: () => ({ b: { model: 'deepseek-reasoner' } }) },
      /both made by deepseek.*another maker/,
    ],
    'the same maker under a false name, even behind an allowed gateway': [
      { routes: () => ({ b: { model: 'deepseek-r1', maker: 'meta' } }), allowSharedGateway: true },
      /both made by deepseek/,
    ],
    "one route's declared maker in the other's name": [
      { routes: () => ({ a: { model: 'house-7b', maker: 'Meta AI' }, b: { maker: 'acme' } }) },
      /both made by meta/,
    ],
    'an unknown maker': [{ routes: () => ({ b: { model: 'house-7b' } }) }, /not known who made "house-7b".*"maker"/],
    'a shared host, however it is spelled': [
      { routes: onOneHost },
      /Both routes go to localhost:\d+.*allowSharedGateway/,
    ],
    'keys that begin alike': [{ keys: KEYS }, /^(?!.*sk-)(?=.*begin alike.*allowSharedGateway)/],
    'a source that cannot be read': [{ text: draftWith().replace('depot.md', 'gone.md') }, /Mend this first.*gone\.md/],
    'a source that is not fetched': [
      { text: draftWith().replace('depot.md', 'https://example.org/a') },
      /Mend this first/,
    ],
    'a text with no sentence': [{ text: '# Depot\n' }, /no sentence to review/],
    'JSON that is no transcript': [{ text: '{"a": 1}', name: 'a.json' }, /nothing to verify/],
    'a run over the token cap': [{ tokenCap: 100 }, /cap of 100 tokens.*None of the text was sent/],
    'without consent': [{ consent: async () => false }, /cancelled/],
    'without an answer on evidence': [{ text: BODY, askForEvidence: async () => false }, /cancelled/],
  };
  for (const [name, [options, pattern]] of Object.entries(beforeAnyRequest)) {
    it(`${name}, before any request`, async () => {
      const job = await setUp(reviewer(), reviewer(), options);
      await expectRefusal(job, pattern);
      assert.deepEqual([...job.a.requests, ...job.b.requests], []);
    });
  }

  const beforeAnyText = {
    'a missing model': [{ status: 404, error: 'no such model' }, /"b" has no such model.*None of the text was sent/],
    'a refused key': [{ status: 401 }, /refused its key/],
    "a route that answers with the other's maker": [{ text: 'OK', model: 'deepseek-v3' }, /both made by deepseek/],
  };
  for (const [name, [answer, pattern]] of Object.entries(beforeAnyText)) {
    it(`${name}, before any text is sent`, async () => {
      const job = await setUp(reviewer(), [answer]);
      await expectRefusal(job, pattern);
      assert.deepEqual([...reviewsAsked(job.a), ...reviewsAsked(job.b)], []);
    });
  }

  it('a document that changes while the user is asked, before any text is sent', async () => {
    const job = await setUp(reviewer(), reviewer(), { consent: async () => (appendFileSync(job.path, 'More.'), true) });
    await expectRefusal(job, /changed during the run/);
    assert.deepEqual(reviewsAsked(job.a), []);
  });

  for (const name of ['draft.md', 'depot.md']) {
    it(`a verdict once ${name} has changed during the reviews`, async () => {
      const editing = (request) => (request.data && appendFileSync(join(job.root, name), 'More.'), reviewer()(request));
      const job = await setUp(reviewer(), editing);
      await expectRefusal(job, /changed during the run/);
    });
  }

  it('a verdict when one route fails, and pays for the other only once', async () => {
    const slow = reviewer([], { delay: 100 });
    const job = await setUp(slow, ({ data }) => (data ? { status: 400, error: 'overloaded' } : 'OK'));
    await expectRefusal(job, /"b" rejected.*no verdict.*kept/);
    const paid = reviewsAsked(job.a).length;
    job.b.script = reviewer();
    assert.equal((await job.run()).verdict, 'PASS');
    assert.deepEqual([paid, reviewsAsked(job.a).length], [2, 2]);
  });

  it('a pass on a misquoted review, but asks afresh on the next run', async () => {
    const job = await setUp(reviewer(), reviewer([{ quote: 'in spring', evidence: 'words that nobody wrote' }]));
    assert.equal((await job.run()).verdict, 'REVIEW');
    job.b.script = reviewer();
    assert.equal((await job.run()).verdict, 'PASS');
  });

  it('a verdict on a reply that cannot be read', async () => {
    await expectRefusal(await setUp(reviewer(), ['OK']), /not in the form asked for.*no verdict/);
  });

  it('a verdict once cancelled', async () => {
    const stop = new AbortController();
    const hanging = ({ data }) => (data ? (stop.abort(), { hangs: true }) : 'OK');
    await expectRefusal(await setUp(reviewer(), hanging, { signal: stop.signal }), /cancelled/);
  });

  it('no allowed gateway, but says so in both deliverables', async () => {
    const routes = ({ a }) => ({ b: { baseUrl: a.baseUrl } });
    const record = await (await setUp(reviewer(), reviewer(), { routes, keys: KEYS, allowSharedGateway: true })).run();
    assert.deepEqual(record.meta.hetero_audit, { maker: 'different', host: 'same', key: 'same', shared_gateway: true });
    for (const text of [record.brief, record.report]) assert.match(text, /through one gateway/);
  });
});
