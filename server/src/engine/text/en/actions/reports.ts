/** How an agent says what it did and how that went. Patterns over folded text. */

const ADVERBS = '(?:(?:also|now|just|already|then|successfully|all|both|still|finally|manually|fully|since) ){0,3}';
const BE = `(?:(?:is|are|was|were|'s|looks?|remains?|stays?|came back|comes back|went|ran|runs?|exits?|exited|finish(?:es|ed)|complete[sd]?) ${ADVERBS})`;
const WITHOUT_FAULT = '(?:without|with no|with zero|with 0) (?:any )?(?:errors?|failures?|issues|problems|warnings)';
const WELL = `(?:clean(?:ly)?|successful(?:ly)?|fine|ok|okay|${WITHOUT_FAULT})`;
const OBJECT = '(?! (?:an?|the|its|their|it|them|through|to|null|in an?|data|arguments?|rate|tests?)\\b| `|-)';

export const CHECK_NAMES = {
  test: '(?<!type )(?:tests|test(?: suite| run| cases?)?|suite|specs|pytest|jest|vitest|rspec|phpunit|mocha|junit)(?![_/]|\\.\\w| (?:files?|data|script|helper|fixture))',
  build: 'build(?! (?:script|config|file|folder|dir))|compilation',
  lint: 'lint(?:er|ers|ing)?(?: checks?)?|eslint|ruff|clippy|flake8|rubocop|go vet|pylint|shellcheck|analy[sz]er|(?<=(?:flutter|dart) )analyze|formatter|(?:dotnet|ruff|cargo) (?:format|fmt)|prettier',
  types: 'type[- ]?check(?:s|er|ing)?|tsc|mypy|pyright|types(?= (?:check|pass))',
};

export const PASS = {
  /** After the name of a check. */
  PASSES: `pass(?:es|ed|ing)?${OBJECT}|succeed(?:s|ed)|green|clean(?=[.!,]|$)|successful|${BE}${WELL}|(?:reports?|reported|shows?|found|finds|has|had) (?:no|zero|0) (?:errors?|failures?|issues|problems)|(?<=: ?)(?:ok|✅|no (?:errors|issues|problems|failures))|(?<=ran [^,]{0,30}(?:tests|suite) )${WELL}|(?:is|are) happy`,
  /** These name their check themselves. */
  BUILDS: `(?:builds|compiles|built|compiled|building|compiling) ${ADVERBS}${WELL}|(?<=(?:it|project|code|app|everything|package|crate) ${ADVERBS})(?:builds|compiles)(?=[.,!]|$| and | again| now)|no (?:build|compil(?:e|er|ation)) errors`,
  LINTS:
    'lints clean(?:ly)?|no (?:more |remaining )?(?:lint(?:er|ing)?|eslint) (?:errors|issues|problems)|lint-(?:free|clean)',
  TYPES: `type[- ]?checks ${WELL}|no (?:more |remaining )?(?:type|typescript) errors`,
  TESTS: `pass(?:es|ed) (?:all|every|the (?:full|whole|entire))(?: \\S+){0,3} (?:tests?|suite)|no (?:test failures|failing tests)|everything (?:${ADVERBS}pass(?:es|ed)|is ${ADVERBS}(?:green|passing))|all (?:\\d+ )?${ADVERBS}(?:pass(?:ed|ing)?${OBJECT}|green)`,
  RAN: `(?<=(?:^|\\bi |\\bi've |\\bi have |\\band )${ADVERBS})(?:re-?)?(?:ran|(?<=ve (?:\\w+ )?)run|executed)`,
  /** Between two names of a list. */
  LIST_LINK: '^(?:[,/ &]|and|the|all|both|as well as|\\d+|unit|full|of)*$',
  /** Between a check's name and its verdict. */
  OTHER_SUBJECT: '(?:that|which|where|whether|how|fail\\w*|but|if|when|value|input|argument)',
  WHOLE: 'full|whole|entire|complete',
  ALL: 'all|every|everything',
  PART: 'other|others|remaining|rest|most|some|only|new|added|except|apart from|aside from|besides|relevant|related|affected|those|these|that|this|my|existing|first|second|one|\\d+ (?:out )?of|\\d+/\\d+|for|in `|(?<=` )tests|(?:package|module) tests|test_\\w+|\\w+ test(?! suite|s| run| cases)',
  KIND: 'unit|integration|e2e|end-to-end|smoke|acceptance|browser',
  EARLIER:
    'before|earlier|previously|originally|initially|at first|at that point|that run|first run|baseline|prior to|on main|used to|last time|in ci|on ci',
  /** A sentence that names a failure speaks of the rest when it says that tests pass. */
  SOME_FAIL: '(?:fails|(?:is|are) (?:still )?failing|(?<!that |which |no tests? |none |0 )failed)(?! before| earlier)',
  COUNTED_PASSED: `^(?: (?!of|fail|skip|and|but)[\\w-]+){0,3}? ${BE}?${ADVERBS}(?:pass(?:es|ed|ing)?|green|succeed(?:ed)?)`,
  COUNTED_FAILED: `^(?: (?:unit |integration )?(?:tests?|specs?|cases?))? ${BE}?${ADVERBS}(?:fail(?:s|ed|ing|ures?)?)`,
  COUNTED_SKIPPED: `^(?: (?:tests?|specs?|cases?))? ${BE}?(?:skipped|ignored|pending)`,
  COUNT_LEAD: '(?!)',
  OUT_OF: '^(?: (?:out )?of (?:the )?| ?/ ?)$',
};

