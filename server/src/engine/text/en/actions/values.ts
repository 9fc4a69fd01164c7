/** How a reply names ids, versions and what a record holds. Patterns over folded text. */

export const VALUE = {
  ID_LEAD:
    '(?:(?:id|reference|ref|hash|sha|commit|committed as|(?:order|booking|confirmation|tracking|ticket|case|invoice|reservation|reference) (?:number|code|no\\.)|pid)(?: is|:)? [`#]{0,2}|(?:order|booking|ticket|invoice|reservation|pr|pull request|issue|case) `?#)$',
  /** Before an id or a version: it is made up to show a form, or belongs to another time. */
  EXAMPLE: 'for example|for instance|e\\.g\\.|such as|like|format',
  OTHER_VERSION:
    'from \\S* ?$|was|previously|old|requires?|needs?|latest|newer|since|until|before|supports?|introduced|upgrade',
  COUNTS_RECORDS:
    '(?:there (?:are|were)|found|returned|shows?|lists?|(?:you|we) (?:currently )?have|has|here are(?: the)?)(?: a total of| only| currently)? $',
  /** After a count: only some of the records are meant. */
  SOME_RECORDS:
    'of|that|which|with|under|over|below|above|within|between|before|after|matching|meeting|more|other|suitable|cheaper|best|good',
  WORKED_OUT:
    'totals?|altogether|combined|in all|remain\\w*|left|difference|after|sav(?:e|es|ings?)|extra|additional|more|less|balance|sum|both|refund\\w*|comes to',
  ALL_ARE: '(?:all|both|every) [^,.;]{0,40}?(?:are|is|were|have|has) [^,.;]{1,40}',
  EXCEPTION: 'except|but|other|apart from|remaining|almost|nearly',
  LACKS:
    "(?:(?:does|do|did)(?: not|n't) (?:have|include|list|show)|(?:has|have|had|is|was|are) no|without)(?: an?| any)? (?<thing>[a-z]{4,20})",
  /** A request that reaches a long way in time. */
  LONG_TIME:
    'years?|months?|quarters?|annual|ever|all time|summer|winter|spring|autumn|fall|\\d+ (?:days|weeks)|christmas|birth\\w*',
};
