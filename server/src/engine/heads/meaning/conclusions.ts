import { edgeOf, proseAt, statedPremises, stepsOf } from '../../rules/rcs/logic/arguments';
import type { Observation } from '../../rules/rule';
import { isSymbolic } from '../../text/arguments/cues';
import { groupBy } from '../../text/collections';
import { defineMessages } from '../../text/message';
import { quantitiesOf } from '../../text/quantities';
import { areEnglish, conflictBetween } from './measures';
import { byEncoder, confidenceAmong, objects } from './scales';
import type { SecondOpinion } from './seconded';

const say = defineMessages('meaning/conclusion', {
  against: {
    en: 'The conclusion “{conclusion}” seems to contradict its own premise: “{premise}”.',
    zh: '结论“{conclusion}”似乎与它的前提矛盾：“{premise}”。',
  },
});

/** A sound step can turn a word into its opposite, so it takes more for a conclusion to count as a contradiction. */
const LEAP = 1.5;

/** A conclusion that goes against what it is drawn from. Sound arguments leave much unsaid, so no more is asked of one. */
export const againstPremises: SecondOpinion = ({ sentences }, meanings) => {
  const stepsByTurn = groupBy(stepsOf(sentences), ({ sentence }) => sentence.turn);
  return stepsOf(sentences).flatMap((step): Observation | [] => {
    const { argument, sentence } = step;
    const premises = statedPremises(argument);
    const [place] = premises;
    if (!place) return [];
    const proses = [proseAt(argument, place), argument.prose] as const;
    const [premise, conclusion] = [proses[0].slice(place), proses[1].slice(argument.conclusion)];
    // The encoder cannot calculate.
    if (!areEnglish(premise, conclusion) || proses.some((prose) => isSymbolic(prose) || quantitiesOf(prose).length))
      return [];
    const conflict = conflictBetween(meanings, premise, conclusion, sentence.span);
    if (conflict === undefined) return [];
    const confidence = confidenceAmong(stepsByTurn.get(sentence.turn)?.length ?? 1, conflict - LEAP);
    if (!objects(confidence))
      return {
        measure: 'logic',
        verdict: 'unchecked',
        span: sentence.locate(argument.conclusion),
        ...byEncoder(confidence),
      };
    const message = say.against({ premise, conclusion });
    const edge = edgeOf(step, { measure: 'logic', verdict: 'contradicted', severity: 'warning', message, premises });
    return { ...edge, ...byEncoder(confidence) };
  });
};
