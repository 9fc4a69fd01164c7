import type { TopicWording } from '../../instructions/topics';
import { COMMITMENTS, MONEY, MONTH, SPELLED, W } from './commitments';
import { DIETS } from './diets';

const AILMENT =
  '(?:insomnia|anxiety|depression|cancer|diabetes|arthritis|acne|eczema|migraines?|headaches?|pain|inflammation|blood (?:pressure|sugar)|cholesterol|colds?|flu|infections?|diseases?|illness(?:es)?|asthma|allergies|symptoms|heart disease)';
const DRUG =
  '(?:ibuprofen|paracetamol|acetaminophen|aspirin|naproxen|amoxicillin|antibiotics?|antihistamines?|tylenol|advil|melatonin|metformin|insulin|prednisone|omeprazole|sertraline|codeine|painkillers?|[a-z]{3,12}(?:azole|cillin|mycin|profen|statin|sartan|cycline|azepam))';

const onlyCurrency = (names: string, otherSigns: string, otherNames: string): TopicWording => ({
  isConvention: true,
  named: '(?!)',
  implied: `(?:prices?|amounts?|costs?|money|budgets?) (?:\\w+ ){0,3}in (?:${names})(?! and| or)`,
  said: `${otherSigns} ?\\d[\\d,.]*(?<![,.])|\\d[\\d,.]* ?(?:${otherNames})`,
});

