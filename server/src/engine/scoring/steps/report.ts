import type { Confidences, MonitorReport } from '../../../../../shared/src/report';
import { positionAt } from '../../text/lines';
import type { Result } from '../checker';
import { ASPECTS } from './confidences';
import { seriesOf } from './steps';

const DIGITS = 4;

export function monitorReportOf(result: Result): MonitorReport {
  const { profile, threshold, steps } = seriesOf(result);
  return {
    profile,
    threshold,
    steps: steps.map(({ span, confidences, smoothed, atRisk, forecast }) => ({
      start: span.start,
      end: span.end,
      ...positionAt(result.snapshot.document, span.start),
      confidences: roundedAll(confidences),
      smoothed: roundedAll(smoothed),
      atRisk,
      forecast: forecast && { ...forecast, confidence: rounded(forecast.confidence) },
    })),
  };
}

const rounded = (value: number) => Number(value.toFixed(DIGITS));

export const roundedAll = (confidences: Confidences): Confidences =>
  Object.fromEntries(
    ASPECTS.map((aspect) => [aspect, confidences[aspect] && rounded(confidences[aspect])]),
  ) as Confidences;
