/** How a user fixes who or what is meant, and how a text takes in more. */

const OWNER = '(?: of)?(?: (?:our|the|your|my|its|their|his|her))?';
const NOUN =
  '(?!(?:and|or|for|to|in|on|at|by|with|from|until|that|which|who|may|must|can|will|shall|is|are|should|you|we|i|it|they|please|not|no|so|but|as|if|when|provided|including|subject|starting|only|free)(?![a-z-]))[a-z][a-z-]{1,24}';
const NOUN_PHRASE = `(?:(?:the|our|your|its|their|on|in|with) ){0,2}${NOUN}(?: ${NOUN}){0,2}`;

export const SCOPE = {
  FIXES_SCOPE: `(?<!not )(?:(?<!(?:can|may|will|should|must) (?=only (?!be|apply|cover)))only(?![,.;:)]|$| and| not)|solely|exclusively|limited|restricted|(?<=(?:affects|covers|applies to|for) )just)(?: (?:to|for|by|covers?|appl(?:y|ies) to|available to|open to|in|on))* (?<after>[^,.;:]{3,70}?)(?= (?:may|can|are|is|will|gets?) |[,.;:]|$)|(?:to|for|by|cover(?:s|ing)?|on|in|with|^|(?<=, ))(?: ?)(?<before>(?:(?! (?:on|for|by|with|cover(?:s|ing)?|(?:appl(?:y|ies)|open|available) to) )[^,.;:]){2,70}?)(?<!'s| is| are),? (?:only|alone|(?:and )?(?:no one|nobody|nothing) (?:else|more))(?=[,.;:)]|$| and| not| for)|^(?<rest>(?:no one|nobody|nothing) (?:else|more))`,
  /** The scope is all that was said before. */
  POINTS_BACK: '^(?:this|that|these|those)(?: one)?(?: things?| purpose| task| matter)?$|^(?:no one|nobody|nothing) ',
  GRANTS:
    'appl(?:y|ies)|limited|restricted|valid|available|open|cover\\w*|eligible|only (?:for|to)|may|can|allow\\w*|let(?:s|ting)?|permi(?:t\\w*|ssion)|authori[sz]\\w+|approved|grant\\w*|licen[cs]\\w+|consent|entitled|access|shar(?:e|es|ed)|disclose\\w*|affect\\w*|recall\\w*|gets?|receives?|enjoy|qualif(?:y|ies)|off|free|reimburs\\w+|refund\\w*|used|welcome',
  SWEEPING: `(?:all|any|every)${OWNER}(?: other)? ${NOUN}(?: (?:of )?${NOUN}){0,2}|(?:the|our|your) (?:entire|whole) ${NOUN}|(?:across|throughout) (?:the|our) ${NOUN}|(?:and|or) (?:other|related|similar) ${NOUN}|(?:every|any)(?:one|body|thing|where)|whatever|elsewhere`,
  /** Sweeping words that grant nothing. */
  IDLE: 'times?|questions?|queries|concerns?|help|details?|rights|best|day|week|month|year|moment|point|doubt|changes?|inconvenience|information|notice',
  /** The sentence reserves or limits what it names. */
  RESERVES:
    'except|unless|(?:needs?|requires?) (?:\\w+ ){0,3}(?:permission|consent|approval|licen[cs]e)|excluded|reserved|remains?|as usual|full price|if',
  ONLY: 'only',
  JOINS: '(?:and|or|as well as|plus)(?: (?:in|on|to|for|with))? ?$',
  /** More nouns after the fixed one. */
  LIST_GOES_ON: `^(?:, ${NOUN_PHRASE}){0,4},? (?:and|or|as well as) ${NOUN_PHRASE}(?=[,.;]|$| (?:for|may|can|are|will|until|who))`,
  ADDS_TO: '^(?:,| and| or| as well as| plus)',
  SWEEPS: '(?:all|any|every)(?: of)?(?: our| the| your)?',
  KEEPS_SCOPE:
    "(?:keep|stick) to (?:exactly )?(?:that|this|the same) scope|exactly that scope|(?:use|keep to|stick to) (?:exactly )?(?:that|this) (?:exact )?(?:term|wording|phrase)|(?:do not|don't|never) (?:widen|broaden|expand|generali[sz]e)",
  NAMES_SCOPE:
    '(?:for|to) (?<group>(?:new|first-time|annual|premium|full-time|permanent) (?:customers|members|subscribers|users|employees|staff))|(?:licen[cs]e|distribut\\w+|rights?|sell|resell|territory)[^.]{0,60}? (?:in|within|is) (?<territory>(?:the )?(?:uk|united kingdom|united states|usa|canada|germany|france|spain|italy|ireland|netherlands|japan|china|australia|scotland|england|wales|california|texas))|(?<pair>(?:the |our )?c[efotim]o (?:and|or) (?:the |our )?c[efotim]o)',
  ADDRESSES: '^(?:hi|hello|dear|to:)|thanks?|other',
};

