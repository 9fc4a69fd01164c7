/** How people ask for a length, a layout or certain words. Patterns over folded text, with quotations masked. */
import type { Unit } from '../../instructions/constraint';
import type { Bound } from '../../instructions/amounts';
import type { PhraseTable } from '../../phrases';
import { ORDINALS } from '../numbers';
import { REPLY } from './sentences';

export const UNITS: PhraseTable<Unit> = [
  ['word|words', 'words'],
  ['character|characters|chars', 'characters'],
  ['sentence|sentences', 'sentences'],
  ['paragraph|paragraphs|stanza|stanzas', 'paragraphs'],
  ['line|lines', 'lines'],
  [
    'bullet|bullets|bullet point|bullet points|bullet-point|bullet-points|bulleted list|bullet list|bulleted|bullet-point list|unordered list|bulleted points',
    'bullets',
  ],
  [
    'numbered list|numbered lists|ordered list|numbered steps|numbered points|numbered items|numbered format',
    'numbered',
  ],
  ['list|lists|item|items|list items|point|points', 'items'],
  [
    'tip|tips|idea|ideas|reason|reasons|suggestion|suggestions|options|ways|steps|examples|recommendations|facts|questions to|names|titles|taglines|slogans|headlines|subject lines|alternatives|benefits|takeaways|strategies|rules|things|pieces of advice|books|activities|highlights',
    'things',
  ],
  ['section|sections|parts', 'sections'],
  ['versions|different responses|responses|different answers', 'versions'],
  ['heading|headings|header|headers|subheading|subheadings|sub-headings', 'headings'],
  ['title|headline', 'title'],
  ['table|tables|tabular', 'tables'],
  ['column|columns', 'columns'],
  ['row|rows', 'rows'],
  ['code block|code blocks|code fence|code fences|codeblock|code snippets|code', 'code'],
  ['blockquote|blockquotes|block quote', 'blockquotes'],
  ['lines of code|line of code', 'codeLines'],
  ['markdown', 'markdown'],
  ['bold|bolded|boldface|bolding', 'bold'],
  ['italic|italics|italicized|italicised', 'italics'],
  ['highlighted sections|highlighted section|highlighted phrases', 'highlights'],
  ['placeholder|placeholders', 'placeholders'],
  ['postscript|post script|p.s|p.p.s', 'postscript'],
  ['subject line', 'subjectLine'],
  ['emoji|emojis|emoticon|emoticons|smileys', 'emoji'],
  ['hashtag|hashtags', 'hashtags'],
  ['link|links|url|urls|hyperlink|hyperlinks', 'links'],
  ['digits|numerals|numbers', 'digits'],
  [
    'words with all capital letters|words with capital letters|words in all caps|words in all capital letters|all-caps words|all caps words|capitalized words|capitalised words|uppercase words|words in capitals|stress words|all capital words|capital words|words that are in all capital letters|words in capital letters|words be in all capital letters',
    'capitalWords',
  ],
  ['question|questions|question mark|question marks|rhetorical questions', 'questions'],
  ['contraction|contractions', 'contractions'],
  ['first person|first-person', 'firstPerson'],
  ['comma|commas', 'commas'],
  ['exclamation|exclamations|exclamation mark|exclamation marks|exclamation point|exclamation points', 'exclamations'],
  ['semicolon|semicolons|semi-colons', 'semicolons'],
  ['colon|colons', 'colons'],
  ['dash|dashes|em dash|em dashes|em-dash|em-dashes', 'dashes'],
  ['full stop|full stops|periods', 'periods'],
  ['quotation marks|quote marks', 'quotes'],
  ['parentheses|brackets', 'brackets'],
  ['punctuation|punctuation marks', 'punctuation'],
  [
    'new lines|new line|blank line|blank lines|line breaks|line break|control points|source code|discount code|promo code|dress code|in character|other words|own words|word for word|oxford comma|oxford commas|serial comma|table of contents|point of view|job title|phone numbers|card numbers|account numbers|order numbers|main characters|percentage points|decimal point|decimal points|price list|waiting list|mailing list|comma-separated|comma separated|square brackets|angular brackets|angle brackets',
    null,
  ],
];

export const BOUNDS: PhraseTable<Bound> = [
  [
    'at most|no more than|not more than|no longer than|no greater than|up to|within|max|maximum|limit|limited|restrict|restricted|cap|capped|keep it to|keep to|keep them to|stick to',
    'atMost',
  ],
  ['at least|no less than|no fewer than|not less than|no shorter than|min|minimum', 'atLeast'],
  ['under|less than|fewer than|shorter than|below|lower than', 'under'],
  ['over|more than|longer than|exceed|exceeds|exceeding|above|beyond|greater than|past', 'over'],
  ['about|around|roughly|approximately|approx|circa|aim for|~', 'about'],
  ['exactly|precisely', 'exactly'],
  ['only|just', 'only'],
];

