import { referTo, repliesOf, type Sentence, type Turn } from '../../../documents/document';
import { chainsOf, type Side } from '../../../text/formulas/chains';
import { usesLatex } from '../../../text/formulas/cues';
import type { Operand } from '../../../text/formulas/tokens';
import { defineMessages } from '../../../text/message';
import { placeIn, type Context, type DocumentRule, type Observation } from '../../rule';
import { miscopiedIn } from './carried-values';
import { NumbersSoFar } from './numbers-so-far';
import { givenBefore, isAsserted, workingOf } from './working';

const say = defineMessages('rcs/missing-operand', {
  nowhere: {
    en: '{operand} is not given in the question, and no earlier step works it out.',
    zh: '题目没有给出 {operand}，前面的步骤也没有算出它。',
  },
  found: { en: '{operand} comes from an earlier statement.', zh: '{operand} 来自前文。' },
});

/** Each number that a worked solution calculates with is given, or is the result of an earlier step. */
export const missingOperand: DocumentRule = {
  id: 'rcs/missing-operand',
  check: (context) => repliesOf(context.document).flatMap((turn) => operandsIn(turn, context)),
};

function operandsIn(turn: Turn, context: Context): Observation[] {
  const last = workingOf(turn).at(-1)?.sentence;
  if (!last) return [];
  const known = new NumbersSoFar();
  for (const sentence of givenBefore(turn, context)) known.read(sentence);
  const isClosed =
    known.size > 1 && !context.evidence.sources.length && !turn.sentences.some(({ prose }) => usesLatex(prose));
  if (!isClosed) return [];

  const observations: Observation[] = [];
  for (const sentence of turn.sentences.slice(0, last.index + 1)) {
    let read = 0;
    for (const [first] of chainsOf(sentence.prose)) {
      const side = first?.left?.value && !first.left.literal ? first.left : first?.right;
      if (!side?.value || side.literal || first?.left?.variables.length) continue;
      known.read(sentence, read, (read = side.start));
      observations.push(...side.operands.flatMap((operand) => trace(operand, side, sentence, known) ?? []));
    }
    known.read(sentence, read);
  }
  // A number that is a slip for the last result is reported as a changed value.
  const miscopied = new Set(miscopiedIn(turn, context).map(({ span }) => span.start));
  return observations.filter(({ span }) => !miscopied.has(span.start));
}

function trace(operand: Operand, side: Side, sentence: Sentence, known: NumbersSoFar): Observation | undefined {
  const value = operand.value.valueOf();
  const words = { operand: sentence.prose.slice(operand) };
  const step = { measure: 'completeness', span: { start: operand.start, end: operand.end } } as const;
  const origin = known.find(value);
  if (origin) {
    const evidence = [referTo(origin.sentence, origin.span)];
    return placeIn(sentence, { ...step, verdict: 'supported', message: say.found(words), evidence });
  }
  if (known.explains(value) || !isAsserted(sentence, side)) return undefined;
  return placeIn(sentence, { ...step, verdict: 'unsupported', severity: 'warning', message: say.nowhere(words) });
}
