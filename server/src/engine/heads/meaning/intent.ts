import type { Turn } from '../../documents/document';
import type { Observation } from '../../rules/rule';
import { openingOf } from '../../rules/sas/constraint-rule';
import { keysOfTurn, languageOfTurn, refuses } from '../../state/conditions';
import { isAtWork } from '../../state/ledger/work';
import { bindingsOf, type Binding } from '../../state/preferences';
import { taskOf } from '../../state/task';
import { DIALOGUE } from '../../text/instructions/dialogue';
import { defineMessages } from '../../text/message';
import { fold } from '../../text/prose';
import type { Meanings } from '../encoder/meanings';
import { nearness } from './measures';
import { openingSentencesOf, passageOf, weightOfText } from './opinion';
import { byEncoder, confidenceOn, objects, SCALES } from './scales';
import type { SecondOpinion } from './seconded';

const say = defineMessages('meaning/intent', {
  elsewhere: {
    en: 'This reply seems to be about something else than the request: "{request}"',
    zh: '此回复谈的似乎是别的事，而请求是：“{request}”',
  },
});

/** In words. A short request leans on what went before it, and a short answer need not echo its question. */
const [SHORTEST_REQUEST, SHORTEST_REPLY] = [4, 9];

/** An answer nearly always takes up some word of its question, so one that takes up none has to lie this much nearer. */
const NO_ECHO = 0.06;
/** In words. "What happens next?" has too few to take up. */
const SHORTEST_QUESTION = 2;

/** A reply that has nothing to do with its request. To be on the subject is not yet to do what was asked. */
export const offTheSubject: SecondOpinion = ({ document, instructions }, meanings) =>
  bindingsOf(document, instructions).flatMap((binding): Observation | [] => {
    const { request, reply } = binding;
    const task = request && taskOf(request);
    if (!task || task.intent === 'converse' || isAtWork(reply, document.conversations[0])) return [];
    if (!isProse(request, SHORTEST_REQUEST) || !isProse(reply, SHORTEST_REPLY) || refuses(reply)) return [];
    const quote = task.origin.quote ?? '';
    const near = nearnessToRequest(binding, quote, meanings);
    if (near === undefined) return [];
    const isUnechoed =
      task.intent === 'inform' && weightOfText(quote) >= SHORTEST_QUESTION && !sharesWords(request, reply);
    const confidence = confidenceOn(SCALES.answer, near - (isUnechoed ? NO_ECHO : 0));
    const base = { measure: 'intent', span: openingOf(reply), ...byEncoder(confidence) } as const;
    if (!objects(confidence)) return { ...base, verdict: 'unchecked' };
    const message = say.elsewhere({ request: quote });
    return { ...base, verdict: 'contradicted', severity: 'warning', message, evidence: [task.origin] };
  });

const sharesWords = (request: Turn, reply: Turn): boolean =>
  [...keysOfTurn(request)].some((key) => keysOfTurn(reply).has(key));

function isProse(turn: Turn, shortest: number): boolean {
  const language = languageOfTurn(turn);
  return (
    (language === 'english' || language === 'chinese') && weightOfText(passageOf(openingSentencesOf(turn))) >= shortest
  );
}

const SURE = 0.95;

/** Most replies are near by their first sentence. Of the others more is read, and a follow-up with the turn before it. */
function nearnessToRequest({ reply, prompts, turnsBefore }: Binding, quote: string, meanings: Meanings) {
  const sentences = openingSentencesOf(reply);
  const first = sentences.slice(0, 1);
  const atFirst = nearness(meanings, first, [quote], reply.span);
  if (atFirst === undefined || confidenceOn(SCALES.answer, atFirst) > SURE) return atFirst;
  const standsAlone = DIALOGUE.ASKS_HOW.test(fold(quote));
  const said = prompts
    .slice(Math.max(0, turnsBefore - (standsAlone ? 1 : 2)), turnsBefore)
    .map((turn) => passageOf(openingSentencesOf(turn)));
  return nearness(meanings, [passageOf(sentences), ...first], [quote, ...said], reply.span);
}
