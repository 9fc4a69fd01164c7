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
import { perObject, perProse, type Prose } from '../../text/prose';
import { stanceOf } from '../../text/stance';
import type { Meanings } from '../encoder/meanings';
import { aboutness, areEnglish, whenAll } from './measures';
import { weightOfText, type Opinion } from './opinion';
import { confidenceOfSilence, scaleFor } from './silence';
import { byEncoder, confidenceOn, objects, SCALES, type Scale } from './scales';

const say = defineMessages('meaning/topics', {
  absent: { en: 'Nothing in the text seems to give this', zh: '文中似乎没有这项内容' },
});

/** In words. A greeting or a label lies near to everything. */
const SHORTEST = 3;
const MOST_SEARCHED = 60;
/** No training set has required subjects, so this was set by looking at examples. */
const ABSENCE: Scale = { threshold: -2.4, slope: -SCALES.topic.slope };

/** The sentences that take up a forbidden subject in other words. */
export function weighForbidden(
  forbidden: Constraint<'forbidden'>,
  { reply, request }: Binding,
  meanings: Meanings,
): Opinion {
  const { subject, topic, isImplied } = forbidden;
  const traits = topic && traitsOf(topic);
  // In Chinese it raised as many false alarms as it found faults.
  if (!areEnglish(subject) || isName(subject) || isImplied || traits?.isConvention || traits?.isRole) return {};
  // "Write about the sea, but do not mention the sea" bans only the word.
  if (request && request.text.split(subject).length > 2) return {};
  const known = knownOf(meanings)(forbidden);
  const read = reply.sentences.filter(isReadable).flatMap((sentence) => {
    const { prose, span } = sentence;
    const confidence = known.get(prose) ?? confidenceOfSilence(meanings, prose.text, subject, span);
    if (confidence === undefined) return [];
    known.set(prose, confidence);
    return { sentence, confidence };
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
  const texts = reply.sentences.length > MOST_SEARCHED ? [] : reply.sentences.flatMap(({ prose }) => prose.text || []);
  const scores = whenAll(texts.map((text) => aboutness(meanings, text, subject, reply.span)));
  if (!scores?.length) return {};
  const best = Math.max(...scores);
  if (objects(confidenceOn(scaleFor(subject, ...texts), best))) return { isKept: true };
  const isUnread =
    !areEnglish(subject) || languageOfTurn(reply) !== 'english' || reply.blocks.some(({ kind }) => kind === 'code');
  const confidence = confidenceOn(ABSENCE, best);
  if (isUnread || !objects(confidence) || keysOfSubject(required).some((key) => keysOfTurn(reply).has(key))) return {};
  return { breaches: [{ fault: say.absent(), severity: 'warning', ...byEncoder(confidence) }] };
}

/** Spares a long draft thousands of cosines on every keystroke. */
const knownOf = perObject<Meanings, (forbidden: object) => WeakMap<Prose, number>>(() =>
  perObject(() => new WeakMap()),
);

const saysSomething = perProse(
  (prose) => languageOf(prose) === 'en' && weightOfText(prose.text) >= SHORTEST && stanceOf(prose) !== 'refusal',
);

const isReadable = ({ prose, block }: Sentence) => block.kind !== 'heading' && saysSomething(prose);

function clauseAbout(meanings: Meanings, { prose, span }: Sentence, subject: string) {
  const clauses = framesOf(prose).filter(({ content }) => content.length);
  if (clauses.length < 2) return clauses[0];
  const scores = whenAll(clauses.map((clause) => aboutness(meanings, prose.slice(clause), subject, span)));
  return scores && clauses[scores.indexOf(Math.max(...scores))];
}
