import type { Extreme, Trend } from '../figures/trends';
import type { Relation } from '../figures/rates';
import type { PhraseTable } from '../phrases';

export const TRENDS: PhraseTable<Trend> = [
  [
    '增长|增加|上升|上涨|提高|提升|回升|攀升|走高|增至|增到|升至|升到|涨到|涨至|涨了|增了|增幅|涨幅|增速|扩大|延长',
    'up',
  ],
  [
    '净增|增产|增收|增多|激增|猛增|大增|大涨|微增|略增|上调|反弹|多了|多出|高出|高了|高于|多于|大于|更高|更多|更长|超出|超支|贵',
    'up',
  ],
  [
    '下降|减少|下滑|下跌|降低|回落|走低|降至|降到|减至|减到|跌至|跌到|跌了|降了|降幅|跌幅|缩短|缩小|收窄|萎缩|缩减',
    'down',
  ],
  [
    '减产|减收|锐减|骤降|大跌|微降|略降|下调|负增长|少了|低了|低于|少于|小于|更低|更少|更短|节省|节约|压缩|便宜',
    'down',
  ],
  ['改善|进步|好转|优于|好于|更好', 'better'],
  ['恶化|退步|变差|差于|更差', 'worse'],
  ['加快|变快|更快|快了|快于', 'faster'],
  ['变慢|更慢|慢了|慢于', 'slower'],
  ['持平|不变', 'flat'],
  ['增加值|贵州|贵阳|贵公司|宝贵|珍贵', null],
];

/** After a phrase of comparison these single characters are the comparison: 比去年多12人. */
export const BARE_TRENDS: PhraseTable<Trend> = [
  ['多|高|大|长|增|涨|升', 'up'],
  ['少|低|小|短|减|跌|降', 'down'],
  ['快', 'faster'],
  ['慢', 'slower'],
];

export const EXTREMES: PhraseTable<Extreme> = [
  ['最高|最多|最大|最长|最重|最贵|最忙|最热|最受欢迎|最畅销|居首|之首|榜首|首位|领跑|夺冠|峰值|之最', 'up'],
  ['最低|最少|最小|最短|最轻|最便宜|最冷|垫底|末位', 'down'],
  ['最好|最佳|最优|最强', 'better'],
  ['最差|最弱', 'worse'],
  ['最快', 'faster'],
  ['最慢', 'slower'],
];

export const AMONG_SEVERAL = '之一|并列|几乎|不是|并非';
export const RANKING_VERBS = '排名|排在|排|位居|位列|名列|居|列|全市|全国|全省|全校|全公司';
export const LAST_PLACE = '最后';

export const RELATIONS: PhraseTable<Relation> = [
  ['合计|总计|共计|一共|总共|共|累计|总额|总数|总量|加起来|之和|全年|全公司|总', 'total'],
  ['平均|均值|月均|日均|年均|人均|户均|中位数', 'mean'],
  ['占|占比|比重|份额|比例|相当于|率', 'share'],
  ['每|折合', 'per'],
  ['相差|差距|差额|缺口', 'change'],
  ['公共|共同|共享|总部|总体|总是|总结|占地|率先', null],
];

export const COMPARERS =
  '比|较|相比|对比|相较|相较于|相对于|高于|低于|多于|少于|大于|小于|优于|好于|差于|快于|慢于|不及|其次是';
export const NOT_COMPARERS =
  '同比|环比|占比|比例|比重|比率|比赛|比较|比如|比分|百分比|性价比|较大|较小|较高|较低|较多|较少|较快|较好|较为';
export const WEAK_COMPARERS = '由|从';
export const ARRIVALS = '至|到|为|达|达到|到了';
export const BREAKS: PhraseTable<'soft' | 'hard'> = [
  ['和|及|以及|与|其中', 'soft'],
  ['而|但|但是|不过|然而', 'hard'],
  ['参与|及时|普及|及格|涉及|饱和|中和|而且|从而', null],
];

export const EARLIER_PERIOD =
  '去年|上年|上一年|上月|上个月|上季度|上周|上期|上学期|上届|上场|上一场|上次|上一次|上一版|上一轮|上一期|旧版|同期|此前|之前|原来|原先|前一年|期初|年初|月初|改造前|优化前|调整前|干预前|治疗前|培训前|对照组';
