import { referTo, type Sentence, type Turn } from '../../../documents/document';
import { sentencesWhere } from '../../../documents/selections';
import { agrees, significantDigits } from '../../../text/agreement';
import { follows, hasCue, isRatio, type Figure } from '../../../text/arithmetic/figure';
import { conclusionsOf, figuresOf } from '../../../text/arithmetic/figures';
import { rowLabelOf } from '../../../text/arithmetic/labels';
import { digitsOf, usesLatex } from '../../../text/formulas/cues';
import { defineMessages } from '../../../text/message';
import { baseValue } from '../../../text/quantity';
import { placeIn, type Context, type Observation } from '../../rule';
import { perSentences } from './memory';
import { hasFigures } from './passages';
import { isSwap, likeness } from './slips';
import { countSame } from './told/rates';
import { judge, MAX_EARLIER } from './told/verdict';
import { correct } from './wording';
import { givenBefore, isAsserted, isBorneOut } from './working';

const say = defineMessages('rcs/wrong-answer', {
  restated: {
    en: 'The working above gives {result}, but here it is {written}.',
    zh: '上文算出的是 {result}，这里却写成了 {written}。',
  },
});

/** A new number looks like a slip for a result worked out above it. Outside a closing sentence, only swapped digits count. */
export function restatedIn(turn: Turn, context: Context): Observation[] {
  const observations: Observation[] = [];
  const maySlip = (sentence: Sentence) => hasFigures(sentence) && slipsAt(sentence).slips.length > 0;
  for (const sentence of select(turn.sentences, [], maySlip)) {
    const { above, slips } = slipsAt(sentence);
    for (const slip of slips) {
      const origin = above[slip.at];
      if (origin && isOwnSlip(sentence, slip.figure, context)) observations.push(observationOf(slip, sentence, origin));
    }
  }
  return observations;
}

/** A figure of the sentence `at` that place above. */
interface Earlier {
  readonly at: number;
  readonly result: Figure;
  readonly isResult: boolean;
  /** The result of a formula, or a cell, may stand without its unit. */
  readonly isUnitless: boolean;
}

type Slip = Earlier & { readonly figure: Figure };

const REACH = 40;
const NEARBY = 6;
const [PASSING, FINAL] = [1, 2];
/** How far a final figure may lie from the last result and still be meant as that result. */
const MAX_DRIFT = 0.2;
/** A longer sentence is a story that happens to use the word. */
const MAX_VERDICT = 200;
const remember = perSentences<Slip[]>();
const select = sentencesWhere(REACH);

function slipsAt(sentence: Sentence): { above: Sentence[]; slips: Slip[] } {
  const weight = weightOf(sentence);
  const above = sentence.turn.sentences.slice(Math.max(0, sentence.index - (weight ? REACH : NEARBY)), sentence.index);
  return { above, slips: remember([sentence, ...above], weight, () => slipsIn(sentence, above, weight)) };
}

function weightOf({ prose, block, turn, index }: Sentence): number {
  const heading = block.heading?.sentences[0];
  const [own, headed] = [conclusionsOf(prose), heading ? conclusionsOf(heading.prose) : []];
  // "So take 25 ml", straight after a displayed formula, reads its result out.
  const previous = turn.sentences[index - 1];
  if (own.length && previous?.block !== block && previous && usesLatex(previous.prose) && figuresOf(prose).length === 1)
    return FINAL;
  return (own.includes('final') || headed.includes('final')) && prose.text.length <= MAX_VERDICT
    ? FINAL
    : own.length || headed.length
      ? PASSING
      : 0;
}

