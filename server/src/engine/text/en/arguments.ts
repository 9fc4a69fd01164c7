import type { ArgumentCue, Direction } from '../arguments/cues';
import type { Operator } from '../arguments/forms';
import type { PhraseTable } from '../phrases';

/** What follows is drawn from what came before. A `proof` claims that it follows strictly. */
export const CONCLUSION_CUES: PhraseTable<'proof' | 'plain'> = [
  ['therefore|hence|ergo|it follows that|we can conclude|we conclude|i conclude|it can be concluded', 'proof'],
  [
    'proves|proves that|proved that|prove that|proving|proving that|establishes that|leaves no doubt that|is proof|proof that|demonstrates that|by that logic|can only mean|must mean',
    'proof',
  ],
  ['thus|consequently|accordingly|which means|this means|that means|it means|meaning that|so clearly', 'plain'],
  ['shows that|which shows|this shows|that shows|showing that|confirms that|which confirms|this confirms', 'plain'],
  ['tells us|tells me|which suggests|this suggests|that suggests|suggesting that|this implies|which implies', 'plain'],
  ['clearly caused|clearly causes|must have caused|must be causing|must cause', 'proof'],
  ['thus far', null],
];

/** The same, but only at the start of a clause. */
export const OPENING_CONCLUSION_CUES: PhraseTable<'proof' | 'plain'> = [
  ['so|and so|clearly|evidently|obviously', 'plain'],
  ['so that|so far|so much|so many|so long as|so as to|so on|so too|and so on|and so forth|so-called', null],
];

export const REASON_CUES = 'because|given that|seeing that|on the grounds that|after all';
export const OPENING_REASON_CUES = 'since';
export const NOT_REASON_CUES = 'because of|since then|not because|just because';

export const CUES: PhraseTable<ArgumentCue> = [
  ['probably|likely|may|might|could|perhaps|possibly|possible|presumably|plausibly|seems|appears|suggests', 'hedge'],
  ['suggesting|suspect|guess|hypothesis|chances are|expect|think|maybe|unlikely|worth|tentatively', 'hedge'],
  ["not necessarily|n't necessarily|does not mean|doesn't mean|does not follow|doesn't follow|not prove", 'disclaimer'],
  ["doesn't prove|don't prove|cannot conclude|can't conclude|no proof|not proof|not imply|doesn't imply", 'disclaimer'],
  [
    "fallacy|fallacious|tempting|wrong to|mistake to|can't say|cannot say|can't tell|cannot tell|circular",
    'disclaimer',
  ],
  ["flawed|invalid|argued|argues|reasoned|not show|nothing about|can't assume|cannot assume|far from", 'disclaimer'],
  ['only way|only cause|only reason|only explanation|only possible|nothing else|no other way|ruled out', 'elimination'],
  ['rule out|eliminated|only remaining|accounted for|otherwise|and vice versa|only thing', 'elimination'],
  ['random sample|randomly sampled|randomly selected|representative sample|at random|poll of|survey of', 'sample'],
  ['so far|every time|each time|to date|without exception|ever seen|ever tested', 'record'],
  ['in a row|consecutive|every year|each year|every month|each month|every quarter|steadily|trend', 'trend'],
  ['similar to|just like|resembles|comparable to|the same way|analogous|much like', 'likeness'],
  ['expert|experts|specialist|specialists|surveyor|consensus|our doctor|the auditor|the vet', 'expert'],
  ['witness|witnesses|eyewitness|eyewitnesses|saw it happen|first-hand', 'witness'],
  ['in common|common factor|common to|shared only', 'common'],
  ['control group|randomised|randomized|randomly assigned|a/b test|controlled|placebo|experiment', 'experiment'],
  ['only difference|controlling for|reproduced|reverted|reverting|bisect|bisected|holdout', 'experiment'],
  [
    'the more|the higher|the longer|the less|the fewer|the lower|the larger|in step with|in proportion to',
    'covariation',
  ],
  ['correlated|correlation|correlates|correlate|associated with|association|linked to|link between', 'correlation'],
  ['tend to|tends to|tended to|coincided|coincides|go together|goes with|hand in hand|at the same time', 'correlation'],
  [
    'compared with|compared to|than those|than the rest|than others|versus|whenever|the same week|the same month',
    'correlation',
  ],
  ['same period|same months|same weeks|more likely|less likely|move together|moved together|in tandem', 'correlation'],
  [
    'also rose|also fell|also rise|also have|also had|also has|both rose|both fell|both rise|both peak|so did',
    'correlation',
  ],
  [
    'met|asked|spoke to|spoke with|talked to|talked with|chatted|interviewed|i know|tried|i saw|we saw|visited',
    'anecdote',
  ],
  ["i've seen|i have seen|i tested|we tested|heard from|rang|polled|surveyed|sampled", 'anecdote'],
  ['i bought|we hired|i hired|i checked|told me|told us|we called', 'anecdote'],
  ['my friend|my neighbour|my neighbor|my uncle|my aunt|my cousin|my grandfather|my grandmother|my brother', 'single'],
  [
    'my sister|my colleague|one time|on one occasion|my friends|a friend|a colleague|one customer|one user|one person|a single|a couple of',
    'single',
  ],
  ['it says so|it says it is|it says that it is|it tells us so|says so itself', 'ownWord'],
  ['these|those|both|them|they|the two|the three|the four|in the sample|of ours', 'same'],
  ['all|every|everyone|everybody|always|never|nobody|no one|none|any|anyone|universally|entire|whole', 'universal'],
  ['at all|after all|in all|above all|not all|not every|not everyone|not always', null],
  ['i|we|should|need to|needs to|recommend|propose|suggest|will|let|ought|have to|decided|want|please', 'practical'],
];

