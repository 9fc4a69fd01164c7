import { referTo, type Sentence } from '../../../documents/document';
import { sentencesWith } from '../../../documents/selections';
import type { Figure } from '../../../text/arithmetic/figure';
import { figuresOf } from '../../../text/arithmetic/figures';
import { perObject } from '../../../text/prose';
import { placeIn, type Context, type DocumentRule, type Observation } from '../../rule';
import { perSentences } from './memory';
import { isAsserted } from './working';

/** A sentence that has figures, with those before it that a reader still has in mind, nearest first. */
export interface Passage {
  readonly sentence: Sentence;
  readonly before: readonly Sentence[];
}

const SENTENCES_IN_MIND = 3;
const REACH = 5;

export const withFigures = sentencesWith(figuresOf);

export const passagesOf = perObject(({ sentences }: Context): Passage[] => {
  const passages: Passage[] = [];
  for (const sentence of withFigures(sentences)) {
    if (sentence.cell) continue;
    const before: Sentence[] = [];
    for (let at = passages.length - 1; before.length < SENTENCES_IN_MIND; at--) {
      const earlier = passages[at]?.sentence;
      if (!earlier || !isNear(earlier, sentence)) break;
      before.push(earlier);
    }
    passages.push({ sentence, before });
  }
  return passages;
});

const isNear = ({ turn, index, block }: Sentence, later: Sentence) =>
  turn === later.turn && later.index - index <= REACH && block.heading === later.block.heading;

/** The `check` of a rule that holds each figure against the one before it in its sentence. */
export function eachNeighbours(
  judge: (first: Figure, second: Figure, tolerance: number) => Observation | undefined,
): DocumentRule['check'] {
  const remember = perSentences<{ first: Figure; observation: Observation }[]>();
  return function* (context) {
    const tolerance = context.settings.thresholds.hedge;
    for (const { sentence } of passagesOf(context)) {
      const figures = figuresOf(sentence.prose);
      if (figures.length < 2) continue;
      const judged = remember([sentence], tolerance, () =>
        figures.flatMap((first, at) => {
          const second = figures[at + 1];
          const observation = second && judge(first, second, tolerance);
          return observation ? { first, observation } : [];
        }),
      );
      for (const { first, observation } of judged) {
        if (observation.severity && !isAsserted(sentence, observation.span)) continue;
        yield { ...placeIn(sentence, observation), evidence: [referTo(sentence, first)] };
      }
    }
  };
}
