import type { Sign } from '../formulas/tokens';
import type { PhraseTable } from '../phrases';

export const SIGN_WORDS: PhraseTable<Sign> = [
  ['加|加上|再加|再加上', '+'],
  ['减|减去|再减|再减去', '-'],
  ['乘|乘以|乘上', '*'],
  ['除以', '/'],
  ['等于|就等于', '='],
  ['约等于', '≈'],
  ['是|就是|得|得到|得出|为', 'is'],
];

export const CLAUSE_WORDS = '和|或|所以|因此|因为|如果|那么|而|即|则|是|有|且|然后|接着|再|将|把';

export const FUNCTION_WORDS = '一半|倍|平方根|的平方|的立方|次方|开方|根号|阶乘|余|负|除|乘|加|减|分之|又';

export const REJECTIONS =
  '错的|错误|算错|写错|错了|错在|不对|有误|误以为|误算|误写|笔误|更正|勘误|不成立|不正确|矛盾|不可能|无解|不满足|取模|同余';

export const DISCLAIMERS = '你写|写成了|算成了|是否|进制|溢出|浮点|协同';

export const SUBSTITUTIONS = '代入|带入|这个结果|上一步';

export const DERIVATIONS = '简化|解得|解方程|解这个|求解|合并|整理|得到|可得|所以|因此';

export const REARRANGEMENTS = '化简|合并同类项|两边|移项|展开';

export const FRESH_STARTS = '设|令|如果|若|当|情况|例|题|另|同理|或|检验|验证';

export const ANSWER_LEADS = '答：|答:|答案是|答案为|答案：|答案:|答案是：|最终结果是|最终结果为';

export const IMPLIED_NUMBERS: PhraseTable<readonly number[]> = [
  ['周|星期|工作日', [7, 5, 14, 52, 4]],
  ['月', [12, 30, 31, 28, 4]],
  ['年', [12, 52, 365, 366, 4]],
  ['天|日', [24, 7]],
  ['小时|分钟|秒', [60, 24, 3600, 30, 15]],
  ['打', [12, 6]],
  ['季|正方形|长方形|腿|轮|脚', [3, 4, 6, 8]],
  ['硬币|美分', [5, 25]],
  ['英尺|英寸|码|英里', [12, 3, 36, 5280, 1760]],
  ['磅|盎司|吨|加仑|夸脱|品脱|杯', [16, 2000, 4, 8, 128]],
  ['角|圆', [90, 180, 360, 3.14]],
];
