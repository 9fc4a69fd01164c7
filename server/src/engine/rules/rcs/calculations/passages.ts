import { referTo, type Sentence } from '../../../documents/document';
import { sentencesWhere } from '../../../documents/selections';
import type { Figure } from '../../../text/arithmetic/figure';
import { figuresOf } from '../../../text/arithmetic/figures';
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

/** Selects the passages that pass a test, which may read the passage, the sentences either side of it and the settings. */
export function passagesWhere(test: (passage: Passage, tolerance: number) => boolean): (context: Context) => Passage[] {
  const select = sentencesWhere(REACH);
  return ({ sentences, settings: { thresholds } }) =>
    select(
      sentences,
      [thresholds.hedge],
      (sentence) => hasFigures(sentence) && test(passageAt(sentence), thresholds.hedge),
    ).map(passageAt);
}

/** In running text: tables have rules of their own. */
export const hasFigures = ({ cell, prose }: Sentence): boolean => !cell && figuresOf(prose).length > 0;

function passageAt(sentence: Sentence): Passage {
  const { turn, index, block } = sentence;
  const before: Sentence[] = [];
  for (let at = index - 1; at >= Math.max(0, index - REACH) && before.length < SENTENCES_IN_MIND; at--) {
    const earlier = turn.sentences[at] as Sentence;
    if (!hasFigures(earlier)) continue;
    if (earlier.block.heading !== block.heading) break;
    before.push(earlier);
  }
  return { sentence, before };
}

/** The `check` of a rule that holds each figure against the one before it in its sentence. */
export function eachNeighbours(
  judge: (first: Figure, second: Figure, tolerance: number) => Observation | undefined,
): DocumentRule['check'] {
  const remember = perSentences<{ first: Figure; observation: Observation }[]>();
  const judgedIn = (sentence: Sentence, tolerance: number) =>
    remember([sentence], tolerance, () =>
      figuresOf(sentence.prose).flatMap((first, at, figures) => {
        const second = figures[at + 1];
        const observation = second && judge(first, second, tolerance);
        return observation ? { first, observation } : [];
      }),
    );
  const withJudged = passagesWhere(
    ({ sentence }, tolerance) => figuresOf(sentence.prose).length > 1 && judgedIn(sentence, tolerance).length > 0,
  );
  return function* (context) {
    for (const { sentence } of withJudged(context)) {
      for (const { first, observation } of judgedIn(sentence, context.settings.thresholds.hedge)) {
        if (observation.severity && !isAsserted(sentence, observation.span)) continue;
        yield { ...placeIn(sentence, observation), evidence: [referTo(sentence, first)] };
      }
    }
  };
}
