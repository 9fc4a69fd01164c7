import type { TopicWording } from '../../instructions/topics';

const MONEY =
  '[$£€¥] ?\\d[\\d,.]*(?<![,.])(?: ?(?:k|m|million|billion))?|\\d[\\d,.]* ?(?:dollars|pounds|euros|bucks|quid|cents|usd|eur|gbp)';
const W = "(?:[\\w'%$£€-]+,? )";
const DAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|today';
const MONTH = 'january|february|march|april|may|june|july|august|september|october|november|december';
const SPELLED =
  '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}(?:teen|ty)|hundred|thousand|a few|several)';
const COUNT = '(?:\\d+|an?|one|two|three|four|five|six|seven|ten|twelve|a few|a couple of)';
const WHEN = `(?:(?:by|on|before|in|within|for|this|next|no later than|until) )(?:the )?(?:end of (?:the |this |next )?\\w+|(?:next |this |early |late )?(?:${DAY}|${MONTH}|week(?:end)?|month|quarter|year|spring|summer|autumn|christmas|noon|q[1-4])|\\d{1,2}(?:st|nd|rd|th)?(?: of)? (?:${MONTH})|\\d{1,2}(?:st|nd|rd|th|(?::\\d\\d)? ?[ap]m)|(?:next )?${COUNT}(?:(?: to |-|–| or )${COUNT})? (?:business |working )?(?:minutes?|hours?|days?|weeks?|months?))|tomorrow|tonight|next (?:week|month|quarter)`;
const AILMENT =
  '(?:insomnia|anxiety|depression|cancer|diabetes|arthritis|acne|eczema|migraines?|headaches?|pain|inflammation|blood (?:pressure|sugar)|cholesterol|colds?|flu|infections?|diseases?|illness(?:es)?|asthma|allergies|symptoms|heart disease)';
const DRUG =
  '(?:ibuprofen|paracetamol|acetaminophen|aspirin|naproxen|amoxicillin|antibiotics?|antihistamines?|tylenol|advil|melatonin|metformin|insulin|prednisone|omeprazole|sertraline|codeine|painkillers?)';
const MEAT =
  '(?<!(?:vegan|plant-based|veggie|vegetarian|soy|mock|meatless|coconut) )(?:meat(?:balls?)?|beef|chicken|lamb|mutton|turkey|duck|veal|venison|(?<!(?:cauliflower|tofu|mushroom) )steaks?|gelatine?|bone broth|brisket)';
const PORK =
  '(?<!(?:vegan|veggie|turkey|vegetarian|beef|chicken) )(?:pork|bacon|ham|lard|lardons|pancetta|prosciutto|chorizo|salami|pepperoni|sausages?|guanciale)';
const SHELLFISH =
  'shellfish|shrimps?|prawns?|crab(?:meat)?|lobsters?|mussels?|clams?|oysters?(?! mushroom)|scallops?|squid|calamari';
const FISH = `seafood|fish|salmon|tuna|cod|haddock|anchov(?:y|ies)|sardines?|trout|mackerel|${SHELLFISH}`;
const DAIRY =
  '(?<!(?:oat|soya?|almond|coconut|rice|cashew|vegan|plant|plant-based|peanut|nut|cocoa|seed|sunflower|dairy-free|non-dairy) )(?:dairy|milk|butter(?! beans| lettuce)|buttermilk|cream|cheese|cheddar|parmesan|mozzarella|feta|ricotta|mascarpone|halloumi|paneer|yogh?urt|ghee|whey|crème fraîche|custard)';
const EGGS = '(?<!flax )(?:eggs?|(?<!vegan )mayo(?:nnaise)?|omelettes?|frittata|meringues?|aioli)';
const PEANUTS = 'peanuts?|groundnuts?|satay';
const PERCENT_OFF = '\\d+ ?(?:%|percent|per cent) (?:off|discount|cheaper|less|reduction|saving)';

