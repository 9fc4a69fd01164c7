/** Rules for the values of a structured reply. Patterns over folded text, with quotations as `\uE001`. */

export const FIELD = {
  /** A key at the start of its clause, with the words that lead on to its rule. */
  KEY: '^(?:(?:and|each|every|the|a|an|its|keep|set|limit|field|key|value of) ){0,3}(?<key>\uE001+|[a-z][a-z_\\d]{1,40})(?<marked> (?:field|key|property|value|array|list))?(?: ?[:(—–-] ?| (?:(?:must|should|may|can|has to|is to|is|are|always|only|be|to|contains?|holds?|has|have) ){1,4}| (?=under|at most|between|within))',
  ONE_OF: '(?:one of|either)(?: the following| these)?(?: values)?:? ',
  OPTIONAL: 'if|when|unless|optional|otherwise|not(?! (?:be )?(?:exceed|more|longer))|never',
  NUMBER: '^(?:an? )?(?:plain |decimal |bare )?(?:number|float|numeric)(?! of)',
  INTEGER: '^(?:an? )?(?:integer|whole number|int)',
  BOOLEAN: '^(?:an? )?(?:boolean|bool|true or false)',
  STRING: '^(?:an? )?string',
  ARRAY: '^(?:an? )?(?:array|list)',
  SPAN: '(?:between|from) (?<low>-?[\\d.]*\\d) (?:and|to) (?<high>-?[\\d.]*\\d)(?! ?[a-z]{4})|(?<from>\\d[\\d.]{0,9}) ?[-–] ?(?<to>[\\d.]{0,9}\\d)(?! ?[a-z]{4})',
  ABOUT_DATES: 'dates?',
  OF_THE_INPUT: 'input|given|arrive|provided|receive|users? (?:writes?|gives?|may)',
};
