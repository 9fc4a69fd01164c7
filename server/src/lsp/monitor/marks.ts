import type { StepMark, StepsView } from '../../../../shared/src/monitor-protocol';
import type { Result } from '../../engine/scoring/checker';
import { lowestOf } from '../../engine/scoring/steps/confidences';
import { seriesOf, type Step } from '../../engine/scoring/steps/steps';
import { groupBy } from '../../engine/text/collections';
import { defineMessages } from '../../engine/text/message';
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
  const { steps, threshold } = seriesOf(result);
  return steps.flatMap((step, index) => {
    const mark = markOf(step, index + 1, threshold, tell);
    return mark ? { ...mark, range: places.rangeOf(result.snapshot.document, step.span) } : [];
  });
}

/** Where neighbours must share a point, the weakest of them has it. */
export function stepsViewOf({ places, tell }: Context, result: Result): StepsView {
  const { steps, threshold } = seriesOf(result);
  const size = Math.ceil(steps.length / MOST_POINTS);
  const neighbours = groupBy(steps.entries(), ([index]) => Math.floor(index / size)).values();
  const points = [...neighbours].map((group) => {
    const [index, step] = group.reduce((a, b) => (lowestOf(b[1].confidences) < lowestOf(a[1].confidences) ? b : a));
    const { confidences, smoothed, span } = step;
    const mark = markOf(step, index + 1, threshold, tell);
    const location = mark && places.locationOf({ file: result.snapshot.document, span });
    return { confidences, smoothed, mark: mark && { ...mark, location } };
  });
  return { count: steps.length, threshold, points };
}

function markOf(
  step: Step,
  number: number,
  threshold: number,
  tell: Context['tell'],
): Omit<StepMark, 'range'> | undefined {
  const { atRisk, forecast, level } = step;
  if (!atRisk && !forecast) return undefined;
  const notes = [
    ...(atRisk ? [say.atRisk({ step: number, confidence: weakestOf(step), threshold })] : []),
    ...(forecast ? [say.after({ step: number, forecast: actions.forecast(forecastFigures(forecast)) })] : []),
  ];
  return { kind: level === 2 ? 'grave' : atRisk ? 'doubt' : 'forecast', note: notes.map(tell).join(' ') };
}
