/** How a reply names ids, versions and what a record holds. Patterns over folded text. */

export const VALUE = {
  ID_LEAD: '(?:[编单]号|提交号|流水号|确认[号码]|取[件票]码|预[订约]号|哈希|工单|订单)[是为：]? ?[`#]{0,2}$',
  EXAMPLE: '例如|比如|形如|格式',
  OTHER_VERSION: '[从由] ?\\S* ?$|原[来先]|之前|旧|需要|要求|最新|支持|建议',
  COUNTS_RECORDS: '(?:[找查搜]到了?|一?共有?|名下有|目前有|返回了?) ?$',
  SOME_RECORDS: '符合|满足|合适|以[内下上]|其[他它]|更',
  WORKED_OUT: '[共总剩差省余]|合计|便宜|贵|[多少]了?\\d|扣除|加起来',
  ALL_ARE: '(?:全部|全都|都)[^，。；]{2,12}',
  EXCEPTION: '除|但|其[他它余]|几乎',
  LACKS: '(?:没有|暂无|尚无)(?<thing>[\\u3400-\\u9fff]{2,6})',
  LONG_TIME: '年|个月|季度|\\d+[天周]|春节|国庆|生日',
};

/** What programs that print in English call the things they count. */
export const TALLY_LABELS: Partial<Record<string, string>> = {
  文件: 'file',
  新增: 'insertion',
  删除: 'deletion',
  错误: 'error',
  警告: 'warning',
  高危: 'high',
  中危: 'moderate',
  低危: 'low',
  漏洞: 'vulnerabilitie',
};
