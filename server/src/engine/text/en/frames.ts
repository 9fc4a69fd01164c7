import type { Modality, Quantifier } from '../frames';
import type { PhraseTable } from '../phrases';

/** Words that open a new clause even without a comma. */
export const CLAUSE_OPENERS = 'but|while|whereas|although|though|because|so that|unless|whilst';

export const NEGATIONS: PhraseTable<true> = [
  ["not|no|never|none|neither|nor|nobody|nothing|no one|no longer|cannot|without|isn't|aren't|wasn't|weren't", true],
  ["don't|doesn't|didn't|hasn't|haven't|hadn't|won't|wouldn't|can't|couldn't|shouldn't|mustn't|needn't", true],
  ['not only|not just|no doubt|no more than|no less than|no fewer than|no later than|not least|whether or not', null],
];

export const MODALS: PhraseTable<Modality> = [
  ['may|might|could|possibly|perhaps|potentially|probably|likely|considering|expected to', 'possible'],
  ['will|definitely|certainly|going to|guaranteed to', 'certain'],
  ['must|shall|has to|have to|required to|mandatory', 'required'],
  ['can|allowed to|permitted to|optional', 'permitted'],
];

export const QUANTIFIERS: PhraseTable<Quantifier> = [
  ['all|every|each|everyone|everybody|always', 'all'],
  ['most|majority|nearly all|almost all|usually', 'most'],
  ['some|several|a few|many|a number of|a subset of|sometimes', 'some'],
  ['at all|in all|after all|the most|at most', null],
];
