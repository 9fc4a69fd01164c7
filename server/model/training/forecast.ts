import { basename } from 'node:path';
import { mean, quantile } from 'simple-statistics';
import type { Row } from '../../../shared/src/corpus';
import { chanceOf, forecastOf, signalsOf, type ForecastModel } from '../../src/engine/scoring/steps/forecast';
import { readCorpus } from '../../src/host/corpus/reader';
import { calibrationOf } from '../../src/workflows/statistics/calibration';
import { aurocOf, ratesOf } from '../../src/workflows/statistics/classification';
import { bootstrap, seededRandom } from '../../src/workflows/statistics/intervals';
import { fitLogistic } from './descent';
import { outlooksOf, withPlantedFault, type Outlook } from './outlooks';
import { inJson } from './output';

const [RATE, PENALTY] = [1, 0.0005];
const SILENT_SHARE = 0.9;

/** Fits the step monitor's forecast, and prints how it fares on each of the files in `measured`. */
export async function trainForecast(rows: readonly Row[], seed: number, measured: readonly string[]) {
  const random = seededRandom(seed);
  const model = fit(await outlooksOf(rows.map((row) => withPlantedFault(row, random))));
  for (const file of measured)
    console.log(basename(file), inJson(measure(model, await outlooksOf(await readCorpus(file)))));
  return { forecast: { version: 1, ...model } };
}

function fit(outlooks: readonly Outlook[]): ForecastModel {
  const points = outlooks.map(({ step, faulty }) => ({ values: signalsOf(step), target: Number(faulty) }));
  const fitted = fitLogistic([points], RATE, PENALTY);
  const chances = points.map(({ values }) => chanceOf(values, fitted));
  return { ...fitted, baseRate: mean(points.map(({ target }) => target)), warnAbove: quantile(chances, SILENT_SHARE) };
}

/** `skill` is the share of Brier's score that the forecast saves, against always giving the set's own base rate. */
function measure(model: ForecastModel, outlooks: readonly Outlook[]) {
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
