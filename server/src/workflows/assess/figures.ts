import { FigureName, type Assessment, type Measured } from '../../../../shared/src/assessment';
import type { Row } from '../../../../shared/src/corpus';
import { groupBy } from '../../engine/text/collections';
import { perObject } from '../../engine/text/prose';
import { calibrationOf } from '../statistics/calibration';
import { aurocOf, ratesOf, ratio, type Forecast } from '../statistics/classification';
import { bootstrap, type Estimate } from '../statistics/intervals';
import type { Judged } from './judgement';
import { marksOf, NO_MARKS, type Marks } from './marks';

/** Every figure of some rows, with its bootstrap interval. */
export function measure(judged: readonly Judged[]): Measured {
  const unit = judged.every(({ row }) => 'files' in row) ? 'fault' : 'row';
  const estimates = bootstrap(
    judged.map(scored),
    (sample) => figuresOf(sample, unit),
    ({ cluster }) => cluster,
  );
  const each = <T>(part: (estimate: Estimate) => T) =>
    Object.fromEntries(FigureName.options.map((name) => [name, part(estimates[name])])) as Record<FigureName, T>;
  return {
    rows: judged.length,
    faulty: judged.filter(({ faulty }) => faulty).length,
    unit,
    figures: each(({ value }) => value),
    intervals: each(({ low, high }) => ({ low, high })),
  };
}

export const estimateOf = ({ figures, intervals }: Measured, name: FigureName): Estimate => ({
  value: figures[name],
  ...intervals[name],
});

const FACETS = {
  set: (row: Row) => row.set,
  task: (row: Row) => ('files' in row ? row.group : row.task),
  lang: (row: Row) => row.lang,
};

/** The same for each set, task and language that is not the whole. */
export function partsOf(judged: readonly Judged[]): Assessment['parts'] {
  return (['set', 'task', 'lang'] as const).flatMap((by) =>
    [...groupBy(judged, ({ row }) => FACETS[by](row) ?? '')]
      .filter(([name, members]) => name && members.length < judged.length)
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .map(([name, members]) => ({ by, name, ...measure(members) })),
  );
}

/** Only where the checker gave a risk: silence is no forecast. */
export const forecastsOf = (judged: readonly Pick<Judged, 'faulty' | 'risk'>[]): Forecast[] =>
  judged.filter((one): one is Forecast => one.risk !== null);

/** All that the figures read of a row, worked out once for its thousand resamples. */
const scored = perObject((judged: Judged) => {
  const { faulty, flagged, risk, cluster, layers } = judged;
  return { faulty, flagged, risk, cluster, hasError: layers.rules && flagged, marks: marksOf(judged) };
});

const harmonic = (a: number | null, b: number | null) =>
  a === null || b === null ? null : (ratio(2 * a * b, a + b) ?? 0);

function figuresOf(sample: readonly ReturnType<typeof scored>[], unit: Measured['unit']) {
  const rates = ratesOf(sample);
  const total = sample.reduce((sum, { marks }) => addTo(sum, marks), { ...NO_MARKS });
  const red = sample.filter(({ hasError }) => hasError);
  const [precision, recall] = [ratio(total.onFaults, total.underlines), ratio(total.found, total.faults)];
  return {
    ...rates,
    ...(unit === 'fault' && { precision, recall, f1: harmonic(precision ?? 0, recall) }),
    // A row with no risk is shown to nobody, and so ranks lowest.
    auroc: aurocOf(sample.map(({ faulty, risk }) => ({ faulty, risk: risk ?? 0 }))),
    errorPrecision: ratio(red.filter(({ faulty }) => faulty).length, red.length),
    spanF1: total.markedLength ? ratio(2 * total.sharedLength, total.markedLength + total.underlinedLength) : null,
    firstStepF1: harmonic(
      ratio(total.firstSteps, total.stepped),
      rates.falseAlarms === null ? null : 1 - rates.falseAlarms,
    ),
    fixed: ratio(total.fixed, total.fixable),
    ...calibrationOf(forecastsOf(sample)),
  };
}

function addTo(sum: Marks, marks: Marks): Marks {
  if (marks !== NO_MARKS) for (const name of Object.keys(sum) as (keyof Marks)[]) sum[name] += marks[name];
  return sum;
}
