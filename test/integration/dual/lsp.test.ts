import assert from 'node:assert/strict';
import {
  DualRulingRequest,
  DualVerifyRequest,
  DualViewRequest,
  EvidenceRequest,
} from '../../../shared/src/dual-protocol';
import { ConsentRequest } from '../../../shared/src/model-protocol';
import { BODY, DEPOT, draftWith, reviewer, twoServers } from '../../support/dual';
import { folderWith } from '../../support/folder';
import { connect, stopServers } from '../lsp/client';

const ROOF = { quote: 'in spring', reason: 'The season is wrong.' };
const SHIFT = { quote: 'night shift', reason: 'It is a day shift.' };

describe('dual verification over LSP', () => {
  const { XDG_CACHE_HOME = '' } = process.env;
  let servers;
  before(() => (process.env.XDG_CACHE_HOME = folderWith({})));
  after(() => (process.env.XDG_CACHE_HOME = XDG_CACHE_HOME));
  afterEach(() => (servers.close(), stopServers()));

  async function opened(text, a, b, locale = 'en') {
    servers = await twoServers(a, b);
    const files = { 'depot.md': DEPOT, 'draft.md': text };
    const client = await connect(files, { locale, initializationOptions: { isExtension: true } });
    client.connection.onRequest(ConsentRequest, () => true);
    await client.open('draft.md');
    const uri = client.uriOf('draft.md');
    const routes = { a: { name: 'a', endpoint: servers.routes.a }, b: { name: 'b', endpoint: servers.routes.b } };
    const ask = (request, params) => client.connection.sendRequest(request, { uri, ...params });
    return {
      client,
      ask,
      verify: (params) => ask(DualVerifyRequest, { routes, allowSharedGateway: false, ...params }),
    };
  }

  it('makes diagnostics that name their reviewers, offer the rewrite, move with the text and follow rulings', async () => {
    const { client, ask, verify } = await opened(draftWith(), reviewer([ROOF, SHIFT]), reviewer([ROOF]));
    assert.equal((await verify()).view.verdict, 'REVIEW');
    const [disputed, agreed] = (await client.pull('draft.md')).map(({ message }) => message);
    assert.match(disputed, /Disputed: llama3.1 does not raise this. deepseek-chat \(P1\): It is a day shift/);
    assert.match(agreed, /Both reviewers agree. deepseek-chat \(P1\).*llama3.1 \(P1\)/);
    assert.ok((await client.actions('draft.md', 'in spring')).some(({ title }) => /Rewrite this sentence/.test(title)));
    // The findings of the first run are none of the rules'.
    assert.deepEqual((await verify()).view.findings, []);

    await client.replace('draft.md', '# Depot', '# The depot');
    assert.equal((await ask(DualViewRequest)).isStale, true);
    await ask(DualRulingRequest, { subject: '2a', decision: 'dismiss' });
    assert.deepEqual(await client.underlined('draft.md'), ['in spring']);
  });

  it('verifies a selection, asks once for evidence, and speaks Chinese', async () => {
    const { client, verify } = await opened(BODY, reviewer(), reviewer(), 'zh-cn');
    let asked = 0;
    client.connection.onRequest(EvidenceRequest, () => ++asked > 0);
    const { view } = await verify({ selection: [client.rangeOf('draft.md', 'night shift')] });
    assert.deepEqual([asked, view.claims.map(({ text }) => text)], [1, ['Its night shift starts at ten.']]);
    assert.match(view.headline + view.limits, /PASS（通过）.*没有证据.*只校核了选区/);
  });

  it('gives no view without a verdict, and offers the gateway setting', async () => {
    const { ask, verify } = await opened(draftWith());
    const on = (model) => ({ name: model, endpoint: { ...servers.routes.a, model } });
    const { remedy, view } = await verify({ routes: { a: on('gpt-4o'), b: on('claude-sonnet') } });
    assert.deepEqual([remedy, view, await ask(DualViewRequest)], [{ kind: 'gateway' }, undefined, null]);
  });
});
