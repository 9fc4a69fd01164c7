import type { Settings } from '../../../../../shared/src/config';
import type { Passage } from '../../evidence/passages';
import type { Observation } from '../../rules/rule';
import { languageOf } from '../../text/language';
import { defineMessages } from '../../text/message';
import type { Reference } from '../../text/reference';
import { shorten } from '../../text/shorten';
import { keysOf } from '../../text/terms';
import { adapt, nameOfWeights } from '../adapter';
import { sigmoid } from '../arithmetic';
import type { Comparison } from '../lexical/comparison';
import { riskOf, thresholdOf } from '../lexical/model';
import { restsOnData } from '../lexical/source-kinds';
import { hasLooseEnd } from '../lexical/support';
import { faultOf, say as lexicalSay } from '../lexical/unsupported-claim';
import { canObject, doubtsAFigure, isNewMatter, mayBeRetold } from './arbitration';
import { doubtedWordsOf } from './doubted-words';
import { encoderFeaturesOf } from './features';
import { inquire, type Inquiry } from './inquiry';
import type { Setting } from './meanings';
import { calibrated, ENCODER_MODEL } from './model';
import { passagesLike } from './retrieval';

const say = defineMessages('encoder', {
  supported: { en: 'The evidence says the same.', zh: '证据表达了相同的意思。' },
  contradicted: {
    en: 'The source seems to say otherwise than “{words}”: “{passage}”',
    zh: '来源的说法似乎与“{words}”不符：“{passage}”',
  },
});

const PASSAGES_SHOWN = 3;

/** The verdict of both heads on a claim. `earlier` is what the rules observed. `undefined` while an answer is to come. */
export function jointVerdict(
  comparison: Comparison,
  earlier: readonly Observation[],
  lexical: Observation,
  { meanings, at, claims }: Setting,
  settings: Settings,
): Observation | undefined {
  const inquiry = inquire(comparison, meanings, at);
  if (!inquiry) return undefined;
  const { reading, passages } = inquiry;
  const { head, own } = jointReading(comparison, inquiry, lexical);
  const adapted = adapt(own, settings);
  const confidenceAmong = (count: number) => sigmoid(-(adapted?.risk ?? calibrated(own.risk, count, head.calibration)));
  const heads = { lexical: lexical.confidence, encoder: sigmoid(-reading.doubt) };
  const alignment = Math.max(lexical.alignment ?? 0, heads.encoder);
  const measured = { confidence: confidenceAmong(claims), heads, alignment, readings: [own] };

  const { sensitivity } = settings;
  const hearing = { comparison, reading, claims, sensitivity };
  let objects = adapted?.isDoubted ?? (own.risk > thresholdOf(head, sensitivity, claims) && canObject(hearing));
  if (objects && !adapted && mayBeRetold(hearing)) {
    const alike = passagesLike(comparison.claim, meanings, at);
    if (!alike) return undefined;
    objects = isNewMatter(comparison, alike.values());
  } else if (!objects && !adapted && lexical.severity && reading.doubt > 0 && sensitivity === 'normal') {
    // Both heads object, though weakly, so the lexical head's own budget decides.
    return { ...lexical, ...measured };
  }
  if (objects) return { ...objectionTo(comparison, inquiry), ...measured };

  const about = { measure: 'statement', span: comparison.claim.prose.whole, ...measured } as const;
  const evidence = evidenceFor(comparison, passages);
  // The length of a text makes each claim likelier, but is no evidence for it.
  if (confidenceAmong(1) >= settings.thresholds.support && evidence.length && !hasLooseEnd(comparison, earlier))
    return { ...about, verdict: 'supported', message: say.supported(), evidence };
  // Where the rules have confirmed a figure or field, the encoder's doubt about it is its own weakness.
  const isSettled = restsOnData(comparison) || doubtsAFigure(hearing) || reading.doubt <= 0;
  if (lexical.verdict === 'supported' && isSettled) return { ...lexical, readings: [own] };
  return { ...about, verdict: 'unchecked', message: lexicalSay.uncertain(), evidence: evidence.slice(0, 1) };
}

/** A premise is filled up with context, which would only puzzle the reader. */
function evidenceFor({ claim, confirmed }: Comparison, passages: Inquiry['passages']): Reference[] {
  const ofRules = confirmed.flatMap(({ evidence = [] }) => evidence);
  const sharesWords = ({ prose }: Passage) => [...keysOf(prose)].some((key) => keysOf(claim.prose).has(key));
  const telling = ofRules.length ? [] : passages.filter((passage, at) => !at || sharesWords(passage));
  return [...ofRules, ...telling.slice(0, PASSAGES_SHOWN).map((passage) => passage.refer())];
}

function jointReading(comparison: Comparison, { reading }: Inquiry, { readings: [lexical] = [] }: Observation) {
  const language = languageOf(comparison.claim.prose) === 'zh' ? 'zh' : 'en';
  const head = ENCODER_MODEL.heads[language];
  const features = encoderFeaturesOf(comparison, reading, lexical?.risk ?? 0);
  const inputs = { ...lexical?.inputs, ...features };
  return {
    head,
    own: { head: `encoder-${language}`, weights: nameOfWeights(head), risk: riskOf(features, head), inputs },
  };
}

const CONTRADICTION = 1;

function objectionTo(comparison: Comparison, { reading, passages }: Inquiry): Observation {
  const fault = faultOf({ ...comparison, passages }, doubtedWordsOf(comparison, reading.pieces));
  const [closest] = passages;
  if (!closest || reading.conflict < CONTRADICTION) return fault;
  const words = shorten(comparison.claim.prose.slice(fault.span));
  return { ...fault, verdict: 'contradicted', message: say.contradicted({ words, passage: shorten(closest.text) }) };
}