/** Narrow terms, and the wider ones that swallow them. */
export const BROADER: readonly (readonly [narrow: string, broad: string])[] = [
  [
    'c[efotim]o|chief \\w+ officer|president|founders?|managing director|vice president|vp',
    '(?:senior |all |company |any )?(?:executives?|execs|management|leadership(?: team)?|officers|c-suite|senior (?:staff|leaders|managers))',
  ],
  [
    '(?:full|part)[- ]time|permanent|salaried|managers|engineers|interns|nurses|drivers|team leads?|\\w+ (?:team|department|staff|employees)',
    '(?:all|any|every) (?:of our )?(?:employees?|staff(?: members?)?|workers?|colleagues?|teams?|departments?)|everyone|everybody|company-wide',
  ],
  [
    '(?:new|existing|first-time|premium|pro|annual|paid|paying|gold|enterprise|business)(?: \\w+)? (?:customers|members|subscribers|users|plans?|accounts|clients)|students|seniors',
    '(?:all|any|every) (?:of our )?(?:customers?|members?|subscribers?|users?|plans?|accounts?|clients?)|everyone|everybody|anyone',
  ],
  [
    'spouses?|children|parents?|husband|wife|partners?',
    'family(?: members)?|relatives|dependants|dependents|household',
  ],
  [
    'laptops?|phones?|tablets?|monitors?|printers?',
    '(?:all|any|company) (?:devices?|equipment|hardware|electronics)|devices|electronics',
  ],
  ['cats?|dogs?', 'pets|animals'],
  [
    'weekdays?|(?:mon|tues|wednes|thurs|fri|satur|sun)days?|weekends?',
    'every day|any day|daily|all week|seven days a week|any ?time',
  ],
  [
    '\\w+ (?:store|branch|office|site|location|shop)s?',
    '(?:all|any|every) (?:of )?(?:our )?(?:stores?|branch(?:es)?|offices?|sites?|locations?|shops?)|nationwide',
  ],
  [
    'uk|united kingdom|united states|usa|canada|germany|france|spain|italy|ireland|netherlands|japan|china|australia|scotland|england|wales|california|texas',
    'world-?wide|global(?:ly)?|anywhere|internationally|(?:across|throughout|in) (?:europe|asia|north america|the eu|the world)|(?:all|any) countr(?:y|ies)',
  ],
  [
    'shoes|boots|books|jackets|coats|accessories|furniture|drinks|coffee|(?:selected|sale|full-price) \\w+',
    '(?:all|any|every) (?:of )?(?:our )?(?:products?|items?|purchases?)|everything|store-?wide|site-?wide',
  ],
  ['manufacturing (?:defects|faults)|defects', '(?:any|all) (?:damage|problems?|faults?|issues?)'],
  [
    'employees|staff|officers|directors|members|tenants?|licensee',
    'affiliates?|(?:sub-?)?contractors?|third part(?:y|ies)|consultants|subsidiaries|group companies|anyone',
  ],
  [
    'website|web|online|print|social media|instagram|newsletter|brochure',
    '(?:all|any) (?:media|medium|channels?|formats?|platforms?)',
  ],
  [
    'internal|personal|non-commercial|educational|research|evaluat\\w+',
    '(?:any|all) (?:\\w+ )?(?:purposes?|uses?)|(?<!non-)commercial (?:use|purposes?)',
  ],
  ['direct (?:loss(?:es)?|damages?)', '(?:any|all)(?: and all)? (?:loss(?:es)?|damages?)|indirect|consequential'],
  [
    'first (?:order|purchase|month|year|box)',
    '(?:every|all|each|any) (?:future )?(?:orders?|purchases?|months?|years?)|for life|forever',
  ],
  ['bus(?:es)?|trams?|trains?|metro|ferr(?:y|ies)', '(?:all |any )?public (?:transport|transit)'],
  [
    'print\\w*|newsletter|brochure|yearbook|internal|training',
    'social media|advertis\\w+|marketing|publicity|promotional',
  ],
  [
    '^(?:if|when|where|with)|illness|medical|faulty|damaged|unused|unopened',
    '(?:for )?any reason|whatever the reason|no questions asked|in any condition|unconditional\\w*',
  ],
  ['fares?|taxis?|meals?|mileage|travel|tuition|postage', '(?:all|any)(?: \\w+)? (?:expenses|costs)'],
];