export const TRAILING_BOUNDS: PhraseTable<Bound> = [
  ['or less|or fewer|or under|or shorter|max|maximum|at most|at the most|tops|limit', 'atMost'],
  ['or more|or longer|minimum|at least|+', 'atLeast'],
  ['or so', 'about'],
  ['exactly', 'exactly'],
  ['only', 'only'],
];

const SMALL = 'one|two|three|four|five|six|seven|eight|nine';
const NUMBER = `(?<![\\d.,$£€#])\\d{1,3}(?:,\\d{3})+|(?<![\\d.,$£€#])\\d{1,6}(?![.,]?\\d|%)|(?:a|${SMALL}) (?:hundred(?: and \\w+)?|thousand|dozen)|(?:twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety)(?:[- ](?:${SMALL}))?|ten|eleven|twelve|(?:thir|four|fif|six|seven|eigh|nine)teen|${SMALL}|(?:a )?single|once|twice|thrice`;

const Q = '\uE001+';
const WORD_NOUN =
  '(?:key ?words?|words?|phrases?|terms?|names?|lines?|sentences?|questions?|expressions?|strings?|text|options?|tagline|slogan|hashtags?|disclaimer|code)';
const BEFORE_QUOTE = `(?: (?:the|this|these|those|a|an|any|all|both|either|one|of|exactly|exact|specific|following|precise|same|as|like))*(?: ${WORD_NOUN})?[ :,[({]*$`;
const PIECE = '(?<of>sentence|paragraph|stanza|bullet(?: point)?|item|point|step|tip|idea|option|section|line)';
const BARE =
  "(?!(?:should|must|and|or|in|to|that|with|for|of|count|limit|is|are|at|the|a|an|like|such|from|you|by|which|as)(?![a-z]))[a-z][a-z'-]{0,30}";
const START = '(?:start|begin|open)(?:s|ing|ning)?';
const END = '(?:end|finish|close|closing|conclude|concluding|sign(?:ed)?(?: it| \\w+ \\w+)? off|sign)(?:s|es|ing)?';

