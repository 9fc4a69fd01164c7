/** Words that a faithful rewording brings in freely. */
export const LIGHT_WORDS =
  '此外 另外 同时 因此 所以 因为 由于 但是 不过 然而 虽然 尽管 而且 并且 以及 其中 其次 首先 最后 总之 例如 比如 如果 ' +
  '根据 按照 对于 关于 通过 为了 作为 随着 目前 现在 已经 曾经 仍然 依旧 依然 还是 还有 只是 就是 其实 确实 非常 十分 ' +
  '比较 相对 相比 一般 通常 主要 重要 一些 一个 一种 一定 这些 这种 这样 那些 许多 很多 不少 各种 不同 相关 有关 具体 ' +
  '可以 可能 能够 需要 应该 进行 具有 存在 包括 提供 实现 成为 导致 使得 表示 认为 指出 提到 显示 表明 说明 方面 情况 ' +
  '问题 方式 资料 文章 文档 信息 数据 内容 左右 大约 接近 达到 合计 一共 总共 分别 有所 为止 来看 来说 时候 之后 之前';

/** Marks of writers speaking for themselves, advising or judging. */
export const COMMENT_WORDS =
  '我|你|您|咱|大家|建议|不妨|期待|希望|不要|尽量|最好|应该|值得|显得|难得|无疑|看来|似乎|恐怕|可惜|遗憾|幸好|好在|好消息|坏消息|难怪|未必|不错|总是|吧|呢';

/** As in English: the words that state a topic, and after the slash those that only touch on it. */
export const TOPICS: Readonly<Record<string, string>> = {
  award:
    '获奖|大奖|金奖|银奖|奖项|荣获|一等奖|二等奖|金牌|称号|获评 / 荣誉|评为|冠军|得奖|颁奖|表彰|奖励|授予|誉为|入选|摘得',
  lawsuit: '起诉|诉讼|告上法庭 / 法院|官司|原告|被告|判决|法律|法庭',
  patent: '专利 / 发明|产权',
  takeover: '收购|并购 / 合并|买下|股权|出售|购买',
  listing: '挂牌上市|成功上市|首次公开募股 / 上市|股票|挂牌|股份',
  funding: '融资|风投|众筹|赞助|资助|政府补贴 / 投资|资金|出资|补贴|补助|拨款|经费|捐款|捐赠',
  bankruptcy: '破产|倒闭 / 清算|债务|关门|停业',
  fine: '罚款|被罚 / 处罚|罚金|罚单|惩罚',
  arrest: '被捕|逮捕|判刑|入狱 / 拘留|警方|抓获|徒刑|监狱|犯罪',
  layoffs: '裁员 / 辞退|解雇|减员|岗位|失业|员工',
  resignation: '辞职|辞去|卸任 / 离职|离任|退休|离开',
  degree: '博士学位|硕士学位|毕业于 / 博士|硕士|学位|毕业|大学|就读|学院',
  marriage: '结婚|离婚 / 妻子|丈夫|夫妻|婚姻|婚礼|夫人|夫妇|嫁给',
  certification: '认证 / 资质|证书|认定|标准|许可',
  audit: '审计 / 审核|审查|核查|检查',
  record: '世界纪录|吉尼斯 / 纪录|记录',
  refund: '退款|赔偿 / 退还|退费|补偿|退钱|赔付|退货',
  warranty: '保修|质保 / 维修|三包',
  discount: '折扣|优惠券|打折|代金券 / 优惠|降价|减免|促销',
};

/** What follows one of these is a cause. */
export const CAUSES = '因为|由于|得益于|受益于|归功于|源于|原因|缘于|受';
