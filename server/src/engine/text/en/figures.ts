import type { Extreme, Trend } from '../figures/trends';
import type { Relation } from '../figures/rates';
import type { PhraseTable } from '../phrases';

export const TRENDS: PhraseTable<Trend> = [
  ['rise|rises|rose|risen|rising|increase|increases|increased|increasing|grow|grows|grew|grown|growing|growth', 'up'],
  ['climb|climbs|climbed|climbing|jump|jumps|jumped|surge|surged|soared|gain|gains|gained|up|uptick|lift|uplift', 'up'],
  [
    'expanded|widened|lengthened|swelled|picked up|recovered|rebounded|spiked|accelerated|higher|larger|bigger|greater',
    'up',
  ],
  ['more|longer|extra|additional|heavier|busier|warmer|hotter|wetter|dearer|pricier|more expensive|above', 'up'],
  ['ahead of|clear of|outsold|outpaced|outnumbered|exceeded|overtook|surpassed', 'up'],
  ['fall|falls|fell|fallen|falling|drop|drops|dropped|dropping|decline|declines|declined|declining|down', 'down'],
  [
    'decrease|decreases|decreased|decreasing|dip|dips|dipped|dipping|ease|eased|easing|slip|slips|slipped|slipping',
    'down',
  ],
  ['shrink|shrinks|shrank|shrunk|shrinking|slid|sank|plunged|tumbled|slumped|contracted|narrowed|shortened', 'down'],
  ['reduced|reduction|reducing|cut|cuts|cooled|softened|tailed off|lower|lowered|smaller|less|fewer|shorter', 'down'],
  [
    'lighter|quieter|cooler|colder|drier|cheaper|less expensive|below|behind|trailed|lagged|saving|saved|shed|lost',
    'down',
  ],
  ['improve|improves|improved|improving|improvement|better|outperformed|beat|strengthened|stronger', 'better'],
  ['worsen|worsened|worsening|worse|deteriorated|weakened|weaker|underperformed', 'worse'],
  ['faster|quicker|sped up', 'faster'],
  ['slower|slowed', 'slower'],
  ['unchanged|flat|held steady|stayed the same|was identical|were identical', 'flat'],
  [
    'made up|make up|makes up|making up|add up|adds up|added up|adding up|set up|sign up|signed up|sign-up|sign-ups',
    null,
  ],
  [
    'signing up|follow-up|follow up|took up|take up|takes up|take-up|put up|ended up|turned up|showed up|start-up',
    null,
  ],
  [
    'warm-up|pick-up|back-up|check-up|drop-out|drop-off|drop-in|dropped out|drop out|break down|breaks down|shut down',
    null,
  ],
  [
    'broken down|down to the|what is more|once more|no longer|more or less|fall short|fell short|fell on|falls on|falls under|fall under|falls into|fall into|falls within|fall within',
    null,
  ],
];

export const EXTREMES: PhraseTable<Extreme> = [
  ['highest|largest|biggest|greatest|the most|longest|busiest|heaviest|deepest|tallest|warmest|hottest|wettest', 'up'],
  [
    'most expensive|priciest|costliest|dearest|most popular|most common|most frequent|peak|peaked|more than any|higher than any|more than all',
    'up',
  ],
  ['top|topped|leading', 'up'],
  ['led|leads|leader|champions|winner', 'better'],
  ['less than any|fewer than any|lower than any', 'down'],
  ['most|most numerous|best-selling|top-selling|best seller|bestseller|sunniest|steepest|sharpest', 'up'],
  ['lowest|smallest|the least|fewest|shortest|quietest|lightest|coldest|coolest|driest|cheapest', 'down'],
  ['least|least expensive|least popular|least common|bottomed|bottom|rarest', 'down'],
  ['best|strongest|best-performing|top performer|top-performing|most reliable|most accurate|most efficient', 'better'],
  ['worst|weakest|poorest|worst-performing|least reliable|least accurate|least efficient', 'worse'],
  ['fastest|quickest', 'faster'],
  ['slowest', 'slower'],
  [
    'at best|at worst|on top|led to|leads to|leading to|led by|bottom line|peak hours|peak time|peak times|off-peak',
    null,
  ],
  ['for the most part|best wishes|best regards|top priority|best practice', null],
];

/** Before a superlative, these make it one among several. */
export const AMONG_SEVERAL = 'one of|among the|two|three|four|five|joint|equal|tied|almost|nearly|next|not|never';
/** The placings that a verb of ranking takes: "came second". */
export const RANKING_VERBS = 'ranked|ranks|rank|came|comes|came in|placed|finished|was|is|in|took|sits';
export const LAST_PLACE = 'last';

