// How well the local tier's confidences hold, claim by claim: `npx tsx test/bench/calibration.ts PLOT.svg CORPUS.jsonl…`.
import { writeFileSync } from 'node:fs';
import { basename } from 'node:path';
import { isFaulty } from '../../shared/src/corpus';
import { overlaps } from '../../server/src/engine/text/span';
import { readCorpus } from '../../server/src/host/corpus/reader';
import { RowChecker } from '../../server/src/host/corpus/row-checker';
import { calibrationPlot } from '../../server/src/workflows/assess/report/plots';
import { binsOf, calibrationOf } from '../../server/src/workflows/statistics/calibration';

/** A claim has a label of its own where faults are marked, or where it stands alone. */
async function forecastsOf(rows) {
  const checker = new RowChecker({ tier: 'local' });
  const forecasts = [];
  for (const row of rows) {
    const { layout, result } = await checker.check(row);
    if (!row.spans && result.claims.length !== 1) continue;
    for (const { sentence, observations } of result.claims) {
      const { heads, confidence } = observations.at(-1) ?? {};
      const faulty = row.spans ? layout.marked.some((mark) => overlaps(mark, sentence.span)) : isFaulty(row);
      if (heads) forecasts.push({ risk: 1 - confidence, faulty });
    }
  }
  return forecasts;
}

function report(name, forecasts) {
  const near = forecasts.filter(({ risk }) => risk >= 0.1 && risk < 0.3);
  const supported = (100 * near.filter(({ faulty }) => !faulty).length) / near.length;
  const error = calibrationOf(forecasts).ece.toFixed(3);
  console.log(
    `${name}: ${forecasts.length} claims, error ${error}; of ${near.length} given 0.7 to 0.9, ${supported.toFixed(0)}% hold`,
  );
}

const [plot, ...files] = process.argv.slice(2);
const all = [];
for (const file of files) {
  const forecasts = await forecastsOf(await readCorpus(file));
  report(basename(file), forecasts);
  all.push(...forecasts);
}
report('all', all);
writeFileSync(plot, calibrationPlot(binsOf(all), 'en').markup);
