export const MONTHS = 'january february march april may june july august september october november december'.split(
  ' ',
);
/** From Sunday, as `Date` counts them. */
export const WEEKDAYS = 'sunday monday tuesday wednesday thursday friday saturday'.split(' ');

const MONTH = `(?<monthName>(?:${MONTHS.join('|')})\\b|(?:jan|feb|mar|apr|jun|jul|aug|sept?|oct|nov|dec)\\b(?:\\.(?= \\d))?)`;
const WEEKDAY = `(?<weekday>(?:${WEEKDAYS.join('|')}|mon|tues?|wed|thur?s?|fri|sat|sun)\\b)`;
const FULL_WEEKDAY = `(?<weekday>(?:${WEEKDAYS.join('|')})\\b)`;
const DAY = '(?<day>[0-3]?\\d)(?:st|nd|rd|th)?\\b(?![.,:]\\d|%)';
const YEAR = '(?<year>[12]\\d{3})\\b(?![.,]\\d)';
const LEAD = `(?:${WEEKDAY}\\.?,? (?:the )?)?`;
const START = '(?<![\\w.,$£€¥/])';
const ORDINAL = '(?:first|second|third|fourth|final|last|1st|2nd|3rd|4th)';
const ANY_YEAR = "(?:[ ,/-]{1,2}| of |)(?:fy ?)?(?<year>(?:19|20)\\d\\d\\b|(?<=fy ?)\\d\\d\\b|'\\d\\d\\b)";

/** Tried in order; each takes its text away from the later ones. The groups are the fields of a moment. */
export const MOMENT_PATTERNS = [
  `${START}${LEAD}(?<year>[12]\\d{3})[-/.](?<month>[01]?\\d)[-/.](?<day>[0-3]?\\d)(?![\\d.]\\d|\\d)t?`,
  `${START}${LEAD}(?<either>[0-3]?\\d)[-/.](?<or>[0-3]?\\d)[-/.](?<year>[12]\\d{3})\\b`,
  `${START}${LEAD}${DAY}(?: of |[ -])${MONTH}(?:(?:,? |-)${YEAR})?(?! \\d\\d?\\b(?![:.]\\d| ?[ap]m))`,
  `${START}${LEAD}${MONTH} (?:the )?${DAY}(?:,? ${YEAR})?`,
  `${START}(?<year>(?:19|20)\\d\\d)[-/](?<month>0[1-9]|1[0-2])(?![\\d-])`,
  `${START}(?:fy ?)?(?<year>(?:19|20)\\d\\d)[ _-]?(?:q(?<quarter>[1-4])|h(?<half>[12]))\\b`,
  `(?<![a-z\\d])(?:q(?<quarter>[1-4])|h(?<half>[12]))(?![a-z\\d])(?:${ANY_YEAR})?`,
  `\\b(?:(?<quarter>(?!last)${ORDINAL})[ -]quarter|(?<half>first|second)[ -]half)\\b(?:${ANY_YEAR})?`,
  `${START}${MONTH}(?:(?:,? | of |-)${YEAR})?`,
  `(?<![\\w.,$£€¥/:])(?<hour>[0-2]?\\d)(?::(?<minute>[0-5]\\d)(?::[0-5]\\d)?(?!\\d)|(?:\\.(?<dotMinute>[0-5]\\d))?(?= ?[ap]\\.?m\\b))(?: ?(?<meridiem>[ap])\\.?m\\b)?`,
  '\\b(?<noon>noon|midday|midnight)\\b',
  `\\b${FULL_WEEKDAY}`,
  `^${WEEKDAY}\\.?$`,
  `\\bfy ?(?<year>(?:20)?\\d\\d)\\b`,
  `${START}(?<bareYear>1[5-9]\\d\\d|20\\d\\d|2100)(?![\\da-z%]|[.,]\\d)`,
];

export const PERIOD_ORDINALS: Readonly<Record<string, number>> = { first: 1, second: 2, third: 3, fourth: 4, final: 4 };

/** Month names that are also ordinary words or given names. Alone, they need one of the leads below. */
export const DOUBTFUL_MONTHS = 'may|jan|mar|jun|sep|dec';
export const MONTH_LEADS =
  'in|of|for|since|until|by|from|to|and|through|during|on|than|with|last|this|next|early|late|mid-';

/** Between two days of one month: "3 to 5 March". */
export const DAY_RANGE_LINK = '(?: ?[–-] ?| to | and )';

export const MAY_AS_VERB =
  '^may (?:i|we|you|he|she|they|it|the|this|that|all|your|our|be|not|have|also|contain|include|cause|require|need|vary)\\b';
