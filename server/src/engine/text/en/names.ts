import type { NameKind } from '../names';
import type { PhraseTable } from '../phrases';

/** They stand before a person's name, and are no part of it. */
export const TITLES =
  'mr mrs ms miss mx dr prof professor sir dame lord lady rev judge justice senator sen rep governor gov mayor ' +
  'councillor councilor councilmember president chair chairman chairwoman director manager curator minister secretary ' +
  'captain capt sergeant sgt officer inspector detective coach chief executive ceo cfo cto coo vp principal ' +
  'commissioner superintendent spokesperson spokesman spokeswoman engineer nurse chef founder commander constable lieutenant colonel admiral cllr headteacher dean provost librarian counsel former writer author actor singer designer architect analyst editor treasurer vice prime';

/** The last word of a name, and the kind of name that it ends. */
export const SUFFIXES: PhraseTable<NameKind> = [
  [
    'inc|ltd|llc|llp|plc|gmbh|corp|corporation|company|co|group|holdings|partners|associates|labs|laboratory',
    'organisation',
  ],
  [
    'university|college|school|academy|institute|foundation|trust|society|association|council|committee',
    'organisation',
  ],
  [
    'agency|authority|department|ministry|commission|bank|capital|ventures|hospital|clinic|museum|library',
    'organisation',
  ],
  [
    'systems|technologies|research|logistics|industries|services|solutions|consulting|engineering|energy',
    'organisation',
  ],
  [
    'construction|insurance|media|press|studio|studios|works|fund|union|board|airlines|motors|foods|analytics',
    'organisation',
  ],
  ['street|road|avenue|lane|square|park|bridge|river|lake|valley|bay|island|islands|county|city|town|harbour', 'place'],
  ['harbor|hill|hills|beach|district|province|hall|station|airport|quay|mountain|mountains|creek|forest', 'place'],
];

/** Lower-case words that may stand inside a name. */
export const PARTICLES = 'de|del|della|da|di|du|van|von|der|den|bin|al|la|le|&';

export const BODY_PARTICLES = 'of|of the|&';

/** Written with a capital, but no name. */
export const CAPITALISED_WORDS =
  'monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays ' +
  'sundays january february march april may june july august september october november december jan feb mar apr jun ' +
  'jul aug sep sept oct nov dec mon tue wed thu fri sat sun am pm ok section article clause rule regulation paragraph chapter table figure ' +
  'appendix page step passage note question answer part phase option item yes dear hi hello according meanwhile ' +
  'yesterday today tomorrow last next later earlier overall finally additionally unfortunately please following ' +
  'contact ask call email meet visit see use thanks unlike like despite under without within once until unless';

/** Words that credit a quotation to a speaker or a text. */
export const SPEECH_CUES =
  'said|says|say|saying|told|tells|wrote|writes|added|adds|stated|states|noted|notes|explained|explains|recalled|' +
  'recalls|called|calls|calling|described|describes|describing|according to|put it|puts it|words|warned|warns|' +
  'admitted|admits|replied|asked|declared|insisted|insists|argued|argues|concluded|concludes|commented|remarked|' +
  'reads|quoted|testified|announced|promised|promises|observed|claimed|claims|reported|praised|complained';

/** Sounds that a quotation may leave out. */
export const FILLERS = 'um|uh|er|erm|hmm|ah|oh';

export const BACK_REFERENCES = 'he|she|they|it|his|her|their|its|him|them|i|we|our|my|the company|the firm';

/** They describe a person or thing, and name none. */
export const NATIONALITIES =
  'american british english scottish welsh irish french german spanish italian portuguese dutch belgian swiss ' +
  'austrian swedish norwegian danish finnish polish czech hungarian greek turkish russian ukrainian chinese ' +
  'japanese korean indian pakistani thai vietnamese indonesian australian canadian mexican brazilian argentine ' +
  'cuban egyptian nigerian kenyan somali israeli palestinian iranian iraqi syrian yemeni saudi afghan arab ' +
  'arabic latin european asian african western eastern christian catholic protestant muslim islamic jewish ' +
  'hindu buddhist republican democrat democratic mandarin';

/** Countries, regions and large cities. */
export const PLACES =
  'africa|asia|europe|america|north america|south america|latin america|middle east|united states|us|u.s.|usa|' +
  'united kingdom|uk|u.k.|britain|great britain|england|scotland|wales|ireland|france|germany|spain|italy|portugal|' +
  'netherlands|belgium|switzerland|austria|sweden|norway|denmark|finland|poland|hungary|greece|turkey|russia|' +
  'ukraine|china|japan|korea|south korea|india|pakistan|thailand|vietnam|indonesia|malaysia|singapore|australia|' +
  'new zealand|canada|mexico|brazil|argentina|chile|peru|colombia|egypt|nigeria|kenya|ghana|south africa|israel|' +
  'iran|iraq|syria|california|texas|florida|london|paris|berlin|madrid|rome|lisbon|dublin|amsterdam|vienna|' +
  'warsaw|oslo|stockholm|moscow|beijing|shanghai|hong kong|tokyo|seoul|delhi|mumbai|sydney|melbourne|toronto|' +
  'new york|los angeles|san francisco|chicago|boston|seattle|manchester|edinburgh';

/** Words after which a name is that of a place, or of a body taken as one. */
export const LOCATIVES = 'in|near|across|throughout|outside|around|in the|near the';

/** Words between two names that give both the same part. */
export const MUTUAL =
  'and|or|with|nor|versus|vs|met|meets|meet|married|marries|joined|joins|played|plays|faced|faces|is|was|are|were|aka';

export const LIST_JOINTS = 'and|or';

export const THIRD_PERSONS = 'he|she|they|it|his|her|their|its';

/** How a body speaks of itself. */
export const SELF = 'we|our|the company|the group|the firm';

/** Endings of ordinary nouns and adverbs, and of words such as "nobody". */
export const COMMON_ENDINGS = '[^u]s|ing|ion|ment|ity|ness|ance|ence|ure|age|er|or|ly|body|one|staff|police|people';

/** A verb with its object, or a verb of speech. */
export const DEEDS =
  '(?:[a-z]{2,20}ed|will (?!be )[a-z]{2,20}) (?:the|a|an|his|her|our)|said|says|told|asked|agreed to';

export const AFFILIATIONS = 'of|from|at';

/** The sides of an agreement, each with the names that it goes by. Only sides of one set can be mistaken for each other. */
export const PARTIES = [
  ['buyer|purchaser', 'seller|vendor'],
  ['landlord|lessor', 'tenant|lessee'],
  ['employer', 'employee'],
  ['licensor', 'licensee'],
  ['lender', 'borrower'],
  ['insurer', 'policyholder'],
  ['client|customer', 'contractor|supplier|provider|consultant'],
  ['plaintiff|claimant', 'defendant'],
  ['party a', 'party b', 'party c'],
];
