import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../../support/folder';
import { claudeLog } from '../../support/logs';
import { draftOf, eventually, SALES } from '../../support/sales';
import { connect, stopServers } from '../lsp/client';

const MB = 2 ** 20;
/** Compiled code and bounded caches grow by about 3 MB. A text kept for each file would add 9 MB, and for each edit 90. */
const MOST_GROWTH = 6 * MB;

/** Loaded into the server. When the file `heap` appears, it writes the size of the live heap to `size`. */
const PROBE = `
const fs = require('node:fs');
const at = (name) => require('node:path').join(__dirname, name);
setInterval(() => {
  if (!fs.existsSync(at('heap'))) return;
  fs.rmSync(at('heap'));
  gc();
  fs.writeFileSync(at('size'), String(process.memoryUsage().heapUsed));
}, 20).unref();`;

const sentenceOf = (n) => `Depot ${n} sold ${1000 + n} units in the North. 第${n}号仓库售出 ${2000 + n} 件。`;
/** Code is quick to check, and makes each version of a text that is kept by mistake show. */
const BALLAST = `\`\`\`\n${'ballast '.repeat(12_000)}\n\`\`\``;

describe("the server's memory", function () {
  this.timeout(240_000);
  afterEach(stopServers);

  async function growthOver(files, rounds, round) {
    const probe = folderWith({ 'probe.cjs': PROBE });
    const client = await connect(files, { nodeArgs: ['--expose-gc', '--require', join(probe, 'probe.cjs')] });
    const heapAfter = async (from, to) => {
      for (let n = from; n < to; n++) await round(client, n);
      rmSync(join(probe, 'size'), { force: true });
      writeFileSync(join(probe, 'heap'), '');
      return eventually(() => Number(readFileSync(join(probe, 'size'), 'utf8')));
    };
    const warm = await heapAfter(0, rounds / 5);
    return (await heapAfter(rounds / 5, rounds * 1.2)) - warm;
  }

  it('stays flat over a thousand edits', async () => {
    const files = { 'sales.csv': SALES, 'draft.md': draftOf(`${sentenceOf(0)}\n\n${BALLAST}`) };
    const growth = await growthOver(files, 1000, async (client, n) => {
      await (n ? client.replace('draft.md', sentenceOf(n - 1), sentenceOf(n)) : client.open('draft.md'));
      assert.ok((await client.pull('draft.md')).length);
    });
    assert.ok(growth < MOST_GROWTH, `${(growth / MB).toFixed(1)} MB`);
  });

  it('stays flat over a hundred drafts, logs and prompt files, opened and closed', async () => {
    const sources = Array.from({ length: 120 }, (_, n) => [`${n}.md`, `${sentenceOf(n + 1)}\n\n${BALLAST}`]);
    const growth = await growthOver(Object.fromEntries(sources), 100, async (client, n) => {
      const log = claudeLog();
      const texts = {
        [`draft${n}.md`]: draftOf(`${sentenceOf(n)}\n\n${BALLAST}`, `${n}.md`),
        [`log${n}.jsonl`]:
          log.user('Test.') + log.run('npm test', `${n} failed ${BALLAST}`, true) + log.say(sentenceOf(n)),
        [`part${n}/AGENTS.md`]: `Never edit \`src/${n}.ts\`.\n\n${BALLAST}`,
      };
      for (const [name, text] of Object.entries(texts)) {
        await client.open(name, text);
        await client.pull(name);
        await client.close(name);
      }
    });
    assert.ok(growth < MOST_GROWTH, `${(growth / MB).toFixed(1)} MB`);
  });
});
