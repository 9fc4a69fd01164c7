import { nameOfWeights } from './adapter';
import { ENCODER_MODEL } from './encoder/model';
import { MODEL } from './lexical/model';

/** For each head that takes an adapter, the name of the weights that this version ships. */
export const trainedHeads = (): Record<string, string> => ({
  'lexical-en': nameOfWeights(MODEL.heads.en),
  'lexical-zh': nameOfWeights(MODEL.heads.zh),
  'encoder-en': nameOfWeights(ENCODER_MODEL.heads.en),
  'encoder-zh': nameOfWeights(ENCODER_MODEL.heads.zh),
});
