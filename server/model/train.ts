import { writeFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { rarityIn, type Head, type LexicalModel } from '../src/engine/heads/lexical/model';
import { readRows } from './training/corpus';
import { examplesOf, vocabularyOf, type Example } from './training/examples';
import { fit } from './training/regression';
import { heldOutScores, summaryOf, thresholdsOf } from './training/thresholds';

const USAGE = 'Usage: npm run train -- [--seed N] [--rows N] [--out FILE] SET.train.jsonl…';
const DIGITS = 3;

/** Trains the lexical head. The same files, seed and engine give the same weights. */
async function train(): Promise<void> {
  const { values, positionals: files } = parseArgs({
    allowPositionals: true,
    options: {
      seed: { type: 'string', default: '1' },
      rows: { type: 'string', default: '1000' },
      out: { type: 'string', default: fileURLToPath(new URL('lexical.json', import.meta.url)) },
    },
  });
  if (!files.length || !(Number(values.rows) >= 1)) throw new Error(USAGE);
  const rows = await readRows(files.toSorted(), values.seed, Number(values.rows));
  const vocabulary = vocabularyOf(rows);
  const examples = await examplesOf(rows, rarityIn(vocabulary));
  const heads = { en: headFor('en', examples), zh: headFor('zh', examples) };
  const model: LexicalModel = { version: 1, heads, vocabulary };
  const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(DIGITS)) : value);
  await writeFile(values.out, `${JSON.stringify(model, rounded, 1)}\n`);
}

function headFor(language: string, all: readonly Example[]): Head {
  const examples = all.filter(({ row }) => row.lang === language);
  if (!examples.some(({ row }) => row.faulty) || examples.every(({ row }) => row.faulty)) {
    throw new Error(`Training needs both faithful and faulty rows in "${language}".`);
  }
  const scored = heldOutScores(examples);
  const thresholds = thresholdsOf(scored);
  console.log(summaryOf(scored, thresholds));
  return { ...fit(examples), thresholds };
}

train().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error);
  process.exitCode = 2;
});
