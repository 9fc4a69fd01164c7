import { referTo, type Sentence } from '../../documents/document';
import type { Observation } from '../../rules/rule';
import { isExcused } from '../../rules/sas/contradicts-earlier';
import { turnByTurn } from '../../rules/sas/turn-by-turn';
import { answerIn, type Answer } from '../../state/answers';
import { groupBy } from '../../text/collections';
import { framesOf } from '../../text/frames';
import { isFullSentence } from '../../text/instructions/marks';
import { languageOf } from '../../text/language';
import { namesOf } from '../../text/names';
import { perProse, type Prose } from '../../text/prose';
import { quantitiesOf } from '../../text/quantities';
import { stanceOf } from '../../text/stance';
import { say } from './contradictions';
import { areEnglish, conflictBetween, nearness } from './measures';
import { byEncoder, confidenceAmong, objects } from './scales';
import type { SecondOpinion } from './seconded';

const [MOST_ANSWERS, MOST_SENTENCES] = [4, 12];
/** A sentence further than this from both a question and its answer is about something else. */
const NEAR = 0.28;

/** A reply that takes back an earlier answer in wholly other words. The question tells what the matter is. */
export const againstAnswers: SecondOpinion = (context, meanings) =>
  [...groupBy(meetings(context), ({ later }) => later.turn).values()].flatMap((ofReply) => {
    const near = ofReply.filter(({ answer: { question, sentence }, later: { prose, span } }) => {
      return (nearness(meanings, [prose.text], [question.text, sentence.prose.text], span) ?? 0) >= NEAR;
    });
    return near.flatMap(({ answer: { sentence }, later: { prose, span } }): Observation | [] => {
      const conflict = conflictBetween(meanings, sentence.prose.text, prose.text, span);
      if (conflict === undefined) return [];
      const confidence = confidenceAmong(near.length, conflict);
      const base = { measure: 'temporal', span, ...byEncoder(confidence) } as const;
      if (!objects(confidence)) return { ...base, verdict: 'unchecked' };
      const message = say.temporal({ earlier: sentence.prose.text, later: prose.text });
      return { ...base, verdict: 'contradicted', severity: 'warning', message, evidence: [referTo(sentence)] };
    });
  });

const meetings = turnByTurn<{ answer: Answer; later: Sentence }>((turns) => {
  let settled: { answer: Answer; place: number }[] = [];
  return (turn, end) => {
    // A tool's result explains any change.
    if (turn.role === 'tool') settled = [];
    if (turn.role !== 'assistant') return [];
    const met = settled.flatMap(({ answer, place }) =>
      turn.sentences
        .slice(0, MOST_SENTENCES)
        .filter((later) => areComparable(answer, later) && !isExcused(turns, [place, end], answer.sentence, later))
        .map((later) => ({ answer, later })),
    );
    const request = turns[end - 1];
    const answer = request?.role === 'user' && turns[end + 1]?.role !== 'tool' ? answerIn(request, turn) : undefined;
    if (answer && isPlain(answer.sentence.prose)) settled = [...settled, { answer, place: end }].slice(-MOST_ANSWERS);
    return met;
  };
});

const isPlain = perProse(
  (prose) =>
    languageOf(prose) === 'en' &&
    areEnglish(prose.text) &&
    isFullSentence(prose) &&
    stanceOf(prose) !== 'question' &&
    !framesOf(prose).some(({ isConditional }) => isConditional),
);

/** To the encoder any two figures or names conflict. */
function areComparable({ question, sentence }: Answer, { prose, block }: Sentence): boolean {
  const hasFigures = (text: Prose) => quantitiesOf(text).length > 0;
  if (block.kind !== 'paragraph' || !isPlain(prose) || (hasFigures(prose) && hasFigures(sentence.prose))) return false;
  const known = `${question.text} ${sentence.prose.text}`;
  return namesOf(prose).every((name) => !name.start || known.includes(prose.slice(name)));
}
