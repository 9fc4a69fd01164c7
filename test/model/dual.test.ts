import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { plumblineAsync } from '../support/cli';
import { folderWith } from '../support/folder';
import { CONTEXT_TOKENS, llamaServer } from './llama-server';

const SECOND = { file: process.env.PLUMBLINE_SECOND_GGUF ?? null, onHub: 'ibm-granite/granite-4.0-350m' };

// Models this small seldom give a valid review. This holds either way, and prints what they did.
describe("two makers' real models", () => {
  const servers = [];
  before(async () => {
    servers.push(await llamaServer());
    servers.push(await llamaServer(SECOND));
  });
  after(() => servers.forEach((server) => server.close()));

  it('pass the audit and the pre-check, and give a wrong draft no PASS', async () => {
    const limits = { contextTokens: CONTEXT_TOKENS, outputTokens: 250, timeoutSeconds: 900 };
    const routes = Object.fromEntries(servers.map(({ baseUrl, model }) => [model, { baseUrl, model, ...limits }]));
    const root = folderWith({
      'depot.md': 'The depot holds 420 pallets.',
      'draft.md': '---\nsources: [depot.md]\n---\nThe depot holds 950 pallets.',
      'routes.json': JSON.stringify({ routes }),
    });
    const args = ['dual', 'draft.md', '--routes', 'routes.json', '--no-cache'];
    const { status, stdout, stderr } = await plumblineAsync(root, args);
    console.log(stdout + stderr);
    // A verdict, or a reply that came and could not be used: an endpoint that is down fails this test.
    assert.match(stdout + stderr, status === 1 ? /^(?:REVIEW|REJECT):/m : /The reply from .* no verdict/);
    assert.equal(existsSync(join(root, '.plumbline/archive')), status === 1);
    assert.notEqual(status, 0);
  });
});
