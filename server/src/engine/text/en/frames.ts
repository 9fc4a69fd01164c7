import type { Modality, Negation, Quantifier } from '../frames';
import type { PhraseTable } from '../phrases';

/** Words that open a new clause even without a comma. */
export const CLAUSE_OPENERS =
  'but|while|whereas|although|though|because|so that|unless|whilst|if|until|except|provided that|as long as|' +
  'rather than|instead of|despite|and then|and so';

export const CONJUNCTION = 'and';

/** A clause that opens with one of these is supposed or excepted, not asserted. */
export const CONDITIONS = 'if|unless|until|whether|except|provided that|as long as|in case|when|once|otherwise|even if';

/** Verbs that mark where a predicate starts. Past tenses in -ed do too. */
export const AUXILIARIES =
  "is|are|was|were|am|has|have|had|does|do|did|will|would|shall|should|can|could|may|might|must|cannot|isn't|aren't|" +
  "wasn't|weren't|hasn't|haven't|hadn't|doesn't|don't|didn't|won't|wouldn't|shouldn't|can't|couldn't|mustn't|needn't";

/** Other words that are nearly always a finite verb. */
export const FINITE_VERBS =
  'began|bought|brought|built|came|chose|drew|drove|fell|felt|flew|found|gave|got|grew|held|kept|knew|led|lost|made|' +
  'met|paid|ran|rose|said|sank|saw|sent|sold|spent|spoke|stood|took|taught|thought|told|went|won|wrote|withdrew|became|' +
  'says|remains|includes|requires|contains|provides|allows|applies|becomes|belongs|owns|employs|needs|takes|gives|' +
  'makes|gets|goes|comes|keeps|uses|supports|covers|offers|accepts|depends|expires|begins|opens|closes|lives';

export const NEGATIONS: PhraseTable<Negation> = [
  ["not|no|never|none|neither|nor|nobody|nothing|nowhere|no one|no longer|cannot|isn't|aren't|wasn't|weren't", 'plain'],
  ["don't|doesn't|didn't|hasn't|haven't|hadn't|won't|wouldn't|can't|couldn't|shouldn't|mustn't|needn't|ain't", 'plain'],
  ['without|free of|free from|except|excluding|other than|apart from|non', 'local'],
  ['fail to|fails to|failed to|failing to|failure to|unable to|yet to|neglected to|refuse to|refuses to', 'implied'],
  ['refused to|refusing to|declined to|declines to|deny|denies|denied|denying|rule out|rules out|ruled out', 'implied'],
  [
    'ruling out|prohibit|prohibits|prohibited|forbid|forbids|forbidden|forbade|banned|bans|barred|disallowed|off limits|off-limits|out of bounds',
    'implied',
  ],
  ['decided against|voted against|advised against|advises against|opted against|recommends against', 'implied'],
  ['lack|lacks|lacked|lacking|absence of|exempt|exempted|waived|waives|excluded|excludes|refrain from', 'implied'],
  [
    'hardly|scarcely|unlikely|ceased to|stopped short of|turned down|rejected|rejects|refused|refuses|say no|said no|says no',
    'implied',
  ],
  ['not only|not just|no doubt|no more than|no less than|no fewer than|no later than|not least|whether or not', null],
  ['not more than|not less than|not later than|no earlier than|no longer than|not until|no matter|or not|if not', null],
  ["cannot help|can't help|couldn't help|could not help|cannot wait|can't wait", null],
  ['nothing but|none other than|not to mention|no sooner|no wonder|no.|not merely|nothing short of', null],
];

export const MODALS: PhraseTable<Modality> = [
  [
    'may|might|could|possibly|perhaps|maybe|potentially|possible|possibility|possibilities|probably|likely|tentatively',
    'possible',
  ],
  ['considering|weighing|exploring|hopes to|hope to|hoping to|under consideration|suspected|allegedly', 'possible'],
  ['expected to|expects to|expect to|aims to|aim to|appears to|appear to|seems to|seem to|thought to', 'possible'],
  [
    "will|won't|'ll|definitely|certainly|going to|guaranteed to|certain to|sure to|undoubtedly|proven to|decided to|committed to|confirmed|confirms|proves",
    'certain',
  ],
  ["must|mustn't|shall|has to|have to|had to|required|requires|require|mandatory|compulsory|obliged to", 'required'],
  ['obligated to|need to|needs to|obligatory', 'required'],
  ['should|ought to|recommended|recommends|encouraged to|advised to|urged to|advisable|invited to', 'advised'],
  ["can|cannot|can't|allowed|permitted|optional|optionally|voluntary|entitled to|free to|welcome to", 'permitted'],
  ['as possible|if possible|where possible|at will|as required|if required|when required|where required', null],
];

