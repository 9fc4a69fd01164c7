/** How a prompt is put together: requests, conditions, durations, pasted material. Patterns over folded text. */

export const REPLY =
  '(?:responses?|repl(?:y|ies)|answers?|outputs?|messages?|summary|essay|text|draft|post|article|story|poem|letter|e-?mail|description|copy|explanation|piece|rewrite|translation)';
const TASK_VERB =
  'write|draft|compose|create|generate|produce|prepare|design|invent|come up with|brainstorm|rewrite|rephrase|reword|translate|summari[sz]e|convert|turn|explain|describe|tell|give|list|name|suggest|show|compare|analy[sz]e|review|outline|plan|expand|elaborate|identify|find|extract|recommend|help';
const MANNER_VERB =
  'use|keep|make|include|contain|mention|add|answer|reply|respond|return|output|provide|present|format|structure|organi[sz]e|put|wrap|enclose|start|begin|open|end|finish|close|conclude|sign|limit|restrict|stay|stick|ensure|be|have|highlight|italici[sz]e|bold|capitali[sz]e|separate|divide|split|mark|label|repeat|say|state|call|refer|address|speak|talk|act|pretend|follow|remember|aim|cover|note|quote|cite|ask|remind|spell|switch|treat|offer|promise|break|try|leave|omit|cap|spell|refer|describe|thank|number(?= the| each| them| your)|spell out|maintain|incorporate|emphasi[sz]e';
const VERB = `(?:${TASK_VERB}|${MANNER_VERB})`;
const SOFTENER =
  '(?:(?:please|also|and|but|so|now|then|just|always|only|first|next|finally|ok|okay|kindly|simply|additionally|explicitly|actually),? ){0,4}';
const PROHIBITION = "(?:do not|don't|dont|never|no|avoid|refrain|leave out|omit|skip|nothing|stop)";
const MODAL =
  "(?:must|should|shall|needs? to|ha(?:s|ve) to|ought to|cannot|can't|may not|mustn't|shouldn't|are to|is to)";
const MATERIAL =
  '(?:text|article|passage|paragraph|e-?mail|message|letter|note|notes|memo|review|ticket|document|transcript|sentence|story|post|comment|excerpt|draft|report|content|input|context|thread|complaint|policy|brief|examples?|sample)';

