import type { Settings } from '../../../../../shared/src/config';
import type { Claim } from '../../evidence/claims';
import { originalOf } from '../../evidence/originals';
import type { ClaimRule, Observation } from '../../rules/rule';
import { languageOf } from '../../text/language';
import { defineMessages, type Message } from '../../text/message';
import { shorten } from '../../text/shorten';
import { cover, overlaps, type Span } from '../../text/span';
import { wordsOf } from '../../text/terms';
import { adapt, nameOfWeights } from '../adapter';
import { sigmoid } from '../arithmetic';
import { compare, runsOf, wordCount, type Comparison } from './comparison';
import { circumstancesOf, featuresOf } from './features';
import { MODEL, rarityOf, riskOf, thresholdOf } from './model';
import { hasForeignSource, restsOnData } from './source-kinds';
import { substitutionIn } from './substitution';
import {
  alignmentOf,
  hasLooseEnd,
  isCovered,
  isSettledByRules,
  isWorkedOut,
  unmentionedTopicOf,
  verbatimPassageOf,
} from './support';

export const say = defineMessages('unsupported-claim', {
  verbatim: { en: 'The source says this word for word.', zh: '来源中有完全相同的表述。' },
  supported: { en: 'The wording closely matches the evidence.', zh: '表述与证据高度吻合。' },
  confirmed: { en: 'Its figures and fields agree with the evidence.', zh: '其中的数据与证据一致。' },
  unsupported: { en: 'No source backs “{words}”.', zh: '没有来源支持“{words}”。' },
  unsupportedBeside: {
    en: 'No source backs “{words}”. The closest passage says: “{passage}”',
    zh: '没有来源支持“{words}”。最接近的段落是：“{passage}”',
  },
  noSource: { en: 'Not checked: there is no source.', zh: '未检查：没有来源。' },
  unread: {
    en: 'Not checked: it may rest on a source that was not read or fetched.',
    zh: '未检查：它可能依据某个尚未读取或获取的来源。',
  },
  language: { en: 'Not checked: it is in neither English nor Chinese.', zh: '未检查：这句话既不是英文也不是中文。' },
  foreignSource: { en: 'Not checked: the source is in another language.', zh: '未检查：来源使用的是另一种语言。' },
  substituted: {
    en: 'Not checked: the text has “{ours}” where the source has “{theirs}”. They may not mean the same.',
    zh: '未检查：文中是“{ours}”，来源是“{theirs}”，两者未必同义。',
  },
  uncertain: {
    en: 'Not checked: the evidence neither clearly backs it nor clearly lacks it.',
    zh: '未检查：无法确定证据是否支持这句话。',
  },
});

/** A warning that stands only while its risk passes the threshold for a text of that length. */
export interface Doubt extends Observation {
  readonly risk: number;
  readonly novelWords: number;
  readonly novelShare: number;
}

/** The lexical head: the verdict on a claim as a whole, after the rules have judged its parts. */
export const unsupportedClaim: ClaimRule = {
  id: 'fcs/unsupported-claim',
  judge(claim, earlier, settings) {
    if (earlier.some(({ severity }) => severity === 'error' || severity === 'warning')) return [];
    const judged = judgeStatement(claim, earlier, settings);
    return [judged.verdict === 'supported' && !originalOf(claim) ? withoutSubstitution(claim, judged) : judged];
  },
};

/** Matching words cannot vouch for the one word that differs. */
function withoutSubstitution(claim: Claim, support: Observation): Observation {
  const found = substitutionIn(claim);
  if (!found) return support;
  const { passage } = found.pair;
  const message = say.substituted({ ours: claim.prose.slice(found.ours), theirs: passage.prose.slice(found.theirs) });
  return { ...support, verdict: 'unchecked', message, evidence: [passage.refer()] };
}

