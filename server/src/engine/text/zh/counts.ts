import type { PhraseTable } from '../phrases';
import type { Rank } from '../counts/markers';

/** Things that a writer sets out one by one. Any other noun needs a cue to be taken for the length of a list. */
export const LISTED_THINGS =
  '点|样|方面|步|步骤|原因|理由|阶段|部分|因素|目标|原则|规则|问题|风险|好处|优点|优势|缺点|不足|变化|改动|措施|举措|建议|经验|' +
  '教训|结论|发现|类|类型|条件|要求|标准|功能|特点|特征|方法|办法|方式|方案|策略|任务|工作|事项|件事|议题|环节|要点|重点|' +
  '情况|情形|选择|材料|内容|亮点|挑战|趋势|层面|维度|技巧|误区|决定|共识|意见|模块|流程|途径|规定|成果|改进|方向|困难';

export const FORWARD_CUES = '以下|如下|下列|下面|以下这|下面这';
export const BELOW_CUES = '如下|下表|见下|分别';
export const EXISTENCE = '有|分为|分成|分|包括|包含|出于|提出|存在|归纳为|总结为';
export const BACKWARD_CUES = '以上|上述|这|上面|以上这|上面这';
export const SETTING_CUES = '前|后|每|其余|其他|另外|对|在|从|经过|近|过去';
export const PARTIAL_CUES = '对比|区别|差异|异同|其中|例如|比如|譬如|诸如|等等|部分如下|之一|中的|尤其|特别是|各|每';
export const TRAILERS = '其中|但|并|所以|因此|它们|都|均|共|分别';
export const LIST_OPENERS = '，分别是|，分别为|分别是|分别为|，即|，依次是|，依次为|，它们是';
export const CONJUNCTIONS = '和|以及|及|或|或者|还有';
/** May join two items, or the halves of one name. */
export const LOOSE_CONJUNCTION = '与';
/** Between a list and the count that sums it up, where the list may be cut short. */
export const AND_OTHERS = '等';

const ORDINALS = Array.from('一二三四五六七八九十');
const spellings = (digit: string) =>
  [
    `${digit}是`,
    `${digit}要`,
    `${digit}来`,
    `第${digit}`,
    `其${digit}`,
    `${digit}、`,
    `（${digit}）`,
    `(${digit})`,
  ].join('|');

/** At the start of a sentence or clause. */
export const MARKERS: PhraseTable<Rank> = [
  ...ORDINALS.map((digit, index) => [spellings(digit), index + 1] as const),
  ['首先', 1],
  ['其次', 2],
  ['再次|再者', 3],
  ['最后', 'last'],
  ['然后|接着|另外|此外|还有|同时|另一', 'more'],
  ['第一次|第一时间|第二天|第二年|第一季度|第二季度|第三季度|第四季度|第三方|再次感谢|再次提醒', null],
];

export const TOTAL_LABELS = '合计|总计|小计|总和|平均|共计';
