import type { PhraseTable } from '../phrases';
import type { Rank } from '../counts/markers';
import { ORDINALS } from './numbers';

/** Things that a writer sets out one by one. Any other plural needs a cue to be taken for the length of a list. */
export const LISTED_THINGS =
  'reasons|steps|points|things|ways|options|stages|phases|parts|factors|goals|aims|objectives|priorities|principles|' +
  'rules|questions|issues|problems|risks|benefits|advantages|drawbacks|disadvantages|downsides|changes|actions|' +
  'recommendations|suggestions|tips|lessons|takeaways|findings|themes|areas|categories|types|kinds|criteria|' +
  'conditions|requirements|components|features|causes|concerns|challenges|approaches|methods|strategies|measures|' +
  'items|tasks|topics|pillars|elements|examples|scenarios|alternatives|choices|caveats|exceptions|assumptions|' +
  'decisions|observations|conclusions|improvements|fixes|mistakes|limitations|considerations|commitments|requests|' +
  'milestones|deliverables|checks|habits|ideas|trends|aspects|layers|tiers|modes|documents|signs|symptoms|gaps|' +
  'differences|highlights|outcomes|reminders|guidelines|proposals|initiatives|prerequisites|constraints|grounds';

export const IRREGULAR_PLURALS = 'people|children|men|women|criteria|staff|phenomena';

/** Before a count: what it counts comes next. */
export const FORWARD_CUES =
  'following|here are|here are the|here are my|here are our|below are|below are the|top|these';
/** After a count, the same. */
export const BELOW_CUES = 'below|as follows|follow|following';
export const EXISTENCE = 'there are|there were|we have|i have|i see|we see|for|has|have|into';
export const BACKWARD_CUES = 'these|all|all of these|those|the above|above';

/** Before a count: it is the setting or the whole, and the list is about something else. */
export const SETTING_CUES =
  'of|of the|of our|of these|from|from the|across|across the|among|among the|after|over|over the|last|past|next|' +
  'first|other|between|between the|per|every|than|each of the|exactly';

/** The list gives only some, or gives something else about them. */
export const PARTIAL_CUES =
  'compared|compare|differ|share|including|include|includes|included|such as|for example|for instance|e.g.|among them|among others|notably|' +
  'especially|of which|of them|of these|some|most|etc|and so on|and more|and others|like|each|both|only|combinations';

/** A clause after the last item, not one more item. */
export const TRAILERS =
  'which|who|whose|where|when|with|but|so|each|all|both|then|because|although|though|while|as|in|at|on|for|from|by|' +
  'to|if|not|plus|respectively|it|they|we|this|that|is|are|was|were|have|has|will|depending|using|making|followed';

export const LIST_OPENERS = 'namely|, namely|, which are|, these being';
export const CONJUNCTIONS = 'and|or|&|as well as';

/** At the start of a sentence or clause. */
export const MARKERS: PhraseTable<Rank> = [
  ...ORDINALS.split(' ', 10).map(
    (word, index) => [`${word}|${word}ly|the ${word}|a ${word}|my ${word}|our ${word}`, index + 1] as const,
  ),
  ['one is|one was', 1],
  ['finally|lastly|last|the last|the final|a final', 'last'],
  ['next|then|also|another|in addition|additionally|moreover|furthermore|besides|the other|there is also', 'more'],
  ['last year|last month|last week|next year|next month|next week|the last time|the first time', null],
];

export const TOTAL_LABELS = 'total|totals|subtotal|sum|overall|average|mean|all';
