import type { Cue } from '../arithmetic/figure';
import type { Label } from '../arithmetic/labels';
import type { PhraseTable } from '../phrases';

/** What the words around a figure say about its part in a calculation. No cue marks a word as mere filler. */
export const CUES: PhraseTable<readonly Cue[]> = [
  ['from|up from|down from', ['from']],
  ['to|reaching|reach|reached|ending at', ['to']],
  ['compared with|compared to|versus|vs|vs.|against|than|as against', ['versus']],
  ['of|out of|among|of all|from a total of|of a total of|out of a total of|out of a possible', ['of']],
  [
    'of which|of whom|of these|of those|of them|among them|once|inclusive of|net of|including|includes|included|include',
    ['within'],
  ],
  ['markup|mark-up', ['rise', 'surcharge']],
  ['respectively', ['respective']],
  ['relative|in relative terms', ['relative']],
  ['margin', ['rate', 'change']],
  ['make', ['measure', 'outcome']],
  ['above', ['rise', 'versus']],
  ['below', ['fall', 'versus']],
  ['multiply|multiplied|multiplying|scale|scaled|scaling|factor', ['scale']],
  ['becomes|become', ['becomes', 'outcome']],
  ['at|@', ['at']],
  [
    'up|rose|rise|rises|risen|rising|grew|grow|grows|grown|growing|growth|increase|increased|increases|increasing|' +
      'climbed|climbs|climb|jump|jumped|jumps|surged|soared|raise|raised|raising|uplift|hike|more|higher|longer|' +
      'larger|bigger|greater|heavier|dearer|more expensive',
    ['rise'],
  ],
  [
    'down|fell|fall|falls|fallen|falling|drop|dropped|drops|dropping|decline|declined|declines|decrease|decreased|' +
      'decreases|reduction|reduced|reduces|reducing|cut|cuts|cutting|shrank|shrunk|slipped|dipped|lowered|fewer|' +
      'lower|shorter|smaller|lighter|cheaper',
    ['fall'],
  ],
  ['less', ['fall', 'minus']],
  [
    'change|changed|difference|lead|ahead|behind|gap|gain|gained|improvement|improved|improving|swing|faster|slower|speedup|speed-up|quicker',
    ['change'],
  ],
  ['saving|savings|saves|save|saved', ['change', 'saving']],
  ['short|shortfall|overrun|overspend|over budget|under budget|surplus|deficit', ['change']],
  ['off|discount|discounted|markdown|marked down|rebate|coupon|voucher', ['discount', 'minus']],
  [
    'tax|vat|gst|sales tax|tip|gratuity|service charge|surcharge|contingency|interest|fee|commission|deposit',
    ['surcharge'],
  ],
  [
    'total|totals|totalling|totaling|totalled|totaled|in total|in all|altogether|all told|all in|combined|together|' +
      'sum|subtotal|grand total|adds up to|add up to|adding up to|added up to|between them',
    ['total', 'outcome'],
  ],
  [
    'comes to|come to|came to|coming to|comes out at|comes out to|works out at|works out to|work out at|work out to|' +
      'worked out at|worked out to|working out at|amounts to|amount to|amounted to|makes|making|gives|gave|give|this means|that means|works out|equates to|translates to|results in|resulting in|giving|yields|' +
      'yielding|brings|takes it to|bringing|brought|finishing with|finished with|ending with|ended with|ends with|so|therefore|' +
      'thus|hence|means|meaning|call it|contributes|ends up|end up|ended up',
    ['outcome'],
  ],
  [
    "that is|that's|which is|which was|that was|this is|i.e.|i.e.,|equals|equal to|equivalent to|equivalent|=|≈",
    ['same', 'outcome'],
  ],
  ['or', ['same']],
  ['is|are|was|were|be', ['is']],
  [
    'cost|costs|costing|bill|hold|seat|fit|fits|pay|pays|paying|owe|owes|price|revenue|earn|earns|earned|earning|takes|take|took|taking|' +
      'need|needs|needed|require|requires|last|lasts|cover|covers|covered|fill|use|uses|allows|consumes|fills|buys|holds|seats|invoice|brings in|brought in',
    ['measure'],
  ],
  ['add|adds|added|adding|plus|extra|additional|hired|joined|received|bought|top-up', ['plus']],
  ['another|further', ['again']],
  [
    'minus|spent|spend|spending|used|sold|lost|removed|deduct|deducting|deducted|subtract|subtracting|withdrew|gave away|refund|refunded|returned|cancelled|canceled|resigned|quit|closed',
    ['minus'],
  ],
  [
    'leaving|leaves|left over|remain|remains|remaining|remainder|the rest|the other|still need|still needs|still owe|still owes|to spare|unspent|to go',
    ['rest'],
  ],
  ['balance|profit|net', ['rest', 'measure']],
  ['left', ['rest', 'minus']],
  ['other|others|undecided|everything else|everyone else|all else|miscellaneous', ['others']],
  ['men|women|male|female|males|females|boys|girls|full-time|part-time|domestic|overseas', ['side']],
  ['average|averages|averaged|averaging|on average|mean', ['average']],
  ['split|divided|shared|spread|evenly|equally', ['split']],
  ['rate|share|turnout|ratio|proportion|percentage|occupancy', ['rate']],
  [
    'made up|make up|makes up|making up|account for|accounts for|accounted for|accounting for|goes to|go to|went to|goes on|spent on|comes from|came from|represent|represents|represented|representing',
    ['share'],
  ],
  [
    'made up of|consists of|consisting of|consisted of|comprising|comprises|comprised|breaks down|break down|broke down|breakdown|broken down|is split|was split|are split|split into|divided into|split between|allocated|allocation|weighted|exactly one|mutually exclusive|weights|mix|composition|distribution|distributed|allocate|namely',
    ['breakdown'],
  ],
  [
    'last year|last month|last quarter|last term|last season|last time|last week|a year ago|a year earlier|previously|previous|originally|original|' +
      'normally|usually|regular|list price|listed|before|used to|yesterday|old|began with|started with|began|started',
    ['earlier'],
  ],
  [
    'this year|this month|this quarter|this term|this season|this time|this week|now|today|currently|new|after|afterwards|final|finally',
    ['later'],
  ],
  [
    'year on year|year-on-year|year over year|year-over-year|month on month|overall|absolute|risk|exactly|just|only|about|around|roughly|' +
      'approximately|nearly|almost|some|still|already|well|comfortably|slightly|far|much|amount|figure|number|count|' +
      'get|gets|got|have|has|had|go|goes|went|would|will|full|whole|entire|due|sale|score|team|headcount|staff',
    [],
  ],
];

