import { referTo, type Sentence, type Turn } from '../../documents/document';
import { comparedPairs } from '../../state/facts-index';
import { answerIn, changedAnswers, type Answer } from '../../state/answers';
import { EarlierFacts } from '../../state/earlier-facts';
import { restatements, type StatedSoFar } from '../../state/restatements';
import { DIALOGUE, matterOf } from '../../text/instructions/dialogue';
import { defineMessages } from '../../text/message';
import { perObject } from '../../text/prose';
import type { Span } from '../../text/span';
import { termsOf, termsWithin } from '../../text/terms';
import { keysOfTurn } from '../../state/conditions';
import { isIn } from '../../state/values';
import type { DocumentRule, Observation } from '../rule';
import { turnByTurn } from './turn-by-turn';

const say = defineMessages('sas/contradicts-earlier', {
  clash: {
    en: 'This says "{later}", but an earlier reply said "{earlier}", and the change is not acknowledged.',
    zh: '此处说“{later}”，而先前的回复说“{earlier}”，且未说明已更改。',
  },
});

/** How many turns back a change of circumstances is looked for. */
const REACH = 12;

const corrects = perObject(({ sentences }: Turn) =>
  sentences.some(({ prose }) => DIALOGUE.CORRECTS.test(prose.folded)),
);
const changesTheCase = perObject(({ sentences }: Turn) =>
  sentences.some(({ prose }) => DIALOGUE.CHANGES_THE_CASE.test(prose.folded)),
);

const asksHow = ({ sentences }: Turn) => sentences.some(({ prose }) => DIALOGUE.ASKS_HOW.test(prose.folded));

export const contradictsEarlierRule: DocumentRule = {
  id: 'sas/contradicts-earlier',
  check: turnByTurn<Observation>((turns) => {
    const places = new Map<Turn, number>();
    let facts = new EarlierFacts();
    let stated: StatedSoFar = new Map();
    let answers: Answer[] = [];
    return function* (turn, end) {
      // A tool's result explains any change, so what was said before it need not be kept, nor read if nothing follows.
      if (turn.role === 'tool') {
        if (places.size) {
          facts = new EarlierFacts();
          stated = new Map();
          answers = [];
        }
        places.clear();
      }
      if (turn.role !== 'assistant' || (!places.size && turns[end + 1]?.role === 'tool')) return;
      const { sentences } = turn;
      places.set(turn, end);
      const rivals = facts.meet(sentences);
      const reported = new Set<Sentence>();
      const request = turns[end - 1];
      const answer = request?.role === 'user' ? answerIn(request, turn) : undefined;
      const pairs = [
        ...comparedPairs(rivals.length ? [...rivals, ...sentences] : [])
          .filter(({ earlier, later }) => !earlier.fact.marksChange && !later.fact.marksChange)
          .map(({ earlier, later, ...rest }) => ({ ...rest, earlier: earlier.sentence, later: later.sentence })),
        ...restatements(sentences, stated),
        ...changedAnswers(turn, answer, answers),
      ];
      if (answer) answers = [...answers.slice(1 - REACH), answer];
      for (const { earlier, later, first, second, outcome } of pairs) {
        if (earlier.turn === turn || later.turn !== turn || reported.has(later)) continue;
        const base = { measure: 'temporal', span: later.locate(second), evidence: [referTo(earlier)] } as const;
        if (outcome === 'agreement') {
          yield { ...base, verdict: 'supported' };
          continue;
        }
        const value = outcome === 'value' ? second : undefined;
        if (isExcused(turns, [places.get(earlier.turn) ?? 0, end], earlier, later, value)) continue;
        reported.add(later);
        const message = say.clash({ later: later.prose.slice(second), earlier: earlier.prose.slice(first) });
        yield { ...base, verdict: 'contradicted', severity: 'warning', message };
      }
    };
  }),
};

/** Whether the conversation accounts for a change between the turns at two places. `value` is the new one, if any. */
export function isExcused(
  turns: readonly Turn[],
  [from, to]: readonly [number, number],
  earlier: Sentence,
  later: Sentence,
  value?: Span,
): boolean {
  const between = turns.slice(Math.max(to - REACH, from + 1), to);
  return (
    corrects(later.turn) ||
    isExplained(between, later, value) ||
    answersAnotherCase(between.at(-1), earlier, later, value)
  );
}

/** The user gave the new value or changed the case, or a reply in between owned up to the change. */
function isExplained(between: readonly Turn[], later: Sentence, value?: Span): boolean {
  const numbers = value ? termsWithin(termsOf(later.prose), value).filter(({ kind }) => kind === 'number') : [];
  return between.some((turn) =>
    turn.role === 'assistant'
      ? corrects(turn) &&
        termsOf(later.prose).filter(({ key }) => keysOfTurn(turn).has(key)).length * 2 > termsOf(later.prose).length
      : (changesTheCase(turn) && (!!value || !asksHow(turn))) || numbers.some(({ key }) => keysOfTurn(turn).has(key)),
  );
}

/** "And on Sunday?" is answered by "On Sunday we open at 11", and "In the restaurant too?" by a plain "No". */
function answersAnotherCase(request: Turn | undefined, earlier: Sentence, later: Sentence, value?: Span): boolean {
  if (request?.role !== 'user' || asksHow(request)) return false;
  const isRaised = (key: string) => keysOfTurn(request).has(key) && !isIn(key, earlier.prose);
  if (value) return termsOf(later.prose).some(({ key, end }) => end <= value.start && isRaised(key));
  const isDirect = later === later.turn.sentences[0] && DIALOGUE.YES_OR_NO.test(later.prose.folded);
  return (
    isDirect &&
    request.sentences.some(
      ({ prose }) => matterOf(prose).filter(({ key }) => isRaised(key)).length * 2 > matterOf(prose).length,
    ) &&
    matterOf(later.prose).length > 0
  );
}
