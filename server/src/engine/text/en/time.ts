import type { PhraseTable } from '../phrases';
import type { Order, TimeCue } from '../time/cues';

/** Between a date and the weekday that it is said to be. */
export const WEEKDAY_LINK = ',? ?\\(?(?:(?:which |that )?(?:is|was|will be|falls on|fell on|will fall on) )?(?:an? )?';
/** Between a date and its time of day, in either order. */
export const CLOCK_LINK = ',? ?(?:at |on |from |between )?(?:utc |gmt )?(?:on )?';

/** Between the two ends of a period. */
export const PERIOD_LINK =
  ',? ?(?:[-–—~]|to|until|till|through|thru|through to|up to) ?(?:the )?(?:end of |start of )?';

/** Words that may stand between a period and its length, in either order. */
export const LENGTH_LINKS =
  'a|an|the|of|in|for|from|between|on|which|that|this|it|is|was|are|will|be|makes|making|gives|giving|means|so|or|' +
  "i.e.|that's|it's|total|totalling|totaling|all|full|whole|just|only|exactly|lasting|lasted|lasts|last|spanning|" +
  'spans|span|period|duration|stay|run|runs|ran|running|took|takes|taking|covering|covers|inclusive|long|length|gap|' +
  'window|stretch|trip|journey|outage|us|you|them|leaving|leaves|and|comes to|adds up to|over|utc|gmt|straight|' +
  'consecutive|altogether|some|after|term|tenure|has|had|have|we|they|he|she|shift|session|downtime';

/** After "a five-day course", these say that the dates are its own. */
export const RUNS = 'run|runs|ran|running|takes place|took place|held|lasts|lasted|scheduled|spans|begins|starts|(';

export const CUES: PhraseTable<TimeCue> = [
  [
    'start|starts|started|starting|begin|begins|began|beginning|open|opens|opened|commence|commences|commenced',
    'start',
  ],
  ['depart|departs|departed|departing|check in|check-in|checking in|joined|launched', 'start'],
  ['went down|kicks off|kicked off|set off|set out|took office|broke ground|checked in', 'start'],
  ['end|ends|ended|ending|finish|finishes|finished|finishing|close|closes|closed|closing|concludes|concluded', 'end'],
  ['expires|expired|expiring|completed|resolved|restored|recovered|retired|check out|check-out|checking out', 'end'],
  ['return|returns|returned|returning|checked out|wraps up|wrapped up', 'end'],
  ['leave|leaves|left|leaving|arrive|arrives|arrived|arriving', 'travel'],
  ['born|b.', 'birth'],
  ['founded|established|incorporated|formed|built|married|founding', 'founding'],
  ['son|daughter|child|children|father|mother|brother|sister|wife|husband|grandson|granddaughter|partner', 'kin'],
  [
    'break|breaks|lunch|excluding|not counting|minus|apart from|except|each|every|per|daily|weekly|a day|a week',
    'gaps',
  ],
  ['local time|time zone|timezone|flight|flies|fly|lands|clocks|holiday|holidays|weekends|weekdays', 'gaps'],
  [
    'breaks included|break included|lunch included|breaks and all|including breaks|including a break|including lunch',
    null,
  ],
  ['not including', 'gaps'],
  [
    "no such|not exist|n't exist|there is no|invalid|impossible|not a valid|not a real|reject|rejects|rejected",
    'unreal',
  ],
  ['typo|mistyped|malformed|overflow|overflows|rolls over|normalized|normalised|parse|parses|parsing|lunar', 'unreal'],
  [
    'upcoming|forthcoming|planned|expected|anticipated|forecast|scheduled|looming|impending|imminent|threat',
    'foresight',
  ],
  [
    'deadline|announcement|announced|news|prospect|fear|fears|will|would|ahead of|preparation|preparations',
    'foresight',
  ],
  ['postponed|moved|rescheduled|brought forward|pushed|delayed|instead of|originally|due on|due by', 'foresight'],
  [
    'festival|wedding|election|exam|exams|ceremony|parade|marathon|conference|christmas|easter|visit|match|concert',
    'occasion',
  ],
  ['is|are|falls|meeting|inspection|audit|works|maintenance', 'occasion'],
];

export const ORDERS: PhraseTable<Order> = [
  ['before|prior to|ahead of|earlier than|preceded|precedes|followed by|in advance of|predates|predated', 'before'],
  ['after|following|later than|followed|follows|subsequent to|preceded by|in the wake of', 'after'],
  ['during|in the middle of|in the course of', 'during'],
  ['the following|as follows|look after|looked after|named after|after all|no later than|no earlier than', null],
  ['not before|not after|on or before|on or after|before and after|before tax|after tax|the day before', null],
];

/** After a length of time, with the sentence before as its starting point. */
export const OFFSETS: PhraseTable<Order> = [
  ['later|afterwards|afterward|after that|after this|on', 'after'],
  ['earlier|previously|before that|before this|beforehand', 'before'],
];

/** At the start of a clause, these put it after or before what was told last. */
export const SEQUELS: PhraseTable<Order> = [
  ['then|and then|later|afterwards|afterward|after that|after which|subsequently|thereafter|soon after', 'after'],
  ['shortly after that|shortly afterwards|following that|following this|the next day|the following day', 'after'],
  ['before that|before this|prior to that|prior to this|beforehand', 'before'],
];

export const NIGHTS = '[ -]nights?\\b';
export const WORKING_DAYS = '[ -](?:working|business|work) ?days?\\b';
export const PLAIN_DAYS = '[ -](?:calendar|full|whole|consecutive|straight|clear) days?\\b';

export const AGE_BEFORE = 'aged|age|age of|turned|turns|turning|will turn|when he was|when she was';
export const AGE_AFTER = '[ -]old\\b| of age\\b';
export const ANNIVERSARY = '(?:st|nd|rd|th)? (?:anniversary|birthday)\\b';

/** Headers of a column that gives how long each row's period is. */
export const LENGTH_HEADERS = 'duration|length|days|nights|weeks|months|years|hours|minutes|elapsed';

/** Words that only say that an event happened, or point to it. */
export const HAPPENINGS =
  'took place|takes place|take place|happened|happens|occurred|occurs|held|came|comes|scheduled|directly|clearly';

/** Before a length, these say that it is the whole of something. */
export const TOTALS =
  'total of|in total|in all|altogether|lasted|lasting|lasts|duration|duration of|duration was|took|taking|takes|' +
  'down for|out for|unavailable for|offline for|closed for|downtime|downtime of|downtime was|outage of|journey of|term of';

/** After two dates, these sum up the time between them. */
export const SUMMINGS =
  'you get|gives you|which is|that is|a total of|which gives|which leaves|which makes|giving|leaving|so we have|so you have|a gap of|a window of';

/** Stages that one thing goes through, in the only order possible. */
export const STAGES = [
  ['ordered|order was placed|placed the order', 'shipped|dispatched|despatched', 'delivered|signed for'],
  ['born', 'graduated', 'died|passed away'],
  ['admitted', 'discharged'],
  ['applied|submitted|filed|lodged', 'approved|granted|rejected|refused'],
  ['hired|joined', 'promoted', 'resigned|retired|dismissed'],
  ['founded|incorporated', 'went public', 'dissolved|liquidated|wound up'],
  ['broke ground|construction began|construction started', 'topped out|construction finished|handed over'],
  ['detected|discovered|first reported', 'resolved|fixed|patched'],
  ['arrested', 'charged with', 'convicted|acquitted', 'sentenced'],
  ['planted|sown', 'harvested'],
];
