import { isLineOfCode } from '../../../text/literals';
import { referTo } from '../../../documents/document';
import type { Figure } from '../../../text/arithmetic/figure';
import { figuresOf } from '../../../text/arithmetic/figures';
import { placeIn, type DocumentRule, type Observation } from '../../rule';
import { perSentences } from './memory';
import { passagesWhere, type Passage } from './passages';
import { operandsOf, writeTerm } from './told/reading';
import { judge, MAX_EARLIER, type Told } from './told/verdict';
import { correct, say } from './wording';
import { isAsserted, isBorneOut } from './working';

/** Calculations told in words: products, sums, remainders, shares, changes and averages. */
export const wrongResult: DocumentRule = {
  id: 'rcs/wrong-result',
  *check(context) {
    const tolerance = context.settings.thresholds.hedge;
    const faulted = new Set<Figure>();
    for (const passage of withCalculations(context)) {
      const { sentence, before } = passage;
      for (const { figure, operands, observation } of calculationsOf(passage, tolerance)) {
        if (observation.severity) {
          const followsFromFault = operands.some((operand) => faulted.has(operand));
          faulted.add(figure);

          if (followsFromFault || isBorneOut(sentence, figure, context) || !isAsserted(sentence, figure)) continue;
        }
        const evidence = operands.map((operand) =>
          referTo(before.find(({ prose }) => prose === operand.prose) ?? sentence, operand),
        );
        yield { ...placeIn(sentence, observation), evidence };
      }
    }
  },
};

const remember = perSentences<ReturnType<typeof calculationsIn>>();
const calculationsOf = (passage: Passage, tolerance: number) =>
  remember([passage.sentence, ...passage.before], tolerance, () => calculationsIn(passage, tolerance));

const withCalculations = passagesWhere(
  (passage, tolerance) => !isLineOfCode(passage.sentence.prose) && calculationsOf(passage, tolerance).length > 0,
);

function calculationsIn({ sentence, before: sentences }: Passage, tolerance: number) {
  const own = figuresOf(sentence.prose);
  const before = sentences.flatMap(({ prose }) => (prose === sentence.prose ? [] : figuresOf(prose).toReversed()));
  const told = own.flatMap((figure, at) => {
    const earlier = [...own.slice(0, at).reverse(), ...before].slice(0, MAX_EARLIER);
    return (!figure.isGiven && judge({ figure, earlier, later: own.slice(at + 1, at + MAX_EARLIER) }, tolerance)) || [];
  });
  return told.map((one) => ({ figure: one.figure, operands: operandsOf(one.term), observation: observationOf(one) }));
}

function observationOf({ figure, term, value, holds, fit }: Told): Observation {
  const words = { formula: writeTerm(term), written: figure.prose.slice(figure) };
  const step = { measure: 'logic', span: { start: figure.start, end: figure.end } } as const;
  if (holds) return { ...step, verdict: 'supported', message: say.right(words) };
  const { right, fix } = correct(figure.prose, figure, value);
  const severity = fit === 'stated' ? 'error' : 'warning';
  return { ...step, verdict: 'contradicted', severity, message: say.wrong({ ...words, right }), fix };
}
