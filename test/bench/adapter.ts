// The gain of a domain adapter on labelled rows: `npx tsx test/bench/adapter.ts CORPUS.jsonl…`.
import { basename } from 'node:path';
import { mean } from 'simple-statistics';
import { Sensitivity, Settings } from '../../shared/src/config';
import { isFaulty, originOf } from '../../shared/src/corpus';
import { groupBy } from '../../server/src/engine/text/collections';
import { readCorpus } from '../../server/src/host/corpus/reader';
import { RowChecker } from '../../server/src/host/corpus/row-checker';
import { exampleOfRow } from '../../server/src/workflows/learning/adapter/examples';
import { adapterLessons } from '../../server/src/workflows/learning/adapter/proposals';
import { scorerOf, trainAdapter } from '../../server/src/workflows/learning/adapter/training';
import { ratesOf } from '../../server/src/workflows/statistics/classification';
import { seededRandom } from '../../server/src/workflows/statistics/intervals';

const LABELS = 200;
const SPLITS = 5;

async function examplesOf(rows, settings) {
  const checker = new RowChecker(settings);
  const examples = [];
  for (const row of rows) {
    const { layout, ...checked } = await checker.check(row);
    examples.push(exampleOfRow({ ...layout, ...checked, faulty: isFaulty(row), cluster: originOf(row) }));
  }
  return examples;
}

/** Adapts on the rows of some documents, and measures on all the others. */
function trial(examples, settings, random) {
  const documents = [...groupBy(examples, ({ cluster }) => cluster).values()].map((rows) => ({
    rows,
    place: random(),
  }));
  const known = documents
    .sort((a, b) => a.place - b.place)
    .flatMap(({ rows }) => rows)
    .slice(0, LABELS);
  const others = examples.filter(({ cluster }) => !known.some((example) => example.cluster === cluster));
  const start = process.cpuUsage();
  const isProposed = adapterLessons(known, settings).proposals.length > 0;
  const seconds = process.cpuUsage(start).user / 1e6;
  const adapter = trainAdapter(known, '');
  const isFlagged = ({ isCaught, risk }) => isCaught || risk > adapter.thresholds[settings.sensitivity];
  const before = ratesOf(others.map(({ faulty, wasFlagged }) => ({ faulty, flagged: wasFlagged })));
  const after = ratesOf(others.map(scorerOf(adapter)).map((one) => ({ faulty: one.faulty, flagged: isFlagged(one) })));
  return { before, after, isProposed, seconds, gain: after.balancedAccuracy - before.balancedAccuracy };
}

const percent = (share) => (100 * share).toFixed(1);

for (const path of process.argv.slice(2)) {
  const rows = await readCorpus(path);
  for (const sensitivity of Sensitivity.options) {
    const settings = Settings.parse({ tier: 'rules', sensitivity });
    const [examples, random] = [await examplesOf(rows, settings), seededRandom()];
    const trials = Array.from({ length: SPLITS }, () => trial(examples, settings, random));
    const change = (rate) =>
      ['before', 'after'].map((side) => percent(mean(trials.map((one) => one[side][rate])))).join(' → ');
    const gains = trials.map(({ gain }) => gain);
    console.log(
      `${basename(path)}, ${sensitivity}: balanced accuracy ${change('balancedAccuracy')}`,
      `(gain ${percent(mean(gains))}, from ${percent(Math.min(...gains))} to ${percent(Math.max(...gains))}),`,
      `false alarms ${change('falseAlarms')}, proposed in ${trials.filter(({ isProposed }) => isProposed).length} of ${SPLITS},`,
      `${mean(trials.map(({ seconds }) => seconds)).toFixed(1)} s of CPU`,
    );
  }
}
