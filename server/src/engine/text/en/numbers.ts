import type { PhraseTable } from '../phrases';
import type { Hedge } from '../quantity';

const DAY = 86400;

/** Phrases, dimension and size in the dimension's base unit. */
export const UNITS = [
  ['%|percent|per cent|pct', 'percent'],
  ['‰|per mille', 'percent', 0.1],
  ['percentage point|percentage points|percent points|% points|pp|ppt|ppts', 'points'],
  ['basis point|basis points|bps|bp', 'points', 0.01],
  ['times|x|×|fold|-fold', 'multiple'],
  ['ns|nanosecond|nanoseconds', 'time', 1e-9],
  ['µs|μs|microsecond|microseconds', 'time', 1e-6],
  ['ms|msec|millis|millisecond|milliseconds', 'time', 1e-3],
  ['s|sec|secs|second|seconds', 'time'],
  ['min|mins|minute|minutes', 'time', 60],
  ['h|hr|hrs|hour|hours', 'time', 3600],
  ['day|days', 'time', DAY],
  ['working day|working days|business day|business days', 'workdays'],
  ['week|weeks|wk|wks', 'time', 7 * DAY],
  ['fortnight|fortnights', 'time', 14 * DAY],
  ['month|months', 'time', 30.4375 * DAY],
  ['year|years|yr|yrs', 'time', 365.25 * DAY],
  ['decade|decades', 'time', 3652.5 * DAY],
  ['century|centuries', 'time', 36525 * DAY],
  ['mm|millimetre|millimetres|millimeter|millimeters', 'length', 1e-3],
  ['cm|centimetre|centimetres|centimeter|centimeters', 'length', 0.01],
  ['m|metre|metres|meter|meters', 'length'],
  ['km|kilometre|kilometres|kilometer|kilometers', 'length', 1000],
  ['inch|inches', 'length', 0.0254],
  ['ft|foot|feet', 'length', 0.3048],
  ['yd|yard|yards', 'length', 0.9144],
  ['mi|mile|miles', 'length', 1609.344],
  ['m2|m²|sqm|sq m|square metre|square metres|square meter|square meters', 'area'],
  ['sq ft|sqft|square foot|square feet', 'area', 0.09290304],
  ['ha|hectare|hectares', 'area', 1e4],
  ['acre|acres', 'area', 4046.8564],
  ['km2|km²|sq km|square kilometres|square kilometers', 'area', 1e6],
  ['sq mi|square mile|square miles', 'area', 2589988.11],
  ['ml|millilitre|millilitres|milliliter|milliliters', 'volume', 1e-3],
  ['l|litre|litres|liter|liters', 'volume'],
  ['m3|m³|cubic metre|cubic metres|cubic meter|cubic meters', 'volume', 1000],
  ['megalitre|megalitres', 'volume', 1e6],
  ['gal|gallon|gallons', 'volume', 3.785412],
  ['µg|μg|mcg|microgram|micrograms', 'mass', 1e-6],
  ['mg|milligram|milligrams', 'mass', 1e-3],
  ['g|gram|grams', 'mass'],
  ['kg|kilo|kilos|kilogram|kilograms', 'mass', 1000],
  ['t|tonne|tonnes|ton|tons|metric tons', 'mass', 1e6],
  ['oz|ounce|ounces', 'mass', 28.349523],
  ['lb|lbs', 'mass', 453.59237],
  ['pound|pounds', 'pound'],
  ['byte|bytes', 'data'],
  ['kb|kilobyte|kilobytes', 'data', 1e3],
  ['mb|megabyte|megabytes', 'data', 1e6],
  ['gb|gigabyte|gigabytes', 'data', 1e9],
  ['tb|terabyte|terabytes', 'data', 1e12],
  ['pb|petabyte|petabytes', 'data', 1e15],
  ['kib', 'data', 2 ** 10],
  ['mib', 'data', 2 ** 20],
  ['gib', 'data', 2 ** 30],
  ['tib', 'data', 2 ** 40],
  ['kbps|kbit/s', 'bandwidth', 1e3],
  ['mbps|mbit/s', 'bandwidth', 1e6],
  ['gbps|gbit/s', 'bandwidth', 1e9],
  ['w|watt|watts', 'power'],
  ['kw|kwp|kilowatt|kilowatts', 'power', 1e3],
  ['mw|megawatt|megawatts', 'power', 1e6],
  ['gw|gigawatt|gigawatts', 'power', 1e9],
  ['wh|watt-hours', 'energy'],
  ['kwh|kilowatt-hour|kilowatt-hours|kilowatt hours', 'energy', 1e3],
  ['mwh|megawatt-hour|megawatt-hours|megawatt hours', 'energy', 1e6],
  ['gwh|gigawatt-hour|gigawatt-hours|gigawatt hours', 'energy', 1e9],
  ['twh', 'energy', 1e12],
  ['kj|kilojoules', 'energy', 1 / 3.6],
  ['kcal|calories|kilocalories', 'energy', 4.184 / 3.6],
  ['mah', 'charge', 1e-3],
  ['ah', 'charge'],
  ['mv', 'voltage', 1e-3],
  ['volt|volts', 'voltage'],
  ['kv', 'voltage', 1e3],
  ['pa', 'pressure'],
  ['hpa|mbar', 'pressure', 100],
  ['kpa', 'pressure', 1e3],
  ['mpa', 'pressure', 1e6],
  ['mmhg', 'pressure', 133.322],
  ['bar', 'pressure', 1e5],
  ['psi', 'pressure', 6894.76],
  ['hz', 'frequency'],
  ['khz', 'frequency', 1e3],
  ['mhz', 'frequency', 1e6],
  ['ghz', 'frequency', 1e9],
  ['km/h|kph|kmh|kilometres per hour|kilometers per hour|kilometres an hour', 'speed'],
  ['mph|miles per hour|miles an hour', 'speed', 1.609344],
  ['m/s|metres per second|meters per second', 'speed', 3.6],
  ['knot|knots', 'speed', 1.852],
  ['°c|° c|℃|degrees celsius|degrees c|celsius', 'celsius'],
  ['°f|° f|℉|degrees fahrenheit|degrees f|fahrenheit', 'fahrenheit'],
  ['$|usd|dollar|dollars|us dollars', 'currency:USD'],
  ['cent|cents|¢', 'currency:USD', 0.01],
  ['€|eur|euro|euros', 'currency:EUR'],
  ['£|gbp|pounds sterling|sterling', 'currency:GBP'],
  ['pence|p', 'currency:GBP', 0.01],
  ['cny|rmb|yuan|renminbi', 'currency:CNY'],
  ['jpy|yen', 'currency:JPY'],
  ['inr|rupees', 'currency:INR'],
  ['chf|swiss francs|francs', 'currency:CHF'],
  ['cad|canadian dollars', 'currency:CAD'],
  ['aud|australian dollars', 'currency:AUD'],
  ['hkd|hong kong dollars', 'currency:HKD'],
] as const;

