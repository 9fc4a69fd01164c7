import { agrees } from '../../../text/agreement';
import { referTo, type Sentence, type Turn } from '../../../documents/document';
import { follows, hasCue, isRatio, type Figure } from '../../../text/arithmetic/figure';
import { concludes, figuresOf } from '../../../text/arithmetic/figures';
import { rowLabelOf } from '../../../text/arithmetic/labels';
import { digitsOf } from '../../../text/formulas/cues';
import { defineMessages } from '../../../text/message';
import { baseValue } from '../../../text/quantity';
import { placeIn, type Context, type Observation } from '../../rule';
import { isSwap, likeness } from './slips';
import { countSame } from './told/rates';
import { correct } from './wording';
import { givenBefore, isAsserted, isBorneOut } from './working';

const say = defineMessages('rcs/wrong-answer', {
  restated: {
    en: 'The working above gives {result}, but here it is {written}.',
    zh: '上文算出的是 {result}，这里却写成了 {written}。',
  },
});

interface Placed {
  readonly sentence: Sentence;
  readonly figure: Figure;
}

const REACH = 40;
const MAX_COMPARED = 40;

/** A closing sentence brings in a new number that looks like a slip for a result worked out above it. */
export function restatedIn(turn: Turn, context: Context): Observation[] {
  return turn.sentences.flatMap((sentence) => {
    if (sentence.cell || !figuresOf(sentence.prose).length || !isClosing(sentence)) return [];
    const above = turn.sentences
      .slice(Math.max(0, sentence.index - REACH), sentence.index)
      .flatMap((other) => figuresOf(other.prose).map((figure) => ({ sentence: other, figure })))
      .slice(-MAX_COMPARED);
    return figuresOf(sentence.prose).flatMap((figure) => judge({ sentence, figure }, above, context) ?? []);
  });
}

function isClosing({ prose, block }: Sentence): boolean {
  const heading = block.heading?.sentences[0];
  return concludes(prose) || (heading !== undefined && concludes(heading.prose));
}

function judge({ sentence, figure }: Placed, above: readonly Placed[], context: Context): Observation | undefined {
  if (figure.isGiven || figure.hedge || figure.numeral.form !== 'digits') return undefined;
  // The result of a formula, or a cell, often has no unit.
  const isUnitless = ({ figure: other, sentence: place }: Placed) =>
    !other.unit && (other.isGiven || place.cell !== undefined);
  const fitting = above.filter(
    (one) => (one.figure.kind === figure.kind && countSame(one.figure, figure)) || isUnitless(one),
  );
  const values = [
    ...fitting.map((one) => one.figure),
    ...figuresOf(sentence.prose).filter((other) => other !== figure),
  ];
  if (values.some((other) => agreesWith(figure, other))) return undefined;

  const results = fitting.filter(isResult).reverse();
  const [last] = results;
  const isTotal =
    last &&
    !isRatio(figure) &&
    hasCue(figure, 'total') &&
    figure.numeral.value >= 100 &&
    likeness(figure.value, last.figure.value) > 0;
  const result =
    results.find((one) => isSwap(figure.value, one.figure.value)) ??
    results.find((one) => likeness(figure.value, one.figure.value) > 1) ??
    (isTotal ? last : undefined);
  if (!result || isOneStepOn(figure, result.figure, above) || !isAsserted(sentence, figure)) return undefined;
  const isGiven = givenBefore(sentence.turn, context).some(({ prose }) =>
    digitsOf(prose).some(({ value }) => value === figure.numeral.value),
  );
  if (isGiven || isBorneOut(sentence, figure, context)) return undefined;
  const { right, fix } = correct(sentence.prose, figure, result.figure.value);
  return placeIn(sentence, {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'warning',
    span: figure,
    message: say.restated({ result: right, written: sentence.prose.slice(figure) }),
    evidence: [referTo(result.sentence, result.figure)],
    fix,
  });
}

const agreesWith = (figure: Figure, other: Figure): boolean =>
  Math.abs(other.value - figure.value) <= figure.step / 2 ||
  baseValue(other) === baseValue(figure) ||
  agrees(figure, other.value, 0);

function isResult({ figure, sentence: { cell, block } }: Placed): boolean {
  const label = cell && block.rows?.[cell.row]?.[0];
  return label ? rowLabelOf(label.prose) === 'total' : hasCue(figure, 'total', 'rest') || follows(figure, 'outcome');
}

/** The new number may be the result plus or minus something else that was said. */
const isOneStepOn = (figure: Figure, result: Figure, above: readonly Placed[]): boolean =>
  !isSwap(figure.value, result.value) &&
  above.some(
    ({ figure: other }) =>
      other.kind === figure.kind && Math.abs(Math.abs(figure.value - result.value) - other.value) < figure.step / 2,
  );
