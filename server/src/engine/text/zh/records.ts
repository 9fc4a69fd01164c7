import type { PhraseTable } from '../phrases';
import type { Reach } from '../records/readings';

export const TURNS = '但|而|随后|然后|之后|此后|之前|相比|除了|直到';

export const RANGES = '介于|之间|范围|区间|波动|不等';
export const RANGE_LINKS = '至|到|和|与|～';

export const REACHES: PhraseTable<Reach> = [
  ['最高|最大|峰值|高达', 'most'],
  ['最低|最小|谷值|低至', 'least'],
];

export const PARTLY = '一般|大多|多在|通常|平均|基本|大部分|多数|每天|每日';
export const MEANS = '平均|均值';
export const DAILY_ENDS: PhraseTable<Reach> = [
  ['日最高|每天最高|每日最高', 'most'],
  ['日最低|每天最低|每日最低', 'least'],
  ['周日最高|星期日最高|周日最低|星期日最低', null],
];
export const DAY_PARTS = '清晨|早晨|早上|上午|中午|午后|下午|傍晚|晚上|夜间|夜里|凌晨|白天';

export const OTHER_TIMES = '本周|全周|整周|一周|周末|期间|其余|其他|次日|前一天|整体|总体';

export const THOSE_DAYS = '这段时间|在此期间|这两天|这几天|当天|当日';

export const OPEN_DAY = '从|自|到|至|截至|比';
export const DAY_RUNS = '至|到|～';
export const DAY_LISTS = '、|和|与|及|以及|或';

export const KIND_COLUMNS = '类型|类别|种类|事件|动作|操作|详情|结果';
export const CLOCK_COLUMNS = '时间|分钟|时刻';
export const START_COLUMNS = '开始|起始|开场|出发';
export const REMARK_COLUMNS = '备注|说明|描述|原因|状态';
export const CODE_COLUMNS = '编号|代码|图标|时间戳';
export const SCORE_COLUMNS = '比分|得分|进球|票数';
export const NAME_COLUMNS = '名称|项目|属性|参数|功能';
export const VALUE_COLUMNS = '值|取值|参数值|内容';

export const END_LEADS = '直到|持续到|持续至';
export const END_TAILS = '结束|散场|到达';

export const AGENT_LINKS = '来自|由|是';
export const LIST_GOES_ON = '、|，|。|；|和|与|及|（';

export const TOTALS = '共|总计|合计|累计';
export const SOME_RECORDS = '半场|上午|下午|晚上|又|再|另|其中|包括|连续|前|最后|分钟|小时|领先|落后';
export const EACH = '各|分别';

export const PATTERNS = { minuteAfter: '^ ?分钟', minuteBefore: '第 ?$' };

/** Between a count and the events that it counts. */
export const EVENT_MEASURES = '次|个|张|起|件|条|项|笔|粒|例';