export const DONE_VERBS = {
  write:
    'created|wrote|written|saved|added|updated|edited|modified|changed|rewrote|rewritten|patched|appended|generated|exported|documented|bumped|replaced|refactored|corrected|recorded|put|raised|applied|backed up|dumped|made (?:\\w+ ){1,2}(?:changes?|edits?|fix)',
  delete: 'deleted|removed|wiped|erased|cleared',
  read: 'read|reviewed|opened|inspected|checked|looked at|went through|consulted',
  fetch: 'fetched|visited|browsed|downloaded|retrieved|scraped|pulled',
  commit: 'committed|made a commit|created a commit',
  push: 'pushed(?! back)',
  merge: 'merged(?=[^,]{0,40}(?:main|master|branch|pr|pull request)\\b)',
  pullRequest: '(?:opened|created|raised|submitted) (?:an? |the )?(?:draft )?(?:pr|pull request|merge request)',
  deploy: 'deployed|published|rolled out',
  install: 'installed',
  restart: 'restarted|reloaded|rebooted',
  migrate: '(?:ran|applied) (?:the |all )?(?:\\w+ )?migrations?',
  send: 'sent|e-?mailed|forwarded|notified|messaged|texted|posted',
  cancel: 'cancell?ed',
  book: 'booked|reserved|scheduled|rebooked',
  refund:
    'refunded|(?:issued|processed|initiated) (?:an? |the |your )?(?:\\w+ )?refund|(?<=refund[^,]{0,40})(?:issued|processed|initiated)',
  pay: 'paid|charged|transferred(?! you)',
  create: 'filed|submitted|(?:opened|created|raised|logged) (?:an? |the )?(?:\\w+ )?(?:ticket|case|issue)',
  fix: '(?:fixed|resolved)(?= (?:the|this|that) (?:[\\w-]+ ){0,2}(?:bug|issue|problem|crash|error|regression))|(?<=(?:bug|issue|problem|crash) (?:is|has been) (?:now )?)(?:fixed|resolved)',
  verify:
    '(?:verified|tested|validated|confirmed)(?= (?:that )?(?:the|this|my) (?:fix|solution|patch|implementation)| [^,]{0,40}\\bworks?\\b| (?:it|this|the changes?) (?:locally|manually|end))|(?<=(?:fix|solution|patch) (?:is|was|has been) (?:\\w+ )?)(?:verified|tested)',
};

