import type { ArgumentCue, Direction } from '../arguments/cues';
import type { Operator } from '../arguments/forms';
import type { PhraseTable } from '../phrases';

/** What follows is drawn from what came before. A `proof` claims that it follows strictly. */
export const CONCLUSION_CUES: PhraseTable<'proof' | 'plain'> = [
  [
    '由此可见|由此可知|由此证明|由此得出|由此推出|可以断定|可以推出|可以得出|足以证明|充分证明|这证明|这就证明|证明了|足见',
    'proof',
  ],
  ['所以|因此|因而|故而|这说明|这就说明|这表明|这意味着|充分说明|足以说明|可以推断|可以确定|可以肯定', 'plain'],
  ['之所以', null],
];

/** The same, but only at the start of a clause. */
export const OPENING_CONCLUSION_CUES: PhraseTable<'proof' | 'plain'> = [
  ['可见|证明', 'proof'],
  ['说明|表明|显然|看来|故', 'plain'],
  ['说明书|说明：|说明如下|证明材料|故障|故事|故意|故宫|故乡|可见性|可见度', null],
];

export const REASON_CUES = '因为|是因为|由于|既然|理由是|原因是|原因在于|原因就是|就是因为|正是因为';
export const NOT_REASON_CUES = '不是因为|不能因为';

export const CUES: PhraseTable<ArgumentCue> = [
  ['可能|也许|或许|大概|多半|估计|似乎|怀疑|推测|猜测|有望|预计|恐怕|说不定|大概率|初步', 'hedge'],
  ['不可能', null],
  [
    '不一定|未必|不代表|不意味着|不等于|不能说明|不能证明|不足以|不能断定|不能推出|推不出|无法证明|不能据此|不能因此',
    'disclaimer',
  ],
  ['并不说明|并不能|谬误|循环论证|以偏概全|站不住|不成立|不能认为|不能得出|有人说|有人认为', 'disclaimer'],
  ['唯一|排除了|已排除|都已排除|只剩|否则|反之亦然', 'elimination'],
  ['随机抽样|随机抽取|抽样调查|随机抽查|代表性样本', 'sample'],
  ['迄今|至今|每次|历次|到目前为止|无一例外', 'record'],
  ['连续|逐年|逐月|每年都|趋势', 'trend'],
  ['类似|相似|相仿|同理', 'likeness'],
  ['专家|权威|鉴定', 'expert'],
  ['目击|证人|亲眼', 'witness'],
  ['共同点|共同之处|共同因素', 'common'],
  ['对照组|对照实验|对照试验|随机分组|随机分配|随机对照|a/b测试|ab测试|安慰剂|控制变量|唯一的区别|复现', 'experiment'],
  ['越多|越高|越长|越少|越低|越大|越久|越好|成正比', 'covariation'],
  [
    '正相关|负相关|相关性|高度相关|显著相关|相关关系|相关系数|存在关联|有关联|同期|同步上升|同步增长|同时上升|同时增长',
    'correlation',
  ],
  [
    '相比|高于未|高于没|比不|比没|同一时期|往往|普遍更|也随之|也跟着|也更|也在上升|也在增加|也上升|也增加|也多|也高|两者相关|二者相关|走势一致',
    'correlation',
  ],
  [
    '我问了|我们问了|我认识|我见过|我遇到|我试了|我们试了|我试过|我身边|采访了|访谈了|走访了|我买过|我去过|聊了|问过|问了',
    'anecdote',
  ],
  ['朋友|邻居|室友|亲戚|有一次|过一次|上次|我爷爷|我奶奶|我叔叔|我表哥|我同事|我的同事|一位同事', 'single'],
  ['一位用户|一位客户|一位顾客|一名用户|一个用户|一个客户', 'single'],
  ['自己就是这么说的|自己这么说|自己就这么说|自己是这么说的|自己就是这么写的', 'ownWord'],
  ['这些|这两|这三|这几|他们|她们|它们|两者|二者', 'same'],
  ['所有|全部|全都|都|一律|人人|任何|总是|从不|没有人|没人|凡是|全体|整个|普遍', 'universal'],
  ['成都|首都|都市|并非所有|不是所有|不都', null],
  ['应该|应当|需要|建议|必须|决定|我们|请|将|要', 'practical'],
];

