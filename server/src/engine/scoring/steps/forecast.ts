import type { Confidences, Forecast } from '../../../../../shared/src/report';
import trained from '../../../../model/forecast.json';
import { dot, sigmoid } from '../../heads/arithmetic';
import { lowestOf } from './confidences';

/** Logistic regression for whether one of the next two steps is wrong. */
export interface ForecastModel {
  readonly intercept: number;
  /** In the order of `signalsOf`. */
  readonly weights: readonly number[];
  /** How often a wrong step followed within two, in the training rows. */
  readonly baseRate: number;
  /** The chance that a tenth of the training steps pass. */
  readonly warnAbove: number;
}

interface Scored {
  readonly confidences: Confidences;
  readonly smoothed: Confidences;
}

const FORECAST: ForecastModel = trained;
export const HORIZON = 2;

/** A warning of failure in the next two steps, if there is one. */
export function forecastOf(step: Scored, model = FORECAST): Forecast | undefined {
  const confidence = chanceOf(signalsOf(step), model);
  return confidence > model.warnAbove ? { confidence, baseRate: model.baseRate } : undefined;
}

export const chanceOf = (
  signals: readonly number[],
  { intercept, weights }: Pick<ForecastModel, 'intercept' | 'weights'>,
): number => sigmoid(intercept + dot(signals, weights));

/** Each measures doubt, from 0 to 1. A step's place in the text is none of them: it would only tell long texts from short. */
export const signalsOf = ({ confidences, smoothed }: Scored): number[] => [
  1 - lowestOf(confidences),
  1 - lowestOf(smoothed),
  Number(confidences.factuality === null && confidences.coherence === null),
];
