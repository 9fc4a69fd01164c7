import { referTo, type Sentence, type Turn } from '../../../documents/document';
import { hasCue, type Figure } from '../../../text/arithmetic/figure';
import { figuresOf } from '../../../text/arithmetic/figures';
import { chainsOf } from '../../../text/formulas/chains';
import { digitsOf, substitutes } from '../../../text/formulas/cues';
import type { Operand } from '../../../text/formulas/tokens';
import { defineMessages } from '../../../text/message';
import { perProse } from '../../../text/prose';
import { placeIn, type Context, type Observation } from '../../rule';
import { perSentences } from './memory';
import { NumbersSoFar } from './numbers-so-far';
import { isSwap, likeness } from './slips';
import { givenBefore, isAsserted, workingOf } from './working';

const say = defineMessages('rcs/changed-value', {
  miscopied: {
    en: 'This was {result} just above, but the calculation goes on with {operand}.',
    zh: '上文是 {result}，这一步却用了 {operand}。',
  },
});

/** A formula passes over a figure just stated, and starts from a new number that looks like a slip for it. */
export function miscopiedIn(turn: Turn, context: Context): Observation[] {
  return workingOf(turn).flatMap(({ sentence }) => {
    if (sentence.cell || !openingOperandsOf(sentence.prose).length) return [];
    const near = turn.sentences.slice(Math.max(0, sentence.index - REACH), sentence.index + 1);
    const slips = remember([sentence, ...near], 0, () => slipsIn(sentence, near));
    const slip = slips.find((one) => !isAccountedFor(one, sentence, context));
    const origin = slip && near[slip.at];
    if (!origin || !isAsserted(sentence, slip.operand)) return [];
    const [right, span] = [
      origin.prose.slice(slip.figure.numeral),
      { start: slip.operand.start, end: slip.operand.end },
    ];
    return placeIn(sentence, {
      measure: 'logic',
      verdict: 'contradicted',
      severity: 'warning',
      span,
      message: say.miscopied({ result: right, operand: sentence.prose.slice(span) }),
      evidence: [referTo(origin, slip.figure)],
      fix: { span, text: right, safe: false },
    });
  });
}

/** An operand, and the figure that it resembles in the sentence `at` that place. */
interface Slip {
  readonly operand: Operand;
  readonly figure: Figure;
  readonly at: number;
}

const REACH = 4;
const LOOK_BACK = 60;
const remember = perSentences<Slip[]>();

/** Those of the side that each chain starts its calculation from. */
const openingOperandsOf = perProse((prose) =>
  chainsOf(prose).flatMap(
    ([first]) => [first?.left, first?.right].find((side) => side?.value && !side.literal)?.operands ?? [],
  ),
);

function slipsIn(sentence: Sentence, near: readonly Sentence[]): Slip[] {
  const operands = openingOperandsOf(sentence.prose);
  const start = operands[0]?.start ?? 0;
  const used = new Set(digitsOf(sentence.prose).flatMap(({ value, end }) => (end > start ? value : [])));
  // "Substitute that speed" says that the last result is used, however unlike the operand is.
  const isSubstituted = (figure: Figure, at: number) =>
    substitutes(sentence.prose) &&
    figure.isGiven &&
    hasCue(figure, 'outcome') &&
    at < near.length - 1 &&
    near.slice(at + 1, -1).every(({ prose }) => !chainsOf(prose).length);
  return near.flatMap((other, at) =>
    figuresOf(other.prose)
      .filter(
        (figure) => !used.has(figure.numeral.value) && !figure.hedge && (other !== sentence || figure.end <= start),
      )
      .flatMap((figure) =>
        operands
          .filter((operand) => resembles(operand, figure) || (isSubstituted(figure, at) && operand.value.gt(2)))
          .map((operand) => ({ operand, figure, at })),
      ),
  );
}

/** A result is more surely meant to be carried on than any other figure, so it need be less alike. */
function resembles({ value }: Operand, figure: Figure): boolean {
  const [written, stated] = [value.valueOf(), figure.numeral.value];
  const isResult = hasCue(figure, 'outcome', 'total', 'rest');
  return likeness(written, stated) >= (isResult ? 1 : 2) && (isResult || stated >= 100);
}

function isAccountedFor({ operand, figure }: Slip, own: Sentence, context: Context): boolean {
  const { turn, index } = own;
  const known = new NumbersSoFar();
  const above = turn.sentences.slice(Math.max(0, index - LOOK_BACK), index);
  for (const sentence of [...givenBefore(turn, context), ...above]) known.read(sentence);
  known.read(own, 0, operand.start);
  const value = operand.value.valueOf();
  const isLongSwap = value >= 100 && isSwap(value, figure.numeral.value);
  // Without a question, the text gives all its numbers itself; where the other operands are there, this one should be.
  const isClosed = openingOperandsOf(own.prose).every(
    (other) => other === operand || known.find(other.value.valueOf()),
  );
  const isSelfGiven = (isClosed || substitutes(own.prose)) && !givenBefore(turn, context).length;
  return known.find(value) !== undefined || (!isLongSwap && !isSelfGiven && known.explains(value));
}