function judgeStatement(claim: Claim, earlier: readonly Observation[], settings: Settings): Observation | Doubt {
  const { prose, evidence, given } = claim;
  const about = { measure: 'statement', span: prose.whole } as const;
  const unchecked = (message: Message) => ({ ...about, verdict: 'unchecked', message }) as const;
  const lack = !evidence.isComplete ? say.unread() : evidence.sources.length ? undefined : say.noSource();
  if (lack && !evidence.sources.length && !given.sources.length) return unchecked(lack);

  const support = { ...about, verdict: 'supported', confidence: 1, alignment: 1 } as const;
  const original = originalOf(claim);
  if (original) return { ...support, message: say.verbatim(), evidence: [original] };
  const comparison = compare(claim, earlier);
  const verbatim = verbatimPassageOf(comparison);
  if (verbatim) return { ...support, message: say.verbatim(), evidence: [verbatim.refer()] };
  const language = languageOf(prose);
  if (language === 'other') return unchecked(say.language());

  const head = MODEL.heads[language];
  const features = featuresOf(comparison, rarityOf);
  const risk = riskOf(features, head);
  const alignment = alignmentOf(comparison);
  const topic = unmentionedTopicOf(claim);
  const isOpen = hasLooseEnd(comparison, earlier);
  const inputs = { ...features, ...circumstancesOf(comparison), alignment, looseEnd: Number(isOpen) };
  const reading = { head: `lexical-${language}`, weights: nameOfWeights(head), risk, inputs };
  const adapted = adapt(reading, settings);
  const confidence = sigmoid(-(adapted?.risk ?? risk));
  const measured = { confidence, alignment, readings: [reading] };
  if (!topic && !adapted?.isDoubted && !isOpen) {
    // A figure in running text can be right in a sentence that is not, so there the wording must not speak against it.
    if ((restsOnData(comparison) || risk < thresholdOf(head, 'normal', 1)) && isSettledByRules(comparison)) {
      const references = comparison.confirmed.flatMap((part) => part.evidence ?? []);
      return { ...support, ...measured, confidence: 1, message: say.confirmed(), evidence: references };
    }
    if (confidence >= settings.thresholds.support && !features.opposites && isCovered(comparison)) {
      const references = comparison.passages.map((passage) => passage.refer());
      return { ...support, ...measured, message: say.supported(), evidence: references };
    }
  }
  if (lack) return unchecked(lack);
  if (comparison.terms.some(({ kind }) => kind !== 'number') && hasForeignSource(claim, language))
    return unchecked(say.foreignSource());

  const isAudit = settings.sensitivity === 'high';
  if (topic && (isAudit || !isWorkedOut(comparison))) return { ...faultOf(comparison, topic), confidence, alignment };
  if (adapted?.isDoubted) return { ...faultOf(comparison, unsupportedWordsOf(comparison)), ...measured };
  const canTell = isAudit || !(restsOnData(comparison) || isWorkedOut(comparison));
  if (!adapted && canTell && risk > thresholdOf(head, settings.sensitivity, 1)) {
    return {
      ...faultOf(comparison, unsupportedWordsOf(comparison)),
      ...measured,
      risk,
      novelWords: wordCount(comparison.novel),
      novelShare: features.novelShare,
    };
  }
  return {
    ...unchecked(say.uncertain()),
    ...measured,
    evidence: comparison.passages.slice(0, 1).map((passage) => passage.refer()),
  };
}

export function faultOf({ claim, passages }: Comparison, span: Span): Observation {
  const words = shorten(claim.prose.slice(span));
  const [closest] = passages;
  return {
    measure: 'statement',
    verdict: 'unsupported',
    severity: 'warning',
    span,
    message: closest ? say.unsupportedBeside({ words, passage: shorten(closest.text) }) : say.unsupported({ words }),
    evidence: closest && [closest.refer()],
  };
}

/** A lone absent word is usually a rewording, so it does not widen the underline. */
const TELLING_RUN = 2;

function unsupportedWordsOf({ claim, terms, absent }: Comparison): Span {
  const telling = runsOf(absent, terms).filter((run) => wordCount(run) >= TELLING_RUN);
  const words: readonly Span[] = telling.length ? telling.flat() : absent;
  const span = words.reduce(cover, words[0] ?? claim.prose.whole);
  // Pairs of Chinese characters can start or end inside a word.
  return wordsOf(claim.prose)
    .filter((word) => overlaps(word, span))
    .reduce(cover, span);
}
