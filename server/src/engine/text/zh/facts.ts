import type { FactCue } from '../fact-cues';
import type { PhraseTable } from '../phrases';

/** Words that add nothing to what a clause is about. */
export const FILLERS =
  '一共|总共|共计|总计|合计|共有|共|总额|总|为|为期|达到|高达|达|有|出现|发生|收到|接到|遇到|存在|进行|举行|举办|定于|定在|' +
  '先后|累计|曾经|曾|已经|已|均|仍然|仍|还|又|并|且|但是|但|不过|然而|另外|此外|同时|其实|确实|实际上|事实上|请注意|注意|' +
  '再次提醒|需要说明|总之|综上|遗憾|本次|此次|这次|本|该|此|过|于|对|将|会|到|约|大约|左右|整个|全程|一律|任何|一起|一例|' +
  '超过|不超过|不少于|不低于|至少|最多|以上|以下|以内|做|开展|搞|实施|场|正常|每人|一次性|顺利|一次|一个|一名|一位|一件|情况|现象|事件|提供|予以|给予|个|名|位|次|起|件|例|条|项|家|台';

export const CUES: PhraseTable<FactCue> = [
  ['原来|原先|原本|原定|原有|原价|起初|最初|当初|当时|此前|之前|以前|过去|后来|随后|此后', 'change'],
  ['调整为|改为|改到|更正|更新|变更|修订|延期|推迟|延长|今后|暂时|暂不|截至|一开始|起先|最终|这时|此时', 'change'],
  ['其他|其它|其余|剩下|剩余|还剩|另一|另有|否则|除了|除外|例如|比如|假设|默认|分别|这种情况|反之', 'aside'],
  ['如果|若|假如|一旦|除非|只要|只有|是否|的话|所以|因此|那么|则|即', 'aside'],
  ['说|声称|宣称|据称|表示|认为|以为|觉得|据说|传言|传闻|坚称|辩称|担心|预计|预测|估计|指出', 'view'],
  ['说明|小说|来说|立即|即可|即日|原则|规则|细则|准则|若干', null],
  [
    '任何|从未|从不|从来|一律|无一|无人|均未|均无|均不|都没|都不|毫无|概不|完全|全程|没有|未发生|未出现|未收到|零',
    'sweeping',
  ],
  ['将|将会|将于|即将|届时|不会', 'future'],
  ['不得|不准|不许|严禁|禁止', 'forbidden'],
  ['例外', 'change'],
  ['现在|如今|现已|不再|尚未|还没', 'now'],
  ['无一例外|没有例外|概无例外', 'sweeping'],
  ['自愿|可选', 'optional'],
  ['截止|成立|创立|创办|出生|去世|上线|到期|开业|开幕|开始|结束|举行|举办|召开|定于|生效|签署|竣工|日期|入职', 'once'],
];

/** A subject that only the sentences before can explain. */
export const PRONOUNS = '它|他|她|这|那|其';

/** A phrase that names the occasion, which a later mention may leave out. */
export const OCCASION = '^.{0,12}(?:期间|过程中)';

export const SUMMARY_HEADINGS = '摘要|概述|概况|概要|总体|总结|结论|小结|要点|简介|引言|结语|常见问题';

/** A section under one of these speaks of a case of its own. */
export const CASE_HEADINGS = '方案|场景|示例|例子|案例|之前|之后|现状|背景|历史|优点|缺点|阶段|步骤|套餐|版|正方|反方';

export const DEFINITE = '这|这笔|该|上述';
export const DESCRIBED_NOUN = '^的[\\u3400-\\u9fff]{2,4}?(?=[，。；将已由需应须中内是]|$)';

export const PERSONS: PhraseTable<'he' | 'she'> = [
  ['他', 'he'],
  ['她', 'she'],
  ['其他|他们|她们|他人', null],
];
