import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Encoder } from '../src/host/encoder/encoder';
import { modelFolder } from '../src/host/local/installed';
import { readRows, readSets } from './training/corpus';
import { trainEncoder } from './training/encoder-head';
import { trainForecast } from './training/forecast';
import { trainLexical } from './training/lexical-head';
import { trainMeaning } from './training/meaning';
import { inJson } from './training/output';
import { runtimeForTraining, StateCache } from './training/state-cache';

const USAGE =
  'Usage: npm run train -- lexical|encoder|meaning|forecast [--seed N] [--rows N] [--out FOLDER] [--cache FOLDER] [--measure SET.jsonl]… SET.train.jsonl…';

/** Trains one head. The same files, seed and engine give the same weights. */
async function train(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string', default: '1' },
      rows: { type: 'string', default: '1000' },
      out: { type: 'string', default: fileURLToPath(new URL('.', import.meta.url)) },
      cache: { type: 'string', default: join(modelFolder(), 'training') },
      measure: { type: 'string', multiple: true, default: [] },
    },
  });
  const [head = '', ...files] = positionals;
  const seed = Number(values.seed);
  const drafts = () => readRows(files, values.seed, Number(values.rows));
  const trainer = new Map<string, () => Promise<Record<string, object>>>([
    ['lexical', async () => trainLexical(await drafts())],
    ['encoder', async () => trainEncoder(await drafts(), seed, new StateCache(values.cache))],
    ['meaning', async () => trainMeaning(await drafts(), Encoder.open(modelFolder(), await runtimeForTraining(), 1))],
    ['forecast', async () => trainForecast((await readSets(files)).flat(), seed, values.measure)],
  ]).get(head);
  if (!trainer || !files.length || !(Number(values.rows) >= 1)) throw new Error(USAGE);
  for (const [name, weights] of Object.entries(await trainer()))
    await writeFile(join(values.out, `${name}.json`), `${inJson(weights, name === 'probes' ? 0 : 1)}\n`);
}

train().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
});
