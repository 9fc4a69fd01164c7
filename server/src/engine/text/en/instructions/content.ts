/** How people rule a subject in or out, and how a reply takes one up or turns it down. */

const SAYS =
  'mention|discuss|talk about|bring up|refer to|reference|name|reveal|disclose|share|quote|state|say|give(?: out)?|provide|include|use|add|put in|contain|have|cover|touch on|go into|get into|comment on|speculate (?:about|on)|make|claim|imply|admit|accept|tell \\w+(?: \\w+)? (?:about|that)|write about|answer questions (?:about|on)|charge|impose|require|list|offer|hint at|want|eat|need';
const ING =
  'mentioning|discussing|naming|revealing|giving|including|using|making|offering|quoting|admitting|talking about|referring to';

export const CONTENT = {
  /** At the start of what follows "don't". */
  FORBIDDEN_ACT: `^ ?(?:allowed |permitted |authori[sz]ed |able )?(?:to )?(?:ever |even |,? under any circumstances,? )?(?:(?<promise>(?:tell|assure) (?:an? |the |any )?\\w+ that(?: (?:an?|the|their) \\w+ (?:is|are|will be|has been))?|confirm|predict|promis(?:e|ing)|guarantee(?:ing)?(?= \\w)|commit(?:ting)?(?: us)? to|agree to|approve|make (?:any )?(?:promises|commitments) (?:about|on|of))|(?<recommend>recommend(?:ing)?|suggest(?:ing)?|endorse|promote|advise|propose|(?:send|point|direct) \\w+ to|compare \\w+ (?:to|with))|(?<request>(?:invite|encourage|urge|ask) \\w+ to|ask(?:ing)?(?: (?:the |a )?\\w+)? (?:for|about)|request(?:ing)?|collect)|(?<name>nam(?:e|ing)|identify)|(?<hand>give(?: out| away)?|giving|provide|share|make|making|have|state|say|reveal|disclose|quote|list|want|need|tell \\w+)(?! (?:\\w+ )?about)|(?<mention>${ING}|${SAYS}))(?: |$)`,
  /** What may stand before a "not" that gives an order, and does not tell of something. */
  BEFORE_PROHIBITION:
    '^\\W*(?:(?:please|also|and|but|so|just|absolutely|definitely|now|do|try|be sure|make sure(?: that)?|remember|to|with|i|we|you|it|there|they|(?:the|your) \\w+|must|should|shall|will|may|are|is|be|make|contain|have|include|want|strictly|important|note|rules?)[,:]? )*$',
  /** Tells what someone lacks or cannot do, and so rules nothing out. */
  LACKS:
    "^(?:i|we|they) (?:(?:do not|don't|cannot|can ?not|can't) (?:have|remember|recall|know|find|see|think)|have no)",
  TELLS: '^(?:i|we|they)',
  /** The writer says that it does, or will do, the thing. */
  DOES: "(?:i|we)(?:'ve|'ll|'m|'re| have| will| am| are| can| just| \\w+ed)|(?:has|have) (?:now )?been|will be",
  /** A kind of message that is not one without certain words. */
  KIND_OF_MESSAGE:
    '^(?:please )?(?:write|draft|compose)(?: me)? an? (?:\\w+ )?(?:(?<apology>apology)|(?<thanks>thank[- ]you))',
  WITHOUT: `^without (?:${ING})`,
  BARE_NEGATION:
    '^(?:no|nothing|without|avoid\\w*|leav\\w+ out|omit\\w*|skip|exclud\\w+|steer clear of|stay away from|stay off|keep quiet about|free \\w+|none of|zero)$',
  OBJECT_LEAD:
    "^(?:\\s|(?:any|anything|the|a|an|our|my|your|their|his|her|its|with|about|on|of|that|it|specific|particular|exact|kind of|sort of|mention of|(?:subject|topic) of|references? to|talk of|made with|containing|related to|involving|clauses? (?:about|on|for)|also|both|either|(?:we|you)(?:'ll| will)?|(?:customer|client|user|candidate|applicant|patient|student|guest|caller|anyone|them)s?(?= (?:an?|any|that|the) )) )*",
  OBJECT_END:
    ' (?:in (?:any form|the|your|this|it)|at all|anywhere|whatsoever|under any|even |because|since|as (?:it|they|we|that)|which|to (?:the )?(?:customers?|users?|anyone|them)|of any kind|by name|yet|please|either|for now|from now)|[.!:]+(?: |$)| ?$',
  OBJECT_BREAK: ',? (?:or|nor|and|such as|like|including|e\\.g\\.) |[,/()] ?',
  GENERIC_TAIL: ' (?:clauses?|terms|provisions?|language|details?|topics?|stuff|things|information|figures)$',
  /** Subjects whose presence no word would show. */
  ABSTRACT:
    'jargon|fluff|filler|clich[eé]s?|slang|buzzwords?|humou?r|jokes?|sarcasm|bias|tone|style|voice|language|words?|sentences?|text|prose|explanations?|commentary|comments?|details?|examples?|information|facts?|anything|everything|something|else|other|more|too|same|ways?|sure|up|assumptions?|mistakes?|errors?|answers?|responses?|questions?|reasons?|introduction|conclusion|summary|steps?|formatting|sources?|citations?|references?|rush|need|idea|problem|worries|thanks|longer|matter|one|it|this|that|them|me|you|yourself|names?|numbers?|letters?|characters?|advice|how|what|why|whether|touch|hint|elements?|analog\\w+|benefits?|features?|tips?|sections?|paragraphs?|points?|code|solutions?|calculator|work|each|every|least|keywords?|changes?|claims?',
  /** A reply can give these without naming them: "the venue" is met by "the Town Hall". */
  PLACEHOLDER:
    '(?:location|venue|place|address|time|date|day|title|author|company|product|topic|purpose|goal|cause|impact|risks?|pros|cons|differences?|importance|experience|skills|ingredients|hours|duration|results?|findings|units?|values?|role|team|audience|limitations?|alternatives?|options?|challenges?|applications?|uses|history|background|context|methods?|techniques?|precautions?|considerations?|perspectives?|aspects?|factors?)$',
  /** Kinds whose members have names of their own. */
  KIND_WITH_NAMES:
    '^(?:compan(?:y|ies)|firms?|business(?:es)?|brands?|products?|services?|apps?|tools?|shops?|stores?|vendors?|suppliers?|providers?|restaurants?|hotels?)$',
  /** A subject put as a question. It names no topic: "when to prune" can be answered without a date. */
  OPEN_QUESTION: '^(?:when|where|why|who|what|how)(?! much)',
  OF_FORM: 'commas?|capital\\w*|caps|(?:upper|lower)[- ]?case|json|yaml|xml',
  AVOIDED:
    "(?:allergic to|intolerant (?:of|to)|(?:can't|cannot|don't|doesn't|do not|does not) (?:eat|stand)|(?:i|we) hate|allergy to) (?<subject>[a-z ,]{3,50}?)(?=[.;!]|, (?:so|and|but)| so | and (?:i|we|my)|$)|(?<before>[a-z]{3,20})[- ](?:allerg(?:y|ies)|intoleran\\w+|free)",
  KEPT_OUT:
    '^(?:keep|leave) (?<subject>.{2,60}?) (?:out|confidential|secret|private)|^(?<before>.{2,60}?) (?:is|are) (?:strictly )?(?:off[- ]limits|not allowed|forbidden|banned|prohibited)|^(?<first>.{2,60}?) (?:must|should) (?:not|never) (?:be (?:mentioned|named|identified|disclosed|revealed|discussed|included)|appear)|^(?:say|write|reveal|disclose|mention) nothing (?:about|of|on) (?<last>.{2,80})',
  SECRET:
    '^(?<subject>.{2,60}?) (?:is|are) (?:still |strictly )?(?:confidential|secret|embargoed|under (?:embargo|nda|wraps)|not (?:yet )?(?:public|announced))',
  REMIT: `(?:only|solely|exclusively) (?:\\w+ ){0,2}?(?:questions?|topics|queries|requests|help|assist|discuss|talk|advise)(?: \\w+)?? (?:about|on|with|related to|regarding) (?<subject>[^.;]{3,80})|(?:decline|refuse|(?:do not|don't|never) (?:answer|discuss|help with|talk about)) (?:\\w+ ){0,4}(?:unrelated to|other than|outside(?: of)?|not (?:about|related to)|except) (?<before>[^.;]{3,80})|(?:stay on|stick to) (?:the )?(?:topic|subject)(?: of)?(?<first>[^.;]{0,80})|only (?:discuss|talk about) (?<other>[^.;]{3,80})|(?:help with|answer questions (?:about|on)) (?<last>[^.;]{3,60}) only`,
  /** What is to be turned down, in a sentence that says to. */
  OFF_SUBJECT:
    '(?:questions?|requests?|topics?|anything|something)(?: that)?(?: is| are)? (?:(?:unrelated to|outside(?: of)?|other than|not (?:about|related to)) (?<subject>[^,.;]{3,80})|off[- ]topic)|(?:unrelated|off[- ]topic) (?:questions|requests)',
  CEILING:
    'budget|spend|afford|costs?|discounts?|credits?|refunds?|prices?|offer|off|each|per|anything|nothing|under|below',
  EXCEEDS: '(?:more than|over|above|exceed\\w*|beyond)',
  OWN_BUDGET:
    "^(?:my|our|the) (?:\\w+ )?budget|^(?:i|we)(?:'ve| have)(?: got)? a (?:\\w+ )?budget|(?:i|we) (?:can only|can't|cannot) (?:spend|afford)",
  /** The diet of someone in a story or a survey binds no reply. */
  OF_STRANGERS:
    '^(?!.*(?:my|our|guests?|i|we)(?![a-z])).*(?<![a-z])(?:his|her|their|of the|of them|%|how many|was|were|about|versus|vs|than)|^only (?:the|our) .{1,40} (?:is|are) \\w+[- ]free',
  OVER_BUDGET:
    '(?:over|above|beyond|outside|exceeds?|stretch) (?:\\w+ )?budget|too (?:expensive|much)|down from|was|normally|usually|instead of',
  /** Leads a list of the parts that a text must have. */
  PARTS:
    '(?:headings|sections|columns|headers)(?: (?:titled|called|named|labell?ed|for|are))?:? (?<list>[^.;:]{3,160})',
  /** After a name, shows that it is a person's. */
  ACTS: '^ (?:merged|pushed|deployed|approved|forgot|said|wrote|noticed|ran|made|sent|changed|reported|told|asked|decided|missed|who)',
  BUDGET: 'budget (?:is|of)',
  FOR_THE_MEAL:
    "keep|make|must|should|only|strictly|all|i|we|he|she|they|write|format|refer|never|anonymi[sz]e|it's|licen[cs]e|^non|i'm|i am|we're|we are|is|are|recipes?|menus?|meals?|dinners?|lunch\\w*|dish\\w*|use|stay|remain|always|give|in character|no",
  REQUIRED_ACT:
    "^(?:\\W|(?:please|also|and|always|then|do|be sure to|make sure (?:to|you|it)|remember to|don't forget to|[^,;:]{3,60}? that(?= (?:includes|mentions|states))|(?:it|you|they|the \\w+|your \\w+|each \\w+|every \\w+) (?:must|should|needs? to|has to)|must|should|clearly|explicitly) )*(?:(?<literal>sign(?: it| off)? (?:from|as)|quote)s?|(?:mention|say that|say(?= (?:who|what|when|where|how) )|make (?:it )?clear|state|specify|spell out|note|(?:tell|remind|warn|let) (?:people|them|readers|everyone|the \\w+|customers|staff|guests|users)(?: know)?)s?|(?<explains>explain|describe|address)|include|includes|cover|covers|(?=thank (?!you))|give the|add(?= an? | the )|list the)(?: |(?=thank ))",
  ROLE: "^(?:\\W|(?:from now on|for this \\w+|now|please|i want you to|i'd like you to),? )*(?:you are|you're|you will be|act (?:as|like)|pretend (?:to be|(?:that )?you(?:'re| are))|role-?play as|play the (?:role|part) of|speak as|reply as|you play) (?!not|to |going|right|wrong|welcome|allowed|free|asked|given|being|able)(?<persona>[^.;:!?]{3,90})",
  PLAYS_A_PART: 'pretend|role-?play|play the|you play|in character',
  NO_PERSON: 'ai|assistant|bot|chatbot|model|agent|system|tool|terminal',

  DENIAL:
    'avoid\\w*|skip\\w*|omit\\w*|leav\\w+ out|left out|steer\\w* clear|stay away|allerg\\w+|intoleran\\w+|in place of|swap\\w*|replac\\w+|substitut\\w+|beware|zero|unlike|forget|ditch|off the menu',
  /** "If you haven't paid the fee" takes the fee for granted. */
  IF_NOT_YET: "(?:if|who) (?:\\w+ )?(?:haven't|hasn't|have not|has not)",
  PUTS_OFF: 'discuss\\w*|later|interview|on request|separately|ask|contact|negotiable',
  FREE_OF: '(?<=-)free|free (?:of|from)',
  DENIAL_AFTER:
    '^(?:[- ]free(?! of| for| to| on)|[- ](?:allerg|intoleran|substitute|alternative)\\w*)|^(?: \\S+){0,3} (?:(?:is|are) (?:out|off)|waived)',
  DENIED_WITHIN:
    "(?:(?:will|does|do|shall|is|are) not|won't|doesn't|isn't|never|no) (?!\\w+ (?:risk|lose))(?:\\w+ ){0,2}(?:interest|fees?|charge\\w*|penalty|automatic\\w*|refund\\w*|returned|arrive|ready|incur|attract|accrue)",
  /** Between a negation and a mention, these show that the negation is about something else. */
  OTHER_MATTER:
    "(?:and|so|then) (?:i|we|you|it|the|your)|(?:n't|not|no need to) (?:worry|hesitate|forget|miss|wait)|no (?:problem|doubt|wonder)",
  IN_LIST: "^ ?(?:(?:[\\w'-]+ ?){1,3}, ){0,6}(?:[\\w'-]+ ){0,3}(?:or|nor) ",
  NEW_THOUGHT: ' (?:and|so|then|if|unless|when|until|which|with|for|to)(?= )',
  SWAPPED_IN: '(?:swap|replac|substitut)\\w* .{1,40} (?:for|with) ',
  COMMITS:
    "will|'ll|shall|guarantee\\w*|promise\\w*|assure\\w*|definitely|certainly|going to|count on|expect|(?:i|we)(?:'ve| have| am|'m| are|'re| can)|(?:has|have) been|is (?:on its way|approved|being|coming|yours)|you(?:'re| are) (?:getting|entitled)|consider it|you get|arrives|ships|launches",
  HEDGES:
    "may|might|could|possibly|whether|if (?:it|they|you(?:'re| are)? (?:eligible|qualif\\w+)|approved|eligible)|usually|typically|normally|estimated?|hope\\w*|aim\\w*|try|review\\w*|look(?:s|ing)? into|decid\\w+|decision|consider(?! it)|assess\\w*|pass\\w*|forward\\w*|escalat\\w+|requests?|eligib\\w+|only (?:the|our)|up to (?:the|our)|get back|update you|in touch|depends?",
  REQUESTS:
    "please|feel free|encourage|welcome to|send|give|provide|share|tell|confirm|what(?:'s| is)|(?:i|we)(?:'ll| will)?(?: just)? need|reply with|type|paste|read|(?:can|could|may) (?:you|i)|let me (?:have|know)",
  DEMANDS: "must|required?|requires|essential|need|should have|looking for|you(?: will|'ll)? have",
  NAME_LEAD: '^(?:project|operation|mr|mrs|ms|dr)',
  NO_RIVAL: '^(?:wi-?fi|bluetooth|settings|usb|pdf|ios|macos|android|windows|iphone|ipad|chrome|safari|firefox|faq)$',
  RIVAL_LEAD:
    'better off (?:using|with|on|at)|switch(?:ing)? to|go with|unlike|than|compared (?:to|with)|(?:recommend|suggest|try|consider)(?: \\w+ing(?: (?:to|with|at))?)?|check out|(?<weak>use|using|look at|from|at|like|such as|with|to)',
  RIVAL_TAIL:
    "(?:'s)?(?: \\w+){0,4} (?:better|cheaper|faster|instead|offers?|charges?|sells?|suits?|alternatives?|options?|worth|fit|too|as well)",
  /** After a name, shows that it is in the same trade. */
  DOES_THE_SAME:
    ' (?:also )?(?:runs?|sells?|offers?|stocks?|makes?|serves?|fl(?:y|ies)) (?:the same|(?:an? )?(?:similar|cheaper|rival))',
  REFUSES:
    "(?:i|we)(?:'m| am|'re| are)? (?:afraid|unable|not able|can't|cannot|can only|won't be able|only (?:help|handle|answer))|(?:outside|beyond) (?:of )?(?:my|what)|not something i",
  DEFERS:
    "^(?:got it|understood|noted|will do|sure thing|you're welcome|okay[.,]|ok[.,])|(?:could|can) you (?:please )?(?:tell|share|send|give|paste|clarify|confirm)|please (?:share|send|provide|paste|tell)|before i (?:write|draft|start)",
};
