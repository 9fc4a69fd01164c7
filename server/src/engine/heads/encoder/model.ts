import trained from '../../../../model/encoder.json';
import type { Head } from '../lexical/model';

/** Turns a risk into the log-odds of a fault. The more claims a text has, the less likely each is to be the faulty one. */
export interface Calibration {
  readonly intercept: number;
  readonly slope: number;
  readonly perClaims: number;
}

/** The regression that joins the lexical head's risk with the probe's readings. */
export interface EncoderModel {
  readonly version: 1;
  /** Names the probes whose readings it was trained on. */
  readonly probes: string;
  readonly heads: Readonly<Record<'en' | 'zh', Head & { readonly calibration: Calibration }>>;
}

export const ENCODER_MODEL = trained as EncoderModel;

/** Past this many claims a text counts as no longer, so that a long one does not hide its faults. */
export const MOST_CLAIMS = 12;

export const calibrated = (risk: number, claims: number, { intercept, slope, perClaims }: Calibration): number =>
  intercept + slope * risk - perClaims * Math.log(Math.min(claims, MOST_CLAIMS));