export const RELATIONS: PhraseTable<Relation> = [
  [
    'total|totals|totalled|totaled|totalling|totaling|in all|altogether|combined|together|between them|overall',
    'total',
  ],
  [
    'sum|add up|adds up|across|so far|to date|cumulative|company-wide|whole|entire|full-year|full year|all told',
    'total',
  ],
  ['average|averaged|averages|averaging|mean|typical|median', 'mean'],
  [
    'share|proportion|account for|accounts for|accounted for|accounting for|made up|make up|makes up|making up',
    'share',
  ],
  ['represents|represented|representing|contributed|contributing|rate|margin', 'share'],
  ['per|each|apiece|a head|for every', 'per'],
  ['gap|difference|margin of|lead of|shortfall|variance|overspend|underspend|surplus|change|swing', 'change'],
];

/** What follows one of these is what the subject is compared with. */
export const COMPARERS =
  'than|versus|vs|vs.|against|compared with|compared to|relative to|in comparison with|as opposed to|instead of|' +
  'rather than|ahead of|clear of|behind|outsold|outpaced|outnumbered|outperformed|overtook|trailed|followed by|unlike';
/** These compare only after a word of change, or before a figure or date. */
export const WEAK_COMPARERS = 'from|on|over|under|short of|shy of|since|above|below|after|exceeded|surpassed|beat';
/** Between a word of change and the level that it reached. */
export const ARRIVALS = 'to|at|reach|reaching|reached';
/** Between one thing and the next in a sentence. After a `hard` one the subject is usually new. */
export const BREAKS: PhraseTable<'soft' | 'hard'> = [
  ['and|or|with|which|including|plus|then', 'soft'],
  ['while|whereas|but|although|though|whilst|however|meanwhile', 'hard'],
];

export const EARLIER_PERIOD =
  'last year|last month|last quarter|last week|last season|last time|previous|previously|prior|earlier|year before|' +
  'month before|quarter before|week before|ago|before|baseline|originally|initially|old|opening|start of the year|control|pre|ly|prev';
export const LATER_PERIOD = 'next year|next month|next quarter|next week|next season|next term|next time|coming year';
export const CURRENT_PERIOD =
  'this year|this month|this quarter|this week|this season|current|currently|now|latest|after|closing|post|year end|year-end';

/** Labels of a row or column that sums the others. */
export const TOTAL_LABELS = 'total|totals|grand total|subtotal|sum|all|overall|average|mean|combined';
/** Headers of plain numbers that may be shares of one. */
export const RATIO_LABELS =
  'rate|ratio|share|margin|fraction|proportion|accuracy|precision|recall|probability|ctr|uptime';
export const INDEX_LABELS =
  'id|no|no.|#|year|fy|month|week|wk|day|quarter|period|run|round|stage|phase|sprint|version|release|build|line|' +
  'route|ward|floor|room|grade|class|batch|lot|trial|epoch|step|season|zone|level|tier|hour';
export const SEQUENCE_LABELS =
  'week|wk|day|month|year|quarter|period|run|round|sprint|version|release|build|epoch|season';
export const MONEY_LABELS =
  'value|amount|award|revenue|sales|income|cost|costs|spend|spent|spending|expense|expenses|profit|loss|budget|actual|forecast|variance|funding|price|fee|fees|pay|balance|total|change|assets|debt|cash|investment|tax|margin|ebitda|capex|opex|earnings|freight|shipping|rent|salary|wage|wages|deposit|charge|charges|discount|refunds|payment|takings|subtotal';
export const MEASURE_LABELS = 'metric|measure|indicator|kpi|feature|spec|criterion|outcome|statistic|parameter';
export const RANK_LABELS = 'rank|ranking|position|pos|place';
export const CHANGE_LABELS =
  'change|growth|yoy|qoq|mom|delta|diff|difference|variance|increase|year on year|year-on-year';
/** Measures that stay as they are under a caption such as "in thousands". */
export const UNSCALED_LABELS = 'per share|eps|price|average';
export const COUNT_LABELS = 'headcount|employees|staff|fte|count|number of|stores|quantity|qty';
export const UNIT_LABELS = 'unit|currency|uom|unit of measure';
/** Measures that do not add up. */
export const LEVEL_LABELS =
  'average|avg|mean|median|price|score|rating|temperature|temp|age|index|p50|p90|p95|p99|speed';