export const CAUSE_CUES: PhraseTable<Direction> = [
  ['caused|causes|cause|causing|led to|leads to|lead to|leading to|resulted in|results in|resulting in', 'leadsTo'],
  [
    'triggered|triggers|triggering|brought about|gave rise to|prompted|sparked|forced|forcing|provoked|set off',
    'leadsTo',
  ],
  [
    'the cause of|responsible for|is the reason|are the reason|was the reason|were the reason|are why|were why|is why|was why|explains why|as a result|the reason for|to blame for|drove',
    'leadsTo',
  ],
  ['caused by|triggered by|prompted by|sparked by|driven by|brought about by|resulted from|results from', 'comesFrom'],
  ['as a result of|the result of|a result of|a direct result of|consequence of|stemmed from|stems from', 'comesFrom'],
  [
    'in response to|in reaction to|attributed to|attributable to|blamed on|is down to|was down to|are down to|were down to|been down to',
    'comesFrom',
  ],
  ['because of|because|due to|owing to|thanks to', 'reason'],
  ['root cause|the cause|a cause|one cause|good cause|leading up to', null],
];

/** Verbs that claim an effect without the word "cause". */
export const EFFECT_VERBS =
  'make|makes|made|drive|drives|boost|boosts|boosted|improve|improves|increase|increases|raise|raises|reduce|reduces|' +
  'lower|lowers|prevent|prevents|cure|cures|cured|harm|harms|hurt|hurts|damages|produces|creates|cuts|protects|' +
  'will raise|will increase|will improve|will reduce|will boost';

/** A comparison of those who do something with those who do not, which shows a correlation without the word. */
export const GROUP_CONTRAST =
  '\\b(?:[a-z]+s|people|staff|children|those) (?:who|that|with|where|which|using|taking|having|given)\\b.{0,120}' +
  '\\b(?:more|less|fewer|better|worse|twice|[a-z]{2,9}er than|higher|lower|longer|faster)\\b';

/** Words that join two parts: at the start of a clause, and then inside it. */
export const LEADING_OPERATORS: PhraseTable<Operator | 'only' | 'unless'> = [
  ['if|whenever|when|any time|every time|as long as|provided that', 'if'],
  ['only if|only when|only', 'only'],
  ['unless', 'unless'],
  ['all|every|each|any|anyone|anybody|anything|everyone|everybody|everything|whoever', 'all'],
  ['no|none of|nobody who|no one who|nothing that', 'no'],
  ['some|a few|several|many', 'some'],
  ['most|nearly all|almost all|almost every|the majority of', 'most'],
];

export const INNER_OPERATORS: PhraseTable<Operator | 'provided' | 'unless'> = [
  ['if and only if|exactly when|precisely when', 'iff'],
  ['only if|only when|implies|always means|always causes|always leads to|guarantees', 'if'],
  ['if|whenever|when|as long as|provided that', 'provided'],
  ['unless', 'unless'],
  ['always|are all|were all|invariably', 'all'],
  ['or', 'or'],
  ['than', 'exceeds'],
  ['even if|as if|even when|or not|or more|or less|rather than|other than|not always', null],
];

export const THEN = 'then';
export const BOTH = 'both';
export const AND = 'and';

/** Where a new statement starts inside a sentence. */
export const STATEMENT_BREAK =
  ' (?:and|but) (?=(?:i|we|you|he|she|it|they|this|that|these|those|the|our|my|all|every|no|some|most|if|not|there) )';
export const STATEMENT_LEADS =
  'and|but|since|because|given that|now|yet|also|that|as we know|we know that|we know|however';

/** Words of arguing, which say nothing about the subject. */
export const IDLE_WORDS =
  'clearly|obviously|certainly|definitely|surely|evidently|necessarily|simply|indeed|in fact|of course|know|' +
  'probably|likely|perhaps|possibly|presumably|always|never|anyone|anybody|anything|someone|something|everyone|' +
  'everybody|everything|nobody|nothing|none|whoever|person|people|thing|things|one|get|gets|got|either|neither|' +
  "others|rest|says so|say so|said so|says|itself|else|won't|really|truly|today|yesterday|currently|already";

/** These may stand after the subject of their conclusion. */
export const INNER_CONCLUSION_CUES =
  'therefore|thus|consequently|clearly caused|clearly causes|must have caused|must be causing|must cause';

export const LESS = /\b(?:less|fewer) [a-z]/;

export const CAUSE_NOUN = /\bthe (?:root )?(?:cause|reason)\b/;

/** Among the conclusion cues, those that offer what came before as evidence, not as a cause. */
export const EVIDENCE_WORDS =
  'shows|showing|proves|prove|proving|proof|demonstrates|confirms|tells|conclude|clearly|evidently';
