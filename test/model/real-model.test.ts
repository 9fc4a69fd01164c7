import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { plumblineAsync } from '../support/cli';
import { folderWith } from '../support/folder';
import { FERRY, sourced } from '../support/models';
import { CONTEXT_TOKENS, llamaServer } from './llama-server';

/** A draft, and what any rewrite of it that gets through must and must not say. */
const CASES = [
  ['The crew numbered 58 in 2024.', /crew.*\b64\b/i, /\b58\b/],
  ['The council has approved the night service.', /not approved the night service/, /has approved/],
  ['The fare is 12 + 9 = 23 euros.', /12 \+ 9 = 21/, /23/],
];

// A model this small mostly fails. These tests hold either way, and print what it did.
describe('a real model', () => {
  let server;
  before(async () => (server = await llamaServer()));
  after(() => server?.close());

  async function run(body, ...args) {
    const route = { baseUrl: server.baseUrl, model: server.model, contextTokens: CONTEXT_TOKENS, outputTokens: 300 };
    const root = folderWith({
      ...FERRY,
      'draft.md': sourced(body),
      'routes.json': JSON.stringify({ routes: { route } }),
    });
    const outcome = await plumblineAsync(root, [...args, '--routes', 'routes.json']);
    console.log(outcome.stdout + outcome.stderr);
    return { ...outcome, draft: readFileSync(join(root, 'draft.md'), 'utf8') };
  }

  it('answers the test of its route', async () => {
    assert.equal((await run('', 'routes')).status, 0);
  });

  it("reviews without clearing a rule's error", async () => {
    const { stdout, stderr } = await run(
      CASES[0][0],
      'check',
      'draft.md',
      '--tier',
      'review',
      '--no-cache',
      '--format',
      'json',
    );
    const [{ findings, tier, error }] = JSON.parse(stdout).files;
    assert.ok(findings.some(({ severity }) => severity === 'error'));
    assert.ok(tier === 'review' || error, 'a review that did not run must say so');
    assert.match(stderr, /used [\d,]+ tokens in/);
  });

  for (const [body, right, wrong] of CASES) {
    it(`gets no bad rewrite of "${body}" through`, async () => {
      const { status, draft, stderr } = await run(body, 'rewrite', 'draft.md', '--write', '--no-cache');
      assert.match(stderr, /used [\d,]+ tokens in/);
      if (status !== 0) return assert.equal(draft, sourced(body));
      assert.match(draft, right);
      assert.doesNotMatch(draft, wrong);
    });
  }
});