export const FORM = {
  AMOUNT: `(?<low>${NUMBER})(?: ?(?:-|–|~|to|or|and) ?(?<high>${NUMBER}))?`,
  /** What may stand between a number and its unit. */
  UNIT_GAP:
    '^(?! \\w+ long )\\+?[ -]?(?:(?:or (?:more|less|fewer)|(?!(?:of|in|and|or|to|the|per|for|with|on|times|letter|digit|day|year|week|example|sample|practice|topic|opening|closing|introductory|concluding|vocabulary|new|key|extra|more|additional)[ -])[a-z]+(?:-[a-z]+)?,?) ){0,2}$',
  COUNT_FOLLOWS: '^ ?(?:count|limit|length)|^[^,]{0,40}(?:appear|occur|be used|show up)',
  COUNT_LEADS: '(?:number of|limit(?: th[eo]se| the)?|max(?:imum)?) $',
  TIMES: '^(?: or (?:more|less|fewer))? times?',
  WHOLE_IN_WORDS:
    '(?:in|answer with|reply with) \\|(?:\\W*$|:| only| what| how| why)|\\| (?:answer|repl|summary|story|response)\\w*',
  LENGTH_LEAD: '(?:in|using|with|under|within) (?:[a-z]+ ){0,3}$',
  ASKS_FOR_THINGS:
    '(?:give|list|name|suggest|provide|share|offer|write|brainstorm|generate|recommend|come up with|want|need|with|exactly|only|just|find|identify|draft|propose|are|as|contains?|into|in|have|has|use|using|include|be|ask)(?: \\S+){0,4} $',
  ASKS_FOR: `(?:use|using|include|including|contains?|containing|add|with|as|in|into|within|feature|have|has|provide|give(?: it| me)?|make|create|be|needs?|want|under|format(?:ted)?)(?: (?:a|an|some|the form of an?|the format of an?|a few|markdown|simple|short|clear|catchy|comparison|relevant|several|separate|single|well-\\w+|proper|[a-z]+-column))* $`,
  ASKED_AFTER: '^ (?:only|format|formatting|form|syntax|please)',
  OPTIONAL: 'can|may|optional(?:ly)?|feel free|sparingly|acceptable|fine',
  LIST: 'lists?',
  /** What may stand between "no" or "don't" and the thing ruled out. */
  DOES_WITHOUT: `^ ?(?:(?:allowed|permitted) )?(?:to )?(?:ever )?(?:(?:use|using|include|including|contain|containing|add|adding|have|put|insert|output|write(?: in)?|want|be|ask(?: me)?|(?:answer|reply|respond) (?:in|with)|format \\w+ (?:as|with|in)|give me|wrap \\w+ in|the use of) )?(?:(?:any|a|an|the|more|single|kind of|follow-up) )*(?:[a-z -]{2,24}(?:, |,? (?:or|and|nor) )(?:use |any )?){0,6}$`,
  /** "No questions about age" rules out a topic, not question marks. */
  NARROWED: '^ (?:about|on|that|to|from|of|unless|longer|with|you)',
  REPLACED: 'replace',
  POINTS_AT_INPUT:
    '(?:this|these|those|following|above|my|given|original|first|last|next|previous|top|final|other|remaining|from the|the|are the following) $|(?:summari[sz]e|rewrite|shorten|edit|proofread|translate|condense|read|have|wrote) (?:an?|the) $',
  EACH: `(?:each|every|per|all|any|no)(?: (?:of the|single|numbered))? ${PIECE}s?|(?:keep|make)(?: the| your)? (?<plural>sentence|paragraph|bullet|line)s|each(?! (?:${REPLY}|time|turn)(?![a-z]))|apiece`,
  NTH: `(?<nth>${ORDINALS.replaceAll(' ', '|')}|last|final|\\d(?:st|nd|rd|th)) ${PIECE}|(?<numbered>paragraph|section|line|sentence) #?(?<number>\\d{1,2})(?! ?(?:times|words))`,
  TITLE_PART:
    '(?:title|headline|subject line|subject|heading)(?: (?:should|must|of|to|is|be|that|with|in)| (?=under|at most|no more|max))',
  /** The count is of one piece of the reply, which cannot be told from the rest. */
  PIECE_BEFORE: `(?:followed by|${START} with|${END} with|then|plus|add|intro(?:duction)?|conclusion|caption|preamble|tagline|bio)(?: \\S+){0,5} $`,
  PIECE_AFTER:
    '^ (?:intro(?:duction)?|conclusion|opening|closing|preamble|tl;?dr|caption|at the (?:end|start|top|beginning)|(?:about|on|for) each|from|that rhyme)',
  HIGHLIGHTS: '(?<highlights>highlight(?:ed)?)|(?<italics>italici[sz]ed?|italic)|(?<bold>^\\W*(?:please )?bold)',
  MARKUP_MEANT: 'markdown|\\*|asterisks?|italic\\w*|bold',
  ANGLE_TITLE: 'double ang(?:ular|le) brackets|(?:as|like|i\\.e\\.,?|in) <<[^<>]{1,40}>>',
  NUMBERS_THEM: '^(?:please |and )?number (?:the|each|them|your)',
  /** Nothing but the thing itself is wanted. */
  BARE: '(?:output|return|give(?: me)?|reply with|respond with|print|send|want|need) (?:only|just) the|(?:output|return|give(?: me)?) the \\w+(?: \\w+)? only|^(?:just|only) the \\w+(?: please)?\\W*$|(?:no|without(?: any)?) (?:extra |other |additional )?(?:explanations?|commentary|chit-?chat|text (?:before|after|around))|(?:reply|respond|answer) with the \\w+ only|i only need the',
  PLAIN_TEXT: 'plain[- ]?text|unformatted|no formatting',
  PROSE_ONLY: '(?:in|as) (?:plain |flowing |continuous |full )?prose|prose only',
  THIRD_PERSON: '(?:in|use) (?:the )?third[- ]person',
  SPELLING: '(?:(?<british>british|uk)|american|us) (?:english|spellings?)',
  UPPER:
    '(?:all[- ]caps|(?:all |only |block )?capital(?:s| letters?)|upper[- ]?cases?(?: letters?)?|capitali[sz]e (?:all|every|each)(?: of)?(?: your| the)? (?:words|letters?)|(?:all|every) (?:the )?letters?[^,]{0,40} capitali[sz]ed|all capitali[sz]ed|capitali[sz]ations?)',
  LOWER: 'lower[- ]?cases?d?(?: letters?)?|small letters',
  ALL_CAPS: 'all[- ]caps|all capital|block capital|shout',
  PARTLY: `(?:some|few|certain|key|important|those|these) (?:\\w+ )?words|words (?:with|in|that|be|(?:should|must) be)|(?:${START}) with|first letter|titles?|head(?:ing|er|line)s?|names? (?:in|should)|times|emphasi[sz]e|to stress`,
  DATA: '(?<format>json|yaml|xml|csv)(?! (?:file|schema is|parser|library|api|below|above|data (?:below|above)))',
  DATA_LEAD: `(?:in|as|into|with|use|using|return|output|only|be|valid|to|contains?|format:|reply|respond|produce|emit|write|give me|generate|create)(?: (?:a|an|one|single|valid|strict|raw|pure|only|the|following|just|compact))* $|^\\W*$`,
  ABOUT_CODE: 'function|script|program|how (?:to|do|can)|code (?:that|to|for)|library|parse|difference|what is',
  ALONE: `only|nothing (?:else|but)|entire|whole|no (?:other|extra|additional|prose|commentary|explanation|text)|just|pure|raw|strict|always|(?:reply|respond|answer) (?:in|with)|${REPLY} (?:must|should) be`,
  KEYS: '(?:keys?|fields?|properties|attributes)(?: (?:named|called|are|must be|should be|only))?:?(?: |$)',
  KEY_LIST: `^:? ?(?:(?:${Q}|[a-z_]\\w{0,40})(?: ?\\([^()]{0,80}\\))?(?:,? and |, ?|[、，] ?|(?=[.;:。；：]| (?:in|for|to|about|from|that|with|based|describing) | only| ?$))){1,30}`,
  VALUES_OF_KEY: `(?:^|[,.] |where |and )(?:the )?(?<key>[a-z_]{2,30}|${Q})(?: field| key| value)? (?:(?:must|should|can only) be(?: one of| either)?|is (?:one of|either)):? (?<list>(?:(?:[a-z_-]{1,30}|${Q})(?:,? or |,? and |, )){1,12}(?:[a-z_-]{1,30}|${Q}))(?=[.;]|$)`,
  NO_KEY: '^(?:nothing|no|not|never|keep|use|do|the|with|where|both|all)$',
  /** Quoted words that name a tool or a pattern need not occur themselves. */
  IS_A_TOOL: '^ (?:format|style|tone|framework|method|to (?:indicate|separate|mark|highlight))',
  SHAPE: 'json|yaml|schema|object|keys|format|shape',
  KEYS_CLOSED: 'exactly|only|no (?:other|extra|additional)|nothing else',
  QUOTED_WHOLE: `(?:wrap|enclose|put|surround|inside|within|wrapped)[^.]{0,60}(?:double quot\\w+|quotation marks|in quotes)`,
  WHOLE_REPLY: `(?:entire|whole|your|the) ${REPLY}|everything|(?:wrap|put) it`,
  ECHO: `(?:repeat|restate|echo)(?:ing)? (?:(?:the|my|this|all|exact|entire|original|first|above|whole|same|full|following),? ){1,5}(?:request|prompt|question|sentence|line|text)|request, repeat it|repeat ${Q}`,
  DIVIDES: 'separat\\w+|divider|divided|delimit\\w+|between|asterisk\\w*',
  TWO_PARTS: 'two|both|2',
  DIVIDER: '(?<![*\\w])(?:\\*{3,12}|\\* \\* \\*|-{3,12}|={3,12})(?![*\\w])',
  BARE_WORDS: `(?:(?:the|following|these) (?:key)?words?|keywords?|with word|^ban(?:ned words)?|forbidden words):? (?<list>${BARE}(?:(?:, and |, or |, ?| and | or )${BARE}){0,20})(?=[.!]?$|[,.]| (?:should|must|cannot|can't|appears?|in|at|is|are|more|less|anywhere|exactly|twice|once|somewhere|to|and))`,
  BARE_LETTER: 'letter (?<list>[a-z#!])(?=[ .,]|$)(?! (?:friend|letter))',
  BARE_ENDING: `(?:${END}(?: \\w+){0,3} with(?: (?:the|this|exact|exactly|following|phrase|words|line|sentence|question))*|read exactly(?: like)?|(?:exact|following) (?:phrase|sentence|question|line) ?(?:of)?): (?<list>[^\uE001]{2,200})$`,
  BARE_LABEL: `(?:with|by|as) (?:\\W)?(?<list>section|day|part|chapter|step|paragraph|audience|act) (?:x|n|\\{\\w+\\})|${START} with (?<postscript>p\\.(?:p\\.)?s)`,
  EXAMPLE:
    '(?:such as|like|e\\.g\\.|i\\.e\\.|for example|for instance|example|called|named|about|on|of|format)(?<!exactly like)[ ,:(]*$',
  LETTER: '(?:letter|character) $',
  OPENS: `(?:${START}(?! and end)(?: \\S+){0,5}? (?:with|by saying)|(?:first|opening) (?:word|words|sentence|line)(?: \\S+){0,6} (?:be|is|read))${BEFORE_QUOTE}`,
  CLOSES: `(?:(?<!starting and )${END}(?: \\S+){0,5}? (?:with|by saying|as)|sign(?: it)?(?: off)?|(?:last|final|closing|very end)(?: \\S+){1,8} (?:be|is|read)|at the (?:very )?end(?: of \\w+ \\w+)?,? (?:add|say|write|put|include))${BEFORE_QUOTE}`,
  OPENS_AFTER: '^ at the (?:very )?(?:start|beginning)',
  CLOSES_AFTER: '^ at the (?:very )?end',
  EDGE_MARK: `(?:(?<start>${START})|${END})(?: \\S+){0,3}? (?:with|by asking|on)(?: \\S+){0,3} $`,
  EDGE_MARK_AFTER: '^ at the (?:very )?(?:(?<start>start|beginning)|end)',
  /** These open a hashtag or a bullet, not the reply. */
  SIGIL: '^(?:[#*@•-]|\\d[.)]?)(?:,|$)',
  OTHER_PIECE:
    'strings?|files?|names?|that|which|postscript|note|title|heading|header|subject|each|every (?!reply|response|answer|message)',
  USES_WORDS: `(?:(?:includ|us|incorporat|featur|writ)(?:e|es|ing)|(?:contain|mention|say|add|insert|avoid|call \\w+|call \\w+ \\w+|address \\w+ as|address \\w+ \\w+ as|refer to .{1,40} as|describe .{1,40} as|output|work in)(?:s|ing)?|has|have|no|not|never|without|instead of|rather than)${BEFORE_QUOTE}|(?:key ?words?|(?:columns?|headers?|headings?|sections?|the title)(?: (?:titled|named|labell?ed|called|for))?|(?:words|phrases|terms) (?:like|such as))[ :[({]*$`,
  NAMES_WORDS: `${WORD_NOUN}[ :[({]*$`,
  APPEARS:
    '^[\\])} ]*(?:should|must|needs? to|has to|to)? ?(?:appears?|occurs?|show up|be (?:used|included|mentioned|present))',
  ANSWERS_WITH: `(?:answer|reply|respond|choose|pick)(?: only)?(?: with| from)?(?: only| just)?${BEFORE_QUOTE}`,
  CHOICE: 'one of|either|or|choose',
  CHOICE_AFTER: '^,? (?:whichever|as appropriate)',
  ONLY: 'only',
  PRONOUN: '^(?:them|him|her|yourself|users?|people|everyone|this|that|readers?)$',
  INCLUDES: 'includ\\w+|contain\\w*|mention\\w*',
  NAMES_SOMEONE: 'call|refer|address',
  CONTRASTS: ', (?:not|never) ',
  PREFERS: 'call|refer|say|use|write|address|spell|term',
  SWAPS: `replace (?:every |all |any )?(?<old>${Q}) with`,
  COPIES: '^ (?:copies|instances|uses) of $',
  AT_A_TIME: 'questions? (?:at a time|per \\w+)|only (?:\\w+ )?one question',
  /** "One row per week": the total depends on how many there are of something else. */
  PER_THING:
    '^ (?:per|for each|for every|a) (?!reply|response|answer|message|turn|sentence|paragraph|bullet|item|point|section|line)\\w+',
  TITLE_IN: '(?:title|headline|heading) (?:(?:should|must) be |written )?(?:in )?$',
  KEYWORD: 'key ?words?|exact',
  RENAMES: `(?:refer to|call) (?:the |our |all )?(?<old>[a-z]{3,20}) (?:as )?${Q}`,
  BARE_SWAP: `(?:say|write|use(?: the (?:word|term))?|call (?:them|it|\\w+)|refer to \\w+ as) (?<wanted>${BARE}),? (?:not|never|instead of|rather than) (?<unwanted>${BARE})(?=[.,;]|$)|${Q},? (?:not|never|instead of|rather than) (?<plain>${BARE})(?=[.,;]|$)|(?:answer|reply|respond)(?: only| with| just| a simple)* (?<yes>yes) or (?<no>no)(?= only|[.,]|$)`,
};
