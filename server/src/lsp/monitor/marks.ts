import type { StepMark, StepsView } from '../../../../shared/src/monitor-protocol';
import { decodedAt } from '../../engine/documents/transcripts/decoded';
import type { Result } from '../../engine/scoring/checker';
import { lowestOf } from '../../engine/scoring/steps/confidences';
import { HORIZON } from '../../engine/scoring/steps/forecast';
import { seriesOf, type Series, type Step } from '../../engine/scoring/steps/steps';
import { groupBy } from '../../engine/text/collections';
import { defineMessages } from '../../engine/text/message';
import { shorten } from '../../engine/text/shorten';
import { slice } from '../../engine/text/span';
import { actions, forecastFigures, weakestOf } from '../../workflows/monitor/interventions';
import type { Context } from '../context';

const say = defineMessages('monitor/mark', {
  atRisk: {
    en: 'Step {step} is at risk: {confidence}, under the threshold of {threshold}.',
    zh: '第 {step} 步有风险：{confidence}，低于阈值 {threshold}。',
  },
  after: { en: 'After step {step}, {forecast}', zh: '第 {step} 步之后，{forecast}' },
});

/** More than a chart is wide. */
const MOST_POINTS = 500;

export function marksIn({ places, tell }: Context, result: Result): StepMark[] {
  const series = seriesOf(result);
  return series.steps.flatMap((step, index) => {
    const mark = markOf(series, index, tell);
    return mark ? { ...mark, range: places.rangeOf(result.snapshot.document, step.span) } : [];
  });
}

/** Where neighbours must share a point, the weakest of them has it. */
export function stepsViewOf({ places, tell }: Context, result: Result): StepsView {
  const series = seriesOf(result);
  const { steps, threshold } = series;
  const { document } = result.snapshot;
  const size = Math.ceil(steps.length / MOST_POINTS);
  const neighbours = groupBy(steps.entries(), ([index]) => Math.floor(index / size)).values();
  const points = [...neighbours].map((group) => {
    const [index, step] = group.reduce((a, b) => (lowestOf(b[1].confidences) < lowestOf(a[1].confidences) ? b : a));
    const { confidences, smoothed, span } = step;
    const mark = markOf(series, index, tell);
    if (!mark) return { confidences, smoothed };
    const decoded = decodedAt(document, span);
    const words = shorten(decoded ? slice(decoded.text, decoded.span) : slice(document.text, span));
    return { confidences, smoothed, mark: { ...mark, words, location: places.locationOf({ file: document, span }) } };
  });
  return { count: steps.length, threshold, points };
}

function markOf(
  { steps, threshold }: Series,
  index: number,
  tell: Context['tell'],
): Omit<StepMark, 'range'> | undefined {
  const [step, number] = [steps[index] as Step, index + 1];
  const { atRisk, level } = step;
  // Once the steps that it speaks of are written, their own scores say more.
  const forecast = index + HORIZON >= steps.length ? step.forecast : undefined;
  if (!atRisk && !forecast) return undefined;
  const notes = [
    ...(atRisk ? [say.atRisk({ step: number, confidence: weakestOf(step), threshold })] : []),
    ...(forecast ? [say.after({ step: number, forecast: actions.forecast(forecastFigures(forecast)) })] : []),
  ];
  return { kind: level === 2 ? 'grave' : atRisk ? 'doubt' : 'forecast', note: notes.map(tell).join(' ') };
}
