import type { Sign } from '../formulas/tokens';
import type { PhraseTable } from '../phrases';

/** Words that stand for a sign when a number follows. */
export const SIGN_WORDS: PhraseTable<Sign> = [
  ['plus|added to', '+'],
  ['minus', '-'],
  ['times|multiplied by', '*'],
  ['divided by', '/'],
  ['equals|is equal to|equal|equal to|which equals|which is equal to', '='],
  ['is about|is approximately|is roughly|equals about|equals approximately|approximately equals', '≈'],
  ['is|gives|gives us|makes|comes to|yields|leaves|which is|which gives|which comes to|to get|to give', 'is'],
];

/** These end the label of a number: in "5 apples and" the label is "apples". */
export const CLAUSE_WORDS =
  'and|or|but|so|then|thus|hence|therefore|because|since|if|when|while|where|which|as|is|are|was|were|be|has|have|' +
  'had|will|would|we|he|she|they|it|i|you|means|gives|with';

/** Words that do something to the number beside them, so that a formula next to one may not be all there is. */
export const FUNCTION_WORDS =
  'half|twice|double|triple|thrice|third|thirds|quarter|quarters|fourth|fifth|squared|cubed|root|sqrt|power|factorial|' +
  'choose|log|ln|exp|sin|cos|tan|cot|gcd|lcm|min of|max|floor|ceil|abs|negative|plus|minus|times|divided|multiplied|' +
  'than|over|by|remainder|r|percent of|reciprocal|one|two|three|four|five|six|seven|eight|nine|ten';

/** These call something wrong, in their own sentence or the one beside it. */
export const REJECTIONS =
  'wrong|wrongly|incorrect|incorrectly|false|falsely|mistake|mistakes|mistaken|mistakenly|erroneous|erroneously|' +
  'typo|typing error|an error|misprint|misquoted|corrected|correction|absurd|impossible|contradiction|contradicts|' +
  "not true|untrue|not right|isn't right|not quite|not correct|not possible|not valid|invalid|not the case|not hold|" +
  "doesn't hold|not satisfy|not satisfied|doesn't work|not work|not a solution|extraneous|no solution|" +
  'misconception|myth|mod|modulo|pmod|✗|❌';

/** The sentence does not assert its own formulas, or does not count in the usual way. */
export const DISCLAIMERS =
  'wrote|you said|you put|claimed|whether|check if|see if|fails|pretend|modulus|bmod|equiv|binary|octal|' +
  'hexadecimal|in base|xor|overflow|overflows|floating point|floating-point|synergy';

/** The formula takes up the last result. */
export const SUBSTITUTIONS =
  'substitute|substituting|plug|plugging|using this|using that|this value|that value|this result';

/** The equation comes from the one before it. */
export const DERIVATIONS =
  'solve|solving|cross-multiplying|cross multiplying|cross-multiply|isolate|' +
  'isolating|dividing|subtracting|multiplying|adding|calculating|we get|we find|gives|giving|so|therefore|thus|hence';

/** The equation is the one before it, in another form. */
export const REARRANGEMENTS =
  'simplify|simplifying|simplifies|simplified|like terms|both sides|each side|rearranging|rearrange|expanding|expand|' +
  'distributing|distribute';

/** Letters may mean something new after these. */
export const FRESH_STARTS =
  'let|we set|setting|suppose|assume|assuming|if|when|case|try|trying|example|problem|exercise|question|another|similarly|or|' +
  'instead|next|now|for the|second|other|check|verify';

export const ANSWER_LEADS = 'answer is|answer:|answer is:|final answer =|final result is|final result:|\\boxed{';

/** Numbers that a word brings with it, and that a calculation may use without being given them. */
export const IMPLIED_NUMBERS: PhraseTable<readonly number[]> = [
  ['week|weeks|weekly|weekday|weekdays|fortnight|daily|every day', [7, 5, 14, 52, 4]],
  ['month|months|monthly', [12, 30, 31, 28, 4]],
  ['year|years|yearly|annual|annually', [12, 52, 365, 366, 4]],
  ['day|days', [24, 7]],
  ['hour|hours|hourly|minute|minutes|second|seconds|mph', [60, 24, 3600, 30, 15]],
  ['dozen|dozens', [12, 6]],
  ['quarter|quarters|quarterly|fourth|fourths|quadruple|quadrupled|quadruples', [4, 25, 0.25, 3]],
  ['third|thirds|thrice|triple|tripled|triples|triplets|triangle|tricycle|tricycles', [3]],
  ['fifth|fifths|nickel|nickels|pentagon', [5, 0.05]],
  ['tenth|dime|dimes|penny|pennies', [0.1, 0.01]],
  ['sixth|hexagon|cube|insect|insects|ant|ants|die|dice', [6]],
  ['seventh', [7]],
  ['eighth|octagon|spider|spiders|octopus|byte|bytes', [8]],
  ['ninth', [9]],
  ['square|rectangle|leg|legs|wheel|wheels|tire|tires|paw|paws|car|cars|season|seasons', [4, 6, 8]],
  ['foot|feet|inch|inches|yard|yards|mile|miles', [12, 3, 36, 5280, 1760]],
  ['pound|pounds|ounce|ounces|ton|tons|gallon|gallons|quart|quarts|pint|pints|cup|cups', [16, 2000, 4, 8, 128]],
  ['degree|degrees|angle|angles|circle', [90, 180, 360, 3.14]],
  ['alphabet', [26]],
  ['deck|cards', [52, 13, 4]],
];
