import * as en from '../en/instructions/scope';
import * as zh from '../zh/instructions/scope';
import { Cue, cuesOf } from './cue';

export const SCOPE = cuesOf(en.SCOPE, zh.SCOPE);
export const BROADER = en.BROADER.map(([narrow, broad], index) => ({
  narrow: new Cue(narrow, zh.BROADER[index]?.[0]),
  broad: new Cue(broad, zh.BROADER[index]?.[1]),
}));
