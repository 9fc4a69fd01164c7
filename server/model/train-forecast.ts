import { writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { quantile } from 'simple-statistics';
import { chanceOf, forecastOf, signalsOf, type ForecastModel } from '../src/engine/scoring/steps/forecast';
import { sum } from '../src/engine/text/collections';
import { readCorpus } from '../src/host/corpus/reader';
import { calibrationOf } from '../src/workflows/statistics/calibration';
import { aurocOf, ratesOf } from '../src/workflows/statistics/classification';
import { bootstrap, seededRandom } from '../src/workflows/statistics/intervals';
import { outlooksOf, withPlantedFault, type Outlook } from './training/outlooks';

const USAGE = 'Usage: npm run train:forecast -- [--out FILE] [--measure SET.jsonl]… SET.train.jsonl…';
const DESCENT = { steps: 2000, rate: 1, penalty: 0.0005 };
const SILENT_SHARE = 0.9;
const DIGITS = 3;

const { values, positionals: files } = parseArgs({
  allowPositionals: true,
  options: { out: { type: 'string' }, measure: { type: 'string', multiple: true, default: [] } },
});
if (!files.length || files.some((file) => !file.endsWith('.train.jsonl'))) throw new Error(USAGE);

const random = seededRandom();
const rows = (await Promise.all(files.toSorted().map(readCorpus))).flat();
const model = fit(await outlooksOf(rows.map((row) => withPlantedFault(row, random))));
const rounded = (_: string, value: unknown) => (typeof value === 'number' ? Number(value.toFixed(DIGITS)) : value);
console.log(JSON.stringify(model, rounded));
if (values.out) await writeFile(values.out, `${JSON.stringify({ version: 1, ...model }, rounded, 1)}\n`);
for (const file of values.measure)
  console.log(basename(file), JSON.stringify(measure(await outlooksOf(await readCorpus(file))), rounded));

function fit(outlooks: readonly Outlook[]): ForecastModel {
  const points = outlooks.map(({ step, faulty }) => ({ signals: signalsOf(step), target: Number(faulty) }));
  const mean = (valueOf: (point: (typeof points)[number], at: number) => number) =>
    sum(points.map(valueOf)) / points.length;
  const baseRate = mean(({ target }) => target);
  let fitted = { intercept: 0, weights: (points[0]?.signals ?? []).map(() => 0) };
  for (let step = 0; step < DESCENT.steps; step++) {
    const errors = points.map(({ signals, target }) => chanceOf(signals, fitted) - target);
    const slopeOf = (signal: number) => mean(({ signals }, at) => (errors[at] ?? 0) * (signals[signal] ?? 0));
    fitted = {
      intercept: fitted.intercept - (DESCENT.rate * sum(errors)) / points.length,
      weights: fitted.weights.map((weight, at) => weight - DESCENT.rate * (slopeOf(at) + DESCENT.penalty * weight)),
    };
  }
  const chances = points.map(({ signals }) => chanceOf(signals, fitted));
  return { ...fitted, baseRate, warnAbove: quantile(chances, SILENT_SHARE) };
}

/** `skill` is the share of Brier's score that the forecast saves, against always giving the set's own base rate. */
function measure(outlooks: readonly Outlook[]) {
  const calls = outlooks.map(({ row, step, faulty }) => ({
    row,
    faulty,
    risk: chanceOf(signalsOf(step), model),
    flagged: forecastOf(step, model) !== undefined,
  }));
  const figuresOf = (sample: readonly (typeof calls)[number][]) => {
    const baseRate = sample.filter(({ faulty }) => faulty).length / sample.length;
    const skill = 1 - (calibrationOf(sample).brier ?? 0) / (baseRate * (1 - baseRate));
    return { baseRate, auroc: aurocOf(sample), skill, cameTrue: ratesOf(sample).precision };
  };
  const warnings = calls.filter(({ flagged }) => flagged).length;
  return { steps: calls.length, warnings, ...bootstrap(calls, figuresOf, ({ row }) => row) };
}
