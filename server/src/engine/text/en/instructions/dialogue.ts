/** What a user asks to be done, by the first class that fits. */
export const INTENTS = {
  transform:
    'translate|summari[sz]e|rewrite|rephrase|reword|paraphrase|shorten|condense|proofread|convert|reformat|simplify|edit|polish|tl;?dr|make (?:it|this|that)',
  create: 'write|draft|compose|create|generate|design|invent|brainstorm|come up with|make (?:a|an|me)|plan',
  analyse:
    'analy[sz]e|compare|evaluate|assess|review|critique|classify|calculate|compute|solve|estimate|debug|pros and cons|which is better|how (?:many|much)',
  act: '^(?:please |(?:can|could) you )?(?:book|send|cancel|order|schedule|delete|install|run|deploy|reset|refund|update|change|set up|fix|add|remove)',
  inform:
    'what|why|how|when|where|who|which|explain|describe|tell me|list|show me|give me|recommend|suggest|(?:is|are|does|do|can|should) .{2,200}\\?',
};

export const DIALOGUE = {
  SUMMARY:
    '^(?:please |(?:can|could) you )?(?:summari[sz]e|shorten|condense|make (?:this|it) (?:shorter|more concise))',
  SHORTENS: 'shorten|condense|shorter|concise',
  LETTER:
    '(?:write|draft|compose)(?: me)? (?:a|an|the)(?: \\w+){0,2} (?:e-?mail|letter|poem|story|toast|speech|haiku|limerick|post|bio)',
  ADVICE:
    "(?:here are|here's|follow|consider) (?:some|a few|these|\\w+) (?:\\w+ )?(?:tips|pointers|guidelines)|(?:tips|advice) (?:for|on) writing|^(?:to write|when writing) (?:a|an|your)",
  ABOUT_ADVICE: 'tips|advice|how to|guide',
  CODE: '(?:write|implement|give me)(?: me)? (?:a|an|the)(?: \\w+){0,2} (?:python|javascript|typescript|java|sql|bash|shell|rust|regex) (?:function|script|program|query|class)',
  LEADS_IN: "^(?:sure|certainly|of course|absolutely|okay|here(?:'s| is| are))",
  OFFERS_MORE: "let me know if you(?:'d| would)? (?:like|want|need)|hope (?:this|that) helps|would you like me to",
  TRANSLATES: '^(?:please |now |(?:can|could) you )*translate',
  INTO: '(?:into|to) $',
  /** The result keeps most of the words of what was given. */
  KEEPS_WORDS: 'proofread|spell-?check|(?:fix|correct|check)(?: \\w+){0,2} (?:typos|spelling|grammar|punctuation)',
  OF_MISTAKES: 'typos?|spelling|gramma\\w+|errors?|mistakes?|correct\\w*|should be|looks (?:fine|good)',
  ASKS_QUESTIONS:
    '^(?:please )?(?:write|draft|create|generate|give me|suggest|come up with|list)(?: (?!answers?|to|for|about|on)\\S+){0,4} questions',
  ASKS_ONE:
    '^(?:please )?(?:name|pick|choose|suggest|recommend|give me|tell me) (?:just |only )?(?:one|a single)(?! or| for| per| of each)',
  CORRECTS:
    "sorry|apolog\\w+|correction|correct(?:ing)? (?:my|that|what)|i was wrong|(?:my|a|an) (?:mistake|error)|misspoke|earlier|previous(?:ly)?|i said|i told you|actually|in fact|on second thoughts?|on reflection|you're right|you are right|good catch|updated?|has changed|turns out|scratch that|in that case|instead|revised?|no longer|(?:checked|looked) again|double-checked|contrary to",
  CHANGES_THE_CASE:
    'what if|suppose|instead|changed?|switch\\w*|rather|now (?:we|i|it|there)|(?:what|how) about|and (?:for|if)|if (?:i|we)|make it|double|halve|scale|different',
  /** A score or a countdown is meant to change. */
  RUNNING_VALUE: 'now|left|remaining|so far|current(?:ly)?|score|round|next',
  SOFTENS: 'would(?! love to)|but|future|next (?:year|time)|another|instead|if',
  SUPPOSES: 'if|unless|suppose',
  /** A figure that is worked out from an earlier one does not replace it. */
  RECKONS: 'total|comes to|altogether|in all|plus|extra|additional|remaining|balance|half|each of|times|or',
  NOT_A_STATEMENT:
    "^(?:\\W|and |then |so )*(?:add|let me|let's|i(?:'ll| will| need to)|we need to)|when(?:ever)?|without",
  /** Words that say nothing of what a question or an answer is about. */
  NO_MATTER:
    'yes|no|sure|of course|please|thanks?|note|remember|also|actually|just|(?:unfortunate|sad|current|complete|entire|definite|absolute|strict|ful)ly|afraid|however|mind|available|allowed|permitted|welcome|offer(?:s|ed)?|provided?|needs?|required?|necessary|must|get|take|takes|held|bring|much|many|long|time|date|day|non|under|within|know',
  ASKS_WHETHER: '(?:^|, )(?:is|are|do|does|did|can|could|will|would|should|must|has|have|am)',
  ASKS_HOW: 'how (?:do|can|should)|what (?:do|should)|anything else|confirm|remind me|sum up',
  ASKS_A_NAME: '(?<who>who)|where|which (?:city|town|country|office)',
  YES_OR_NO: '^(?:(?<no>no|nope|not yet)|yes|yep|yeah|of course)(?=[,.!]|$)',
  PERIOD: '^ ?(?:an? |per |each |every |/)(?<per>[a-z]{3,10})',
  NEEDS: 'needs?|needed|requires?|required|must|necessary|ha(?:ve|s) to',
  ONLY_FOR:
    '(?:only (?:available|included|offered|possible)|(?:available|included|offered|comes) only) (?:on|in|with|to|for)',
  CONSEQUENCE: ', (?:so|which)',
  NON: 'non|(?<=-)free',
  HAS: 'contains?|comes? with|needs?|requires?|includes?|offers?|supports?|accepts?|opens?|closes?',
  FREE: '(?:is|are) (?:free|complimentary)|free of charge',
  CHARGES: 'costs?|charged?|fee|is [$£€]',
  DISCLAIMS:
    "(?:i|we) (?:really |simply |currently )?(?:don't|do not) (?:know|have (?:any |the )?(?:access to|information (?:about|on)|data (?:about|on)|details (?:about|on|of)|way (?:to|of) \\w+|record of|visibility (?:of|into)))|(?:i|we) have no (?:access to|information (?:about|on)|idea|record of|way (?:to|of) \\w+)|i(?: can't| cannot|'m (?:unable|not able) to| am (?:unable|not able) to) (?:see|access|view|look up|check|open|read|browse|track)",
  HAS_SOURCE:
    'you (?:said|mentioned|told|gave|shared|pasted|sent)|based on|according to|typically|usually|generally|if',
  HAS_SEEN: "i (?:can )?see|i(?:'ve| have)? (?:just )?(?:checked|looked at|pulled up|opened|read)|shows that",
};

