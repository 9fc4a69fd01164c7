import { follows, hasCue, isBare, isRatio, type Figure } from '../../../../text/arithmetic/figure';
import { countSame } from './rates';
import { isShifted, likeness } from '../slips';
import {
  isAlike,
  isBeside,
  minus,
  over,
  productOf,
  sizeOf,
  sumOf,
  times,
  valueOf,
  type Place,
  type Reading,
  type Term,
} from './reading';

/**
 * A figure that is drawn as a conclusion ("so", "that makes", 共) where the words do not say how. The units allow only a
 * few calculations that use every figure before it; if just one of those comes close, it is the one meant.
 */
export function conclusions({ figure, earlier, later }: Place): Reading[] {
  const own = earlier.filter((other) => isBeside(other, figure));
  const [nearest] = earlier.slice(own.length);
  const previous = earlier.filter((other) => nearest && isBeside(other, nearest));
  const isDrawn =
    follows(figure, 'outcome') ||
    own.some((other) => other.clause === figure.clause && follows(other, 'outcome') && !hasCue(other, 'total'));
  const isEarned =
    figure.per.length > 0 && follows(figure, 'measure') && !own.some((other) => follows(other, 'outcome'));
  const [last] = own;
  const isNextItem =
    last &&
    isAlike(last, figure) &&
    figure.joint === 'list' &&
    [last, figure].every((one) => !isBare(one)) &&
    !hasCue(figure, 'total') &&
    !figure.subject.some((key) => last.subject.includes(key)) &&
    figure.per.length > last.per.length;
  if (!isDrawn || isEarned || isNextItem || isRatio(figure) || follows(figure, 'from', 'versus', 'of', 'within'))
    return [];

  const restart = own.findIndex((other) => other.clause !== figure.clause && follows(other, 'outcome'));
  // With a subject of its own, or a figure after it, the clause is about something new.
  const words = figure.subject.filter((key) => key.length > 1).length;
  const isInferred =
    words <= (hasCue(figure, 'total') ? 0 : 2) &&
    later[0]?.clause !== figure.clause &&
    (follows(figure, 'measure', 'is', 'total') ||
      (words === 0 && !follows(figure, 'discount')) ||
      (words < 2 && follows(figure, 'outcome')));
  const scopes = [
    restart < 0 ? own : own.slice(0, restart + 1),
    [...own, ...previous.slice(0, 1)],
    [...own, ...previous],
  ];
  const terms = scopes.map((scope) => (scope.length > MAX_OPERANDS ? [] : termsOver(scope.toReversed(), figure)));
  const isNear = (term: Term) => isClose(sizeOf(figure), valueOf(term));
  // A total sums up its own sentence; only an inference reaches back.
  const searched = hasCue(figure, 'total') ? terms.slice(0, 1) : terms;
  const [meant, rival] = searched.map((scope) => scope.filter(isNear)).find((near) => near.length) ?? [];
  const readings = terms.flat().map((term): Reading => ({ term, fit: 'possible' }));
  return meant && !rival && isInferred ? [{ term: meant, fit: 'likely' }, ...readings] : readings;
}

const MAX_OPERANDS = 6;
const MAX_DRIFT = 0.26;

const isClose = (written: number, value: number): boolean =>
  Math.abs(written / value - 1) <= MAX_DRIFT ||
  (isShifted(written, value) && written > 10 === value > 10) ||
  likeness(written, value) > 1;

/** The calculations that use each operand once and give a result of the figure's kind. */
function termsOver(operands: readonly Figure[], result: Figure): Term[] {
  if (operands.length < 2 || operands.some(({ value }) => value <= 0)) return [];
  const measures = operands.filter((operand) => operand.unit && isAlike(operand, result));
  // A count, a share or a length of time multiplies by its number alone.
  const others = operands.filter((operand) => !measures.includes(operand));
  const factors = others.map(asNumber);
  const [measure] = measures;
  const isScaled = result.unit
    ? measures.length === 1
    : operands.filter(({ unit, kind }) => unit && kind !== 'time').every(isRatio);
  const [a, b] = factors;
  const terms: Term[] = [];
  if (operands.every((operand) => isAlike(operand, result))) {
    const [first, ...rest] = operands;
    const isTaken = first && rest.some((operand) => hasCue(operand, 'minus', 'fall'));
    const isListed =
      rest.every(({ joint }) => joint === 'list') && operands.every((operand) => countSame(operand, result));
    terms.push(...(isTaken ? [minus(first, sumOf(rest))] : isListed ? [sumOf(operands)] : []));
  }
  if (isScaled && operands.length <= 4) terms.push(productOf([...factors, ...measures]));
  if (isScaled && measure && a && !b) terms.push(over(measure, a));
  if (
    isScaled &&
    measure &&
    a &&
    b &&
    others.length === 2 &&
    others[0]?.kind === others[1]?.kind &&
    !others.some(isRatio) &&
    result.kind !== 'time'
  )
    terms.push(over(times(measure, b), a), over(times(measure, a), b));
  return [...terms, ...quotientOf(operands, result), ...pairedProducts(operands, result)];
}

const asNumber = (figure: Figure): Term => (isRatio(figure) ? figure : { figure, per: figure.unit?.factor ?? 1 });

/** How many of the smaller go into the larger. */
function quotientOf([first, second, third]: readonly Figure[], { kind, unit }: Figure): Term[] {
  if (
    !first ||
    !second ||
    third ||
    !isAlike(first, second) ||
    (kind !== 'count' && (kind !== 'time' || first.kind === kind))
  )
    return [];
  const quotient = sizeOf(first) > sizeOf(second) ? over(first, second) : over(second, first);
  return [{ of: quotient, unit: unit?.factor ?? 1 }];
}

/** "4 threes, 6 twos and 3 free throws": the figures of a clause multiply, and the clauses add up. */
function pairedProducts(operands: readonly Figure[], result: Figure): Term[] {
  const clauses: Figure[][] = [];
  for (const [at, operand] of operands.entries()) {
    const previous = operands[at - 1];
    if (previous && isBeside(previous, operand) && previous.clause === operand.clause) clauses.at(-1)?.push(operand);
    else clauses.push([operand]);
  }
  const isOfItsKind = (clause: Figure[]) =>
    clause.length <= 2 &&
    clause.filter((operand) => isAlike(operand, result)).length === (result.unit ? 1 : clause.length);
  if (clauses.length < 2 || clauses.length === operands.length || !clauses.every(isOfItsKind)) return [];
  return [
    sumOf(
      clauses.map((clause) =>
        productOf(clause.map((operand) => (isAlike(operand, result) ? operand : asNumber(operand)))),
      ),
    ),
  ];
}