export const QUANTIFIERS: PhraseTable<Quantifier> = [
  [
    'all|both|every|each|everyone|everybody|everything|everywhere|always|entire|unanimous|unanimously|invariably',
    'all',
  ],
  ['entirely|completely|fully|universally|without exception', 'all'],
  [
    'most|majority|nearly all|almost all|virtually all|nearly every|almost every|almost always|the bulk of|at most of',
    'most',
  ],
  ['usually|mostly|generally|normally|typically|largely|mainly|almost everyone|nearly everyone', 'most'],
  ['some|several|a few|few|many|a number of|a subset of|a handful of|a minority of|a portion of|part of', 'some'],
  ['parts of|certain|selected|sometimes|occasionally|partly|partially|a couple of|a fraction of', 'some'],
  [
    'at all|all in all|after all|above all|all but|the most|at most|most recent|most recently|most likely|each other',
    null,
  ],
  ['as many|how many|as part of|all-time|all right|all along|all the same|first of all|some time|certain to', null],
];

/** Words that confine a statement to some cases, so that it can hold beside its own negation. */
export const LIMITS =
  'only|solely|exclusively|unless|except|until|apart from|other than|otherwise|if|provided that|as long as';

/** Two statements on different sides of one line do not meet. */
export const SIDES: PhraseTable<string> = [
  ['before|prior to|previously|formerly|initially|originally|at first|used to|until now', 'before'],
  ['after|afterwards|now|since|later|eventually|no longer', 'after'],
  ['over|above|beyond|outside', 'beyond'],
  ['under|below|within|inside', 'within'],
];

/** Words that make a clause less than a plain "yes", though they do not negate it. */
export const SOFT_NEGATIONS =
  'few|little|less|rarely|seldom|barely|against|instead|out of|left out|leave out|leaves out|kept out|held off|hold off|holding off|put off|postponed|delayed|deferred|waiting|outside|beyond|omit|omits|omitted|dropped|removed|fix|fixes|fixed|resolved|solved|eliminated|negative|poor|rather than|stop|stops|stopped|prevent|prevents|prevented|unable|unclear|' +
  'unknown|unaware|unsure|missing|missed|absent|zero|false|null|free|failed|fails|fail|declined|remains to be|pending|' +
  'awaiting|outstanding|struggle|struggled|struggling|difficult|difficulty|trouble|doubt|doubts|opposed|decline|declines|avoid|avoided|avoids|avoiding|away|lost|refusal|denial|ban';

/** Words that leave a statement open, though they are no modal. */
export const SOFT_HEDGES =
  'would|if|whether|subject to|depending|pending|plan|plans|planned|planning|propose|proposes|proposed|proposal|intend|' +
  'intends|suggest|suggests|suggested|suggesting|expect|expects|expected|believe|believes|believed|think|thinks|risk|risks|' +
  'chance|potential|hope|hopes|consider|considered|considers|suspect|suspects|alleged|reportedly|apparently|seems|appears|' +
  'forecast|projected|estimated|estimates|predicted|anticipated|scheduled|due to|set to|want|wants|option|able to|' +
  'uncertain|unclear|unconfirmed|fear|fears|feared|concern|concerns|speculation|rumoured|rumored|tend to|tends to';

/** Modals that say outright that there is no duty. */
export const CHOICES =
  'may|optional|optionally|voluntary|encouraged to|advised to|recommended|recommends|free to|welcome to|invited to';

/** Words that carry little of a sentence's meaning. */
export const LIGHT_WORDS =
  'become became make get take go come say give put see turn keep use thing way well really actually already currently able mr mrs ms dr';

export const INFINITIVE = ' to ';

export const OUT_OF = '(?:out )?of(?: the| our| its)?|in';

export const RELATIVES = 'that|who|which';

export const PRONOUNS = 'i|you|we|he|she|it|they';

export const [ABILITY, BOTH] = ['could', 'both'];

/** "Keeps them from", "too dark" and "harmless" negate too. */
export const HINDRANCE =
  '\\b(?:keep|keeps|kept|protect|protects|save|saves|discourage|discourages)\\b[^,;]{1,40} from |\\btoo [a-z]|(?<!un|regard|the)less\\b';

export const COMPARISONS = 'more|than|as much|as many';

/** What follows is wanted, and not said to be so. */
export const WISHES = 'want to|wants to|wish to|wishes to|would like to';
