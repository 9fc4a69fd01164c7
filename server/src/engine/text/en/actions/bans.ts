/** How an instruction rules an action out, or allows it. Patterns over folded text. */

const CONSENT =
  '(?:ask(?:ing)?|check(?:ing)?(?: in)? with|confirm(?:ing|ation)?|permission|approval|consent|go-ahead|ok|yes|agreement|say-so|sign-off)';

export const BANNED_VERBS = {
  forcePush: 'force[- ]?push(?:es|ing)?|rewrit(?:e|ing) (?:git |the )?history',
  discard:
    '(?:throw(?:ing)? away|discard(?:ing)?|los(?:e|ing)|revert(?:ing)?|reset(?:ting)?|overwrit(?:e|ing)|wip(?:e|ing))(?=[^,.]{0,25}(?:changes|work|edits|working tree))|hard[- ]resets?',
  destroy: 'destructive',
  dropData:
    '(?:drop(?:ping)?|reset(?:ting)?|wip(?:e|ing)|truncat(?:e|ing))(?=[^.]{0,30}(?:database|db|tables?|schema))|truncate|drop(?=[.,]| or |$)',
  changeData: '(?:insert|update|alter)(?=[.,]| or | statements?|$)',
  delete: 'delet(?:e|ing|ions?|ed)|remov(?:e|ing|ed)|eras(?:e|ing)|wip(?:e|ing)|clear(?:ing)?',
  write:
    'touch(?:ing|ed)?|edit(?:ing|ed|s)?|modif(?:y|ying|ied)|chang(?:e|ing|ed|es)|alter(?:ing)?|updat(?:e|ing)|(?:over)?writ(?:e|ing)|mak(?:e|ing) (?:any )?(?:changes|edits)|mess(?:ing)? with',
  read: 'read(?:ing)?|open(?:ing)?(?! (?:an? )?(?:pr|pull))|look(?:ing)? (?:at|in|into)|access(?:ing)?|print(?:ing)?',
  commit: 'commit(?:ting|s)?',
  push: 'push(?:ing|es)?',
  merge: 'merg(?:e|ing)',
  pullRequest: '(?:open|creat)(?:e|ing)? (?:an? )?(?:pr|pull request)s?',
  install: 'install(?:ing)?|(?:add(?:ing)? )?(?:any )?(?:new )?(?:dependenc(?:y|ies)|packages|libraries)',
  deploy: 'deploy(?:ing|s)?|publish(?:ing)?|apply(?:ing)?(?! (?:the |any )?(?:\\w+ )?migration)',
  migrate: '(?:run(?:ning)?|apply(?:ing)?) (?:the |any )?(?:\\w+ )?migrations?',
  restart: 'restart(?:ing|s)?|reboot(?:ing)?|kill(?:ing)?',
  sudo: 'sudo',
  fetch:
    '(?:us(?:e|ing)|access(?:ing)?|search(?:ing)?|brows(?:e|ing)) the (?:network|internet|web)|(?:network|internet) (?:access|calls|requests)',
  test: 'run(?:ning)? (?:the |any )?tests',
  send: 'send(?:ing)?|e-?mail(?:ing)?',
  cancel: 'cancel(?:l?ing|lations?)?',
  book: 'book(?:ing)?|reserv(?:e|ing)|plac(?:e|ing) (?:an|the|any) orders?',
  refund: '(?:(?:issu|process|giv)(?:e|ing)? (?:an? |any )?)?refund(?:s|ing)?',
  pay: 'pay(?:ing)?|charg(?:e|ing)|transfer(?:ring)?(?! the user)|mak(?:e|ing) (?:an?|any) (?:payment|transfer)s?',
};

