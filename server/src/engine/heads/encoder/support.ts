import type { Settings } from '../../../../../shared/src/config';
import type { Claim } from '../../evidence/claims';
import type { Observation, RuleObservation } from '../../rules/rule';
import { languageOf } from '../../text/language';
import { defineMessages } from '../../text/message';
import type { Span } from '../../text/span';
import { adapt, nameOfWeights } from '../adapter';
import { compare, type Comparison } from '../lexical/comparison';
import { riskOf, sigmoid } from '../lexical/model';
import { hasForeignSource, restsOnData } from '../lexical/source-kinds';
import { hasLooseEnd } from '../lexical/support';
import { faultOf, say as lexicalSay, shorten, unsupportedClaim } from '../lexical/unsupported-claim';
import { isNewMatter, isObjectedTo, mayBeRetold } from './arbitration';
import { doubtedWordsOf } from './doubted-words';
import { encoderFeaturesOf } from './features';
import { inquire, type Inquiry } from './inquiry';
import type { Meanings } from './meanings';
import { calibrated, ENCODER_MODEL } from './model';
import { passagesLike } from './retrieval';

const say = defineMessages('encoder', {
  supported: { en: 'The evidence says the same.', zh: '证据表达了相同的意思。' },
  contradicted: {
    en: 'The source seems to say otherwise than “{words}”: “{passage}”',
    zh: '来源的说法似乎与“{words}”不符：“{passage}”',
  },
  foreign: {
    en: 'Not checked: the source is in another language. The passage closest in meaning says: “{passage}”',
    zh: '未检查：来源使用的是另一种语言。意思最接近的段落是：“{passage}”',
  },
});

/** Where a claim stands, for the encoder. */
export interface Setting {
  readonly meanings: Meanings;
  readonly at: Span;
  /** How many claims its text has. */
  readonly claims: number;
}

/**
 * The encoder head: what the rules observed of a claim, with the lexical head's verdict replaced by that of both heads.
 * It leaves every other rule's observation as it is. `undefined` while an answer is to come.
 */
export function withEncoder(
  claim: Claim,
  observations: readonly RuleObservation[],
  setting: Setting,
  settings: Settings,
): readonly RuleObservation[] | undefined {
  const lexical = observations.at(-1);
  if (lexical?.rule !== unsupportedClaim.id || claim.isCell) return observations;
  const earlier = observations.slice(0, -1);
  const joint = lexical.readings
    ? judge(compare(claim, earlier), earlier, lexical, setting, settings)
    : acrossLanguages(claim, lexical, setting);
  return joint && [...earlier, { ...joint, rule: lexical.rule }];
}

/** No backbone reads a pair in two languages well enough to judge it, but the reader can be shown where to look. */
function acrossLanguages(claim: Claim, lexical: Observation, { meanings, at }: Setting): Observation | undefined {
  const language = languageOf(claim.prose);
  if (lexical.verdict !== 'unchecked' || language === 'other' || !hasForeignSource(claim, language)) return lexical;
  const alike = passagesLike(claim, meanings, at);
  const [[passage, alignment] = []] = alike ?? [];
  if (!passage) return alike && lexical;
  return {
    ...lexical,
    alignment,
    message: say.foreign({ passage: shorten(passage.text) }),
    evidence: [passage.refer()],
  };
}

function judge(
  comparison: Comparison,
  earlier: readonly Observation[],
  lexical: Observation,
  { meanings, at, claims }: Setting,
  settings: Settings,
): Observation | undefined {
  const inquiry = inquire(comparison, meanings, at);
  if (!inquiry) return undefined;
  const { prose } = comparison.claim;
  const { reading, passages } = inquiry;
  const language = languageOf(prose) === 'zh' ? 'zh' : 'en';
  const head = ENCODER_MODEL.heads[language];
  const [ofLexical] = lexical.readings ?? [];
  const features = encoderFeaturesOf(comparison, reading, ofLexical?.risk ?? 0);
  const risk = riskOf(features, head);
  const own = {
    head: `encoder-${language}`,
    weights: nameOfWeights(head),
    risk,
    inputs: { ...ofLexical?.inputs, ...features },
  };
  const adapted = adapt(own, settings);
  const confidenceAmong = (count: number) => sigmoid(-(adapted?.risk ?? calibrated(risk, count, head.calibration)));
  const encoder = sigmoid(-reading.doubt);
  const measured = {
    confidence: confidenceAmong(claims),
    heads: { lexical: lexical.confidence, encoder },
    alignment: Math.max(lexical.alignment ?? 0, encoder),
    readings: [own],
  };

  const hearing = { comparison, reading, head, risk, claims, sensitivity: settings.sensitivity };
  let isDoubted = adapted?.isDoubted ?? isObjectedTo(hearing);
  if (isDoubted && !adapted && mayBeRetold(hearing)) {
    const alike = passagesLike(comparison.claim, meanings, at);
    if (!alike) return undefined;
    isDoubted = isNewMatter(comparison, Math.max(0, ...alike.values()));
  } else if (!isDoubted && !adapted && lexical.severity && reading.doubt > 0) {
    // Both heads object, though weakly: the lexical head's own budget decides.
    return { ...lexical, ...measured };
  }
  if (isDoubted) return { ...objectionTo(comparison, inquiry), ...measured };
  const about = { measure: 'statement', span: prose.whole, ...measured } as const;
  // The length of a text may make a claim likelier, but is no evidence for it.
  const isBacked = confidenceAmong(1) >= settings.thresholds.support && passages.length > 0;
  const evidence = passages.slice(0, SHOWN).map((passage) => passage.refer());
  if (isBacked && !hasLooseEnd(comparison, earlier))
    return { ...about, verdict: 'supported', message: say.supported(), evidence };
  const isSettled = lexical.verdict === 'supported' && (restsOnData(comparison) || encoder >= NO_OBJECTION);
  if (isSettled) return { ...lexical, heads: measured.heads, readings: [own] };
  return { ...about, verdict: 'unchecked', message: lexicalSay.uncertain(), evidence: evidence.slice(0, 1) };
}

const SHOWN = 3;
const NO_OBJECTION = 0.5;

const CONTRADICTION = 1;

function objectionTo(comparison: Comparison, { reading, passages }: Inquiry): Observation {
  const { prose } = comparison.claim;
  const fault = faultOf({ ...comparison, passages }, doubtedWordsOf(prose, reading.pieces));
  const [closest] = passages;
  if (!closest || reading.conflict < CONTRADICTION) return fault;
  const message = say.contradicted({ words: shorten(prose.slice(fault.span)), passage: shorten(closest.text) });
  return { ...fault, verdict: 'contradicted', message };
}