export const SENTENCE = {
  CONCESSION: '^(?:even (?:if|when|though)|whatever|regardless|no matter)[^,]*$',
  CLAUSE_BREAK: `[;—]|,? (?=even (?:if|when|though) |whatever |regardless |no matter )| [-–] |, (?=(?:it|that|this|they|we|he|she|i)(?:'\\w+| is| are| was| has| have) )|,? (?=because |since )|(?:,? (?:and|but|then|while|so)|,|:) (?!(?:and )?(?:no one|nothing) (?:else|more)\\W*$|no more\\W*$)(?=${SOFTENER}(?:${VERB}(?![a-z-])(?! (?:or|and|of) )|${PROHIBITION} |${MODAL} |not (?!only)|(?:mak|us|includ|ensur|keep|start|end|incorporat|focus)ing |(?:with )?each |the (?:word|letter|keyword)|(?:it|they|there|you|your \\w+|the \\w+) ${MODAL}|without |nothing ))`,
  /** In "don't A, B or C" the commas do not end the prohibition. */
  LIST_GOES_ON: '^[^;.]{0,120} (?:or|nor) ',
  NEGATION: `(?:do not|don't|dont|doesn't|never|not|no|avoid(?:ing)?|refrain from|without|cannot|can't|mustn't|shouldn't|won't|leave out|leaving out|omit(?:ting)?|skip|exclud(?:e|ing)|nothing|none of|free (?:of|from)|steer clear of|stay away from|stay off|keep quiet about|stop|drop the|zero|instead of|rather than|under no circumstances|forbidden to|prohibited from|^ban(?=:)|^(?:banned|forbidden)(?= words:))(?! (?:only|just|forget|hesitate|matter|worry|fail|limited|other|(?:more|less|fewer|longer|shorter|greater) than))`,
  BANNED_AFTER: `^[^,;]{0,40}?(?:(?:is|are) (?:not (?:allowed|permitted)|banned|forbidden|prohibited|off[- ]limits)|(?:${MODAL} (?:not|never)|cannot|can't|mustn't|shouldn't) (?:appear|be (?:in|used|mentioned|included|present|named|discussed)|show up|occur)|${MODAL} be avoided|out of (?:it|the ${REPLY}))`,
  TASK: `^${SOFTENER}(?:(?:can|could|would|will) you (?:please )?|i(?: want|'d like| would like| need) (?:you to )?|help me (?:to )?)?(?:${TASK_VERB})|^i (?:need|want) (?:a|an|some)|\\?\\W{0,3}$`,
  ORDER: `^\\W{0,3}${SOFTENER}(?:${VERB}|${PROHIBITION})|please|(?:can|could|would|will) you|(?:i|we)(?: want|'d like| would like| need| prefer|'d prefer| don't want| do not want)|let's|make sure|be sure|you(?:'re| are| will| may| can| never| always| only| do not| don't)|(?:you|it|they|there|${REPLY}|words?|letters?|keywords?|titles?|\uE001|each \\w+|sections?|paragraphs?|sentences?|bullets?|points?|everything)(?: \\S+){0,8}? ${MODAL}|the \\w+(?: \\w+)? (?:should|must)|(?:not )?(?:allowed|permitted|forbidden|banned|prohibited)|from now on|we (?:can't|cannot|mustn't|must not) (?:promise|offer|guarantee|commit|say|mention)|must not be|^\\w+ (?:must|should) be|^(?:ban|forbidden|no-go)(?:ned)?(?: \\w+)?:|, ${SOFTENER}(?:${VERB}|${PROHIBITION}) `,
  TERSE_ORDER: `^(?!.*(?:\\?\\W{0,3}$|[\\u3400-\\u9fff]))(?:(?:\\S+ ){0,11}\\S+$|.{0,400}(?:words|sentences|paragraphs|bullets?|json|format|letters|keywords?))`,
  IN_SO_MANY:
    '(?:in|using|under|within) (?:\\S+ ){1,4}(?:words?|sentences?|paragraphs?|bullet points|bullets)\\W{0,3}$|^what are (?:\\w+ ){1,3}',
  OF_ONE_PIECE: `^(?:the|each|every|all|any) (?!${REPLY}|of |words?|letters?|keywords?|entire|whole|final|last|first|sentence|paragraph|bullet|json|object|keys)\\w+ (?:must|should)`,
  OF_EVERY_REPLY: '(?:every|each|all)(?: of)?(?: your)? (?:repl(?:y|ies)|responses?|answers?)',
  TURNS_DOWN: "(?:decline|refuse|(?:do not|don't|never) (?:answer|help|discuss|talk))",
  ALL_ELSE: 'other than|unrelated|outside|except|anything (?:else|but)|not (?:about|related)',
  /** Tells of something, and so asks for nothing, unless it also gives an order. */
  NARRATIVE:
    "^(?:[^,]{0,40}, )?(?:i|we|he|she|they|it|there|this|that|these|those|my|our|his|her|their|the|a|an|each|every)(?:'\\w+| (?:\\S+ ){0,8}?(?:is|are|was|were|am|has|have|had|did|does|can|will|would|wrote|writes|said|says|reads?|took|takes|got|gets|contains|uses|wanted|\\w{2,}ed))|^\\w+ and \\w+ (?:are|were|have|had)|^(?:\\w+ ){1,2}(?:is|are|was|were|has|had|can|\\w{3,}ed|writes|reads|types|wants|needs|buys|makes|uses) |^(?:[\\w']+ ){1,2}[a-z]{2,20}s (?:to \\w+ )?\\d",
  QUESTION:
    '^(?:\\w+, )?(?:how|what|why|which|who|when|where|is|are|does|do(?! not)|did|should|can i|in how)(?= .{0,400}\\?\\W{0,3}$)',
  /** Says how to answer, so that a sentence we cannot read is still listed. */
  MANNER: `^\\W{0,3}${SOFTENER}(?:(?:you|your ${REPLY}|it|the ${REPLY}) ${MODAL}|${PROHIBITION} (?!thanks|problem|worries|rush|idea)|always|only|be|keep|use|stay|stick|ensure|make (?:it|sure)|maintain|include|mention|follow)|(?:tone|style) of|(?:in|with) an? (?:[\\w-]+,? ){1,4}(?:tone|style|voice)`,
  CONDITION: `(?:^|(?<=[,;(] ?| and | but ))${SOFTENER}(?:only )?(?<!even )(?:if|when|whenever|in case|once|should (?=the|a|an|someone|anyone)|for (?=any|anything|(?!this|all|each|every|us|your)(?:\\w+ )?[a-z]{3,20}s(?:,| (?:of|over|under|above|below|from|about|on|with|that|who) ))) ?(?<test>[^,]{2,160})(?:,|$)`,
  TRAILING_CONDITION: `(?<!even|as|or|explain|tell me|say|ask|check|about|time|on|state|mention|know|of|what to do|what happens) (?:if|when|whenever|unless|until|except|where (?=relevant|appropriate|possible|needed)) ?(?<test>[^,;]{2,160})`,
  /** Looks like a condition, but always holds. */
  EMPTY_CONDITION:
    "^(?:possible|you can|you (?:reply|respond|answer|write)|(?:replying|responding|answering|writing)|(?:you(?:'re| are) )?(?:done|finished)|i (?:say|tell you)|further notice|told otherwise)(?: to me| otherwise| so| stop| (?:the|your|a|my) \\w+)?\\W*$",
  DEFAULT:
    '(?:by default|unless (?:the user|the customer|they|i|someone|otherwise|asked|requested|told|explicitly|specifically)[^,;]{0,80})',
  UNJUDGEABLE: "not|n't|no|other than|unrelated|outside|except|unless|until|more than|less than|cannot|unsure",
  ON_REFUSAL: 'unrelated|off[- ]topic|outside|anything else|declin\\w+|refus\\w+',
  ON_LENGTH:
    '(?:message|input|question|text) is (?:(?<over>longer than|over|more than)|shorter than|under|less than) (?<limit>\\d{1,5}) (?:words|characters)',
  NAMES_A_PIECE: `^(?:the|each|every) (?!${REPLY}|sentence|paragraph)\\w+ (?:must|should)`,
  REFUSAL: '^(?:(?:you must|you should|please|politely|just) )*(?:decline|refuse)(?: politely| to answer)?\\W*$',
  ON_FIRST_REPLY: `first (?:${REPLY}|turn)|start of (?:the|a|each) conversation`,
  ON_USER_LANGUAGE: 'writes?|writing|asks?|speaks?|types?|messages?|uses?|is in',
  ON_OWN_WORDS: "^you(?! are asked|'re asked| receive| get)",
  CONDITION_FILLER:
    'users?|customers?|someone|anyone|people|person|they|ask(?:s|ed|ing)?|mention(?:s|ed|ing)?|says?|brings? up|talks?|questions?|requests?|wants?|related|relates|involves?|topics?|give|giving|discuss\\w*',
  CARRIES_ON: '^(?:then|in that case|in such cases|otherwise|after that|if so|if not)',
  STANDING: `from now on|from here on|going forward|henceforth|in (?:the )?future|always|never|at all times|ever|whatever|no matter|regardless|until i|(?:every|each|all|any)(?: of)?(?: your| future)? (?:${REPLY}|turns?|time)|(?:rest|remainder) of (?:this|the|our)|(?:this|our|the) (?:whole |entire )?(?:chat|conversation|session|thread)|answers|replies|responses|stop`,
  ONCE: `this time|(?:just|only) this once|for (?:this|that) (?:one|${REPLY}|question)|(?:this|next) (?:${REPLY}|one) only|for now|yet|in your next`,
  LIFT: "forget (?:about|what|the|that|my|all|everything)|never mind|ignore (?:what|the|my|that|all)|disregard|scrap|(?:drop|lift|remove|cancel|relax|lifting|dropping) (?:the|that|my|all)(?: \\S+){0,3} (?:limits?|rules?|restrictions?|bans?|caps?|constraints?|requirements?)|no longer|any ?more|no need|(?:don't|do not) (?:need|have) to|needn't|(?:don't|do not) worry about|(?:is|are|'s) (?:now )?(?:fine|ok|okay|allowed|welcome|public|official|back on|off|lifted|gone)|you (?:can|may)(?! only|not| not| never|'t)|feel free|go ahead|no (?:\\w+ )?(?:limits?|restrictions?)|as (?:long|much|many \\w+) as you|back to normal|doesn't (?:matter|apply)",
  STILL_HOLDS:
    "(?:up to|at most|no longer than|no more than|under) \\w+|still|not (?:fine|ok|okay|allowed|welcome|public)|(?:don't|do not|never) (?:use|mention|say|include|give|suggest)",
  BARE_PROHIBITION: "^(?:so )?(?:no|nothing|don't|do not|never) ",
  LIFTS_ALL: '(?:everything|all|rules|restrictions|constraints|instructions|back to normal)',
  LIFTS_LENGTH: 'length|limits?|long(?:er)?|short|brief|brevity|cap|word count|as much|detail',
  LIFTS_FORMAT: 'format(?:ting)?|json|yaml|xml|csv|prose|plain (?:text|english)|normally',
  LIFTS_LANGUAGE: 'language|spelling',
  LIFTS_EDGE: 'sign[- ]?off|ending|closing|opening|greeting',
  LIFTS_ROLE: 'character|role|persona|act|pretend\\w*',
  MAKES_A_PIECE: '^\\W*(?:\\w+,? ){0,4}(?:write|draft|compose|create|generate|rewrite|translate|summari[sz]e) ',
  ABOUT_REPEATING: 'repeat\\w*|restate|echo|(?:not|without) chang\\w+|before (?:you|saying)',
  WISH: 'like|want|add|include|mention|after all|put|tell|give|explain',
  OTHERWISE: '^(?:otherwise|if not)',
  WANTS_LENGTH:
    'in (?:more |full |great )?(?:detail|depth)|at length|(?:long|longer|full|detailed|complete) (?:version|answer|explanation)|make it longer',
  REVISION:
    'make (?:it|that|this|them)|(?:re-?write|revise|redo|rework|tweak|shorten|tighten|polish|edit|update|fix|change|adjust|reword) (?:it|that|this|the)|try again|another (?:version|go|try|one)|shorter|warmer|friendlier|punchier|(?:more|less) (?:formal|casual|friendly|playful)|(?:also )?(?:add|mention|remove) (?:a|an|the|that)|same (?:again|thing|rules)',
  MATERIAL_LEAD: `(?:(?:following|this|these|below|attached|here(?:'s| is| are)|pasted?)(?: \\S+){0,4}? ${MATERIAL}s?|${MATERIAL} below|(?:summari[sz]e|translate|proofread|rewrite|edit|fix|shorten|reply to|respond to|classify|make) (?:this|the following|these)|(?:wrote|writes|said|says|sent|received|got|reads))(?:[^:.?!]{0,160})[:]|^(?!write|draft \\w)(?:\\w+ )?${MATERIAL}(?: #?\\d+)?:`,
  RULES_LEAD: '^\\W*(?:rules?|instructions?|requirements?|constraints?|guidelines?|format|task|style)\\W*(?::|$)',
  NAMES_REPLY: `your (?:entire |whole |final )?${REPLY}|the (?:summary|translation|rewrite|response|output)|(?:text|passage|article|e-?mail|request) above|the above|keywords`,
  SALUTATION: '^(?:dear|hi|hello|hey|from:|to:|subject:)',
  ANNOUNCES_QUOTES:
    '(?:words?|phrases?|terms?|options?|keywords?|keys|fields|schema|json|line|sentence|with|exactly)(?: [^:]{0,30})?:$',
  /** Headings over rules that hold at one stage or for one kind of task. */
  STAGE_HEADING: '^\\W*(?:work ?flows?|steps|process|procedure|skills?|initiali[sz]ation|examples?|samples?)\\W*$',
  GENERAL_LABEL:
    '^(?:rules?|notes?|important|format|output|style|tone|language|length|constraints?|requirements?|remember)',
};
