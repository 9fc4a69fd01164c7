import type { PhraseTable } from '../phrases';
import type { Hedge } from '../quantity';

const DAY = 86400;

/** Phrases, dimension and size in the dimension's base unit; `null` for a word that only starts like a unit. */
export const UNITS = [
  ['成', 'percent', 10],
  ['个百分点|百分点', 'points'],
  ['个基点|基点', 'points', 0.01],
  ['倍', 'multiple'],
  ['微秒', 'time', 1e-6],
  ['毫秒', 'time', 1e-3],
  ['秒|秒钟', 'time'],
  ['分钟', 'time', 60],
  ['小时|个小时|个钟头', 'time', 3600],
  ['天|日', 'time', DAY],
  ['个工作日|工作日', 'workdays'],
  ['周|星期|个星期', 'time', 7 * DAY],
  ['个月', 'time', 30.4375 * DAY],
  ['年|周年', 'time', 365.25 * DAY],
  ['毫米', 'length', 1e-3],
  ['厘米|公分', 'length', 0.01],
  ['米', 'length'],
  ['公里|千米', 'length', 1000],
  ['英里', 'length', 1609.344],
  ['英尺', 'length', 0.3048],
  ['英寸', 'length', 0.0254],
  ['平方米|平米|㎡', 'area'],
  ['亩', 'area', 2000 / 3],
  ['公顷', 'area', 1e4],
  ['平方公里|平方千米', 'area', 1e6],
  ['毫升', 'volume', 1e-3],
  ['升', 'volume'],
  ['立方米', 'volume', 1000],
  ['微克', 'mass', 1e-6],
  ['毫克', 'mass', 1e-3],
  ['克', 'mass'],
  ['斤', 'mass', 500],
  ['公斤|千克', 'mass', 1000],
  ['吨', 'mass', 1e6],
  ['字节', 'data'],
  ['瓦', 'power'],
  ['千瓦', 'power', 1e3],
  ['兆瓦', 'power', 1e6],
  ['千瓦时|度电', 'energy', 1e3],
  ['兆瓦时', 'energy', 1e6],
  ['千卡|大卡', 'energy', 4.184 / 3.6],
  ['公里/小时|千米/小时|公里每小时', 'speed'],
  ['摄氏度', 'celsius'],
  ['华氏度', 'fahrenheit'],
  ['元|块钱|元人民币|人民币', 'currency:CNY'],
  ['美元|美金', 'currency:USD'],
  ['欧元', 'currency:EUR'],
  ['英镑', 'currency:GBP'],
  ['澳元', 'currency:AUD'],
  ['加元', 'currency:CAD'],
  ['瑞士法郎|瑞郎', 'currency:CHF'],
  ['卢比', 'currency:INR'],
  ['日元', 'currency:JPY'],
  ['港元|港币', 'currency:HKD'],
  ['成本|成功|成为|成员|成绩|成立|成交|成果|成不变|升至|升到|升级|升高|年级|元素|日常|天气|周岁', null],
] as const;

export const CURRENCY_SIGNS = [['人民币', 'currency:CNY']] as const;

export const SCALES: PhraseTable<number> = [
  ['千', 1e3],
  ['万', 1e4],
  ['十万', 1e5],
  ['百万', 1e6],
  ['千万', 1e7],
  ['亿', 1e8],
  ['十亿', 1e9],
  ['万亿', 1e12],
  ['千米|千克|千瓦|千卡', null],
];

/** By power of ten. */
export const SCALE_WORDS: Partial<Record<number, string>> = { 4: '万', 8: '亿', 12: '万亿' };

export const DIGITS = '零一二三四五六七八九';
export const OTHER_DIGITS: Readonly<Record<string, number>> = { 〇: 0, 两: 2 };
export const MAGNITUDES: Readonly<Record<string, number>> = { 十: 10, 百: 100, 千: 1e3, 万: 1e4, 亿: 1e8 };

/** A numeral in characters is a number only before one of these or a unit. */
export const MEASURE_WORDS =
  '个|人|名|位|家|件|台|次|条|项|份|张|本|篇|所|座|辆|架|艘|间|套|户|只|头|匹|棵|株|箱|包|瓶|杯|盒|袋|支|根|块|片|' +
  '批|组|种|类|款|场|届|期|轮|笔|单|例|起|处|层|楼|栋|门|节|课|道|题|页|句|段|字|步|岁|票|枚|部|集|首|幅|晚|夜|趟|班|' +
  '点|分|度|股|大|方面|周岁|人次|颗|粒|双|对|顿|餐|站|圈|局|样';

/** Set phrases that contain a numeral and count nothing. */
export const IDIOMS =
  '万一|千万不|千万别|千万要|十分|一起|一度|一点|一方面|一对一|一部分|一大|一天天|一道|一所以|一分为二|三分钟热度|' +
  '二手|一样|没两样|什么两样|没有两样|有何两样|百分百|一次性|一站式|一班人|一片|一块儿|一种|一类|两会|四处|四周围|八成是';

export const HEDGES_BEFORE: PhraseTable<Hedge> = [
  ['约|大约|约为|约有|约合|约占|约达|大概|大致|差不多|估计', 'about'],
  ['近|将近|接近|逼近|略低于|略少于', 'nearly'],
  ['略高于|略多于|略超|刚过|刚刚超过', 'justOver'],
  ['超|超过|超过了|逾|突破|突破了|高于|多于|大于|超出|过', 'over'],
  ['不到|不足|低于|少于|小于|未满|不满|跌破', 'under'],
  ['至少|不少于|不低于|最少|起码|不小于', 'atLeast'],
  ['至多|最多|不超过|不高于|不多于|未超过|没有超过|不得超过', 'atMost'],
  ['预约|合约|签约|节约|续约|违约|最近|附近|通过|经过|不过|做过|有过', null],
];

export const HEDGES_AFTER: PhraseTable<Hedge> = [
  ['左右|上下', 'about'],
  ['出头|多一点', 'justOver'],
  ['多|还多|有余', 'over'],
  ['以上|及以上', 'atLeast'],
  ['以内|以下|之内|及以下', 'atMost'],
  ['多了|多出|多于', null],
];

export const ID_LEADS = '版本|版本号|编号|型号|工号|单号|批号|表|图|附录|附件';
export const ID_TAILS = '版|号|型|路|室';
export const RANGE_LINKS = '至|到|～';
export const DENIAL = '(?:从未|未曾|均未|未|没有|没|不会|不能|不)[^，。；]{0,6}';
export const CHANGE_LEADS = '从|由|增长|下降|上涨|下跌|下滑|提高';

/** After a single numeral character these make a name: 二班, 三期. */
export const NAMED_BY_NUMERAL = '班|线|期|区|年级|级|号|等奖|车间|厂|队|中|小';
