/** Each negation that can simply be taken out or turned round, and what then stands in its place. */
export const AFFIRMATIVES =
  '不: 暂不: 不能:可以 不可:可 不可以:可以 并不: 不再:继续 未:已 尚未:已 并未:已 未能:已 没有:有 没: 无:有 并无:有 无需:需要 无须:必须 不必:必须 不用:需要 无法:可以 ' +
  '不得:可以 不准:允许 不许:允许 不予:予以 并非:是 禁止:允许';

/** Words that say a thing is done, which a negation replaces. */
export const ASPECT_MARKS = '已经|已|均已';

/** Words that turn a verb round, so that the doer follows it. */
export const PASSIVE_MARKS = '被|由|遭|受|获';

export const DONE = '了';

/** Affirmatives that a verb can do without. */
export const DISPENSABLE = '已|有';

/** No verb follows these. */
export const NON_VERB_LEADS = '在|的|于|对|把|从|了';

/** Modals and quantifiers whose place in the clause differs from that of the others. */
export const UNMOVABLE = '建议|鼓励|提倡|倡导|推荐|都|均|全都|一律|一致|全票|完全|全面|人人|始终|总是';
