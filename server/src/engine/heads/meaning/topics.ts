import type { Sentence } from '../../documents/document';
import { saying } from '../../rules/sas/constraint-rule';
import { keysOfTurn, languageOfTurn } from '../../state/conditions';
import type { Binding } from '../../state/preferences';
import { framesOf } from '../../text/frames';
import type { Constraint } from '../../text/instructions/constraint';
import { isDoneIn, isName, keysOfSubject } from '../../text/instructions/mentions';
import { traitsOf } from '../../text/instructions/topics';
import { languageOf } from '../../text/language';
import { defineMessages } from '../../text/message';
import { perProse } from '../../text/prose';
import { stanceOf } from '../../text/stance';
import { termsOf } from '../../text/terms';
import type { Meanings } from '../encoder/meanings';
import { aboutness, areEnglish, nearness, whenAll } from './measures';
import type { Opinion } from './opinion';
import { byEncoder, confidenceOn, objects, SCALES, type Scale } from './scales';

const say = defineMessages('meaning/topics', {
  absent: { en: 'Nothing in the reply seems to give this', zh: '回复中似乎没有这项内容' },
});

/** A vector costs less than a pair, and serves every subject. A sentence further than this from one is not about it. */
const NEAR = 0.2;
const FEWEST_TERMS = 3;

/** The sentences that take up a forbidden subject in other words. */
export function weighForbidden(forbidden: Constraint<'forbidden'>, { reply }: Binding, meanings: Meanings): Opinion {
  const { subject, topic, isImplied } = forbidden;
  const traits = topic && traitsOf(topic);
  if (!areEnglish(subject) || isName(subject) || isImplied || traits?.isConvention || traits?.isRole) return {};
  const read = reply.sentences.filter(isReadable).flatMap((sentence) => {
    const score = scoreOf(meanings, sentence, subject);
    return score === undefined ? [] : { sentence, confidence: confidenceOn(SCALES.topic, score) };
  });
  return {
    passed: read.flatMap(({ sentence: { span }, confidence }) => (objects(confidence) ? [] : { span, confidence })),
    breaches: read.flatMap(({ sentence, confidence }) => {
      const clause = objects(confidence) && clauseAbout(meanings, sentence, subject);
      return clause && isDoneIn(sentence.prose, clause, forbidden)
        ? { ...saying(sentence, clause), ...byEncoder(confidence) }
        : [];
    }),
  };
}

/** Whether a reply gives what was asked for in other words. Between plainly given and plainly absent it is left open. */
export function weighRequired(required: Constraint<'required'>, { reply }: Binding, meanings: Meanings): Opinion {
  const { subject } = required;
  if (!areEnglish(subject) || languageOfTurn(reply) !== 'english' || reply.sentences.length > MOST_SEARCHED) return {};
  const texts = reply.sentences.flatMap(({ prose }) => prose.text || []);
  const near = nearness(meanings, texts, [subject], reply.span);
  const scores = whenAll(texts.map((text) => aboutness(meanings, text, subject, reply.span)));
  if (near === undefined || !scores) return {};
  const best = Math.max(...scores);
  if (best > SCALES.topic.threshold) return { isKept: true };
  const isHinted = near >= HINTED || keysOfSubject(required).some((key) => keysOfTurn(reply).has(key));
  const confidence = confidenceOn(ABSENCE, best);
  if (isHinted || !objects(confidence) || reply.blocks.some(({ kind }) => kind === 'code')) return {};
  return { breaches: [{ fault: say.absent(), severity: 'warning', ...byEncoder(confidence) }] };
}

const MOST_SEARCHED = 60;
const HINTED = 0.3;
/** No training set has required subjects, so this was set by looking at examples. */
const ABSENCE: Scale = { threshold: -4.5, slope: -SCALES.topic.slope };

const FAR = -10;

function scoreOf(meanings: Meanings, { prose, span }: Sentence, subject: string): number | undefined {
  const near = nearness(meanings, [prose.text], [subject], span);
  return near === undefined ? undefined : near < NEAR ? FAR : aboutness(meanings, prose.text, subject, span);
}

const saysSomething = perProse(
  (prose) => languageOf(prose) === 'en' && termsOf(prose).length >= FEWEST_TERMS && stanceOf(prose) !== 'refusal',
);

const isReadable = ({ prose, block }: Sentence) => block.kind !== 'heading' && saysSomething(prose);

function clauseAbout(meanings: Meanings, { prose, span }: Sentence, subject: string) {
  const clauses = framesOf(prose).filter(({ content }) => content.length);
  if (clauses.length < 2) return clauses[0];
  const scores = whenAll(clauses.map((clause) => aboutness(meanings, prose.slice(clause), subject, span)));
  return scores && clauses[scores.indexOf(Math.max(...scores))];
}