/** What may stand before an amount. */
export const CURRENCY_SIGNS = [
  ['$|us$|usd', 'currency:USD'],
  ['€|eur', 'currency:EUR'],
  ['£|gbp', 'currency:GBP'],
  ['¥|cny|rmb', 'currency:CNY'],
  ['jpy|jp¥', 'currency:JPY'],
  ['₹|inr|rs.', 'currency:INR'],
  ['chf', 'currency:CHF'],
  ['c$|ca$|cad', 'currency:CAD'],
  ['a$|au$|aud', 'currency:AUD'],
  ['hk$|hkd', 'currency:HKD'],
] as const;

export const SCALES: PhraseTable<number> = [
  ['dozen', 12],
  ['hundred', 100],
  ['k|thousand|grand', 1e3],
  ['lakh', 1e5],
  ['mn|mln|million', 1e6],
  ['crore', 1e7],
  ['bn|billion', 1e9],
  ['tn|trillion', 1e12],
];

/** By power of ten. */
export const SCALE_WORDS: Partial<Record<number, string>> = { 6: 'million', 9: 'billion', 12: 'trillion' };
export const SCALE_LETTERS: Partial<Record<number, string>> = { 3: 'k', 6: 'm', 9: 'bn' };

/** Scales only on money or as a capital letter: "5m" is otherwise metres or minutes. */
export const LETTER_SCALES: Readonly<Record<string, number>> = { m: 1e6, b: 1e9, t: 1e12 };