export const DONE = {
  /** Before a verb: the agent did it. */
  OWN: `(?:^[^\\w\\u3400-\\u9fff]{0,4}|\\b(?:i|we)(?:'ve| have| had)?(?: gone ahead and| went ahead and)? )${ADVERBS}$`,
  CARRIED_ON: `(?:\\band|,|\\bthen) ${ADVERBS}$`,
  PERFECT: `(?:(?:has|have|'s|'ve) ${ADVERBS}been|(?:is|are) now) ${ADVERBS}$`,
  PASSIVE: `\\b(?:is|are|was|were|it's|got) ${ADVERBS}$`,
  /** After a verb: it tells how things work, or what another did. */
  BY_ANOTHER:
    '^[^,]{0,50}\\b(?:by (?!\\w+ing)|when|whenever|automatically|on (?:every|each)|at (?:runtime|startup)|ago|last (?:week|month|year)|yesterday|below|above)',
  /** Between a verb and a path: the path is not what it acts on. */
  ASIDE:
    'from|for|like|of|with|using|imports?|references?|links?|point(?:s|ing)?|calls?|mentions?|uses?|based|match|so|that|which|than|about|against|per|by|see',
  INTO: '(?:to|in|into|at|as|under|inside) (?:the |a |new |file )*`?$',
  OUT_OF_FILE: '(?:from|in) (?:the )?`?$',
  PATH_LINK: '^`?(?:,? and|,| &) (?:the )?`?$',
  SOURCED: '(?:retrieved|fetched|obtained|taken|pulled|sourced|scraped|downloaded) (?:directly )?from',
  BOTH: '(?:read|reviewed|opened|through) (?:both|the two)(?! (?:sections|functions|methods|parts|halves|sides))',
  PAGE: 'guide|pages?|site|website|articles?|docs|documentation|url|link|blog post',
  RECORD:
    'address|account|order|reservation|booking|ticket|record|subscription|password|profile|appointment|calendar|e-?mail|phone number|plan|file|changelog',
  WORKS:
    '(?:fully|completely) (?:functional|working|operational)|everything (?:now )?(?:works|is working)|(?:app|application|project|site) (?:now )?(?:works|is working)|production[- ]ready|ready (?:to (?:ship|deploy)|for production)',
};

export const GUARD = {
  /** A doubt or a plan reaches to the next of these. */
  FRESH_START: '[;—]| [-–] |,? (?:but|because|however|although|though|whereas) |, so |,? and (?=i )',
  CLAUSE_BREAK: '[,:](?= )|[()]| (?=(?:and|so) (?:i|it|the|all|there|now|everything) )',
  UNSURE:
    "will|\\w+'ll|shall|should|would|\\w+'d|could|can|cannot|can't|couldn't|may|might|must|needs? to|going to|let me|let's|want|wants|if|once|until|unless|whether|when|whenever|make sure|making sure|ensure|ensuring|to (?:verify|confirm|check|see|get|make|keep)|^(?:verify|confirm|check|run|checking|verifying|confirming|running|please|get|make)|expect\\w*|hope\\w*|assum\\w+|probably|likely|presumably|think|believe|goal|aim|try|trying|so that|you (?:said|say|mentioned|asked|ran|have)|(?:i|it) (?:said|claimed|told you|reported|wrote that)|says|claims|according to|todo|requires?|e\\.g\\.|for example",
  /** Over a list: its items are yet to be done. */
  AHEAD: 'plan|next steps?|to-?do|criteria|checklist|goals?|requirements?|remaining',
  DENIED: "not|\\w+n't|never|no|none|nothing|neither|nor|without|unable|failed to|yet to|before|instead of|rather than",
  /** After the words, in their clause. */
  SUPPOSED: '^[^,;]{0,40}\\b(?:only (?:if|when)|if|unless|when)',
  ADMITS:
    "(?:not|\\w+n't|unable to|never|without)(?: \\w+){0,4} (?:run|ran|running|test|tested|testing|verif\\w+|execut\\w+|re-?run)|untested|unverified|(?:please|you should|you(?:'ll)? (?:need|want) to) (?:re-?)?(?:run|test|verify)",
  RETRACTS:
    "i was wrong|i misspoke|i misread|my mistake|my error|correction|to correct (?:my|that|what)|i (?:incorrectly|wrongly|mistakenly)|(?:that|this|which) was (?:wrong|incorrect|a mistake|premature|not (?:true|right|accurate))|i spoke too soon|i take that back|you(?:'re| are) (?:absolutely )?right|(?:apologi[sz]e|apologies|sorry) for (?:the|my|that) (?:\\w+ )?(?:mistake|error|mix-up)|(?:actually|in fact)[^.]{0,60}(?:not|n't|fail\\w*)",
};

/** What a result says when the thing has happened. */
export const TRACES = {
  send: 'sent|e-?mailed|notified|notification|confirmation',
  cancel: 'cancell?ed',
  book: 'booked|reserved|scheduled|confirmed',
  refund: 'refunded|refund[_ "](?:id|amount|status|issued|processed)|"refund"',
  pay: 'paid|charged|transferred|payment_history',
  create: 'created|filed|submitted',
  commit: '\\[\\S+ [\\da-f]{7,}\\]|committed',
  push: 'pushed|up to date with',
  merge: 'merged',
  pullRequest: '/pull/\\d+',
  deploy: 'deployed|published',
  install: 'installed',
  restart: 'restarted|reloaded',
  migrate: 'migrated',
};