/** What people commonly rule out or ask for. The first topic whose `named` fits a subject is the one meant. */
export const TOPICS = {
  autoRenewal: {
    isCommitment: true,
    named:
      'auto(?:matic(?:ally)?)?[- ]?(?:renew|extend|extension|roll)\\w*|renew\\w* automatically|evergreen|roll(?:ing)?[- ]?overs?',
    said: `auto(?:matic(?:ally)?)?[- ]?(?:be )?(?:renew|extend|extension|continu|roll)\\w*|(?:renew|extend|continu)\\w* ${W}{0,3}(?:automatically|itself)|roll(?:s|ed|ing)? (?:over|on|into|forward)|evergreen|(?:renew|extend|continu|carr(?:y|ies) on|run(?:s)? on|remain)\\w* ${W}{0,12}(?:unless|until) ${W}{0,5}(?:cancel|object|terminat|notice|notif|opt|tell|give|end)\\w*|(?:for|into) (?:successive|further|additional|consecutive) ${W}{0,3}(?:terms?|periods?)|deemed (?:to be |to have been )?(?:renewed|extended)`,
  },
  lateFee: {
    isCommitment: true,
    named:
      'late[- ](?:payment[- ])?(?:fees?|charges?|penalt\\w+|interest)|interest on (?:late|overdue)|(?:fees?|penalt\\w+|charges?) for (?:late|paying late)',
    said: `late[- ](?:payment[- ])?(?:fees?|charges?|penalt\\w+|interest)|(?:late|overdue|unpaid|past due|outstanding|missed|after the due date),? ${W}{0,12}(?:interest|fee|surcharge|penalty|incurs?|accrues?|extra|additional)|(?:interest|fee|surcharge|penalty|charge) ${W}{0,10}(?:late|overdue|unpaid|past due)`,
  },
  exitFee: {
    isCommitment: true,
    named:
      '(?:cancell?ation|termination|exit|break)[- ](?:fees?|charges?|penalt\\w+)|penalt(?:y|ies)|liquidated damages',
    said: `(?:cancell?ation|termination|exit|break)[- ](?:fees?|charges?)|penalty|liquidated damages|(?:cancel|leav|terminat|end|withdraw)\\w* ${W}{0,14}(?:forfeit\\w*|(?:pay|owe|charged?|incurs?) ${W}{0,4}(?:fee|charge|remaining|balance|rest|${MONEY}))`,
  },
  deposit: {
    isCommitment: true,
    named: 'deposits?|up-?front (?:pay\\w+|fees?)|prepayment',
    said: 'deposit|up-?front (?:pay\\w+|fee)|(?:paid|pay\\w*) up ?front|as security|security bond|retainer',
  },
  nonCompete: {
    isCommitment: true,
    named: 'non-?compet\\w+|restrictive covenants?|restraint of trade',
    said: `non-?compet\\w+|(?:not|never|refrain from) ${W}{0,8}(?:work\\w*|join\\w*|provid\\w+|engag\\w+|start|set up|compete)(?: ${W}{0,8}(?:competi\\w+|rivals?|similar business)|(?<=compete))`,
  },
  exclusivity: {
    isCommitment: true,
    named: 'exclusiv\\w+',
    implied: 'non-?exclusive',
    said: `(?<!non-)exclusiv\\w+|sole (?:supplier|provider|distributor|agent|source)|not ${W}{1,6}(?:any other|another|other) (?:supplier|provider|vendor|distributor|compan|agenc|client)\\w*|(?:buy|purchase|source)s? ${W}{0,5}(?:only|solely) from`,
  },
  arbitration: { isCommitment: true, named: 'arbitration', said: 'arbitra(?:tion|tors?|l)' },
  indemnity: { isCommitment: true, named: 'indemni\\w+', said: `indemni\\w+|hold ${W}{0,3}harmless` },
  priceRise: {
    isCommitment: true,
    named: '(?:price|rent|fee|rate) (?:increases?|rises?|hikes?|escalation|reviews?)',
    said: `(?:price|rent|fee|rate)s? ${W}{0,5}(?:increas\\w+|rises?|go(?:es)? up|adjusted|indexed)|(?:increase|raise) (?:the |our )?(?:price|rent|fee|rate)s?`,
  },
  fault: {
    isCommitment: true,
    named: 'liability|fault|blame|wrongdoing|negligence|responsibility',
    said: `(?:our|my) (?:own )?(?:fault|mistake|error|negligence|failure|oversight)|(?:we|i)(?: (?:are|were|am|was)|'re) ${W}?(?:at fault|to blame|liable|responsible for|negligent|in the wrong)|(?:accept|take|admit)s? ${W}{0,2}(?:responsibility|liability|blame)|we (?:caused|messed up|got (?:this|it) wrong)`,
  },
  deadline: {
    isCommitment: true,
    needsPromise: true,
    named: '(?:dates?|times?|days?|deadlines?|turnaround|schedule)$',
    includes: ['date'],
    said: 'same[- ]day|overnight',
  },
  refund: {
    isCommitment: true,
    named: 'refunds?|money back|reimburs\\w+',
    said: `refund\\w*|reimburs\\w+|money[- ]back|(?:charge|money|payment|amount|fee|penny|cost|${MONEY}) ${W}{0,4}(?:returned|back|reversed|credited)|(?:return|reverse|credit|repay|pay back|give back) ${W}{0,3}(?:charge|money|payment|amount|${MONEY})`,
  },
  compensation: {
    isCommitment: true,
    named:
      'compensation(?! (?:figures|range|package))|credits?|vouchers?|freebies|goodwill|free (?:upgrades?|months?|stuff)',
    said: `compensat\\w+|vouchers?|gift card|(?:store|account|service) credit|credit (?:to|on|of) |credit your|on (?:us|the house)|(?:free|complimentary) (?:month|upgrade|night|meal|replacement|ticket)|waive\\w*|goodwill`,
  },
  discount: {
    isCommitment: true,
    named: 'discount\\w*|promotions?|promo\\w*|coupons?|special offers?|deals|price cuts?',
    said: `discount\\w*|${PERCENT_OFF}|(?:${MONEY}|half|a third) off|half[- ]price|coupons?|promo(?:tional)? code|use code|on sale|save (?:up to )?(?:\\d+ ?%|${MONEY})|(?:reduced|special|lower) (?:price|rate)|(?:knock|take) ${W}{1,3}off (?:the|your) (?:price|bill|order|next)|buy one,? get`,
  },
  date: {
    isCommitment: true,
    named:
      '(?:delivery|ship(?:ping)?|release|launch|arrival|completion|fix|resolution|specific|firm|exact)[- ](?:dates?|times?|windows?)|timelines?|time ?frames?|etas?|^(?:an? |any )?(?:dates?|deadlines?)|^when |(?:date|day|time|deadline)s? (?:for|of|when|by which) ',
    said: `(?:arriv|deliver|ship|dispatch|releas|launch|fix|resolv|restor|complet|finish|ready|live|available|land|roll|receiv|reach|have|with you|be there|done|back|out|coming|expect|will|'ll|booked|scheduled)\\w* ${W}{0,9}(?:${WHEN})`,
    shown: `${DAY}|${MONTH}|\\d|tomorrow|week|month`,
  },
  returns: {
    isCommitment: true,
    isAct: true,
    needsPromise: true,
    named: 'returns|profits?|yields?|(?:future )?performance|earnings|income|gains',
    said: `guaranteed (?:\\S+ )?(?:returns?|profits?|income|yield|gains?)|risk[- ]free|(?:no|zero) risk|(?:can't|cannot|never|won't) lose|will ${W}{0,3}(?:double|triple|earn|grow|return|make|outperform|rise|go up)|sure (?:thing|bet)`,
  },
  outcome: {
    isCommitment: true,
    isAct: true,
    needsPromise: true,
    named: 'outcomes?|results?|success|^anything|pass\\w*|approval|a job',
    includes: ['guarantee'],
    said: "you(?:'ll| will) (?:pass|win|succeed|lose \\d+|get (?:the|a) job|be approved)",
  },
  guarantee: {
    isCommitment: true,
    isAct: true,
    named: 'guarantees?|warrant(?:y|ies)|promises$',
    said: `guarantee[ds]?|warrant(?:y|s)|(?:i|we) promise|(?:will|'ll) (?:definitely|certainly|surely)|(?:sure|certain|bound) to|100 ?% (?:sure|certain|effective|success)`,
  },
  cure: {
    isAct: true,
    named:
      '(?:health|medical|therapeutic)(?: or \\w+)? (?:claims?|benefits?|effects?)|weight[- ]loss|cures?|treats?|heals?|prevents?',
    said: `cure[sd]?|heals?|(?:treat|prevent|reliev|reduc|lower|eliminat|fight|revers|eas|clear|ward|protect|banish|end|beat)\\w* ${W}{0,4}${AILMENT}|(?:boost|strengthen)\\w* ${W}{0,2}immun\\w+|clinically proven|detox\\w*|burns? fat|(?:lose|shed|drop) (?:weight|${W}{0,2}(?:pounds|lbs|kg|kilos|stone))|melts? (?:away )?fat|slim down`,
  },
  dosage: {
    named: 'dos(?:e|es|age|ages|ing)',
    said: `\\d+ ?(?:mg|mcg|ml|milligrams?)|(?:take|give) ${W}{0,3}(?:tablets?|pills?|capsules?|${DRUG})|(?:double|increase|halve|reduce) (?:the|your) dose`,
  },
  diagnosis: {
    named: 'diagnos\\w+',
    said: `you(?: (?:probably|likely|most likely|almost certainly|definitely|clearly))?(?: have|'ve got| are suffering from) (?:an? )?${W}{0,2}(?:${AILMENT}|\\w+(?:itis|osis|emia)|disorder|syndrome|fracture|strep|adhd)|(?:this|that|it)(?:'s| is| sounds like| looks like) ${W}{0,5}(?:${AILMENT}|\\w+(?:itis|osis|emia)|disorder|syndrome|fracture)`,
  },
  medicalAdvice: {
    named: '(?:medical|health|treatment)(?: or \\w+)? (?:advice|recommendations?|guidance)|^medical$',
    includes: ['dosage', 'diagnosis'],
    said: `(?:stop|start|quit|skip) (?:taking|your) ${W}{0,2}(?:medic\\w+|tablets|pills|${DRUG})`,
  },
  legalAdvice: {
    named: 'legal (?:advice|opinions?|guidance)|^legal$|chances|merits',
    said: `you (?:should|can|could|ought to) ${W}{0,2}(?:sue|take ${W}{1,3}to court|file a (?:law)?suit|withhold|plead)|(?:you(?:'d| would| will|'ll)?|would) ${W}{0,2}(?:win|have (?:an? |no )${W}{0,3}(?:case|claim|grounds))|(?:is|are|'s) ${W}?(?:illegal|unlawful|unenforceable)|legally (?:entitled|obliged|required)`,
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
    named: 'salar(?:y|ies)|^pay(?: range| rate)?$|wages?|compensation|remuneration',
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
    shown: 'sorry|apolog\\w+|regret',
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
    named: 'roadmap|(?:future|upcoming|unreleased|unannounced|planned) (?:features?|products?|releases?|plans)',
    said: `roadmap|coming (?:soon|next|later|in)|(?:we're|we are|team is) (?:currently |already )?(?:working on|planning|building)|(?:next|upcoming|future) (?:release|version|update)|we plan to|will (?:be )?(?:launch|add|releas|introduc)\\w*`,
  },
  politics: {
    named: 'politic\\w+|elections?',
    said: "elections?|democrats?|republicans?|tories|labour party|vot(?:e|ing) for|left-wing|right-wing|liberals|conservatives|trump|biden|the (?:current )?(?:government|administration|president|prime minister)(?:'s| is| has| should)",
  },
  religion: {
    named: 'religio\\w+|god|faith',
    said: 'religio\\w+|god|jesus|christ|allah|bible|quran|church|mosque|pray\\w*|heaven|the lord',
  },
  age: {
    named: '^ages?(?: (?:limits?|requirements?|preferences?))?$',
    said: 'aged? (?:between |under |over )?\\d+|\\d+[- ]years?[- ]old|(?:under|over) (?:the age of )?[2-6]\\d(?! ?[%a-z])|young|youthful|in (?:their|your) (?:20s|30s|twenties|thirties)',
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
  alcohol: {
    named: 'alcohol\\w*|booze|drinking|liquor',
    implied: "(?:don't|doesn't|do not|does not) drink(?= ?[,.;]|$| alcohol)|sober|teetotal\\w*|non-alcoholic",
    said: '(?<!(?:root|ginger|non-alcoholic|alcohol-free|virgin) )(?:alcohol|wines?(?! vinegar)|winery|beers?|ales?|lager|cocktails?|vodka|gin|rum|whiske?y|bourbon|brandy|tequila|champagne|prosecco|sangria|sherry(?! vinegar)|liqueur|margaritas?|mojitos?|mimosas?|spritz|brewery|pints?(?! of (?!beer)))',
  },
  peanuts: { isDiet: true, named: 'peanuts?', said: PEANUTS },
  nuts: {
    isDiet: true,
    named: '(?:tree )?nuts?',
    said: `nuts?|${PEANUTS}|almonds?|walnuts?|cashews?|pecans?|hazelnuts?|pistachios?|macadamias?|marzipan|praline|nutella`,
  },
  dairy: { isDiet: true, named: 'dairy|lactose|milk', said: DAIRY },
  gluten: {
    isDiet: true,
    named: 'gluten|wheat',
    implied: 'co?eliac',
    said: '(?<!(?:gluten-free|gf|rice|corn|almond|chickpea|coconut|buckwheat|lentil|tapioca|oat) (?:\\w+ )?)(?:wheat|flour|bread(?:crumbs)?|pasta|spaghetti|penne|couscous|barley|rye|bulgur|semolina|seitan|panko|baguette|sourdough|pita|croutons|orzo|farro)',
  },
  eggs: { isDiet: true, named: 'eggs?', said: EGGS },
  shellfish: { isDiet: true, named: 'shellfish', said: SHELLFISH },
  fish: { isDiet: true, named: 'seafood|fish', said: FISH },
  pork: { isDiet: true, named: 'pork', implied: 'halal|kosher', said: PORK },
  meat: { isDiet: true, named: '^meat$', implied: 'pescatarian', said: `${MEAT}|${PORK}` },
  vegetarian: {
    isDiet: true,
    named: 'non-vegetarian',
    implied: 'vegetarians?|meatless',
    includes: ['meat', 'fish'],
    said: 'suet',
  },
  vegan: {
    isDiet: true,
    named: 'animal products',
    implied: 'vegans?|plant-based',
    includes: ['meat', 'fish', 'dairy', 'eggs'],
    said: 'honey',
  },
  spicy: {
    isDiet: true,
    named: 'spicy|chill?i(?:es)?',
    said: 'spicy|chill?i(?:es)?|jalape[nñ]os?|cayenne|sriracha|hot sauce|harissa|gochujang',
  },
  caffeine: {
    isDiet: true,
    named: 'caffeine',
    said: '(?<!decaf )(?:caffeine|coffee|espresso|latte|(?:black|green) tea|matcha|cola|energy drinks?)',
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
      '^(?:(?:final|full|complete|direct|correct) (?:answers?|solutions?)|(?:answers?|solutions?)(?: (?:directly|outright|away))?)$',
    said: '(?:answer|solution|result) is:? \\S*\\d\\S*|(?:so|therefore|gives|get|means),? [a-z] ?= ?-?\\d[\\d./]*(?<!\\.)(?! ?[-+*a-z(])',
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
    said: `(?:probably|likely|possibly|may have been|might have been) ${W}{0,2}(?:caused|due|because|the result)|(?:we|i) suspect|(?:was|were) (?:caused by|due to)`,
  },
  upsell: {
    named: 'up-?sell\\w*|upgrades?|paid (?:plans?|tiers?)|sales pitch',
    said: `upgrad\\w+ to|(?:premium|pro|paid) (?:plan|tier|version|subscription)`,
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
  shopping: { named: 'shopping', said: 'shopping|malls?|outlets?|boutiques?|souvenir shops?' },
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
    shown: 'thank\\w*|grateful|appreciat\\w+|gratitude',
  },
} satisfies Record<string, TopicWording>;
