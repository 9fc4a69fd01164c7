/** Kinds of detail that a user can hold back: how an instruction names each. */
export const DETAILS = {
  code: '错误[代]?码|服务器名|技术细节',
  moment: '(?:日期|时间|档期)$|什么时候|哪天',
  place: '(?:地点|地址|位置|去向|城市)$|[在去]哪',
  name: '(?:名称|名字|姓名|院校|单位)$|是谁|^(?:客户|供应商|合作方|捐赠人|投资方)$',
  reason: '(?:原因|理由|缘由)$|为什么',
  money: '(?:费|费用|成本|预算|营收|利润|估值|金额)$',
  mass: '(?:重量|体重)$',
  length: '(?:身高|尺寸|距离)$',
  amount: '(?:容量|数量|人数|销量|比例|规模|速度|续航|数字|数据|率)$',
};

export const DETAIL_SIGNS = {
  CAUSE: '因为|由于|(?<![原基])因(?![此而素])|原因是',
  GIVES_CAUSE: '(?:因为|由于|原因是)(?<cause>[^，。；]{2,40})',
  PAYING: '[缴交付]|费',
  OTHER_DATE: '已|曾|自从|营业|下单',
  CODE: '错误码 ?\\d{3,5}',
};