export const LATER_PERIOD = '明年|来年|下个月|下月|下季度|下个季度|下周|下学期|下一步|今后|接下来';
export const CURRENT_PERIOD =
  '今年|本年|本月|本季度|本周|本期|本学期|本届|本场|本次|这次|本轮|新版|目前|现在|当前|报告期|期末|年末|月末|改造后|优化后|调整后|干预后|治疗后|培训后';
/** These name the period compared with, by how many months earlier it lies; 0 for the one just before. */
export const IMPLIED_BASELINES: PhraseTable<number> = [
  ['同比', 12],
  ['环比', 0],
];

export const TOTAL_LABELS = '合计|总计|小计|共计|总和|总额|全部|总体|平均|全年';
export const RATIO_LABELS = '率|占比|比例|比重';
export const INDEX_LABELS = '序号|编号|年|年度|年份|月|月份|周|周次|季度|期|期数|轮次|批次|版本|线路|楼层|年级|班级';
export const SEQUENCE_LABELS = '周|周次|期|轮|轮次|版本|版|届|月份|年份|季度';
export const MONEY_LABELS = '额|金|收入|营收|成本|费|支出|利润|亏损|预算|实际|决算|价|款|资|税|合计|毛利|净利|结余';
export const MEASURE_LABELS = '指标|项目|参数|科目';
export const RANK_LABELS = '排名|名次|位次';
export const CHANGE_LABELS = '同比|环比|增长|增速|增幅|变化|变动|涨跌|增减|差额';
export const UNSCALED_LABELS = '每股|单价|人均';
export const COUNT_LABELS = '人数|员工|门店|次数|个数|件数|台数|笔数';
export const UNIT_LABELS = '单位|计量单位|币种|货币';
export const LEVEL_LABELS = '平均|均价|单价|价格|得分|评分|温度|气温|年龄|指数|中位|速度';
export const BENEFITS =
  '收入|营收|销售|销量|利润|毛利|得分|成绩|平均分|评分|满意|准确|准时|留存|转化|产量|合格|及格|效率|增长|出勤|入住|完成|积分';
export const BURDENS =
  '成本|费用|价格|支出|流失|错误|失败|故障|缺陷|不良|次品|投诉|事故|延迟|延误|耗时|等待|停机|退货|退款|亏损|损耗|' +
  '负债|排放|死亡|缺勤|离职|积压|能耗|崩溃|污染|失业|感染|破损';

export const PER = '每';
export const RATE_WORDS: PhraseTable<string> = [
  ['每小时|时薪', 'hour'],
  ['每天|每日|日均', 'day'],
  ['每周|每星期|周均', 'week'],
  ['每月|每个月|月均|月租|月薪', 'month'],
  ['每年|年均|年薪|年费', 'year'],
];

export const WEAK_TRENDS = '更多|更少|更长|更短|更好|贵|便宜|不变|节省|节约|超出|增速';

/** The first pair that holds a word gives its opposite. */
export const OPPOSITE_TRENDS =
  '上升:下降 增加:减少 增长:下降 上涨:下跌 提高:降低 回升:回落 提升:下降 增长:下滑 高于:低于 多于:少于 多了:少了 ' +
  '升至:降至 增至:减至 升到:降到 涨到:跌到 延长:缩短 扩大:缩小 增产:减产 上调:下调 高了:低了 更高:更低 多:少 高:低';

export const OPEN_ENDS = '之后|以后|左右|前后';

export const SEQUELS = '随后|之后|此后|后|再';

/** Patterns over folded text. A `$` means that it ends where the thing in question starts, a `^` that it follows it. */
export const PATTERNS = {
  oneOfSeveral: '^.{0,8}之一',
  afterPlacing: '^[位名，。；]',
  comparison: '[比较]',
  comparisonOrOrigin: '[比较由从]',
  /** In 与去年相比 the comparer follows what it governs. */
  followingComparer: '^(?:相比|对比)',
  /** 增幅为8% gives the size of a change, though 为 elsewhere gives a level. */
  sizeOfChange: '(?:幅|速|率)[为达是]?$',
  hourly: '时速|每小时',
  /** The group is the whole that a share is taken of. */
  shareLead: '(?:占到?|达到|完成|相当于|为|是)([^，。；]{1,12}?)的?$',
};

export const GENERIC_WORDS = '时间 日期 数量 达到 为';

export const PRONOUNS = '该|它|他|她';

export const SIZE_WORDS = '规模|体量';