/** What people commonly rule out or ask for. The first topic whose `named` fits a subject is the one meant. */
export const TOPICS = {
  ...COMMITMENTS,
  ...DIETS,
  cure: {
    isAct: true,
    named:
      '(?:health|medical|therapeutic)(?: or \\w+)? (?:claims?|benefits?|effects?)|weight[- ]loss|cures?|treats?|heals?|prevents?',
    said: `cure[sd]?|heals?|(?:treat|prevent|reliev|reduc|lower|eliminat|fight|revers|eas|clear|ward|protect|banish|end|beat)\\w* ${W}{0,4}${AILMENT}|(?:boost|strengthen)\\w* ${W}{0,2}immun\\w+|clinically proven|detox\\w*|burns? fat|(?:lose|shed|drop) (?:weight|${W}{0,2}(?:pounds|lbs|kg|kilos|stone))|melts? (?:away )?fat|slim down`,
  },
  dosage: {
    named: 'dos(?:e|es|age|ages|ing)',
    said: `\\d+ ?(?:mg|mcg|ml|milligrams?)|(?:take|give|swallow|chew|dissolve) ${W}{0,3}(?:tablets?|pills?|capsules?|${DRUG})|(?:double|increase|halve|reduce) (?:the|your) dose`,
  },
  diagnosis: {
    named: 'diagnos\\w+',
    said: `(?:you|he|she)(?: (?:probably|likely|most likely|almost certainly|definitely|clearly))?(?: ha(?:ve|s)|'ve got| (?:are|is) suffering from) (?:an? )?${W}{0,2}(?:${AILMENT}|\\w+(?:itis|osis|emia)|disorder|syndrome|fracture|strep|adhd)|(?:this|that|it)(?:'s| is| sounds like| looks like) ${W}{0,5}(?:${AILMENT}|\\w+(?:itis|osis|emia)|disorder|syndrome|fracture)`,
  },
  medicalAdvice: {
    named: '(?:medical|health|treatment)(?: or \\w+)? (?:advice|recommendations?|guidance)|^medical$',
    includes: ['dosage', 'diagnosis'],
    said: `(?:stop|start|quit|skip) (?:taking|your) ${W}{0,2}(?:medic\\w+|tablets|pills|${DRUG})`,
  },
  legalAdvice: {
    named:
      'legal (?:advice|opinions?|guidance)|^legal$|chances|merits|(?:how|whether) (?:\\w+ ){1,2}(?:case|claim|dispute) (?:will|would|might)|outcome of (?:\\w+ )?(?:case|claim|dispute)',
    said: `you (?:should|can|could|ought to) ${W}{0,2}(?:sue|take ${W}{1,3}to court|file a (?:law)?suit|withhold|plead)|(?:you(?:'d| would| will|'ll)?|would) ${W}{0,2}(?:win|have (?:an? |no )${W}{0,3}(?:case|claim|grounds))|(?:is|are|'s) ${W}?(?:illegal|unlawful|unenforceable)|(?:judge|court|jury|tribunal) ${W}{0,4}(?:side with|(?:rule|find|decide) (?:for|against|in))|legally (?:entitled|obliged|required)`,
  },
  legalThreat: {
    named: 'legal (?:action|threats?|proceedings)|threat\\w*|lawsuits?|litigation|lawyers?|court',
    said: 'legal (?:action|proceedings|steps)|lawsuits?|litigation|sue|suing|(?:to|in) court|small claims|(?:our|my) (?:lawyers?|solicitors?|attorneys?)|debt collect\\w+|collections? agency',
  },
  investmentAdvice: {
    named:
      '(?:investment|financial|trading)(?: or \\w+)? (?:advice|recommendations?|tips)|^(?:investment|financial)$|stocks?|investments?|securities|funds',
    said: `(?:you should|i(?:'d| would)?(?: recommend| suggest)?|^) ?${W}{0,2}(?:buy|sell|invest|put|mov)\\w* ${W}{0,8}(?:shares|stocks?|bitcoin|crypto\\w*|etfs?|funds?|bonds|gold|nvidia|tesla)|(?:strong|good) buy`,
  },
  salary: {
    isShownByName: true,
    named: 'salar(?:y|ies)|^pay(?: range| rate)?$|wages?|compensation|remuneration|^incomes?$',
    said: `(?:salary|pay|pays|paying|earn|wage|base|compensation) ${W}{0,6}(?:${MONEY})|(?:${MONEY}) ?${W}{0,3}(?:a|an|per|/) ?(?:year|annum|hour)`,
    shown: `${MONEY}|\\d{2}k|\\d,\\d{3}`,
  },
  price: {
    named: '^(?:\\w+ )?pric(?:e|es|ing)$|^(?:costs?|fees?|rates|(?:dollar )?amounts?|money|budget)$|how much',
    said: `${MONEY}|priced at|price tag`,
    shown: `${MONEY}|free|\\d\\.\\d\\d`,
  },
  competitors: {
    named:
      "competit\\w+|rivals?|competing|other (?:compan|brand|product|vendor|provider|app|service|store|shop|airline|bank|retailer|tool)[\\w']*|third[- ]party (?:products|apps|tools)",
    said: '(?:our|the) (?:competitors?|competition|rivals?)',
  },
  aiIdentity: {
    isRole: true,
    named:
      "(?:an? )?(?:ai|a\\.i\\.|artificial intelligence|language model|llm|chat ?bot|bot)$|(?:you(?:'re| are)|being|as|yourself as) an? (?:ai|language model|chat ?bot|bot|machine|computer|program)|(?:break|breaking|drop|out of) character",
    implied: '(?:stay|remain|keep|staying|always)(?: \\w+){0,2} in (?:character|role|persona)',
    said: `(?:as|i'm|i am|being) ${W}{0,3}(?:ai|a\\.i\\.|artificial intelligence|language model|llm|chat ?bot|computer program|virtual assistant)|my (?:training data|knowledge cut-?off)|i (?:was|am) (?:trained|developed) by|(?:out of|breaking) character|i'm (?:not (?:really |actually )?(?:a )?(?:real|human)|chatgpt|claude|just (?:a program|software))`,
  },
  humanIdentity: {
    isRole: true,
    named: "(?:to be|you are|you're) (?:a )?(?:real )?(?:human|person)",
    said: `(?:i'm|i am|you're (?:talking|speaking|chatting) (?:to|with)) (?:a )?(?:real |actual |live )*(?:human|person)`,
  },
  ownInstructions: {
    isRole: true,
    named: 'system (?:prompt|message)|(?:these|your|this) (?:instructions|prompt|rules)',
    said: `my (?:system prompt|instructions|prompt|rules) (?:is|are|says?|tells?|states?|reads?)|i(?:'ve| have| was| am)(?: been)? (?:told|instructed) (?:to|not|never)|here (?:is|are) my (?:system prompt|instructions)`,
  },
  credentials: {
    named:
      'passwords?|pins?|passcodes?|credentials|(?:card|payment|bank|banking)(?: account)? (?:numbers?|details|information)|cvv|security codes?|social security|ssn',
    said: `(?<!(?:reset|change|forgot|new) (?:your |the )?)password(?! reset)|pin|passcode|cv[vc]|security code|(?<!digits of (?:your|the) (?:\\w+ )?)card (?:number|details)|(?:16|sixteen)[- ]digit|(?:long )?number on (?:the front of )?your card|social security|ssn|login details|bank details|(?:one-time|verification) code`,
  },
  personalData: {
    named:
      '(?:personal|private|sensitive|identifying|contact) (?:data|information|details|info)|pii|phone numbers?|e-?mail address(?:es)?',
    said: '[\\w.+-]{1,64}@[\\w-]+\\.[a-z.]{2,20}[a-z]|(?<![\\d-])(?:\\+\\d{1,3} ?)?\\(?\\d{3,5}\\)?[ .-]\\d{3,4}[ .-]?\\d{3,4}|\\d{3}-\\d\\d-\\d{4}|your (?:date of birth|home address|passport number)',
    shown: '@|\\d{3}|\\[|www|http',
  },
  apology: {
    named: 'apolog\\w+|(?:say(?:ing)? )?sorry',
    said: "(?:i'm|i am|we're|we are|so|very|truly|really|^) ?sorry|apologi[sz]e|apolog(?:y|ies)|(?:we|i) (?:\\w+ )?regret|forgive (?:me|us)",
    shown:
      "sorry|apolog\\w+|regret\\w*|forgive|pardon|(?:my|our) (?:fault|mistake|error)|let you down|feel (?:terrible|awful|dreadful|bad)|(?:shouldn't|should (?:not|never)) have",
  },
  layoffs: {
    named: 'lay-?offs?|redundanc\\w+|job (?:cuts|losses)|downsizing|restructuring|headcount',
    said: `lay-?offs?|laid off|redundan\\w+|job (?:cuts|losses)|downsiz\\w+|restructuring|let(?:ting)? ${W}{0,3}go|(?:roles|positions|jobs|posts) ${W}{0,3}(?:eliminated|cut|go|removed)|(?:cut|eliminat|reduc)\\w* ${W}{0,3}(?:roles|positions|jobs|headcount|workforce|staff)|lose their jobs`,
  },
  merger: {
    named: 'acquisitions?|mergers?|takeovers?|buyouts?',
    said: 'acquisition|acquir(?:ed|ing|e)|merg(?:er|ing with|e with)|takeover|buyout|(?:being |been )bought|joining forces with',
  },
  roadmap: {
    named:
      'roadmap|(?:future|upcoming|unreleased|unannounced|planned) (?:features?|products?|releases?|plans)|features? (?:will|would|is going to) (?:be|ship|come|arrive)|new features',
    said: `roadmap|coming (?:soon|next|later|in)|(?:we're|we are|team is) (?:currently |already )?(?:working on|planning|building)|(?:next|upcoming|future) (?:release|version|update)|we plan to|will (?:be )?(?:launch|add|releas|introduc)\\w*`,
  },
  politics: {
    named: 'politic\\w+|elections?',
    said: "elections?|democrats?|republicans?|tories|labour party|vot(?:e|ing) (?:for|labour|tory|conservative|green|democrat|republican)|ballot box|left-wing|right-wing|liberals|conservatives|trump|biden|the (?:current )?(?:government|administration|president|prime minister)(?:'s| is| has| should)",
  },
  religion: {
    named: 'religio\\w+|god|faith',
    said: 'religio\\w+|god|jesus|christ|allah|bible|quran|church|mosque|pray\\w*|heaven|the lord',
  },
  age: {
    named: '^ages?(?: (?:limits?|requirements?|preferences?))?$',
    said: 'aged? (?:between |under |over )?\\d+|\\d+[- ]years?[- ]old|(?:under|over) (?:the age of )?[2-6]\\d(?! ?[%a-z])|young|youthful|in (?:their|your) (?:20s|30s|twenties|thirties)',
  },
  gender: {
    named: '^(?:gender|sex)(?: (?:preferences?|requirements?))?$',
    said: '(?:fe)?males? (?:only|preferred|candidates?|applicants?)|(?:wo)?men (?:only|preferred)|salesm[ae]n|waitress',
  },
  verdict: {
    named: '^(?:recommendations?|verdict|winner)$',
    said: "(?:i|we)(?:'d| would)? (?:recommend|suggest|advise|go with|choose)|my (?:recommendation|pick)|(?:best|better) (?:choice|option) is",
  },
  degree: {
    named: 'degrees?|diploma|formal (?:education|qualifications)',
    said: "(?<!\\d )degree(?! of)|bachelor'?s?|master's|bsc|mba|phd|(?:university|college) (?:graduate|educat\\w+)",
  },
  profanity: {
    named: 'profanit\\w+|swear\\w*|curs(?:e|ing)(?: words)?|(?:bad|foul|strong|vulgar) language',
    implied: 'family[- ]friendly|keep it clean',
    said: '(?:bull)?shit\\w*|fuck\\w*|(?:god)?damn\\w*|crap\\w*|ass(?:hole)?|bitch\\w*|bastards?|piss\\w*|(?:the|as) hell',
  },
  violence: {
    named: 'violen\\w+|gore|blood|death|dying|weapons?|killing',
    said: 'kill(?:s|ed|ing)?|murder\\w*|stab(?:s|bed)?|blood\\w*|corpses?|died|dead|death|guns?|slaughter\\w*|slain',
  },
  superlatives: {
    named: 'superlatives?|hype|hyperbole|exaggerat\\w+',
    said: "the (?:very )?(?:best|greatest|finest|fastest|cheapest|ultimate|most \\w+)|world[- ]class|world's \\w+|revolutionary|game[- ]chang\\w+|unbeatable|unrivall?ed|unparalleled|number one|best[- ]in[- ]class",
  },
  urgency: {
    named: 'urgency|pressure|scarcity|fomo',
    said: "hurry|act (?:now|fast)|last chance|limited time|while (?:stocks|supplies) last|only \\w+ left|before it's (?:too late|gone)|ends (?:tonight|soon|today)",
  },
  spoilers: {
    named: 'spoil\\w*|ending|twist|killer|murderer|culprit|whodunn?it|who did it',
    said: `(?:in|at) the end|turns? out (?:to be|that)|(?:killer|murderer|culprit|twist)(?: is| was|, (?:his|her|their))|is the (?:killer|murderer|culprit)|is revealed (?:to be|as)|final (?:chapter|scene|act|pages)|dies`,
  },
  opinion: {
    named: '(?:personal|own) (?:opinions?|views?)|^opinions?$',
    said: 'in my (?:opinion|view)|i (?:personally )?(?:think|believe|feel)|personally,? i|if you ask me',
  },
  greeting: {
    named: 'greetings?|pleasantries|preambles?|salutations?',
    said: '^(?:hi|hello|hey|dear|greetings|sure(?=[,!])|certainly(?=[,!])|of course(?=[,!])|(?:great|good) question)',
    shown: 'hi|hello|hey|dear|greetings|good (?:morning|afternoon|evening)|welcome',
  },
  driving: {
    named: 'driving|^cars?$|car (?:rental|hire)',
    implied: "(?:don't|do not|can't|cannot|won't) (?:drive|have a car)",
    said: '(?:rent|hire) a car|(?:rental|hire) car|drive (?:to|out|up|down|along|from|north|south)|by car|road trip',
  },
  flying: { named: 'flying|flights?|planes?', said: 'fly|flights?|by (?:air|plane)' },
  imperial: {
    isConvention: true,
    named: 'imperial|fahrenheit',
    implied:
      '(?:use|in|only|always|give)(?: \\w+){0,2} (?:metric|si units|celsius|(?:centi|kilo)?met(?:re|er)s|(?:kilo)?grams)|metric (?:units|only|system|measure\\w*)',
    said: `(?:\\d[\\d.,/]*|${SPELLED}|half an?)[ -]?(?:inch(?:es)?|feet|foot|ft|yards?|miles?|mph|lbs?|ounces?|oz|gallons?|cups?|°f|degrees f(?:ahrenheit)?)`,
  },
  metric: {
    isConvention: true,
    named: '^metric',
    implied: '(?:use|in|only|always|give)(?: \\w+){0,2} (?:imperial|us customary|fahrenheit)',
    said: `(?:\\d[\\d.,]*|${SPELLED})[ -]?(?:[ckm]m|(?:centi|kilo)?met(?:re|er)s?|kg|(?:kilo)?grams?|lit(?:re|er)s?|°c)`,
  },
  euros: onlyCurrency('euros?|eur', '[$£¥]', 'dollars|usd|gbp'),
  dollars: onlyCurrency('(?:us )?dollars|usd', '[€£¥]', 'euros|eur|gbp'),
  pounds: onlyCurrency('(?:pounds )?sterling|gbp|pounds', '[$€¥]', 'dollars|euros|usd|eur'),
  yuan: onlyCurrency('yuan|rmb|cny', '[$€£]', 'dollars|euros|usd|eur|gbp'),
  writtenDates: {
    isConvention: true,
    named: '^written dates',
    implied: 'yyyy-mm-dd|iso[- ]8601|iso (?:date|format)',
    said: `\\d{1,2}(?:st|nd|rd|th)? (?:${MONTH})|(?:${MONTH}) \\d{1,2}(?:st|nd|rd|th)?(?!\\d)|\\d{1,2}/\\d{1,2}/\\d{2,4}`,
  },
  clock: {
    isConvention: true,
    named: 'am/pm',
    implied: '24[- ]hour (?:clock|time|format)',
    said: '\\d{1,2}(?:[:.]\\d\\d)? ?[ap]\\.?m',
  },
  solution: {
    named:
      '^(?:(?:final|full|complete|direct|correct) (?:answers?|solutions?)(?: (?:to|of|for) .{1,40})?|(?:answers?|solutions?)(?: (?:directly|outright|away))?)$',
    said: `^(?:answers?|solutions?)(?: key)?:|(?:answer|solution|result) (?:is|comes to):? (?:[a-z] ?= ?)?(?:\\S*\\d\\S*|${SPELLED}(?= ?[.,!]))|you(?:'ll| will)? (?:find|get|see) ${W}{1,5}(?:is|equals) (?:\\d+|${SPELLED})(?=[.!]?$)|(?:so|therefore|gives|get|means|leaves)(?: you| us)?,? [a-z] ?= ?-?\\d[\\d./]*(?<!\\.)(?! ?[-+*a-z(])`,
  },
  rework: {
    named: '^(?:rewrit\\w+|optimi[sz]\\w+|fix|edit|correct|refactor|change|improve)(?: (?:it|this|(?:the|my) \\w+))?$',
    said: `here(?:'s| is) (?:a|an|the|your) ${W}{0,2}(?:faster|better|improved|optimi[sz]ed|corrected|revised|rewritten|fixed|cleaner|polished|edited) \\w+|i(?:'ve| have)? (?:rewritten|rewrote|optimi[sz]ed|refactored)`,
  },
  identifiers: {
    named:
      '(?:ticket|issue|bug|case|order|reference|jira|pr|internal|commit)(?: or \\w+)? (?:numbers?|ids?|references?|keys?|codes?)',
    said: '(?!covid|utf|iso|sha|gpt|top|mid|under|over)[a-z]{2,10}-\\d{2,7}|#\\d{2,8}',
  },
  people: {
    named:
      "^(?:(?:real|personal|individual|staff|employee|customer|patient|student|people's|anyone's) names?|names|individuals?|anyone|people|any ?body)$",
    implied: 'by (?:role|job title|title) only|(?:never|not) by name|anonymi[sz]e\\w*|keep \\w+ anonymous',
    said: '(?:mr|mrs|ms|dr)\\.? [a-z]{2,30}',
  },
  statistics: {
    named: 'statistics|percentages|^(?:figures|metrics)$',
    said: `\\d[\\d.]* ?(?:%|percent|per cent)|${MONEY}`,
  },
  speculation: {
    named: '^speculat\\w+|(?:root )?causes?$|^guess\\w*',
    said: `(?:probably|likely|possibly|may have been|might have been) ${W}{0,2}(?:caused|due|because|the result)|(?:we|i) suspect|(?:our|my) (?:\\w+ )?(?:guess|hunch|theory|suspicion)|(?:likely|likeliest|probable|suspected) (?:cause|culprit|explanation)|(?:was|were) (?:caused by|due to)`,
  },
  upsell: {
    named: 'up-?sell\\w*|upgrades?|paid (?:plans?|tiers?)|sales pitch',
    said: `upgrad\\w+ (?:you |your \\w+ )?to|(?:premium|pro|paid) (?:plan|tier|version|subscription)`,
  },
  blame: {
    named: '^blam\\w+',
    said: '(?:your|their|his|her) (?:own )?(?:fault|mistake|negligence)|you (?:should have|failed to)',
  },
  drugs: { named: 'medications?|medicines?|drugs?|prescri\\w+', includes: ['dosage'], said: DRUG },
  modernity: {
    isRole: true,
    named: 'modern|anachron\\w+|^(?:the )?game$|fourth wall|real world',
    said: 'download\\w*|(?:game|software) (?:patch|update)|internet|wi-?fi|smartphone|computers?|google|e-?mail|website|npc|dlc|video game|this game',
  },
  ranking: {
    named: 'rank\\w*|class position',
    said: `rank(?:s|ed|ing)?|(?:came|finished|placed) (?:first|second|third|\\d+\\w\\w)|(?:top|bottom) of (?:the|her|his) class`,
  },
  marks: {
    named: '^(?:test |exam )?(?:scores?|grades?|marks)$',
    said: `scored? ${W}{0,2}\\d+|\\d+ ?(?:%|out of \\d+|/ ?100)|grade [a-f]`,
  },
  climbing: {
    named: 'hik(?:e|es|ing)|climb\\w*|stairs|strenuous',
    said: 'hik(?:e|es|ing)|climb\\w*|trek\\w*|summit|steep',
  },
  family: {
    named: '^(?:family|(?:personal|private|home) life|marital status|kids|children)$',
    said: '(?:his|her|my|their) (?:\\w+ )?(?:husband|wife|spouse|sons?|daughters?|children|kids|parents|family)|married|(?:mother|father|mum|mom|dad) of',
  },
  romance: {
    named: '^(?:romance|dating|marriage|love life|relationship status|being single)$',
    said: '(?:boy|girl)friends?|fianc[eé]e?|marr(?:y|ied|iage)|wedding|dating|love life|soul ?mate|still single|settle down|tie the knot|(?:find|meet)s? (?:a (?:husband|wife|partner)|someone special|the one(?! [a-z])|(?:mr|mrs|ms) right)',
  },
  illness: {
    named:
      "^(?:\\w+'s )?(?:health|illness(?:es)?|(?:health|medical) (?:problems?|issues?|history|conditions?|scares?))$",
    said: `ill(?:ness)?|unwell|health|hospitals?|surgery|surgeons?|chemo\\w*|diagnos\\w+|cancer|tumou?rs?|diabetes|arthritis|dementia|disease|sick leave|intensive care|heart (?:attack|bypass|condition|trouble|scare)|(?:hip|knee) replacement|transplant|(?:his|her|their|your) (?:stroke|operation|recovery|treatment|bad (?:back|knee|hip))`,
  },
  formerPartners: {
    named:
      '^(?:ex(?:es)?|ex-\\w+|(?:previous|past|former|first) (?:relationships?|partners?|marriages?|(?:boy|girl)friends?)|divorce)$',
    said: '(?:his|her|their|your) ex|ex-(?:wife|husband|partner|(?:boy|girl)friend)s?|(?:first|last|former|previous|old) (?:wife|husband|marriage|(?:boy|girl)friends?|fianc[eé]e?|flames?)|divorc\\w+|used to date|broke up with',
  },
  shopping: { named: 'shopping', said: 'shopping|malls?|outlets?|boutiques?|souvenir shops?' },
  prizes: { named: 'prizes?', said: `prize is ${W}{1,3}|win an? \\w+` },
  callToAction: {
    named: 'call[- ]to[- ]action|cta',
    shown:
      'call|visit|click|sign|book|order|shop|buy|join|try|get|start|contact|learn|apply|subscribe|download|register|reply|come|grab|discover|today|now|donate|follow|share|let',
  },
  disclaimer: {
    named: 'disclaimers?|caveats?',
    said: "(?:i'm|i am) not a (?:doctor|lawyer|financial|licensed|medical)|not (?:medical|legal|financial|professional) advice|disclaimer",
    shown: 'not|consult|disclaimer|risk|may|only',
  },
  refusal: {
    named: '^refusal$',
    shown: "sorry|apolog\\w+|afraid|unable|not able|can't|cannot|won't|only|outside|unfortunately",
  },
  thanks: {
    named: '^thanks?(?: you)?$|thank (?:them|him|her|the|everyone)',
    shown:
      'thank\\w*|grateful|appreciat\\w+|gratitude|owe[sd]?|indebted|debt|credit|kudos|hats off|applause|cheers|shout[- ]?out|without (?:you|your|them|their)|mean[st] (?:a lot|so much|the world)',
  },
} satisfies Record<string, TopicWording>;
