import * as en from '../en/norms';
import { cuesOf } from '../instructions/cue';
import * as zh from '../zh/norms';

export const NORM = cuesOf(en.NORM, zh.NORM);
export const SAMPLE = cuesOf(en.SAMPLE, zh.SAMPLE);