function slipsIn({ prose }: Sentence, above: readonly Sentence[], weight: number): Slip[] {
  const earlier = above.flatMap(earlierIn).reverse();
  const own = usesLatex(prose) ? [] : figuresOf(prose);
  return own.flatMap((figure) => {
    if (figure.isGiven || figure.hedge || figure.numeral.form !== 'digits') return [];
    const fitting = earlier.filter(
      ({ result, isUnitless }) => isUnitless || (result.kind === figure.kind && countSame(result, figure)),
    );
    const known = [...fitting.map(({ result }) => result), ...own.filter((other) => other !== figure)];
    const isKnown = known.some((other) => baseValue(other) === baseValue(figure) || agrees(figure, other.value, 0));
    const results = isKnown ? [] : fitting.filter(({ isResult }) => isResult);
    const swapped = results.find(({ result }) => isSwap(figure.value, result.value));
    if (!weight)
      return swapped && significantDigits(figure) > 2 && !isRatio(figure) && !hasCue(figure, 'rise', 'fall')
        ? { ...swapped, figure }
        : [];
    const meant = swapped ?? (isOneStepOn(figure, earlier) ? undefined : nearResult(figure, results, weight === FINAL));
    return meant && !isWorkedOut(figure, own, earlier) ? { ...meant, figure } : [];
  });
}

/** The figure may be the right result of a calculation of its own. */
function isWorkedOut(figure: Figure, own: readonly Figure[], above: readonly Earlier[]): boolean {
  const earlier = [...own.slice(0, own.indexOf(figure)).reverse(), ...above.map(({ result }) => result)];
  return judge({ figure, earlier: earlier.slice(0, MAX_EARLIER), later: [] }, 0)?.holds === true;
}

function earlierIn({ prose, cell, block }: Sentence, at: number): Earlier[] {
  const label = cell && block.rows?.[cell.row]?.[0];
  return figuresOf(prose).map((result) => ({
    at,
    result,
    isResult: label
      ? rowLabelOf(label.prose) === 'total'
      : hasCue(result, 'total', 'rest') || follows(result, 'outcome'),
    isUnitless: cell ? !result.unit : result.isGiven && (!result.unit || prose.text.includes('\\')),
  }));
}

/** The more surely the sentence restates a result, the less alike the digits need be. `results` has the latest first. */
function nearResult(figure: Figure, results: readonly Earlier[], isFinal: boolean): Earlier | undefined {
  const isAlike = ({ result }: Earlier, digits: number) => likeness(figure.value, result.value) >= digits;
  const isNear = ({ result }: Earlier) => Math.abs(figure.value / result.value - 1) <= MAX_DRIFT;
  const isPrecise = significantDigits(figure) > 1 && !isRatio(figure);
  const isTotal = hasCue(figure, 'total') && figure.numeral.value >= 100;
  return (
    results.find((one) => isAlike(one, 2)) ??
    results
      .slice(0, isFinal ? 3 : Number(isTotal))
      .find((one) => isPrecise && (isAlike(one, 1) || (isFinal && isNear(one))))
  );
}

/** The new number may be the sum, difference, product or quotient of two of the last few. */
function isOneStepOn(figure: Figure, earlier: readonly Earlier[]): boolean {
  const values = earlier
    .slice(0, 8)
    .map(({ result }) => (result.kind === 'percent' ? 1 + result.value / 100 : result.value));
  const fits = (value: number) => Math.abs(value - figure.value) < figure.step / 2;
  return earlier.some(
    ({ result: { value: a }, isResult }) => isResult && values.some((b) => [a + b, a - b, a * b, a / b].some(fits)),
  );
}

/** Not a number that the question or a source gave. */
function isOwnSlip(sentence: Sentence, figure: Figure, context: Context): boolean {
  const isGiven = givenBefore(sentence.turn, context).some(({ prose }) =>
    digitsOf(prose).some(({ value }) => value === figure.numeral.value),
  );
  return !isGiven && !isBorneOut(sentence, figure, context) && isAsserted(sentence, figure);
}

function observationOf({ figure, result }: Slip, sentence: Sentence, origin: Sentence): Observation {
  const { right, fix } = correct(sentence.prose, figure, result.value);
  return placeIn(sentence, {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'warning',
    span: figure,
    message: say.restated({ result: right, written: sentence.prose.slice(figure) }),
    evidence: [referTo(origin, result)],
    fix,
  });
}
