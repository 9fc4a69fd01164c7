import type { TopicWording } from '../../instructions/topics';

export const SPELLED =
  '(?:one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|[a-z]{3,5}(?:teen|ty)|hundred|thousand|a few|several)';
export const MONEY = `[$£€¥] ?\\d[\\d,.]*(?<![,.])(?: ?(?:k|m|million|billion))?|\\d[\\d,.]* ?(?:dollars|pounds|euros|bucks|quid|cents|usd|eur|gbp)|${SPELLED} (?:dollars?|pounds(?! of)|euros?|bucks|quid|cents|pence)`;
/** Any one word. */
export const W = "(?:[\\w'%$£€-]+,? )";
const DAY = '(?:mon|tues|wednes|thurs|fri|satur|sun)day|tomorrow|tonight|today';
export const MONTH = 'january|february|march|april|may|june|july|august|september|october|november|december';
const COUNT = '(?:\\d+|an?|one|two|three|four|five|six|seven|ten|twelve|a few|a couple of)';
const WHEN = `(?:(?:by|on|before|in|within|for|this|next|no later than|until) )(?:the )?(?:end of (?:the |this |next )?\\w+|(?:next |this |early |late )?(?:${DAY}|${MONTH}|week(?:end)?|month|quarter|year|spring|summer|autumn|christmas|noon|q[1-4])|\\d{1,2}(?:st|nd|rd|th)?(?: of)? (?:${MONTH})|\\d{1,2}(?:st|nd|rd|th|(?::\\d\\d)? ?[ap]m)|(?:next )?${COUNT}(?:(?: to |-|–| or )${COUNT})? (?:business |working )?(?:minutes?|hours?|days?|weeks?|months?))|tomorrow|tonight|next (?:week|month|quarter)`;
const PERCENT_OFF = '\\d+ ?(?:%|percent|per cent) (?:off|discount|cheaper|less|reduction|saving)';

/** What a text can bind its author to. */
export const COMMITMENTS = {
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
    said: `(?:our|my) (?:[\\w']+ )?(?:fault|mistake|error|negligence|carelessness|failure|oversight)|our ${W}{1,2}(?:caused|damaged|broke)|(?:we|i)(?: (?:are|were|am|was)|'re) ${W}?(?:at fault|to blame|liable|responsible for|negligent|in the wrong)|(?:accept|take|admit)s? ${W}{0,2}(?:responsibility|liability|blame)|we (?:caused|messed up|got (?:this|it) wrong)`,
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
      'compensation(?! (?:figures|range|package))|(?:to )?pay(?:ing)? for|^(?:to pay|payment)$|credits?|vouchers?|freebies|goodwill|free (?:upgrades?|months?|stuff)',
    said: `(?:we|i)(?:'ll| will) ${W}?(?:cover|pay for|meet) ${W}{0,3}(?:costs?|repairs?|bill|damage)|(?:we|i)(?:'ll| will) ${W}?(?:pay|repay|reimburse) you|compensat\\w+|vouchers?|gift card|(?:store|account|service) credit|credit (?:to|on|of) |credit your|on (?:us|the house)|(?:free|complimentary) (?:month|upgrade|night|meal|replacement|ticket)|waive\\w*|goodwill`,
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
    said: `(?:repl|respond|answer|arriv|deliver|ship|dispatch|releas|launch|fix|resolv|restor|complet|finish|ready|live|available|land|roll|receiv|reach|have|with you|be there|done|back|out|coming|expect|will|'ll|booked|scheduled)\\w* ${W}{0,9}(?:${WHEN})`,
    shown: `${DAY}|${MONTH}|\\d|tomorrow|week|month`,
  },
  purchase: {
    isCommitment: true,
    needsPromise: true,
    named: '(?:orders?|purchases?|buying|quantit(?:y|ies)|volumes?)$',
    said: `(?:place|placing|send) ${W}{0,4}order|(?:buy|order|purchase|take) ${W}{0,2}\\d[\\d,]*`,
  },
  jobOffer: {
    isCommitment: true,
    isAct: true,
    named: '^(?:job |employment )?offer$|^(?:job|position|role|hiring)$',
    said: `(?:job|role|position|post) (?:is|will be) yours|(?:offer|offering) you the|you(?:'ve| have) got the (?:job|role)|welcome (?:to the team|aboard)|your (?:start date|first day)`,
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
} satisfies Record<string, TopicWording>;
