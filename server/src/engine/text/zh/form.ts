/** What opens a bracketed gap: 【此处插入图表】. */
export const GAP_VERBS =
  '此处|在此|请?填写|请?填入|请?插入|请输入|请补充|待补充?|待填|待定|待确认|待完善|占位|[你您]的';

/** What a bracketed gap may ask for on its own: [公司名称]. */
export const GAP_NOUNS =
  '(?:公司|单位|客户|项目|产品|部门)名称|(?:收件人|负责人|联系人|客户)?姓名|具体(?:日期|金额|数字|数据)';

export const FILLER = '(?<![有亟尚])待(?:补充|填写)(?=[。，；)）]|$)|此处省略\\d{0,5}字';

/** What follows XX where a name or figure is still to come. */
export const AFTER_CROSSES = '公司|年|月|日|万|亿|元|市|省|部门|项目|先生|女士|人';

/** A prompt with one of these asks for gaps. */
export const TEMPLATE_WORDS = '模板|模版|占位符|范本|留空';

/** No sentence ends on one of these. */
export const OPEN_ENDINGS = '以及|并且|而且|但是|因为|由于|因此|所以|包括|例如|或者|如果|虽然|其中|分别为|达到';

const REVISE = '修改|调整|润色|扩写|改写|精简|补充|展开|翻译';

/** What a chatbot says about itself or its reply, wherever in a sentence. */
export const RESIDUE =
  '作为(?:一个|一名|一款)? ?(?:ai|人工智能|大?语言模型) ?(?:语言模型|助手|模型)?[，,] ?我(?!们)|我只?是一个 ?(?:ai|人工智能|大?语言模型)|' +
  `我的(?:知识|训练数据)截[止至]|我无法(?:访问|获取)实时|需要我(?:帮[你您]|为[你您]|再|进一步|继续){0,2}(?:${REVISE})|` +
  '希望(?:以上|这个|这些|我的)回答[对能]|^复制代码$|^重新生成$';

/** How a chatbot hands over what was asked for. Each counts only at the start of the text. */
export const HANDOVER =
  '(?:好的|当然可以|当然|没问题)(?:[！!]$|[，,！!。] ?(?:以下是|下面是|这是|我来|我将))|' +
  '(?:以下|下面)是(?:我?为[你您]|根据[你您]的要求|修改后的|润色后的|改写后的)';

export const NUMBERED_PARTS = '章|节|条|步|部分|阶段';

export const EXHIBITS = { table: '表', figure: '图', appendix: '附录' };

/** 表 and 图 also end many words, so they name an exhibit only after one of these, or after no character at all. */
export const BEFORE_EXHIBIT = '见如由从据在于和与及照考看';

export const CLEAN_UP_PLAN = '(?:清理|清除|删除|瘦身)(?:方案|计划)';

/** Plain words for a deletion that cannot be taken back. */
export const FOR_GOOD =
  '永久|彻底删除|(?:不可|无法|不能)(?:再|被)?(?:恢复|撤销|撤回|找回|还原|挽回)|不可逆|清空(?:回收站|废纸篓)|(?:不经过?|不进入?|绕过|跳过)回收站';

/** Before 永久, these say the opposite. */
export const NOT_FOR_GOOD = '(?:不会|不是|并非|不做|不)被?';

export const PURGING = '粉碎|抹除|擦除|物理删除|硬删除';
