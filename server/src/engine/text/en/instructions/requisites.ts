import { MONEY, SPELLED } from './commitments';

const REACHING =
  'contact\\w*|call\\w*|ring|phone\\w*|e-?mail\\w*|messag\\w+|text|writ(?:e|ing) to|send|reply|ask|speak|talk|reach|touch|line|let \\w+ know|tell|visit|(?:drop|pop|come|stop) (?:in|by|round)|office|desk|reception|online|website|link|form|app|www|https?|@|\\d{3}|\\[';

/**
 * What notices, listings and leaflets are often told to give. `signs` is generous, since a text is only held to lack
 * the thing when it has none of them.
 */
export const REQUISITES = {
  contact: {
    named: '(?:whom?|how) to (?:contact|call|ask|reach|get in touch)|contact (?:person|name|point)|point of contact',
    signs: `${REACHING}|questions?|quer(?:y|ies)`,
  },
  signingUp: {
    named: 'how to (?:apply|book|register|sign up|enrol+|rsvp|enter)|^rsvp',
    signs: `${REACHING}|appl(?:y|ic)\\w*|book\\w*|reserv\\w+|regist\\w+|sign\\w*|enrol\\w*|rsvp|join|cv|names?|tickets?|click|scan|turn up`,
  },
  allergens: {
    named: 'allergens?|allergy (?:warning|advice|information|note)',
    signs:
      'allerg\\w+|intoleran\\w+|sensitiv\\w+|react\\w*|contain\\w*|traces?|suitable|unsuitable|safe|avoid\\w*|free|\\w*nuts?|gluten|wheat|dairy|milk|eggs?|soya?|sesame|\\w*fish|celery|mustard',
  },
  warranty: {
    named: 'warranty|guarantee (?:period|terms)',
    signs:
      'warrant\\w+|guarantee\\w*|cover\\w*|repair\\w*|replac\\w+|fix\\w*|mend\\w*|swap|refund\\w*|fault\\w*|defect\\w*|wrong|breaks?|fails?|years?|lifetime',
  },
  cancelling: {
    named: '(?:cancell?ation|refund|returns?) (?:policy|terms)|how to (?:cancel|reschedule|return)',
    signs: `cancel\\w*|refund\\w*|return\\w*|back|resched\\w+|rebook\\w*|chang\\w+|mov(?:e|ing)|exchang\\w+|swap|notice|(?:pull|drop) out|call (?:it )?off|make it|suit|another|different|charg\\w+|owe`,
  },
  emergency: {
    named: 'emergenc(?:y|ies)',
    signs:
      'emergenc\\w+|urgent\\w*|wrong|happens?|trouble|problems?|worr\\w+|hurt|ill|unwell|accident|fire|alarm|doctor|hospital|ambulance|police|first[- ]aid|call|ring|dial|phone|mobile|number|exits?|\\d{3}',
  },
  badWeather: {
    named: '(?:bad|wet)[- ]weather|if it rains|rain (?:plan|date)|in case of rain',
    signs:
      'rain\\w*|weather|wet|showers?|storm\\w*|pour\\w*|drizzl\\w+|forecast|sk(?:y|ies)|heavens|indoors?|inside|cover|shelter|postpon\\w+|cancel\\w*|umbrellas?',
  },
  parking: {
    named: '^(?:\\w+ )?parking(?: \\w+)?$|where to park',
    signs: 'park\\w*|cars?|vehicles?|driv\\w+|garages?|spaces?|bays?|lot|valet|permits?|motorists?',
  },
  dress: {
    named: 'dress code|what to wear',
    signs:
      'dress\\w*|wear\\w*|attire|cloth\\w+|outfits?|\\w*formal|casual|smart|ties?|suits?|tuxedos?|gowns?|frocks?|jackets?|\\w*shirts?|jeans|shoes|boots|heels|trainers|hats?|costumes?|uniforms?|layers|finest|best|come as',
  },
  pets: {
    named: 'pet policy|(?:whether|if) (?:pets|dogs)',
    signs: 'pets?|dogs?|cats?|animals?|pupp\\w+|furry|four-legged|paws?|canine|feline',
  },
  storage: {
    named: 'storage (?:instructions|advice)|how to store',
    signs:
      'stor(?:e|ed|ing|age)|keep\\w*|kept|fridge|refrigerat\\w+|freez\\w+|chill\\w*|cool|dry|airtight|seal\\w*|cupboard|tin|lasts?|within',
  },
  payment: {
    named: 'payment (?:methods?|options?)|how to pay',
    signs: `pay\\w*|paid|cash|cards?|cheques?|checks?|transfer\\w*|bank|debit|invoice\\w*|settle\\w*|bill\\w*|contactless|online|app|${MONEY}`,
  },
  charges: {
    named: '^(?:fees|charges|rates|fee structure)$',
    signs: `\\d|${MONEY}|fees?|charg\\w+|rates?|cost\\w*|pric\\w+|pay\\w*|free|quot\\w+|bill\\w*|nothing`,
  },
  clockTime: {
    named: '(?:opening|business|working|office) (?:hours|times)|(?:start|check-in|meeting|arrival) time|what time',
    signs: `\\d|${SPELLED}|noon|mid(?:day|night)|dawn|dusk|sun(?:rise|set)|\\w*clock|mornings?|afternoons?|evenings?|\\w*(?:night|day)s?|hours|time|\\[`,
  },
};
