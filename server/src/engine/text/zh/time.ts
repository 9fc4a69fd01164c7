import type { PhraseTable } from '../phrases';
import type { Order, TimeCue } from '../time/cues';

/** Between a date and the weekday that it is said to be. */
export const WEEKDAY_LINK = ' ?[，（(]? ?(?:当天|那天|这天|这一天)?(?:正好|恰好|刚好)?(?:是|为|恰逢|适逢|即|也就是)?';
/** Between a date and its time of day. */
export const CLOCK_LINK = '[）)]? ?的?';

/** Between the two ends of a period. */
export const PERIOD_LINK = '[）)]? ?(?:起|开始)?，?(?:一直)?(?:持续|延续|进行|运行|营业|工作)?(?:至|到|～|—+) ?';

/** Words that may stand between a period and its length, in either order. */
export const LENGTH_LINKS =
  '首尾|头尾|算上|共|共计|总共|一共|总计|合计|为期|历时|历经|前后|长达|持续|整整|时长|用时|耗时|全程|计|即|也就是|正好|刚好|是|为|有|了|的|' +
  '止|为止|结束|期间|从|自|由|于|这|整|总|工期|会期|期限|租期|周期|假期|放假|连续|历程|相隔|间隔|时间|住|举行|举办|进行|' +
  '闭幕|结业|完工|竣工|恢复|到达|抵达|退房|截止|授课|中断|故障|历经了|花了|用了|达|内|在|连休|调休|合同期|有效期|试用期';

export const RUNS = '于|从|自|（';

export const CUES: PhraseTable<TimeCue> = [
  ['开始|启动|开工|动工|开幕|开班|开课|出发|发车|入住|入职|起算|生效|开营|发生|立项', 'start'],
  ['结束|完工|竣工|闭幕|结业|退房|离职|到期|届满|恢复|截止|完成|退休|返回|结营|修复', 'end'],
  ['到达|抵达|离开', 'travel'],
  ['出生|生于|年生', 'birth'],
  ['成立|创立|创办|创建|始建|建成|建校|建厂|结婚|开业', 'founding'],
  ['儿子|女儿|孩子|父亲|母亲|妻子|丈夫|哥哥|弟弟|姐姐|妹妹|孙子|孙女|虚岁', 'kin'],
  ['午休|休息|扣除|除去|不含|不算|每周|每隔|每次|每场|每节|当地时间|时差|航班|起飞|节假日|周末', 'gaps'],
  ['含休息|含午休|含途中休息|包括休息|包含休息', null],
  ['不含休息|不含午休|不包括休息|不包含休息', 'gaps'],
  ['不存在|没有这一天|无效|非法|不合法|笔误|误写|解析|农历|阴历|旧历', 'unreal'],
  [
    '即将|将于|将要|将在|将会|预计|预期|预报|计划|担心|消息|宣布|临近|筹备|准备|推迟|延期|提前|改到|改为|原定',
    'foresight',
  ],
  ['春节|国庆|婚礼|考试|高考|典礼|马拉松|会议|大会|比赛|演出|检修|检查|放假|要', 'occasion'],
];

/** These stand after the event that they relate to. */
export const ORDERS: PhraseTable<Order> = [
  ['之前|以前|前夕|前', 'before'],
  ['之后|以后|后', 'after'],
  ['期间', 'during'],
  [
    '目前|当前|此前|提前|前后|先后|最后|随后|此后|然后|今后|前往|前台|前端|后台|后端|后续|后来|后勤|售后|落后|前期|后期',
    null,
  ],
];

/** These stand before it. */
export const COMPARISONS: PhraseTable<Order> = [
  ['早于|先于', 'before'],
  ['晚于|迟于', 'after'],
  ['不早于|不晚于|不迟于', null],
];

/** After a length of time, with the sentence before as its starting point. */
export const OFFSETS: PhraseTable<Order> = [
  ['后|之后|以后|过后', 'after'],
  ['前|之前', 'before'],
];

export const SEQUELS: PhraseTable<Order> = [
  ['随后|此后|之后|其后|然后|接着|紧接着|后来|次日|第二天|不久后|在此之后', 'after'],
  ['此前|在此之前|在这之前', 'before'],
];

export const NIGHTS = ' ?个?(?:晚上?|夜)';
export const WORKING_DAYS = ' ?个工作日';
export const PLAIN_DAYS = ' ?个(?:自然日|日历日)';

export const AGE_AFTER = ' ?周?岁';
export const ANNIVERSARY = '周年';

export const LENGTH_HEADERS = '时长|天数|历时|工期|用时|耗时|为期|持续时间';

export const HAPPENINGS =
  '发生|举行|举办|进行|召开|完成|结束|正式|定于|安排|于|已|将|才|就|正是|这次|此次|本次|这场|这一|这项|这个|该|直接|上述';

/** Before a length, these say that it is the whole of something. */
export const TOTALS =
  '全程|用时|耗时|历时|历经|共|共计|总共|一共|持续|持续了|长达|为期|时长|时长为|前后|中断|停机|工期|工期为';

/** After two dates, these sum up the time between them. */
export const SUMMINGS = '相隔|间隔|相距|中间有|中间隔了|前后';

/** Stages that one thing goes through, in the only order possible. */
export const STAGES = [
  ['下单', '发货|寄出', '签收|送达'],
  ['出生|生于', '毕业', '去世|逝世|病逝'],
  ['入院', '出院'],
  ['提交申请|提出申请|递交', '受理', '获批|批准|驳回'],
  ['入职', '转正', '离职|退休'],
  ['成立|创立', '上市', '注销|解散'],
  ['立项', '开工|动工', '竣工|完工'],
  ['发现', '修复'],
  ['立案', '开庭', '宣判'],
  ['播种', '收割|采收'],
];