export const CAUSE_CUES: PhraseTable<Direction> = [
  ['导致|造成|引发|引起|致使|使得|促使|迫使|促成|带动|带来|触发|诱发|拉动', 'leadsTo'],
  ['源于|源自|起因是|起因于|归因于|归咎于|得益于|归功于|是由|系由', 'comesFrom'],
  ['是因为|是由于|原因是|原因在于', 'reason'],
  ['由于|因为|因|受', 'reasonFirst'],
  ['因此|因而|因素|原因|基因|接受|受到|受理|受众|享受|感受|遭受|承受|受伤|受损|受访|受益', null],
];

const EFFECTS = '提|降|升|增|减|防|预防|治|改善|缓解|促进|延长|缩短|损害|让|使|帮助';

/** Verbs that claim an effect without the word 导致. */
export const EFFECT_VERBS = [
  ...['能', '能够', '会', '可以', '可', '就能'].flatMap((modal) => EFFECTS.split('|').map((verb) => modal + verb)),
  '让人|使人|提高了|提升了|降低了|改善了|减少了|就能|的原因|有助于|有利于',
].join('|');

/** A comparison of those who do something with those who do not, which shows a correlation without the word. */
export const GROUP_CONTRAST =
  '的(?:人|员工|学生|孩子|用户|客户|顾客|门店|城市|地区|团队|月份|日子|班级|老人|同学).{0,30}(?:更|比|较|高出|高于|低于|也)';

export const LEADING_OPERATORS: PhraseTable<Operator | 'only' | 'unless'> = [
  ['如果|若|假如|要是|只要|一旦|倘若|每当|如若|假使', 'if'],
  ['只有|唯有', 'only'],
  ['除非', 'unless'],
  ['当且仅当', 'iff'],
  ['所有|凡是|凡|每个|每一个|每位|每一位|每名|每台|任何|一切|全部|全体', 'all'],
  ['没有一个|没有一种|没有任何', 'no'],
  ['有些|有的|一些|部分', 'some'],
  ['大多数|多数|大部分|绝大多数', 'most'],
  ['要么|或者', 'or'],
  ['若干', null],
];

export const INNER_OPERATORS: PhraseTable<Operator | 'provided' | 'unless'> = [
  ['当且仅当', 'iff'],
  ['就会|就一定|必然导致|一定会导致', 'if'],
  ['都|总是|一律|均', 'all'],
  ['或者|或|要么', 'or'],
  ['比', 'exceeds'],
  ['成都|首都|平均|均匀|或许|比如|比较|比例|对比|占比|同比|环比|比赛', null],
];

/** Opens the second half of a condition. */
export const THEN = '那么|则|就|才|便|否则|要么|或者';
export const NOT_BOTH = '不能既|不可能既|不会既|不能同时';
export const AND = '并且|而且|且|又|并|同时|和';

export const STATEMENT_LEADS = '而且|而|但是|但|因为|由于|既然|现在|已知|又|并且|我们知道|众所周知|按规定|根据规定';

/** Words of arguing, which say nothing about the subject. */
export const IDLE_WORDS =
  '一定|肯定|必然|必定|显然|当然|确实|的确|可能|也许|大概|多半|很|非常|会|能|可以|才|就|都|也|还|已经|已|有|过|一个|一名|一位|' +
  '人|该|此|必须|需要|要|得|今天|昨天|目前|现在|所有|那么|则|便|属于|符合|具有|具备|本身|自己|这么说|更|最|之所以|比|一样|别的|其他|任何';

/** These may stand after the subject of their conclusion. */
export const INNER_CONCLUSION_CUES = '因此|因而';

/** In 事故是大雾造成的 the cause stands between one of these and a verb that 的 closes. */
export const CLEFT = { opener: /[是由]/g, closer: /^的(?:[，。；！]|$)/ };

/** Among the conclusion cues, those that offer what came before as evidence, not as a cause. */
export const EVIDENCE_WORDS = '可见|证明|说明|表明|看来|断定|足见';
