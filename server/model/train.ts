import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { Encoder } from '../src/host/encoder/encoder';
import { modelFolder } from '../src/host/local/installed';
import { readRows, type Row } from './training/corpus';
import { trainEncoder } from './training/encoder-head';
import { trainLexical } from './training/lexical-head';
import { trainMeaning } from './training/meaning';
import { runtimeForTraining, StateCache } from './training/state-cache';

const USAGE =
  'Usage: npm run train -- lexical|encoder|meaning [--seed N] [--rows N] [--out FOLDER] [--cache FOLDER] SET.train.jsonl…';
const DIGITS = 3;

/** Trains one head. The same files, seed and engine give the same weights. */
async function train(): Promise<void> {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string', default: '1' },
      rows: { type: 'string', default: '1000' },
      out: { type: 'string', default: fileURLToPath(new URL('.', import.meta.url)) },
      cache: { type: 'string', default: join(modelFolder(), 'training') },
    },
  });
  const [head = '', ...files] = positionals;
  const trainer = new Map<string, (rows: Row[]) => Promise<object>>([
    ['lexical', trainLexical],
    ['encoder', (rows) => trainEncoder(rows, Number(values.seed), new StateCache(values.cache))],
    ['meaning', async (rows) => trainMeaning(rows, Encoder.open(modelFolder(), await runtimeForTraining(), 1))],
  ]).get(head);
  if (!trainer || !files.length || !(Number(values.rows) >= 1)) throw new Error(USAGE);
  const trained = await trainer(await readRows(files.toSorted(), values.seed, Number(values.rows)));
  const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(DIGITS)) : value);
  for (const [name, weights] of Object.entries(trained))
    await writeFile(
      join(values.out, `${name}.json`),
      `${JSON.stringify(weights, rounded, name === 'probes' ? 0 : 1)}\n`,
    );
}

train().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
});