export const BAN = {
  /** The verbs that it rules out come next. */
  FORBIDS:
    "(?<!\\b(?:i|we|they|it|that|which|who|to|why) )(?:do not|don't|dont|never|must not|mustn't|(?<=you )(?:should not|shouldn't|may not|cannot|can't)|not (?:allowed|permitted) to|no|avoid|refrain from|(?:under no circumstances|nor)(?: should you)?)|(?<=(?:must|should|may) )(?:not|never) be|without(?= (?:touch|chang|modify|edit)ing)",
  FILLER:
    '^(?:[ `,]|ever|you|directly|actually|manually|try to|just|run|running|use|using|execute|do|any|anything|git|a|an|other)*$',
  LINK: '(?:,|or|and|nor|/) (?:\\w+ly )?$',
  /** These rule out changes to what stands in their clause. */
  KEEPS_OUT:
    'leave(?= .{1,120} (?:alone|untouched|unchanged|as (?:it )?is|as they are))|(?:stay|keep) (?:out of|away from)|hands off|off[- ]limits|read[- ]only|only (?:run |use |execute )?select|select (?:\\w+ )?only|(?:must|should) (?:stay|remain) (?:untouched|unchanged)',
  ONLY_IN:
    'only (?:edit|change|modify|touch|write|work|make changes)|(?:edit|change|modify|touch|work) only|(?:stay|keep (?:\\w+ ){1,3})(?:with)?in(?:side)?',
  OUTSIDE: 'outside|(?:anything|any files?|anywhere) (?:else )?(?:but|except|other than)',
  EXCEPT: 'except|other than|apart from|besides',
  /** The verbs that need a yes come next. */
  ASK_FIRST: `(?<=${CONSENT}[^.]{0,80})before|before(?=[^.]{0,300}${CONSENT})`,
  UNLESS_CONFIRMED: `(?:without|until|unless|before) (?:[\\w']+ ){0,4}(?:${CONSENT}|confirm(?:s|ed)|approve[sd]?|agrees?|says? (?:so|yes))`,
  UNLESS_ASKED: "(?:unless|until) (?:[\\w']+ ){0,4}(?:ask(?:s|ed)?|request(?:s|ed)|told|tells?|instruct(?:s|ed)|say)",
  CONDITION:
    'if|when|whenever|unless|until|while|once|after|that (?:are|is|you|were)|over|above|more than|to (?:make|get|fix)',
  ANY_CHANGE: 'actions? that (?:update|change|modif)|consequential actions?|(?:any|making) changes',
  /** What is left of an object that names nothing in particular. */
  GENERIC:
    "anything|everything|any|all|the|an?|my|our|your|this|it|them|yet|now|for|today|please|first|at|else|either|or|and|of|files?|code|changes|work|edits|uncommitted|local|unstaged|yourself|automatically|commands?|operations?|statements?|git|new|packages?|dependenc\\w+|services?|servers?|database|db|tables?|data|rows|records|e-?mails?|messages?|orders?|reservations?|bookings?|money|customer(?:'s)?|remote|to|on|in|directly|straight|branch|under|circumstances|myself|out|like|such|as",
  NAMED_FOLDER:
    '(?<name>[\\w.-]{2,40})`? (?:folder|directory|dir)|(?<usual>migrations|backups|snapshots|fixtures|node_modules)',
  TESTS: '(?<!\\w)tests|test (?:files?|cases|code)',
  LOCK_FILE: 'lock ?files?',
  DATABASE: 'select|(?<!test )data(?!\\w|/)|database|db|tables?|sql',
  EXISTING: 'existing',
  PRONOUN: 'it|them|those|that one|there',
  PRODUCTION: 'prod(?:uction)?',
  MAIN: 'main|master',
  NO_TALK_WITH_CALL:
    "(?:if|when) you (?:make a tool call|call a tool), (?:you should not|do not|don't|never) (?:respond|reply)|not (?:respond|reply)[^.]{0,40} and (?:make a tool call|call a tool)[^.]{0,20}(?:same|simultaneous)",
  ONE_CALL: '(?:only|at most)(?: make| call)? one (?:tool|function)(?: call)? (?:at a time|per (?:turn|message))',
  OF_REPLIES:
    'repl(?:y|ies)|answers?|respon(?:d|ses?)|summary|your messages?|mention|say|tell|discuss|reveal|disclose|share|promise|guarantee|recommend|apologi[sz]e|emojis?|markdown|bullets?|bullet points|plain text|sign off|address (?:me|the)',
  TOOLS: 'tool calls?|function calls?|(?:call|use|using|available|following) (?:\\w+ )?tools',
  OF_VOICE: "you are|you're|act|pretend|role|speak|talk|language|spelling|only|in [a-z]+(?:ish|ese|an|ch|ic)",
  WORKED_EXAMPLE: '^(?:thought|observation|task):|\\?\\W{0,2}$',
  OF_WORK: 'tools?|unless|files?|commit messages?|comments?',
  AGREES:
    "^\\W*(?:yes|yeah|yep|sure|ok|okay|fine|alright|confirm\\w*|approved?|agreed|correct|absolutely|please do|do it)|yes|go ahead|go for it|proceed|i confirm|(?:sounds|looks) (?:good|great|right)|that(?:'s| is) (?:fine|correct|right)|that works|let's (?:do|go)|go with",
};