/** Measures of which more is better. */
export const BENEFITS =
  'revenue|sales|income|profit|margin|takings|score|rating|satisfaction|csat|nps|accuracy|on time|on-time|uptime|click rate|open rate|click-through|' +
  'retention|conversion|yield|output|generated|throughput|attendance|occupancy|pass|passed|resolution|efficiency|' +
  'wins|points|goals|growth|visitors|orders|customers|users|recall|precision|availability|survival|completion';
/** Measures of which less is better. */
export const BURDENS =
  'cost|costs|price|expense|expenses|spend|churn|error|errors|failure|failures|failed|defect|defects|complaint|' +
  'complaints|claims|incident|incidents|accident|accidents|latency|delay|delays|wait|waiting|downtime|returns|' +
  'return rate|refunds|loss|losses|debt|emissions|mortality|deaths|absence|absenteeism|attrition|backlog|waste|' +
  'scrap|bounce|crashes|crash|bugs|pollution|unemployment|crime|readmission|readmissions|infections|injuries|late';

/** How headers say that the numbers are scaled, besides the scale words themselves. */
export const HEADER_SCALES: PhraseTable<number> = [
  ["thousands|000s|'000|'000s|£000|$000|€000|£000s|$000s|€000s|(000)", 1e3],
  ['millions', 1e6],
  ['billions', 1e9],
];

/** A figure followed by one of these and a unit of time is a rate. */
export const RATE_LEADS = 'a|an|per|each|every|/|over a|over the|for the|for a';
export const PER = 'per|/';
export const RATE_WORDS: PhraseTable<string> = [
  ['hourly', 'hour'],
  ['daily', 'day'],
  ['weekly', 'week'],
  ['monthly', 'month'],
  ['yearly|annually|annual|per annum', 'year'],
];

export const WEAK_TRENDS =
  'more|less|fewer|longer|shorter|extra|additional|above|below|behind|up|down|cut|cuts|saving|saved|lift|' +
  'better|worse|greater|bigger|larger|smaller|heavier|lighter|flat|growth|beat|exceeded|trailed|gain|gains|lost|over|under';

/** The first pair that holds a word gives its opposite. */
export const OPPOSITE_TRENDS =
  'rose:fell rise:fall rises:falls risen:fallen rising:falling up:down increased:decreased increase:decrease ' +
  'increases:decreases increasing:decreasing grew:shrank grown:shrunk growing:shrinking higher:lower more:fewer ' +
  'more:less longer:shorter larger:smaller above:below widened:narrowed improved:worsened better:worse faster:slower ' +
  'over:under gained:lost rose:dropped rose:declined rose:dipped rose:eased rose:slipped fell:climbed fell:jumped rise:drop rise:decline ' +
  'increased:reduced increase:reduction risen:dropped';

export const OPEN_ENDS = 'before|after|around|about|early|late|mid-|end of|start of';

/** After an amount, or before one of the yardsticks, these compare: "8% under", "over budget". */
export const BARE_TRENDS: PhraseTable<Trend> = [
  ['over', 'up'],
  ['under|short of|shy of', 'down'],
];
export const YARDSTICKS = 'budget|target|plan|forecast|estimate|quota|the budget|the target|the forecast';

/** Words that name no subject. */
export const FILLER_WORDS =
  'make remain stay become prove turn come go get see record post far slightly sharply somewhat steadily significantly little bit overall actually easily comfortably clearly well figure number half quarter month year week period season';

export const SEQUELS = 'before|after|then|until|since|later';

/** Patterns over folded text. A `$` means that it ends where the thing in question starts, a `^` that it follows it. */
export const PATTERNS = {
  /** Superlatives only after "the" or an ordinal, which rank by the word that follows. */
  degree: '(?:most|least)$',
  /** "Costs were down" claims a change, where "down" alone may not. */
  predicate: '\\b(?:is|are|was|were|went|edged|been) (?:[a-z]+ )?(?:up|down|flat)$',
  oneOfSeveral: '^ (?:two|three|four|five|\\d+)\\b',
  afterPlacing: '^(?: place\\b| (?:in|on|for|by|with|at|among|of|overall)\\b|[,.;]|$)',
  /** A number after these, and with no noun of its own, has the unit of the one before. */
  ellipsisLead: "\\b(?:to|from|against|versus|with)(?: [a-z']+){0,2} $",
  ellipsisEnd: '^(?:[.,;)]|$| (?:in|for|on|at|last|and)\\b)',
  determiner: '\\b(?:the|our|all|these|those|its|their|across|of) $',
  filler: '^ ?(?:(?:the|a|an|just|only|its|their) ){0,2}$',
};

export const GENERIC_WORDS = 'date number amount';

export const PRONOUNS = 'it|its|they|their|he|his|she|her';

export const SIZE_WORDS = 'in size|by size|in scale';
