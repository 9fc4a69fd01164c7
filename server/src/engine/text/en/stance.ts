import type { PhraseTable } from '../phrases';
import type { Stance } from '../stance';

/** Every phrase of the first list before every phrase of the second. */
const each = (heads: string, tails: string): string =>
  heads
    .split('|')
    .flatMap((head) => tails.split('|').map((tail) => `${head} ${tail}`))
    .join('|');

const WRITER = 'i|we|i also|we also|i still|we still|i therefore|we therefore|i strongly|we strongly|i really';
const WRITER_IS = "i am|i'm|we are|we're";

/** Phrases that give a clause its stance wherever they stand. */
export const CUES: PhraseTable<Stance> = [
  [
    each(WRITER, "think|believe|feel|thought|suspect|doubt|guess|reckon|wonder|prefer|love|like|don't think"),
    'opinion',
  ],
  [each('seems|seem|looks|look|sounds|sound', 'promising|sensible|reasonable|wise|worthwhile|fair'), 'opinion'],
  [each('in my|in our', 'view|opinion|experience|judgement|judgment|estimation|book'), 'opinion'],
  [each('my|our', 'view|take|guess|hunch|sense|impression|feeling|favourite|favorite|verdict'), 'opinion'],
  [
    "to my mind|to my eye|to my ear|to my taste|i find|strikes me|strikes us|reasonable to me|fine to me|good to me|if you ask me|seems to me|for what it's worth|sounds like|arguably|imo|imho|no better way",
    'opinion',
  ],
  [each(WRITER, 'suggest|recommend|propose|advise|urge|encourage|hope|want|should|ought to|need to|could'), 'plan'],
  [each(WRITER, 'plan to|intend to|aim to|might|look forward|invite'), 'plan'],
  [
    each(
      'my|our',
      'recommendation|advice|suggestion|proposal|plan|hope|tip|vote is|pick is|bet is|preference|instinct',
    ),
    'plan',
  ],
  ["i'd|i would|we'd|we would|i will|i'll|i'm going to|i am going to|let's|let us|let me", 'plan'],
  ["may be worth|might be worth|it's worth|it is worth|well worth|may wish to|may want to|might want to", 'plan'],
  [
    each('it would be|it may be|it might be', 'a good idea|wise|best|better|good|helpful|useful|prudent|sensible|nice'),
    'plan',
  ],
  [
    each(
      "it's|it is|it's always|it is always|it seems",
      'best to|wise to|sensible to|prudent to|better to|a good idea|advisable|important to',
    ),
    'plan',
  ],
  [
    'would be a|would be an|would be worth|would be wise to|would do well to|should probably|deserves a look|should consider|could consider|worth a look|worth a try|worth a visit|worth watching|remains to be seen',
    'plan',
  ],
  [each("it's|it is", 'important to note|worth noting|worth mentioning|important to remember'), null],
  ["i'd been|we'd been|i'd had|we'd had|we could not|we couldn't|i could not", null],
  ['let me know|let us know|feel free|hesitate to|comments welcome|feedback welcome|get in touch', 'request'],
  [each(WRITER_IS, 'sorry|grateful|deeply grateful|so grateful|thankful|here to help|happy to help'), 'framing'],
  [each(WRITER, 'apologise|apologize|appreciate|thank'), 'framing'],
  ['hope this helps|hope that helps|as follows|as an ai|the answer to the question is|the answer is as', 'framing'],
];

/** Phrases that give a clause its stance when they open it. */
export const OPENERS: PhraseTable<Stance> = [
  ['suppose|supposing|imagine|assuming|assume|what if|hypothetically|in theory|had we|were we|say we', 'hypothetical'],
  ["please|kindly|do|don't|try|consider|remember to|make sure|be sure to|stay tuned|join us|see below", 'request'],
  ['do note|please note|please be aware|please be advised', null],
  ['it is hard not to|my experience is|personally|frankly|honestly|ideally|hopefully|perhaps|maybe|not bad', 'opinion'],
  [
    'tip|pro tip|hint|when in doubt|if in doubt|todo|to do|next step|next steps|recommendation|suggestion|proposal',
    'plan',
  ],
  [each('here|below|the following', 'is|are') + "|here's|here you go|what follows", 'framing'],
  ['sure|certainly|of course|okay|ok|great question|good question|no problem|happy to help|sorry|apologies', 'framing'],
  ["thank you|thanks|many thanks|you're welcome|congratulations|good luck|enjoy|have a great|have a nice", 'framing'],
  ['thanks to', null],
  ['dear|hi|hello|hey|greetings|good morning|good afternoon|good evening|welcome to|welcome back', 'framing'],
  ['with warm wishes|best wishes|kind regards|best regards|warm regards|regards|sincerely|yours|cheers', 'framing'],
  [
    'in summary|in conclusion|in short|in brief|to sum up|to summarize|to summarise|word count|a quick recap',
    'framing',
  ],
];

/** Words that may stand before an opener. */
export const CONNECTIVES = 'and|but|so|then|also|however|therefore|finally|otherwise|now|just|even|so do';

/** A new clause starts at one of these even without a comma. */
export const JOINTS = 'because|but|so|although|though|given that|now that|and (?:i|we|please)';

