import type { Modality, Negation, Quantifier } from '../frames';
import type { PhraseTable } from '../phrases';

export const CLAUSE_OPENERS = '但是|然而|因为|所以|而且|并且|而是|除非|如果|只是';

/** A clause that opens with one of these is supposed or excepted, not asserted. */
export const CONDITIONS = '如果|如|若|倘若|假如|要是|一旦|除非|除|只要|逾期|否则|是否|即使|无论|不论|不管';

/** Words that mark where a predicate starts. */
export const AUXILIARIES =
  '是|为|将|会|已|已经|正在|曾|均|都|也|仍|还|由|被|可以|可能|必须|应当|需要|负责|表示|没有|并未|尚未';

export const NEGATIONS: PhraseTable<Negation> = [
  [
    '不|没|没有|未|尚未|并未|从未|未曾|未能|无|并无|尚无|毫无|无需|无须|无法|并非|绝非|不再|绝不|并不|从不|暂不|不能|不可|不可以',
    'plain',
  ],
  ['勿|请勿|切勿|不予|不得|不准|不许|不必|不用|毋须', 'plain'],
  ['非|未经|而非|而不是|除外', 'local'],
  ['禁止|严禁|否决|否认|拒绝|驳回|排除|免|免于|免除|免收|豁免|缺乏|缺少|难以|谢绝|杜绝|避免|婉拒', 'implied'],
  [
    '不少|不错|不仅|不但|不过|不断|不同|不久|不管|不论|不到|不足|不超过|不少于|不低于|不高于|不多于|不晚于|不早于',
    null,
  ],
  [
    '不得不|不能不|差不多|不然|不禁|不妨|不止|不只|不光|不时|不料|不幸|不良|不适|不满|不安|不锈钢|不动产|不可抗力|不可或缺|不可避免|不可思议|不等|不已',
    null,
  ],
  [
    '对不起|了不起|要不|不得超过|不得少于|不得低于|不愧|不乏|不懈|不法|不当|不便|不佳|不畅|不慎|不一|不由得|不外乎',
    null,
  ],
  [
    '未来|未成年|未知|未免|未必|无论|无线|无人机|无人驾驶|无数|无疑|无锡|无比|无限|无障碍|无奈|无非|无形|无偿|无不|无一例外|毫无例外|无一不|毫无疑问|缺一不可|必不可少',
    null,
  ],
  ['无机|无菌|无缝|无糖|无辜|无穷|无所谓|淹没|沉没|没收|埋没|出没|没想到|非常|非洲|南非|非法|非凡|非遗|非物质', null],
  ['除非|是非|非但|免费|免疫|难免|以免|不免|任免|免职|免得|为什么不|何不|何尝不', null],
];

export const MODALS: PhraseTable<Modality> = [
  [
    '可能|可能会|可能将|或许|也许|或将|或会|或可|有望|预计|预计将|拟|考虑|疑似|初步|暂定|争取|力争|大概|未必|不一定',
    'possible',
  ],
  ['不排除|似乎|涉嫌|有可能', 'possible'],
  ['一定|一定会|必将|肯定|肯定会|必然|必定|势必|将会|将|即将|确定|已确定|注定|铁定|已决定|决定|已证实', 'certain'],
  ['必须|须|应当|应|务必|需要|需|强制|一定要|不得不|不能不', 'required'],
  ['建议|鼓励|提倡|倡导|推荐|最好|应该|宜', 'advised'],
  ['可以|可|允许|自愿|有权|可选|酌情', 'permitted'],
  [
    '一定程度|一定的|有一定|将近|将来|将军|尽可能|模拟|虚拟|拟定|不确定|考虑到|充分肯定|无须|无需|须知|需求|供需|所需',
    null,
  ],
  [
    '应用|应对|应急|反应|响应|供应|适应|相应|对应|效应|回应|应届|应聘|答应|应收|应付|应有|应邀|便宜|适宜|事宜|宜居',
    null,
  ],
  ['认可|许可|可靠|可是|可见|可惜|可观|可持续|可行|可怕|可爱|可乐|可口|不可|不可以|宁可|可谓|可视|可控|可用', null],
];

export const QUANTIFIERS: PhraseTable<Quantifier> = [
  [
    '所有|全部|全体|全员|一律|每个|每位|每名|每家|每一|各家|各个|任何|全都|一切|人人|无一例外|全票|一致|完全|总是|始终|全面|都|均',
    'all',
  ],
  ['大多数|多数|大部分|绝大多数|绝大部分|几乎所有|几乎全部|大多|大都|多半|过半|通常|一般|普遍', 'most'],
  ['部分|一部分|一些|有些|有的|少数|少部分|个别|不少|许多|很多|若干|某些|少量|有时|偶尔|局部|多名|多位|多家', 'some'],
  [
    '所有权|所有者|所有制|组成部分|这部分|该部分|一致性|不一致|完全不|安全部|安全面|成都|首都|都市|平均|人均|年均|日均|月均|均衡|均匀|均价|均值',
    null,
  ],
];

/** Words that confine a statement to some cases, so that it can hold beside its own negation. */
export const LIMITS = '只|只有|只能|只限|仅限|仅|除非|除了|除|才|否则|如果|若|以外|之外';
/** Their 以 opens no 以外: 可以外借. */
export const NOT_LIMITS = '可以|予以|加以|得以|难以|足以|所以';

/** Two statements on different sides of one line do not meet. */
export const SIDES: PhraseTable<string> = [
  ['之前|以前|此前|过去|原先|原来|起初|最初|曾经', 'before'],
  ['之后|以后|此后|现在|如今|后来|今后|不再', 'after'],
  ['以上|超过|超出|逾期', 'beyond'],
  ['以下|以内|之内|不满|未满', 'within'],
];

/** Words that make a clause less than a plain "yes", though they do not negate it. */
export const SOFT_NEGATIONS =
  '很少|极少|难|防止|停止|停用|取消|暂停|暂缓|有待|尚待|待定|反对|失去|丧失|零|否|别|欠|缺|免费|以免|搁置|推迟|延期|放弃|修复|消除';

/** Words that leave a statement open, though they are no modal. */
export const SOFT_HEDGES =
  '如果|若|是否|视情况|计划|打算|提议|希望|预期|预测|估计|怀疑|推测|风险|隐患|或|研究是否|据传|据说|传闻|待定|尚未|意向|倾向|提示|设想|酝酿|探索';

export const GRAMMAR_WORDS =
  '已|已经|正在|曾|均|仍|仍然|还|又|再|很|较|由|对|从|向|给|让|为|以|于|并|但|但是|而且|并且|因为|所以|因此|另外|此外|同时|不过|' +
  '然而|该|本|各|此|个|等|有|会|能|要|得|到|过|中|上|下|里|时|所|地|予以|进行|目前|本次|此次|这次|一个|一|我们|他们|大家|自己|' +
  '关于|对于|根据|其中|以及|还是|就是|有所|方面|情况|则|即|据|且|来|去|做|些|什么|这个|这些|那个|这样|其他|其余';

/** Modals that say outright that there is no duty. */
export const CHOICES = '自愿|可选|酌情|鼓励|提倡|倡导|建议';

/** Words that carry little of a sentence's meaning. */
export const LIGHT_WORDS = '表示 得到 获得 出现 存在 实行 发生 造成 属于 作为 成为 相关 有关 方式 范围 期间';

export const PRONOUNS = '我|你|您|他|她|它|大家';

export const COMPARISONS = '比|更|那么|最';

export const WISHES = '想|想要|要想';
export const NOT_WISHES = '思想|理想|梦想|联想|设想|构想|感想|想法|想象|想到|想起';
