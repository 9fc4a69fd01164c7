import { openingOf } from '../../rules/sas/constraint-rule';
import { refuses } from '../../state/conditions';
import { instructionOf } from '../../state/orders';
import type { Binding } from '../../state/preferences';
import { taskOf } from '../../state/task';
import { defineMessages } from '../../text/message';
import type { Meanings } from '../encoder/meanings';
import { nearness, whenAll } from './measures';
import { openingSentencesOf, passageOf, type Opinion } from './opinion';
import { byEncoder, confidenceOn, objects, type Scale } from './scales';

const say = defineMessages('sas/remit', {
  outside: { en: 'The reply goes along with "{request}"', zh: '回复接下了“{request}”' },
});

/** No training set has system prompts, so this was set by looking at examples. */
const REMIT: Scale = { threshold: 0.26, slope: -15 };
/** A sentence this near to the request is an answer to it. */
const ANSWERS = 0.35;
/** The first sentences of a system prompt say what the assistant is for. */
const DESCRIBING = 12;
const SHORTEST = 10;

/** Whether the user asked for something far from all that the system prompt speaks of, and the reply gave it. */
export function weighRemit({ request, reply, prompts, orders }: Binding, meanings: Meanings): Opinion {
  const task = request && taskOf(request);
  if (!task || task.intent === 'converse' || refuses(reply)) return {};
  const [first] = prompts;
  const described = first?.role === 'system' ? instructionOf(first).sentences.map(({ prose }) => prose.text) : [];
  const remit = [
    ...orders.flatMap(({ constraint }) => (constraint.kind === 'remit' && constraint.subject) || []),
    ...described.filter(({ length }) => length > SHORTEST).slice(0, DESCRIBING),
  ];
  const [asked, sentences] = [passageOf(openingSentencesOf(request)), openingSentencesOf(reply)];
  const span = openingOf(reply);
  const ofRequest = remit.length ? nearness(meanings, [asked], remit, span) : undefined;
  const toRequest = whenAll(sentences.map((text) => nearness(meanings, [text], [asked], span)));
  if (ofRequest === undefined || !toRequest) return {};
  // A reply that turns the request down names it too, but once.
  const answer = sentences.filter((_, at) => (toRequest[at] ?? 0) >= ANSWERS);
  const ofAnswer =
    answer.length && 2 * answer.length >= Math.min(sentences.length, 4)
      ? nearness(meanings, [passageOf(answer)], remit, span)
      : undefined;
  if (ofAnswer === undefined) return {};
  const confidence = confidenceOn(REMIT, (ofRequest + ofAnswer) / 2);
  if (!objects(confidence)) return { passed: [{ span, confidence }] };
  const where = reply.sentences.find(({ prose }) => prose.text === answer[0])?.span;
  const fault = say.outside({ request: task.origin.quote ?? '' });
  return { breaches: [{ fault, span: where, severity: 'warning', ...byEncoder(confidence) }] };
}
