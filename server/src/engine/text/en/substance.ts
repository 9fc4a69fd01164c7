/** Words that a faithful rewording brings in freely: links, talk about the source, and verbs and nouns that name nothing. */
export const LIGHT_WORDS =
  'additionally furthermore moreover overall finally meanwhile instead otherwise nevertheless nonetheless indeed ' +
  'specifically particularly especially generally typically usually often simply currently recently previously ' +
  'ultimately eventually initially later already actually really quite rather fairly slightly somewhat almost nearly ' +
  'roughly approximately around exactly well like unlike despite regarding according based due across within along ' +
  'throughout towards toward upon without against whether until unless whereas once always never respectively etc ' +
  'passage article text document source context summary summarize information data detail question answer step ' +
  'say state mention note report describe discuss explain highlight emphasize suggest indicate show reveal express ' +
  'provide offer include involve contain feature make take get give go come use put keep become remain seem appear ' +
  'help allow lead result cause need ensure follow continue occur happen consider know call refer mean see find ' +
  'various several different certain specific particular additional further similar multiple numerous few lot ' +
  'variety range number amount level type kind sort way thing aspect factor example instance part case point total ' +
  'important significant main key notable overall able available possible potential likely related located ' +
  'one ones person individual someone anyone everyone something anything everything itself themselves himself ' +
  'herself yourself ourselves time compared comparison yes';

/** Marks of writers speaking for themselves, advising or judging, which they do in their own words. */
export const COMMENT_WORDS =
  "i|we|our|us|you|your|my|me|should|shouldn't|ought|advise|advises|advised|advice|wise|worth|deserve|deserves|" +
  'probably|seem|seems|seemed|sound|sounds|sounded|feel|feels|look like|looks like|implies|surprising|surprisingly|' +
  'unsurprisingly|good news|bad news|easy|easier|hard to|hard not|painful|painless|nice|pity|shame|welcome|' +
  'encouraging|worrying|reassuring|disappointing|impressive|interesting|exciting|sensible|reasonable|admirable|' +
  'surely|sad|pleasing|excited|nuisance|luckily|fortunately|unfortunately|sadly|thankfully|happily|warmly|understandable|understandably';

/**
 * Things that either happened or did not, each with all the words that speak of it. A rewording changes the word and
 * keeps the topic. Before the slash are the words that state it; after it, those that only show a source touches on it.
 */
export const TOPICS: Readonly<Record<string, string>> = {
  award:
    'award|awards|prize|prizes|prizewinning|medal|medals|trophy|accolade|accolades|laureate / awarded|honor|honour|won|winner|champion|title|gold|silver|bronze|nominated|recognition|recognized|oscar|emmy|grammy|nobel|pulitzer|cup',
  lawsuit:
    'lawsuit|lawsuits|sued|suing|litigation|class action / sue|suit|court|legal|plaintiff|defendant|judge|attorney|lawyer|complaint|filed|case',
  patent: 'patent|patents|patented / intellectual|proprietary|invention',
  takeover:
    'merger|takeover|buyout|was acquired by|merged with / acquire|acquisition|merge|buy|purchase|sell|sale|deal|subsidiary',
  listing: 'ipo|went public|initial public offering|stock exchange / listed|nasdaq|nyse|stock|shares|flotation',
  funding:
    'venture capital|funding round|seed funding|crowdfunding|sponsored by|funded by|government grant / fund|invest|investor|grant|sponsor|pay|money|capital|finance|raise|donate|donation|budget|cost|support',
  bankruptcy: 'bankrupt|bankruptcy|insolvent|insolvency|liquidation / chapter|creditor|debt|collapse|administration',
  fine: 'fined|penalised|penalized / fine|penalty|sanction|punish|pay',
  arrest:
    'arrested|convicted|jailed|imprisoned|indicted / arrest|conviction|jail|prison|custody|charge|detain|guilty|sentence|police|caught|crime',
  layoffs: 'layoffs|laid off|redundancies|job cuts / layoff|redundant|dismiss|fire|cut|job|headcount|workforce',
  resignation: 'resigned|resignation|stepped down / resign|quit|leave|step|retire|depart|departure|exit',
  degree:
    "phd|doctorate|mba|master's degree|bachelor's degree|graduated from / degree|graduate|doctoral|university|college|study|school|dr",
  marriage: 'married|divorced|remarried / marry|marriage|wife|husband|wed|wedding|spouse|divorce|widow|couple|ex',
  certification:
    'certified|certification|accredited|accreditation / certificate|iso|license|licence|approve|approval|standard|qualified|compliant|audit',
  audit: 'audited|independent audit|external audit|third-party audit / audit|inspect|review|assess|verify|examine',
  review: 'peer-reviewed|peer reviewed / peer|journal|publish',
  record: 'world record|guinness|bestseller|best-seller|bestselling|best-selling / record|best|popular|top',
  refund: 'refund|refunds|refunded|money-back|compensated / reimburse|compensation|credit|money|repay|return|pay',
  warranty: 'warranty|warranties / guarantee|cover',
  discount:
    'discount|discounts|voucher|vouchers|coupon|coupons / cheap|price|save|offer|promotion|rebate|sale|free|deal',
};

/** What follows one of these is a cause, which no figure confirms. */
export const CAUSES =
  'because|due to|owing to|thanks to|driven by|caused by|as a result of|on the back of|helped by|fuelled by|fueled by|' +
  'led by|reflecting|attributed to|attributable to|boosted by|following|after|amid';