/** Between two figures, these say which is the larger. */
export const COMPARISONS: PhraseTable<'>' | '<'> = [
  [
    'more than|greater than|higher than|larger than|bigger than|longer than|heavier than|above|over|exceeds|exceeded|exceeding',
    '>',
  ],
  [
    'less than|fewer than|lower than|smaller than|shorter than|cheaper than|lighter than|below|under|within|short of',
    '<',
  ],
];

/** A price for each of whatever is being counted. */
export const EACH = 'each|apiece|a piece|a head|per head|per capita|per unit|per item|a pop|unit price|unit cost';

/** "Per person" fits any count of people. */
export const PEOPLE = 'person|head|capita';

/** Shares that need not make a whole. */
export const OVERLAPS =
  'multiple|more than one|several|all that apply|overlap|overlaps|overlapping|not exclusive|not mutually exclusive|' +
  'top|selected|partial|excerpt|not shown|omitted|cumulative|at least one';

/** A `final` conclusion gives the outcome of the whole text; a `passing` one may close a single step. */
export const CONCLUSIONS: PhraseTable<'final' | 'passing'> = [
  [
    'bottom line|in summary|to summarise|to summarize|to sum up|in short|in conclusion|conclusion|answer|final|' +
      'all in all|as calculated|result:|verdict|takeaway',
    'final',
  ],
  ['summary|overall|in total|total|therefore|so|thus|hence|recommendation|as shown|please', 'passing'],
];

export const ROUNDING_NOTES =
  'rounded|rounding|thousand|thousands|million|millions|billion|billions|$m|$k|£m|€m|$bn|000';

/** What the label of a table's row or column says it holds. */
export const LABELS: PhraseTable<Label> = [
  ['total|totals|grand total|sum|overall|all|combined|altogether|in all|full year|amount due', 'total'],
  ['subtotal|sub-total|sub total', 'subtotal'],
  ['average|avg|mean', 'average'],
  [
    'share|proportion|% of total|percent of total|percentage of total|share of total|% of budget|allocation|weight|weighting|mix',
    'share',
  ],
  ['%|percent|percentage', 'percent'],
  ['qty|quantity|units|count|number|hours|days|nights|months|seats|headcount|no. of', 'quantity'],
  ['price|unit price|unit cost|rate|each|per', 'price'],
  ['amount|cost|revenue|value|line total|charge|pay', 'amount'],
  ['change|difference|variance|growth|delta|diff|increase|δ|yoy|+/-', 'change'],
  ['of which|including|incl.|thereof', 'part'],
  ['discount|less|refund|credit|rebate|deduction|deductions', 'deduction'],
  [
    'median|max|maximum|min|minimum|peak|cumulative|running|rank|year|id|#|no.|p50|p90|p95|p99|ratio|score|unique|latency|age',
    'other',
  ],
];