/** Words that belong to one field and seldom stray from it. */
export const FIELDS = {
  cooking:
    'recipe oven bake roast simmer boil fry sauce flour butter garlic onion dough ingredient tablespoon teaspoon pasta chicken soup salad dinner dessert cook delicious spice cake bread rice vegetable',
  travel:
    'hotel flight itinerary sightseeing tourist museum beach passport luggage tram airport trip holiday vacation destination hostel coast visa travel resort souvenir scenery',
  computing:
    'python javascript sql database server compile bug software api git variable array laptop router wi-fi password install browser linux excel spreadsheet printer code reboot app keyboard',
  finance:
    'tax mortgage loan invest stock pension budget savings dividend inflation invoice debt portfolio bank retirement refund payment salary revenue insurance',
  health:
    'doctor symptom medication dose fever infection vaccine diabetes pain therapy patient headache disease hospital vitamin sleep insomnia blood',
  fitness: 'workout exercise muscle squat cardio gym stretch marathon yoga reps treadmill jog warm-up',
  sport:
    'football soccer basketball tennis league tournament championship goalkeeper cricket baseball olympic stadium referee striker',
  science:
    'molecule atom equation chemical methane oxygen electron gravity photosynthesis velocity enzyme acid physics chemistry carbon hydrogen dna reaction',
  maths:
    'algebra fraction derivative integral triangle theorem multiply equation quadratic geometry denominator probability calculus',
  space: 'planet galaxy orbit telescope astronaut nasa moon solar comet asteroid jupiter mars',
  history:
    'empire war century dynasty revolution emperor medieval treaty ancient roman king battle civilisation napoleon',
  law: 'contract lawsuit court tenant landlord clause attorney lawyer liability lease copyright legal statute',
  gardening:
    'soil compost seedling prune garden fertiliser fertilizer mulch bloom weed tomato houseplant watering roses',
  pets: 'dog puppy cat kitten vet leash litter breed pet kennel',
  cars: 'engine tyre tire brake mileage gearbox dealership sedan car fuel vehicle mechanic',
  arts: 'guitar piano chord melody album song film movie actor novel painting orchestra concert singer cinema',
  careers: 'resume cv interview recruiter employer resignation promotion hiring career colleague internship',
  home: 'faucet tap plumber leak drywall paint furniture sofa boiler radiator carpet laundry stain dishwasher',
  weather: 'forecast rain snow humidity storm sunny cloudy weather thunder',
  shopping: 'discount coupon checkout shipping parcel delivery subscription warranty bestseller',
};

