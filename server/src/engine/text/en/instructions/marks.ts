/** Patterns over a reply as written, capitals included. */

export const CONTRACTION =
  "\\b(?:[A-Za-z]{1,8}n['’]t|[A-Za-z]{1,6}['’](?:re|ve|ll|d|m)|(?:[Ii]t|[Tt]hat|[Tt]here|[Hh]ere|[Ww]hat|[Ll]et|[Hh]e|[Ss]he|[Ww]ho)['’]s)\\b";
export const FIRST_PERSON = '\\b(?:I(?![.)])|[Mm]y|me|myself|[Ww]e|[Oo]urs?|us)\\b';
export const INFLECTION = '(?:e?s|e?d|ing)';
export const SECTION_LABEL = '(?:section|part|day|chapter|step|act|paragraph)';

/** `British:American`, for the words that no rule of endings covers. */
export const SPELLINGS =
  'colour:color favour:favor favourite:favorite flavour:flavor honour:honor humour:humor labour:labor neighbour:neighbor ' +
  'neighbourhood:neighborhood behaviour:behavior harbour:harbor rumour:rumor savour:savor endeavour:endeavor colourful:colorful ' +
  'centre:center theatre:theater litre:liter fibre:fiber kilometre:kilometer centimetre:centimeter defence:defense offence:offense ' +
  'catalogue:catalog grey:gray jewellery:jewelry aluminium:aluminum cosy:cozy mould:mold pyjamas:pajamas sceptical:skeptical ' +
  'travelled:traveled travelling:traveling traveller:traveler cancelled:canceled cancelling:canceling labelled:labeled ' +
  'modelling:modeling analyse:analyze analysed:analyzed analysing:analyzing enrolment:enrollment fulfil:fulfill';
/** Stems that take -ise in British and -ize in American spelling. */
export const ISE_STEMS =
  'organ real recogn apolog priorit custom optim summar special personal final minim maxim emphas util author standard visual categor memor critic';
