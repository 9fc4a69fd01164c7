import type { Modality } from '../frames';

/** Each negation that can simply be taken out or turned round, and what then stands in its place. */
export const AFFIRMATIVES =
  "not: never: cannot:can can't:can won't:will isn't:is aren't:are wasn't:was weren't:were hasn't:has haven't:have " +
  "hadn't:had doesn't:does don't:do didn't:did wouldn't:would couldn't:could shouldn't:should mustn't:must without:with";

/** The verb that only carries a "not". */
export const DUMMY_VERBS = "do not|does not|did not|don't|doesn't|didn't";

/** Modals that take a bare verb, so that one can stand for another. */
export const BARE_MODALS = 'may|might|could|will|must|shall|should|can';

/** Quantifiers that take a plural, with or without "of", so that one can stand for another. */
export const PLURAL_QUANTIFIERS = 'all|most|some|several|many|a few|few|nearly all|almost all';

export const ADVERB_QUANTIFIERS =
  'always|invariably|usually|mostly|generally|normally|typically|largely|sometimes|occasionally|often|almost always|' +
  'entirely|completely|fully|partly|partially';

/** Words that turn a verb round, so that the doer follows it. */
export const PASSIVE_MARKS = 'by|from';

export const BARE_FORMS: Record<Modality, string> = {
  possible: 'may',
  permitted: 'may',
  advised: 'should',
  required: 'must',
  certain: 'will',
};

export const [NO, NOT, NEVER, CAN, CANNOT] = ['no', 'not', 'never', 'can', 'cannot'];

export const DETERMINERS = 'a|an|the|some|any|this|that|these|those|his|her|its|our|your|their';

export const OWNING_VERBS = 'has|have|had';

/** An irregular form, such as "won", is taken for a past tense. */
export const PAST_ENDING = 'ed';
