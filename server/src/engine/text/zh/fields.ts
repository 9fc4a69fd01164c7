import type { Flag } from '../fields';
import type { PhraseTable } from '../phrases';

export const FLAGS: PhraseTable<Flag> = [
  ['是|有|支持|提供|可以', 'yes'],
  ['否|无|没有|不支持|不提供|不可以', 'no'],
  ['未知|不详', 'unknown'],
];

/** Words that open a field's name without naming anything: 是否含早餐. */
export const NAME_PREFIX = '^(?:是否|有无|可否|能否)?(?:提供|支持|允许|包含|含|有|可以|可)?(?=..)';

/** Wording that says a value is not known, or only wishes for it. */
export const NO_VALUE = '信息|未知|不详|不清楚|不知道|不确定|说明|提及|提到|注明|记录|查到|是否|可能|如果|数据';

export const UNAVAILABLE = '不可用|已关闭|已停用|缺失';

export const SCOPE_ENDS = '但|而|只|且|却';
