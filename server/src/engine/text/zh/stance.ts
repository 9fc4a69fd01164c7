import type { PhraseTable } from '../phrases';
import type { Stance } from '../stance';

/** Phrases that give a clause its stance wherever they stand. */
export const CUES: PhraseTable<Stance> = [
  [
    '我的经验是|我的体会是|我的感受是|值得期待|我认为|我觉得|我相信|我猜|我感觉|我们认为|我们觉得|我们相信|个人觉得|个人认为|个人感觉|个人看法|依我看',
    'opinion',
  ],
  [
    '在我看来|在我们看来|笔者认为|笔者觉得|在笔者看来|小编觉得|小编认为|我倾向于|我的看法|我更喜欢|可以理解的|这大概是|这或许是|这也许是|这可能是|算得上|称得上',
    'opinion',
  ],
  ['我建议|我们建议|个人建议|笔者建议|小编建议|我的建议|我希望|我们希望|我打算|我们打算|我计划|我想|我们应该', 'plan'],
  [
    '时建议|季建议|月建议|年建议|周建议|次建议|步建议|段建议|则建议|仍建议|后建议|前建议|还是建议|强烈建议|不妨|最好还是|可以考虑|值得一试|值得考虑|值得一去|有待观察|拭目以待|让我们|让我来|我来|我将|我会',
    'plan',
  ],
  [
    '提醒市民|提醒大家|提醒广大|提醒各位|呼吁大家|请大家|请各位|请您|请随时|请告诉我|请联系|敬请|欢迎大家|欢迎随时|欢迎留言|欢迎提出',
    'request',
  ],
  ['如下|简单说说|简单介绍一下|跟大家说说|给大家介绍|有所帮助|能帮到|仅供参考|深表歉意|衷心感谢', 'framing'],
];

/** Phrases that give a clause its stance when they open it. Someone else's plan (理事会建议) is a claim. */
export const OPENERS: PhraseTable<Stance> = [
  ['假如|假设|假定|要是|倘若|设想|试想|万一|理论上', 'hypothetical'],
  ['小贴士|建议|希望|争取|但愿|最好|下一步建议|下个月建议|下半年建议|待办', 'plan'],
  ['我看还是|依我看|也许|或许|说实话|坦白说|老实说', 'opinion'],
  ['请|欢迎|麻烦|烦请|记得|别忘了|务必', 'request'],
  ['请注意|请假|请求|最好的|建议零售价|希望小学|希望工程|好的一面', null],
  ['以下是|以下为|下面是|以上是|以上就是|综上所述|总的来说|总而言之|简单来说|简而言之|综合来看', 'framing'],
  [
    '感谢|谢谢|多谢|您好|你好|大家好|各位|尊敬的|亲爱的|好的|当然可以|没问题|抱歉|很抱歉|对不起|祝您|祝你|祝各位|祝大家|祝愿|预祝|此致',
    'framing',
  ],
];

/** Words that may stand before an opener. */
export const CONNECTIVES = '但是|但|不过|所以|因此|另外|同时|也|还|那么|最后|并|还是|在此';

/** After a plan or an opinion, these bring in a fact. */
export const FACT_OPENERS = '因为|由于|毕竟|鉴于|虽然|尽管|原因是|要知道';

export const PREMISE_OPENERS = '既然|鉴于|由于';
export const ASKING_TURNS = '那么|那|所以|但|可是|为什么|是否|是不是|要不要';

const MATERIAL =
  '(?:所?提供的|给定的|上述|以上|现有|这些|所给的?)?(?:资料|材料|文档|原文|文章|段落|上下文|文本|信息|文中)';

/** Says where what follows comes from, and nothing else. */
export const ATTRIBUTION = `(?:根据|依据|基于|据)您?${MATERIAL}(?:内容|显示|可知)?$|(?:需要注意|值得注意|值得一提|需要说明)的是`;

/** Says that the material, or the writer, has no answer. */
export const REFUSAL = [
  `${MATERIAL}[中里]?[并也均都]?(?:没有|未)(?:明确|具体|直接)?(?:提及|提到|说明|提供|给出|包含|涉及)`,
  '我(?:无法|不能|没法|不知道|不确定|不清楚)|无法(?:回答|作答|据此)|没有(?:找到|足够的?)(?:相关)?(?:信息|资料)',
].join('|');

/** 如果我们, 如果……将: a case that is made up. 如果逾期，须缴罚金 is a rule, and so a claim. */
export const SUPPOSITION =
  '^等(?!于|级|价)[^，。]{1,30}[后再]|^(?:如果|若|如(?=[有需您]))(?:我|.{0,150}(?:将|就能|有望|预计|也许|建议|请|欢迎))';

/** Labels and remarks that mark an example as wrong on purpose. */
export const BAD_LABELS =
  '错误|错|错误示例|错误写法|错误做法|错误答案|错解|反例|误区|常见错误|常见误区|谣言|不推荐|病句';
export const BAD_REMARKS =
  '是错的|是错误的|是不对的|并不正确|不成立|误写成|误写为|错写成|误算成|不要写|不能写成|别写成';
export const BAD_INTRODUCTIONS =
  '常见错误|常见的错误|典型错误|典型的错误|常见误区|错误示例|错误的例子|错误写法|反面例子|反面教材|误以为|误认为|找出错误|错在哪|故意写错';

const SUPPLIED =
  '(?:以下|下面|下列|上述|以上|上面|这篇|这段|这份)的?(?:资料|材料|文档|文章|段落|文本|文字|报告|新闻|纪要)';

/** Asks for a reply that keeps to a text in the prompt. */
export const ANSWER_FROM = `(?:总结|概括|归纳)(?:一下)?${SUPPLIED}|(?:根据|依据|基于)${SUPPLIED}.{0,12}(?:回答|作答|总结|摘要)`;
