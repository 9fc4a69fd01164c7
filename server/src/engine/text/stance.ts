import * as en from './en/stance';
import { plainOf } from './literals';
import { Phrases } from './phrases';
import { perProse } from './prose';
import { quantitiesOf } from './quantities';
import { termsOf } from './terms';
import * as zh from './zh/stance';

/** Only an `assertion` is a claim. */
export type Stance = 'assertion' | 'question' | 'plan' | 'opinion' | 'hypothetical' | 'request' | 'framing';

const CUES = new Phrases(en.CUES, zh.CUES);
const OPENERS = new Phrases(en.OPENERS, zh.OPENERS);
const QUESTION = /[?？]["”')）]? *$/;
const LEAD_IN = /[:：] *$/;

export const stanceOf = perProse((prose): Stance => {
  const text = plainOf(prose);
  if (QUESTION.test(text)) return 'question';
  const stance = OPENERS.startingAt(text, 0)?.value ?? CUES.find(text)?.value;
  if (stance) return stance;
  if (quantitiesOf(prose).some(({ role }) => role === 'amount')) return 'assertion';
  return LEAD_IN.test(text) || termsOf(prose).length < 2 ? 'framing' : 'assertion';
});
