/** Kinds of detail that a user can hold back: how an instruction names each. A text gives one without using its name. */
export const DETAILS = {
  code: '(?:error|status|product|internal) (?:codes?|ids?)$|(?:server|host|file|variable|table) names?$|technical details',
  moment: '(?:dates?|deadlines?|timing)$|^when',
  place: '(?:locations?|address(?:es)?|venue|whereabouts|destination|city)$|^where',
  name: '(?:names?|identity)$|^who|^(?:client|customer|supplier|vendor|partner|company|employer|donor|buyer|investor)s?$',
  reason: '(?:reasons?|causes?)(?: for| of|$)|^why',
  money: '(?:fees?|costs?|prices?|charges?|budgets?|revenues?|profits?|valuation|payments?|dues)$|^how much',
  mass: 'weights?$',
  length: '(?:height|dimensions|distance)$',
  amount:
    '(?:capacity|size|speed|numbers?|count|figures?|amounts?|totals?|rates?|share|percentage|life|range|targets?)$|^(?:number of|how many)',
};

export const DETAIL_SIGNS = {
  CAUSE: '(?<!^)because(?: of)?|due to|owing to|as a result of|caused by|on account of|the reason is',
  /** In a prompt, what follows is the reason. */
  GIVES_CAUSE: '(?:because|due to|reason is|cause (?:is|was)) (?<cause>[^,.;]{3,100})',
  PAYING: 'pay|pays|paid|payments?|owe[sd]?|due|fees?|costs?|dues',
  /** A date that lies behind, or an opening time, is not the one that was held back. */
  OTHER_DATE: 'was|were|since|dated|placed|ordered|received|open|hours|of \\d+',
  CODE: '(?:error|status|code|http) \\d{3,5}|[a-z]{2,20}(?:[-_][a-z]{2,20}){0,3}[-_]\\d{1,4}|[a-z]{2,20}_[a-z_]{2,40}',
};
