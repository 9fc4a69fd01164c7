import { referTo, type Sentence, type Turn } from '../../../documents/document';
import { hasCue, type Figure } from '../../../text/arithmetic/figure';
import { figuresOf } from '../../../text/arithmetic/figures';
import { chainsOf } from '../../../text/formulas/chains';
import { digitsOf } from '../../../text/formulas/cues';
import type { Operand } from '../../../text/formulas/tokens';
import { defineMessages } from '../../../text/message';
import { placeIn, type Observation } from '../../rule';
import { NumbersSoFar } from './numbers-so-far';
import { likeness } from './slips';
import { isAsserted, workingOf } from './working';

const say = defineMessages('rcs/changed-value', {
  miscopied: {
    en: 'The step before gave {result}, but this one goes on with {operand}.',
    zh: '上一步得到的是 {result}，这一步却用了 {operand}。',
  },
});

const REACH = 2;
const LOOK_BACK = 40;

/** A result that is never used, while the next step starts from a new number that looks like a slip for it. */
export function miscopiedIn(turn: Turn, given: () => readonly Sentence[]): Observation[] {
  return workingOf(turn).flatMap(({ sentence, chains }) => {
    const operands = chains.flatMap(
      ([first]) => [first?.left, first?.right].find((side) => side?.value && !side.literal)?.operands ?? [],
    );
    const isUsed = ({ numeral }: Figure) => digitsOf(sentence.prose).some(({ value }) => value === numeral.value);
    for (const earlier of operands.length
      ? turn.sentences.slice(Math.max(0, sentence.index - REACH), sentence.index)
      : []) {
      const result = figuresOf(earlier.prose).at(-1);
      if (!result || !hasCue(result, 'outcome', 'total', 'rest') || isUsed(result)) continue;
      const operand = operands.find(
        (candidate) => likeness(candidate.value.valueOf(), result.numeral.value) > Number(result.numeral.value < 100),
      );
      if (!operand || isKnown(operand, sentence, given()) || !isAsserted(sentence, operand)) continue;
      const [right, span] = [earlier.prose.slice(result.numeral), { start: operand.start, end: operand.end }];
      return placeIn(sentence, {
        measure: 'logic',
        verdict: 'contradicted',
        severity: 'warning',
        span,
        message: say.miscopied({ result: right, operand: sentence.prose.slice(span) }),
        evidence: [referTo(earlier, result)],
        fix: { span, text: right, safe: false },
      });
    }
    return [];
  });
}

function isKnown({ value }: Operand, own: Sentence, given: readonly Sentence[]): boolean {
  const { turn, index } = own;
  const known = new NumbersSoFar();
  for (const sentence of [...given, ...turn.sentences.slice(Math.max(0, index - LOOK_BACK), index)])
    known.read(sentence);
  known.read(own, 0, chainsOf(own.prose)[0]?.[0]?.left?.start ?? 0);
  return known.find(value.valueOf()) !== undefined || known.explains(value.valueOf());
}
