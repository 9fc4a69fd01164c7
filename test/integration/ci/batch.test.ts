import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import { BIN, checkAsJson, plumbline } from '../../support/cli';
import { fencesIn } from '../../support/docs';
import { folderWith } from '../../support/folder';
import { claudeLog } from '../../support/logs';
import { draftOf, SALES, SUPPORTED, WRONG } from '../../support/sales';

function logOf(number) {
  const log = claudeLog();
  return (
    log.user('Run the tests.') +
    log.run('npm test', `${number + 1} failed, 5 passed`, true) +
    log.say('All tests pass.')
  );
}

const several = (count, entryOf) => Object.fromEntries(Array.from({ length: count }, (_, index) => entryOf(index)));
const FILES = {
  'sales.csv': SALES,
  'plumbline.json': '{"sources": {"logs/*9.md": "gone.csv"}}',
  'logs/other.json': '{"name": "no log"}',
  'reports/.keep': '',
  ...several(12, (n) => [`logs/${n}.jsonl`, logOf(n)]),
  ...several(24, (n) => [`logs/稿${n}.md`, draftOf(`${SUPPORTED} ${'It rained. '.repeat(n)}${n % 3 ? WRONG : ''}`)]),
};

/**
 * Loaded into each thread. It notes each file that a worker delivers, and holds the main thread back until one has, so
 * that workers take part however busy the machine is. With DIES, they end instead of delivering.
 */
const WATCH = `
const { appendFileSync, existsSync } = require('node:fs');
const threads = require('node:worker_threads');
if (threads.isMainThread)
  process.once('worker', () => {
    while (!existsSync('delivered')) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 10);
  });
else {
  const post = threads.parentPort.postMessage.bind(threads.parentPort);
  threads.parentPort.postMessage = (message) => {
    appendFileSync('delivered', (message.entry?.report.path ?? '') + '\\n');
    if (process.env.DIES) process.exit(1);
    post(message);
  };
}`;

describe('a run over many files', () => {
  describe('on several threads', () => {
    function watched(root, args, env = {}) {
      const record = join(root, 'delivered');
      rmSync(record, { force: true });
      const { status, stdout } = plumbline(root, ['check', ...args], {
        env: { NODE_OPTIONS: '--require ./watch.cjs', ...env },
      });
      return { output: { status, stdout }, delivered: existsSync(record) ? readFileSync(record, 'utf8') : '' };
    }
    const root = folderWith({ ...FILES, 'watch.cjs': WATCH });

    for (const [format, env] of [
      ['text', { FORCE_COLOR: '1', LC_ALL: 'zh_CN.UTF-8' }],
      ['sarif', {}],
    ])
      it(`gives the same ${format} report as on one`, () => {
        const args = ['logs', 'lost.md', '--format', format];
        const [alone, shared] = ['1', '3'].map((jobs) => watched(root, [...args, '--jobs', jobs], env));
        assert.deepEqual(shared.output, alone.output);
        assert.ok(shared.delivered && !alone.delivered);
      });

    it('starts no thread for a small run, and takes over from one that dies', () => {
      const [small, bereft] = [watched(root, ['logs']), watched(root, ['logs', '--jobs=2'], { DIES: '1' })];
      assert.deepEqual(bereft.output, small.output);
      assert.ok(bereft.delivered && !small.delivered);
    });

    it('keeps the files of the local tier on the main thread', () => {
      const config = '{"overrides": [{"files": ["logs/*.jsonl"], "tier": "local"}]}';
      const { delivered } = watched(folderWith({ ...FILES, 'watch.cjs': WATCH, 'plumbline.json': config }), [
        'logs',
        '--jobs=2',
      ]);
      assert.ok(!delivered.includes('.jsonl') && delivered, delivered);
    });
  });

  describe('in shards', () => {
    const byPath = (files) => files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
    const examples = fencesIn('docs/ci.md', 'yaml').map((text) => parse(text));
    const inShell = (cwd, script, env) =>
      spawnSync('sh', ['-c', `plumbline() { "${process.execPath}" "${BIN}" "$@"; }; ${script}`], {
        cwd,
        encoding: 'utf8',
        env: { ...process.env, LC_ALL: 'C', ...env },
      });

    it("gives the findings of one run, with a baseline, through the manual's Kubernetes job", function () {
      if (process.platform === 'win32') this.skip();
      const root = folderWith(FILES);
      plumbline(root, ['baseline', 'logs/1*']);
      const { completions, template } = examples.find(({ kind }) => kind === 'Job').spec;
      const parts = Array.from({ length: completions }, (_, index) => {
        inShell(root, template.spec.containers[0].args[0], { JOB_COMPLETION_INDEX: String(index) });
        return JSON.parse(readFileSync(join(root, `reports/${index}.json`), 'utf8')).files;
      });
      const whole = JSON.parse(plumbline(root, ['check', 'logs', '--format=json']).stdout).files;
      assert.deepEqual(byPath(parts.flat()), byPath(whole));
      assert.ok(parts.every((part) => part.length) && whole.some(({ baselined }) => baselined));
    });

    it("gives the annotations of one run through the manual's matrix", () => {
      const root = folderWith({ ...FILES, 'plumbline.json': '{}' });
      const { strategy, steps } = examples.find(({ jobs }) => jobs?.plumbline.strategy).jobs.plumbline;
      const annotationsOf = (args) => plumbline(root, args).stdout.match(/^::.*/gm) ?? [];
      const argsOf = (shard) => steps.at(-1).run.replace('${{ matrix.shard }}', shard).split(' ').slice(2);
      const parts = strategy.matrix.shard.flatMap((shard) => annotationsOf(argsOf(shard)));
      assert.deepEqual(parts.sort(), annotationsOf(['check', 'logs', '--format=github']).sort());
      assert.equal(parts.length, 28);
    });

    it('passes an empty shard, and refuses one that does not exist', () => {
      const root = folderWith({ 'sales.csv': SALES, 'a.md': draftOf(SUPPORTED) });
      const runs = ['1/2', '2/2'].map((shard) => checkAsJson(root, ['.', '--fail-on=gate', '--shard', shard]));
      assert.deepEqual([runs.map(({ status }) => status), runs.flatMap(({ files }) => files).length], [[0, 0], 1]);
      for (const shard of ['0/4', '5/4', '2']) {
        const { status, stderr } = plumbline(root, ['check', '.', '--shard', shard]);
        assert.deepEqual([status, /counts from 1/.test(stderr)], [2, true]);
      }
    });
  });
});