/** After a plan or an opinion, these bring in a fact: "Let's wait, because prices fell". */
export const FACT_OPENERS = 'because|since|given that|now that|although|though|even though|whose|as the|as it|as our';

export const PREMISE_OPENERS = 'given that|since|now that|because';
export const ASKING_TURNS = 'so|but|yet';

const GIVEN = '(?:given|provided|above|available|supplied|attached|structured|following) ';
const MATERIAL =
  `(?:(?:the|these|this|those|your|all|both) )?(?:${GIVEN}){0,2}(?:json )?` +
  '(?:passages?|context|texts?|articles?|documents?|sources?|information|data|excerpts?|materials?)' +
  '(?: \\d{1,2}(?:(?:,| and|, and) \\d{1,2}){0,5})?(?: (?:provided|given|above|available))?';
const TELL =
  '(?:provide|mention|say|state|specif|contain|give|includ|offer|address|discuss|explain|indicate|answer|cover)';
const TOLD = '(?:provided|mentioned|stated|specified|given|addressed|discussed|explained|listed|available|clear)';
const ADVERB = '(?:[a-z]{3,12}ly )?';

/** Says where what follows comes from, and nothing else. */
export const ATTRIBUTION =
  `(?:based (?:solely |only )?on|according to|as (?:stated|mentioned|described|noted) in|as per) ${MATERIAL}` +
  `(?: in ${MATERIAL})?$|(?:in |from )?passages? \\d{1,2}(?: (?:states|says|mentions|suggests|notes)(?: that)?|$)|` +
  "(?:it is|it's) (?:important to|worth) (?:note|noting|mentioning|remember) that|" +
  `(?:${WRITER_IS}) [a-z]{4,9} to (?:announce|report|share|say|confirm) that`;

/** Says that the material, or the writer, has no answer. */
export const REFUSAL = [
  `\\b${MATERIAL} only ${TELL}`,
  `\\b${MATERIAL} (?:do not|does not|don't|doesn't|did not) ${ADVERB}${TELL}`,
  `\\b(?:none|neither) of ${MATERIAL} ${ADVERB}${TELL}`,
  `\\b(?:not|n't) ${ADVERB}${TOLD} (?:in|by|from) ${MATERIAL}`,
  "\\b(?:no|not enough|insufficient|n't enough) (?:[a-z]{3,12} )?(?:information|mention|details)\\b(?! (?:was|were) )",
  "\\b(?:i cannot|i can't|i could not|i couldn't|unable to|not possible to|impossible to|difficult to) " +
    `${ADVERB}(?:answer|determine|say|tell|verify|confirm)\\b`,
  "\\bi (?:cannot|can't|could not|couldn't|am unable to|am not able to) (?:find|provide|help|give)\\b",
  "\\bi(?: do not| don't) (?:know|have)\\b|\\bi(?: am|'m) not (?:sure|certain)\\b",
].join('|');

/** "If we", "if it had": a case that is made up. "If you cancel, you pay a fee" is a rule, and so a claim. */
export const SUPPOSITION =
  "^(?:if|unless|should) (?:(?:we|i)\\b|(?!you\\b).{0,300}\\b(?:will|'ll|could|might)\\b|.{0,300}\\b(?:would|were to|please|let me|feel free|we suggest|we recommend|worth)\\b)";

/** Labels and remarks that mark an example as wrong on purpose. */
export const BAD_LABELS =
  "wrong|incorrect|bad|bad example|bad examples|wrong answer|incorrect answer|counterexample|counter-example|don't|" +
  'myth|misconception|mistake|common mistake|common mistakes|common errors|fallacy|anti-pattern|false claim|avoid';
export const BAD_REMARKS =
  each('is|are|was|would be|which is', 'wrong|incorrect|false|a mistake|a myth|a fallacy|invalid|not true|untrue') +
  '|' +
  each('wrongly|incorrectly|mistakenly|falsely|erroneously', 'say|says|said|claim|claims|claimed|write|writes|wrote') +
  "|don't write|do not write|never write|don't say|do not say|never say|instead of writing|bad example|wrong example";
export const BAD_INTRODUCTIONS =
  'common mistake|common error|typical mistake|typical error|common misconception|it is wrong to|it is a mistake to|' +
  'it would be wrong to|it is not true that|it is false that|might wrongly|might mistakenly|it is tempting to|' +
  'spot the error|find the error|spot the mistake|find the mistake|deliberately wrong|intentionally wrong|' +
  'bad example|incorrect example|wrong example|what not to';

const SUPPLIED =
  '(?:the (?:following|above|given|provided|attached)|this|these|the) (?:[a-z]{3,12} )?' +
  '(?:passages?|context|text|articles?|documents?|report|notes|excerpt|transcript|email|minutes|news)\\b';

/** Asks for a reply that keeps to a text in the prompt. */
export const ANSWER_FROM =
  `\\bsummari[sz]e ${SUPPLIED}|\\bsummary of ${SUPPLIED}|\\b(?:using only|use only|only use|based (?:only|solely) on) ${SUPPLIED}|` +
  `\\banswer\\b.{0,60}\\b(?:based on|according to|from|using) ${SUPPLIED}|^(?:based on|according to) ${SUPPLIED}.{0,200}(?:\\banswer\\b|\\?)`;