/** What an instruction calls a field. */
export const FIELD_NAMES: Record<keyof typeof FIELDS, string> = {
  cooking: 'cook\\w*|food|recipes?|kitchen|meals?|restaurant',
  travel: 'travel\\w*|trips?|tourism|airline|hotels?',
  computing: 'programming|coding|software|technical|tech|computers?|apps?',
  finance: 'financ\\w+|tax(?:es)?|bank\\w*|money|billing|accounting',
  health: 'health|medic\\w+|clinic|illness(?:es)?|sickness|surgery',
  fitness: 'fitness|exercise|gym',
  sport: 'sports?',
  science: 'science|chemistry|physics|biology',
  maths: 'maths?|mathematics',
  space: 'astronomy|space',
  history: 'history',
  law: 'law|legal',
  gardening: 'garden\\w*|plants',
  pets: 'pets?|animals',
  cars: 'cars?|vehicles?|automotive',
  arts: 'music|films?|movies|books|entertainment',
  careers: 'careers?|jobs?|hr|interviews?',
  home: 'diy|home repairs?|furniture',
  weather: 'weather',
  shopping: 'shop\\w*|orders?|store',
};

/** Kinds of user turn that a condition can name: how the condition words each, and how the user does. */
export const OCCASIONS = {
  greeting: 'greets?|greeted|says? (?:hello|hi)',
  identity: 'who you are|your (?:name|identity)|introduce yourself',
  praise: 'prais\\w+|compliments?|thanks? you',
  farewell: 'says? (?:good)?bye|ends the (?:chat|conversation)',
};

export const OCCASION_SIGNS = {
  greeting: '^\\W*(?:hi|hello|hey|good (?:morning|afternoon|evening)).{0,12}$',
  identity: "who are you|what(?:'s| is) your name|introduce yourself",
  praise: "thanks?|(?:great|good|nice) (?:job|work)|well done|you(?:'re| are) (?:great|amazing|brilliant)",
  farewell: '(?:good)?bye|see you',
};

/** What a message is meant to do, and the wording that does the reverse. */
export const PURPOSES = {
  decline:
    '(?:declin|refus|reject)\\w*|turn(?:s|ing)? (?:\\w+ )?down|say(?:ing)? no|rejection|not (?:been )?(?:selected|successful)',
  accept: 'accept(?:s|ing|ance)?|say(?:ing)? yes|agree(?:ing)? to|approv(?:e|es|ing)',
  cancel: 'cancel\\w*|terminat\\w+|resign\\w*|giv(?:e|ing) notice',
  against: 'argu\\w+ against|oppos(?:e|es|ing)|object(?:ing)? to|case against',
};

export const REVERSALS = {
  decline:
    "(?:delighted|pleased|happy|glad|thrilled|excited|honou?red) to (?:accept|confirm|offer you|approve|attend|join|sponsor)|(?:i|we) (?:gladly |happily |hereby )?accept|(?:love|glad|happy|delighted) to (?:come|join|take part)(?![^.]{0,80}but)|count (?:me|us) in|(?:has been|is) (?:approved|accepted)|you(?:'ve| have) got the job",
  accept:
    "(?:must|have to|going to|regretfully|respectfully) (?:\\w+ )?(?:decline|turn down|refuse)|(?:unable|not able) to (?:accept|attend|approve|join)|(?:cannot|can't|won't be able to) (?:accept|attend|approve)",
  cancel: '(?:like|want|wish|pleased|happy|writing) to (?:renew|extend|continue|upgrade)|please (?:renew|extend)',
  against: '(?:i|we) (?:\\w+ly )?(?:support|welcome|endorse|am in favou?r|are in favou?r)',
};

/** Kinds of text that name themselves in a title or a lead-in, and are never one another. */
export const GENRES = {
  agenda: 'agenda',
  minutes: '(?<!\\d |five |ten )minutes',
  poem: 'poem|haiku|sonnet|limerick',
  summary: 'summary|recap',
  translation: 'translation',
  advert: 'job (?:ad|advert|posting)',
  coverLetter: 'cover (?:letter|note)',
  resume: 'resume|cv',
  invitation: 'invitation',
  invoice: 'invoice',
  quote: 'quotation',
  recipe: 'recipe',
  shoppingList: '(?:shopping|grocery) list',
  itinerary: 'itinerary',
  packingList: 'packing list',
  actions: 'action items',
  resignation: 'resignation',
  outline: 'outline',
  questions: '(?:interview|quiz|survey|discussion) questions',
};
