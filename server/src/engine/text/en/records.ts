import type { PhraseTable } from '../phrases';
import type { Reach } from '../records/readings';

/** What follows one of these is about another time or another party. */
export const TURNS =
  'but|while|whereas|although|though|however|followed by|before|after|then|otherwise|despite|compared|than|unlike|except|until';

/** Says that two figures are the ends of all that was measured. */
export const RANGES =
  'range|ranges|ranged|ranging|vary|varies|varied|varying|fluctuate|fluctuates|fluctuated|fluctuating|between|swing|swings|swung';
export const RANGE_LINKS = 'to|and|-|–|—|~';

/** Before a figure, these make it an end of the series. */
export const REACHES: PhraseTable<Reach> = [
  ['high of|maximum of|peak of|as high as|up to|peak at|peaks at|peaked at|peaking at|maximum was|highest was', 'most'],
  ['low of|minimum of|as low as|bottomed at|bottoming at|bottoms at|minimum was|lowest was', 'least'],
];

/** The figures near these are usual ones, or those of a part of the time, and so need not be the ends. */
export const PARTLY =
  'generally|mostly|mainly|largely|usually|typically|often|average|averages|averaged|averaging|mean|median|hover|hovers|' +
  'hovered|hovering|daily|most';
export const MEANS = 'average|averages|averaged|averaging|mean';
/** These speak of each day's own end. */
export const DAILY_ENDS: PhraseTable<Reach> = [
  ['highs|peaks|maximums|maxima', 'most'],
  ['lows|troughs|minimums|minima', 'least'],
];
export const DAY_PARTS =
  'morning|mornings|noon|midday|afternoon|afternoons|evening|evenings|night|nights|nighttime|overnight|midnight|daytime|' +
  'during the day|early|late|later';

/** Time that is named by no day. */
export const OTHER_TIMES =
  'week|weekend|midweek|period|days|rest|remainder|overall|next day|following day|day before|previous day';

/** The days that the sentence before has named. */
export const THOSE_DAYS =
  'this period|that period|this time|that time|these days|those days|both days|that day|the day';

/** Before a day, these say that what was just told happens on it. */
export const ON_DAY = 'on|for|during|throughout|through|from|between|by|early|late';
/** Before a day, these leave the days on one side of it open. */
export const OPEN_DAY = 'by|from|until|till|since|after|before|towards|toward|into|to|through|starting|beginning|than';
export const DAY_RUNS = 'to|through|until|till|into|-|–';
export const DAY_LISTS = ',|and|or|on|again|both|also|as well as';

/** What makes a name of a state its adjective or its event: "foggy", "snowfall". */
export const STATE_ENDINGS = 'y|i|fall';
/** "Clearing" tells of a change, and not of the state. */
export const CHANGE_ENDINGS = 'ing|ed|er| up';

/** The names of columns, by what they hold. */
export const KIND_COLUMNS = 'type|kind|category|detail|subtype|event|action|activity|outcome';
export const CLOCK_COLUMNS = 'time|minute|min|elapsed|clock|timestamp';
export const START_COLUMNS = 'start|starts|begin|begins|opens|departs|departure';
export const REMARK_COLUMNS = 'comment|comments|note|notes|remark|remarks|description|reason|status';
export const CODE_COLUMNS = 'id|uuid|code|icon|timestamp';
export const SCORE_COLUMNS = 'score|scores|goals|points|runs|sets|votes|result';
export const NAME_COLUMNS = 'name|key|label|property|attribute|feature|field|item';
export const VALUE_COLUMNS = 'value';

/** Before a time, these make it the end of something. */
export const END_LEADS =
  'until|till|ends at|ended at|ending at|finishes at|finished at|finishing at|closes at|closed at|arrives at';

/** Between an event and who had it, or between a count and whose it is. */
export const AGENT_LINKS = 'by|from|through|for|to|via|courtesy of';
export const MEMBER_LINKS = 'for|of|from';
/** After a name in a list, these show that it opens no clause of its own. */
export const LIST_GOES_ON = ',|.|;|(|and|in|at|on|for|of|from|during|before|after|respectively';

export const TOTALS = 'total|in all|altogether|combined';
/** A count near these is of some of the records. */
export const SOME_RECORDS =
  'half|quarter|period|more|further|additional|another|other|including|first|last|early|late|within|between|quick|' +
  'consecutive|straight|minute|minutes|hour|hours|morning|afternoon|evening|against|conceded|conceding|lead|behind|before|after|until';
export const EACH = 'each|apiece';
/** Nouns that count events of whatever kind was just named. */
export const ANY_EVENTS = 'changes|events|cases|times|occasions|instances|incidents|entries';

export const PATTERNS = {
  /** After a number: "the 46th minute", "46'". */
  minuteAfter: "^(?:(?:st|nd|rd|th)(?:[ -]minute|(?:,| and|, and) (?:the )?\\d+[a-z]{2} minute)|['′](?![a-z\\d]))",
  minuteBefore: '\\bminute $',
  /** "At 85 minutes". */
  atBefore: '\\b(?:at|on) $',
  atAfter: '^ minutes',
};

export const LIST_FILLERS = 'and|in|at|the|minute|minutes|st|nd|rd|th|0|1|2|3|4|5|6|7|8|9';
