import trained from '../../../../model/meaning.json';
import type { Observation } from '../../rules/rule';
import { sigmoid } from '../arithmetic';

/** Turns a score into the confidence that a text is sound. That is one half at the threshold, and less past it. */
export interface Scale {
  readonly threshold: number;
  /** Negative where a low score is the fault. */
  readonly slope: number;
}

export interface MeaningModel {
  readonly version: number;
  readonly scales: Readonly<Record<'topic' | 'topicInChinese' | 'conflict' | 'answer', Scale>>;
}

export const SCALES = (trained as MeaningModel).scales;

export const confidenceOn = ({ threshold, slope }: Scale, score: number): number =>
  sigmoid(slope * (threshold - score));

/** So many pairs are read at full weight. */
const FEW_PAIRS = 4;

/** The more pairs a text has, the likelier that one looks like a conflict by chance, so its odds are shared out. */
export const confidenceAmong = (pairs: number, conflict: number): number =>
  confidenceOn(SCALES.conflict, conflict - Math.log(Math.max(1, pairs / FEW_PAIRS)));

export const objects = (confidence: number): boolean => confidence < 0.5;

export const byEncoder = (confidence: number): Pick<Observation, 'confidence' | 'heads'> => ({
  confidence,
  heads: { encoder: confidence },
});