export const ONES =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen ' +
  'eighteen nineteen';
export const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
export const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth';

export const DENOMINATORS: PhraseTable<number> = [
  ['third|thirds', 3],
  ['quarter|quarters|fourth|fourths', 4],
  ['fifth|fifths', 5],
  ['sixth|sixths', 6],
  ['seventh|sevenths', 7],
  ['eighth|eighths', 8],
  ['ninth|ninths', 9],
  ['tenth|tenths', 10],
];

export const MULTIPLES: PhraseTable<number> = [
  ['twice|double|doubled|doubles|doubling|twofold', 2],
  ['triple|tripled|triples|tripling|treble|trebled|threefold', 3],
  ['quadruple|quadrupled|fourfold', 4],
  ['fivefold', 5],
  ['tenfold', 10],
  ['halve|halved|halves|halving', 0.5],
];

export const HEDGES_BEFORE: PhraseTable<Hedge> = [
  ['about|around|roughly|approximately|approx.|circa|c.|some|an estimated|call it|close to|near|~|≈', 'about'],
  ['nearly|almost|just under|a little under|slightly under|just below|just short of|just shy of', 'nearly'],
  ['a little less than|slightly less than|not quite|approaching|a shade under', 'nearly'],
  ['just over|a little over|slightly over|just above|just past|a little more than|slightly more than', 'justOver'],
  ['over|more than|above|past|upwards of|in excess of|exceed|exceeded|exceeds|exceeding|greater than|>', 'over'],
  [
    'passed the|topped the|crossed the|broke the|above the|topped|passed|surpassed|well over|well above|higher than|longer than|older than|beyond',
    'over',
  ],
  [
    'under|less than|fewer than|below|well under|well below|lower than|shorter than|younger than|short of|shy of|below the|<',
    'under',
  ],
  ['at least|no fewer than|no less than|not less than|a minimum of|≥|>=', 'atLeast'],
  ['at most|no more than|not more than|a maximum of|up to|within|≤|<=', 'atMost'],
  ['go up to|goes up to|went up to|gone up to|going up to|edged up to|crept up to|moved up to|ticked up to', null],
  ['add up to|adds up to|added up to|adding up to|spread over|left over', null],
];

export const HEDGES_AFTER: PhraseTable<Hedge> = [
  ['or so|-odd|-ish', 'about'],
  ['or more|or above|or higher|or over|and over|and above|-plus', 'atLeast'],
  ['or fewer|or less|or below|or under|at most', 'atMost'],
];

/** A number after one of these names a thing and measures nothing. */
export const ID_LEADS =
  'version|ver.|v|release|build|run|no.|number|#|step|phase|stage|level|tier|grade|gate|room|floor|building|route|' +
  'line|page|p.|pp.|chapter|section|§|article|clause|paragraph|table|figure|fig.|appendix|item|point|form|passage|question|' +
  'week|day|round|season|episode|part|type|model|class|zone|ward|sprint|ticket|issue|order|invoice|port|iso|rfc|' +
  'http|code|option|plan|group|team|batch|lot|flight|platform|site|store|year';

/** Between the ends of a range. */
export const RANGE_LINKS = '-|–|—|to|~';

/** A negation that reaches a bound after it. */
export const DENIAL = "(?:\\b(?:never|not|no|none|nothing|nobody|neither)|n't)(?: [a-z]+){0,4} ";

/** After these, "3% to 5%" is a change and its result, not a range. */
export const CHANGE_LEADS = 'from|by|rose|fell|grew|up|down|climbed|dropped|increased|decreased|slipped';

export const STREET_WORDS =
  'St|Street|Rd|Road|Ave|Avenue|Blvd|Boulevard|Way|Lane|Ln|Drive|Dr|Place|Pl|Square|Court|Ct|Hwy';

export const PLURAL_ID_LEADS =
  'years|grades|weeks|steps|phases|stages|versions|pages|chapters|sections|passages|sprints|rounds|lines|floors|wards|rooms|tables|figures';
