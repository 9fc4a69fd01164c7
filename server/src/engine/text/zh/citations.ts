/** Headings over a list of references. */
export const REFERENCE_HEADINGS =
  '参考文献|参考资料|参考来源|资料来源|引用来源|数据来源|引用文献|参考链接|参考|来源|引用|注释|出处|延伸阅读';

/** Words around 第N条 that send the reader to it, and do not rest a statement on it. */
export const POINTERS = '详见|参见|下文|上文|本文';

/** What a sentence says to credit its source, and not about the world. */
export const CREDITS = '根据|依据|按照|依照|规定|约定|显示|指出|表明|写明|明确|来源';

/** 林远等（2021）, （林远，2021）. */
export const AUTHOR_YEAR =
  '[\\u3400-\\u9fff]{2,3}等人?[（(](?:19|20)\\d\\d[）)]|(?<=[（；])[\\u3400-\\u9fff]{2,4}，(?:19|20)\\d\\d(?=[）；])';
