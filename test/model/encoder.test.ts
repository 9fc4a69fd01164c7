// The real model, in both runtimes. It is downloaded once, into a folder of the tests' own.
import assert from 'node:assert/strict';
import { cpSync, statSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { dot } from '../../server/src/engine/heads/arithmetic';
import { readPair, vectorOf } from '../../server/src/engine/heads/encoder/readings';
import { BACKBONES } from '../../server/src/host/encoder/backbones';
import { hubAt } from '../../server/src/host/local/hub';
import { LocalModel } from '../../server/src/host/local/local-model';
import { checkAsJson, plumbline, plumblineAsync } from '../support/cli';
import { withOwnUserFolders } from '../support/encoder';
import { folderWith } from '../support/folder';
import { modelServer, tokensIn } from '../support/model-server';
import { draftOf } from '../support/sales';
import { USERS_CACHE } from '../support/user-folders';

const AT = { start: 0, end: 0 };
const SOURCE = 'Thick fog kept the ferry in its harbour all day.';
const [FAITHFUL, DISTORTED] = ['The ferry did not sail, because of fog.', 'The ferry sailed on time in clear weather.'];
const [CHINESE, UNRELATED] = ['大雾使渡轮整天停在港口。', 'She bought a violin for her nephew.'];

async function canReachHub() {
  const [{ repository, revision, files }] = BACKBONES;
  const url = new URL(`${repository}/resolve/${revision}/${files[0].name}`, hubAt());
  const response = await fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(20_000) }).catch(() => undefined);
  return !!response?.ok;
}

describe('the real encoder', function () {
  this.timeout(900_000);
  const env = { XDG_CACHE_HOME: join(dirname(USERS_CACHE), 'plumbline-ci') };
  withOwnUserFolders(env);

  before(async function () {
    if (plumbline('.', ['model', 'status'], { env }).status === 0) return;
    if (!(await canReachHub())) {
      console.log(`${hubAt().host} cannot be reached, so the real encoder is not tested.`);
      this.skip();
    }
    const { status, stderr } = plumbline('.', ['model', 'install'], { env });
    assert.equal(status, 0, stderr);
  });

  function withoutNative() {
    const dist = folderWith({});
    cpSync('dist', dist, { recursive: true, filter: (path) => path === 'dist' || statSync(path).isFile() });
    return dist;
  }

  for (const [runtime, distOf] of Object.entries({
    'this machine’s runtime': () => resolve('dist'),
    WASM: withoutNative,
  })) {
    it(`tells a paraphrase from a distortion, and reads across languages, in ${runtime}`, async () => {
      const model = new LocalModel({ script: join(distOf(), 'encoder-worker.mjs'), cacheFolder: folderWith({}) });
      await model.supply([
        ...[FAITHFUL, DISTORTED].map((claim) => ({ kind: 'pair', premise: SOURCE, hypothesis: claim })),
        ...[SOURCE, CHINESE, UNRELATED].map((text) => ({ kind: 'vector', text })),
      ]);
      model.reset();
      const doubtOf = (claim) => readPair(model, SOURCE, claim, AT).doubt;
      const closenessOf = (text) => dot(vectorOf(model, SOURCE, AT), vectorOf(model, text, AT));
      assert.ok(doubtOf(DISTORTED) > doubtOf(FAITHFUL) + 1);
      assert.ok(closenessOf(CHINESE) > closenessOf(UNRELATED) + 0.3);
    });
  }

  it('checks a draft at the local tier', () => {
    const root = folderWith({ 'notes.md': SOURCE, 'draft.md': draftOf(DISTORTED, 'notes.md') });
    const [{ tier, findings }] = checkAsJson(root, ['draft.md', '--tier', 'local']).files;
    assert.deepEqual([tier, findings.some(({ dimension }) => dimension === 'fcs')], ['local', true]);
  });

  it('marks the distortion in a draft as it is written, and leaves the paraphrase alone', async () => {
    const { baseUrl, close } = await modelServer([
      { tokens: tokensIn(`${FAITHFUL} ${DISTORTED}`) },
      { json: { corrections: [] } },
    ]);
    const root = folderWith({
      'notes.md': SOURCE,
      'ask.md': draftOf('Write a note for passengers.', 'notes.md'),
      'routes.json': JSON.stringify({ routes: { main: { baseUrl, model: 'test-model' } } }),
    });
    const { stdout, stderr } = await plumblineAsync(root, ['draft', 'ask.md', '--routes', 'routes.json']).finally(
      close,
    );
    assert.ok(stdout.startsWith(FAITHFUL), stderr);
    assert.match(stderr, /^Step 2, level [^]*local tier/m);
    assert.doesNotMatch(stderr, /^Step 1,/m);
  });

  function underlinesIn(source, text) {
    const root = folderWith({ 'notes.md': source, 'draft.md': draftOf(text, 'notes.md') });
    const [{ findings, coverage }] = checkAsJson(root, ['draft.md', '--tier', 'local']).files;
    const draft = draftOf(text, 'notes.md');
    return { coverage, words: findings.map(({ start, end }) => draft.slice(start, end)) };
  }

  it('supports a paraphrase, and underlines only what was added to one', () => {
    const minutes = 'The board rejected the merger. The chair will inform the staff on Friday.';
    const faithful = underlinesIn(minutes, 'The merger was turned down by the board.');
    assert.deepEqual(faithful, { coverage: { checked: 1, total: 1 }, words: [] });
    const [added] = underlinesIn(
      minutes,
      'The board rejected the merger after angry shareholders threatened a boycott.',
    ).words;
    assert.ok(added.includes('shareholders') && !added.includes('board'), added);
  });

  it('tells a Chinese retelling from an invention', () => {
    const notice = '图书馆周日闭馆整修。读者可通过自助还书箱归还图书。';
    const retold = '周日图书馆要装修，不开门。要还书的话，用自助还书箱就行。';
    assert.deepEqual(underlinesIn(notice, retold).words, []);
    assert.equal(underlinesIn(notice, `${retold}附近的咖啡店给学生提供免费早餐和停车位。`).words.length, 1);
  });
});
