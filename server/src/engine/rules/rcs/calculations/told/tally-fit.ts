import { follows, hasCue, isBare, type Figure } from '../../../../text/arithmetic/figure';
import { isCurrency } from '../../../../text/units';
import { countSame } from './rates';
import { isBeside } from './reading';

/** The figures that a tally is made of. */
export interface Tally {
  readonly amounts: readonly Figure[];
  readonly percentages: readonly Figure[];
  /** What the rates among the amounts were multiplied by. */
  readonly counts: readonly Figure[];
}

/** Whether the words offer the figure as the result of the tally. */
export function isResultOf(figure: Figure, tally: Tally): boolean {
  const isChange = tally.amounts.some((amount) => follows(amount, 'from', 'versus'));
  if (isChange && !tally.percentages.length && !hasCue(figure, 'rest')) return false;
  if (tally.counts.length) return isProduct(figure, tally);
  return tally.percentages.length ? isAdjusted(figure, tally) : isSum(figure, tally);
}

export const isAside = (figure: Figure): boolean => figure.joint === 'bracket' && isBare(figure);

/** In "so 6 vans carry 54" the "so" stands before another figure of the clause. */
export const isDrawnWith = (figure: Figure, others: readonly Figure[]): boolean =>
  others.some((other) => isBeside(other, figure) && other.clause === figure.clause && follows(other, 'outcome'));

const isConcluded = (figure: Figure): boolean =>
  isAside(figure) || hasCue(figure, 'total', 'rest') || follows(figure, 'outcome');

/** How many words of the figure's subject the operands did not have: each is a sign of a new topic. */
function newWordsOf(figure: Figure, { amounts, percentages }: Tally): number {
  const words = new Set([...amounts, ...percentages].flatMap(({ subject, nouns }) => [...subject, ...nouns]));
  return figure.subject.filter((key) => !words.has(key)).length;
}

const isOneSentence = (figure: Figure, { amounts, percentages }: Tally): boolean =>
  [...amounts, ...percentages].every((operand) => isBeside(operand, figure));

function isProduct(figure: Figure, tally: Tally): boolean {
  const staysOnTopic = newWordsOf(figure, tally) <= Number(isOneSentence(figure, tally));
  const isMeasured = follows(figure, 'measure', 'plus', 'is') && staysOnTopic;
  return isConcluded(figure) || isDrawnWith(figure, tally.counts) || isMeasured;
}

function isAdjusted(figure: Figure, tally: Tally): boolean {
  const { amounts, percentages } = tally;
  const isMoney = isCurrency(figure.unit) || (!figure.nouns.length && !figure.unit);
  const isPriced = isMoney && percentages.every((rate) => hasCue(rate, 'discount', 'surcharge'));
  const hasMoved =
    [...percentages, figure].every(isBare) && amounts.length === 1 && follows(figure, 'to', 'outcome', 'later');
  // A balance beside a rate of interest is what is still owed.
  const isBalance = hasCue(figure, 'rest') && percentages.some((rate) => hasCue(rate, 'surcharge'));
  const staysOnTopic = newWordsOf(figure, tally) <= Number(isConcluded(figure) || isOneSentence(figure, tally));
  return (isPriced || hasMoved) && !isBalance && staysOnTopic;
}

function isSum(figure: Figure, tally: Tally): boolean {
  const { amounts } = tally;
  const [first = figure, ...others] = amounts;
  const [isTotal, isRemainder, isLocal] = [
    hasCue(figure, 'total'),
    hasCue(figure, 'rest'),
    isOneSentence(figure, tally),
  ];
  const isRunning = others.every((other) => hasCue(other, 'plus', 'minus', 'again'));
  const isListed = others.every((other) => isBeside(other, first));
  const isSeries = isListed && others.every(({ joint }) => joint === 'list');

  const endsRun = isRunning && follows(figure, 'outcome', 'later');
  const endsSeries = isSeries && follows(figure, 'outcome') && !follows(figure, 'same');
  // Cooks and porters add up to staff only where the sentence plainly adds them.
  const mayMix =
    (isRunning && isRemainder) ||
    (isListed && (isTotal || isLocal) && figure.numeral.form === 'digits' && !amounts.some(({ hedge }) => hedge));
  const isOneThing = mayMix || amounts.every((amount) => countSame(amount, figure));
  const staysOnTopic = newWordsOf(figure, tally) <= Number(isLocal && isRunning);
  const isSummed = isRemainder || endsRun || endsSeries || (isTotal && (isListed || isRunning));
  return isSummed && isOneThing && staysOnTopic;
}
