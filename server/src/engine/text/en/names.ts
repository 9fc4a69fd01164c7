import type { NameKind } from '../names';
import type { PhraseTable } from '../phrases';

/** They stand before a person's name, and are no part of it. */
export const TITLES =
  'mr mrs ms miss mx dr prof professor sir dame lord lady rev judge justice senator sen rep governor gov mayor ' +
  'councillor councilor councilmember president chair chairman chairwoman director manager curator minister secretary ' +
  'captain capt sergeant sgt officer inspector detective coach chief executive ceo cfo cto coo vp principal ' +
  'commissioner superintendent spokesperson spokesman spokeswoman engineer nurse chef founder treasurer vice prime';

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
export const PARTICLES = 'of|de|del|della|da|di|du|van|von|der|den|bin|al|la|le|&';

/** Written with a capital, but no name. */
export const CAPITALISED_WORDS =
  'monday tuesday wednesday thursday friday saturday sunday mondays tuesdays wednesdays thursdays fridays saturdays ' +
  'sundays january february march april may june july august september october november december jan feb mar apr jun ' +
  'jul aug sep sept oct nov dec mon tue wed thu fri sat sun am pm ok section article clause chapter table figure ' +
  'appendix page step passage note question answer part phase option item yes dear hi hello according meanwhile ' +
  'yesterday today tomorrow last next later earlier overall finally additionally unfortunately please following ' +
  'contact ask call email meet visit see use thanks unlike like despite under without within once until unless';

/** Words that credit a quotation to a speaker or a text. */
export const SPEECH_CUES =
  'said|says|say|saying|told|tells|wrote|writes|added|adds|stated|states|noted|notes|explained|explains|recalled|' +
  'recalls|called|calls|calling|described|describes|describing|according to|put it|puts it|words|warned|warns|' +
  'admitted|admits|replied|asked|declared|insisted|insists|argued|argues|concluded|concludes|commented|remarked|' +
  'reads|quoted|testified|announced|promised|promises|observed|claimed|claims|reported|found|praised|complained';
