/** From Sunday, as `Date` counts them. */
export const WEEKDAYS = '日一二三四五六';

const YEAR = '(?<![\\d.])(?<year>[12]\\d{3}|[一二][〇零一二三四五六七八九]{3}) ?年度? ?';
const MONTH = '(?<![\\d.个])(?<month>[01]?\\d|十[一二]?|[一二三四五六七八九]) ?月份?';
const DAY = '(?<day>[0-3]?\\d|[二三]?十[一二三四五六七八九]?|[一二三四五六七八九]) ?[日号]';
const WEEKDAY = '(?<weekday>(?:星期|礼拜|(?<![\\d一两三四五六七八九十几])周)[一二三四五六日天](?![次天个]))';
const HOUR = '(?<hour>[0-2]?\\d|十[一二]?|[一两二三四五六七八九])';

/** What shows 5点 to be a time of day, and not five points. */
const AT_AN_HOUR =
  '准时|开始|结束|出发|集合|发车|起飞|到达|抵达|开门|关门|开馆|闭馆|上班|下班|开会|散会|上课|下课|起床|截止|' +
  '[之以][前后]|前(?!提)|[到至][0-2]?\\d[点:：]';

/** Tried in order; each takes its text away from the later ones. The groups are the fields of a moment. */
export const MOMENT_PATTERNS = [
  `(?:${YEAR})?${MONTH} ?${DAY}(?:(?:[（(，, ]|[，,]?(?:是|当天是|那天是))?${WEEKDAY}(?:(?<=[（(].{2,3})[）)])?)?`,
  `(?:${YEAR})?(?<![\\d.])(?<month>1?\\d)(?=[至到~～—–-]1?\\d月)`,
  `(?:${YEAR})?${MONTH}`,
  `(?:${YEAR})?(?<!前)第?(?<quarter>[1-4一二三四])季度`,
  `(?:${YEAR}|(?<plainYear>20\\d\\d))?(?<half>[上下])半年`,
  `(?<meridiem>上午|下午|晚上|早上|凌晨|中午|傍晚|晚|早)${HOUR}(?:[:：](?<minute>[0-5]\\d)|[点时](?:(?<halfHour>半)|(?<dotMinute>[0-5]?\\d)分?)?)`,
  `(?<![\\d.])(?<hour>[0-2]?\\d)(?:：(?<minute>[0-5]\\d)|[点时](?:(?<halfHour>半)|(?<dotMinute>[0-5]?\\d)分|整))`,
  `(?<![\\d.第涨跌升降了])(?<hour>[0-2]?\\d)点(?:钟|(?=${AT_AN_HOUR}))`,
  WEEKDAY,
  YEAR,
  '(?<![\\d.])(?<year>20\\d\\d)[届级]',
];

export const HALVES: Readonly<Record<string, number>> = { 上: 1, 下: 2 };
export const AFTERNOON = '下午|晚上|傍晚|晚';
/** Between two days of one month: 3月8日至12日. */
export const DAY_RANGE_LINK = '[至到~～—–-]';
