import assert from 'node:assert/strict';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join, resolve } from 'node:path';
import { BACKBONES } from '../../../server/src/host/encoder/backbones';
import { hubAt } from '../../../server/src/host/local/hub';
import { install, stateOf, uninstall } from '../../../server/src/host/local/install';
import { modelFolder } from '../../../server/src/host/local/installed';
import { plumbline, plumblineAsync } from '../../support/cli';
import { withOwnUserFolders } from '../../support/encoder';
import { folderWith } from '../../support/folder';
import { connect, stopServers } from '../lsp/client';

const WEIGHTS = 'weights '.repeat(500);
const PATH = '/mirror/maker/tiny/resolve/abc/model.safetensors';

function backbonesOf(weights, bytes = weights.length) {
  const files = [{ name: 'model.safetensors', bytes, sha256: createHash('sha256').update(weights).digest('hex') }];
  return [{ name: 'entailment', repository: 'maker/tiny', revision: 'abc', licence: 'MIT', files }];
}

const backbones = backbonesOf(WEIGHTS);
const run = (options) => install({ backbones, script: resolve('test/support/encoder/converter.ts'), ...options });
const state = () => stateOf(modelFolder(backbones));
const leftOver = () => (existsSync(dirname(modelFolder())) ? readdirSync(dirname(modelFolder())) : []);

describe('installing the model', () => {
  withOwnUserFolders();
  const servers = [];
  afterEach(async () => {
    for (const server of servers.splice(0)) server.close().closeAllConnections();
    await stopServers();
  });

  async function hub(reply = (response) => response.end(WEIGHTS)) {
    const requests = [];
    const server = createServer((request, response) => reply(response, request, requests.push(request)));
    servers.push(server);
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const address = `http://127.0.0.1:${server.address().port}/mirror`;
    return { from: hubAt(address), address, requests };
  }

  it('downloads the pinned revision once, with progress, and mends a damaged file', async () => {
    const { from, requests } = await hub();
    const steps = [];
    await run({ from, onProgress: (...step) => steps.push(step) });
    await run({ from });
    assert.deepEqual([requests.map(({ url }) => url), steps.at(-1)], [[PATH], [4000, 4000, 'converting']]);
    const converted = join(modelFolder(backbones), 'entailment.onnx');
    writeFileSync(converted, 'cut');
    assert.equal(await state(), 'damaged');
    await run({ from });
    assert.deepEqual([readFileSync(converted, 'utf8'), leftOver().length], [WEIGHTS.toUpperCase(), 1]);
    assert.deepEqual([await uninstall(), leftOver(), await uninstall()], [true, [], false]);
  });

  it('goes on from where a download broke off, whether or not the hub takes ranges', async () => {
    const { from, requests } = await hub((response, { headers }, count) => {
      if (count === 3) return response.writeHead(206).end(WEIGHTS.slice(parseInt(headers.range.slice(6))));
      response.writeHead(200, { 'content-length': WEIGHTS.length }).write(WEIGHTS.slice(0, 1000 * count));
      setTimeout(() => response.destroy(), 150);
    });
    await run({ from });
    const ranges = requests.map(({ headers }) => headers.range);
    assert.deepEqual([await state(), ranges], ['installed', [undefined, 'bytes=1000-', 'bytes=2000-']]);
  });

  it('refuses another file, an endless one and an error page, and leaves nothing', async () => {
    const pour = (response) => response.write(WEIGHTS, (error) => error || setTimeout(pour, 1, response));
    for (const [reply, reason] of [
      [(response) => response.end(WEIGHTS.replace('w', 'W')), /not the file .* SHA-256/],
      [pour, /not the file/],
      [(response) => response.writeHead(404).end(), /from 127\.0\.0\.1:\d+ \(HTTP 404\)/],
    ]) {
      await assert.rejects(run({ from: (await hub(reply)).from }), reason);
      assert.deepEqual(leftOver(), []);
    }
  });

  it('leaves nothing when it is cancelled, at either step', async () => {
    const { from } = await hub();
    for (const at of ['fetching', 'converting']) {
      const cancel = new AbortController();
      const onProgress = (_, __, step) => step === at && setImmediate(() => cancel.abort());
      await assert.rejects(run({ from, signal: cancel.signal, onProgress }), { name: 'AbortError' });
      assert.deepEqual(leftOver(), []);
    }
  });

  it('says so when the disk is too small, or fills up', async () => {
    const { from, requests } = await hub((response) => response.end('full'));
    await assert.rejects(run({ from, backbones: backbonesOf('full', 1e18) }), /not enough room/);
    assert.equal(requests.length, 0);
    await assert.rejects(run({ from, backbones: backbonesOf('full') }), /not enough room/);
    assert.deepEqual(leftOver(), []);
  });

  it('ends with one whole model after two installs at once and one that was killed', async () => {
    const { from } = await hub();
    mkdirSync(join(dirname(modelFolder()), `unfinished-${plumbline('.', ['--version']).pid}-x`), { recursive: true });
    await Promise.all([run({ from }), run({ from })]);
    assert.deepEqual([await state(), leftOver().length], ['installed', 1]);
  });

  it('takes the files from a folder, and leaves them there', async () => {
    await assert.rejects(run({ from: folderWith({ 'tiny/model.safetensors': 'other' }) }), /not the file/);
    await assert.rejects(run({ from: folderWith({ 'tiny/README.md': '' }) }), /does not hold .*model\.safetensors/);
    const name = 'models--maker--tiny/snapshots/abc/model.safetensors';
    const from = folderWith({ [name]: WEIGHTS });
    await run({ from });
    assert.deepEqual([await state(), existsSync(join(from, name))], ['installed', true]);
  });

  it('names size, host and licence on the command line, and takes the mirror before HF_ENDPOINT', async () => {
    const [mirror, endpoint] = [await hub(), await hub()];
    const env = { HF_ENDPOINT: endpoint.address };
    const { status, stderr } = await plumblineAsync('.', ['model', 'install'], { env });
    assert.equal(status, 2);
    assert.match(stderr, /Downloading \d+ MB from 127\.0\.0\.1:\d+, under the licence Apache-2\.0[^]*not the file/);
    await plumblineAsync('.', ['model', 'install', '--mirror', mirror.address], { env });
    assert.deepEqual([mirror.requests.length, endpoint.requests.length], [1, 1]);
    assert.ok(mirror.requests[0].url.includes(`${BACKBONES[0].repository}/resolve/${BACKBONES[0].revision}/`));
    const after = plumbline('.', ['model', 'status']);
    assert.deepEqual([after.status, /not installed/.test(after.stdout)], [1, true]);
    assert.throws(() => hubAt('hub.example.com'), /must be an http or https address/);
  });

  it('can be cancelled from the editor', async () => {
    const { address } = await hub((response) => {
      response.write('some');
      void client.connection.sendNotification('$/cancelRequest', { id: 1 });
    });
    const client = await connect({});
    const isDone = await client.connection.sendRequest('plumbline/installModel', { mirror: address });
    assert.deepEqual([isDone, leftOver()], [false, []]);
  });
});
