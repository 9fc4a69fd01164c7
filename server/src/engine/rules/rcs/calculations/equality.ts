import Fraction from 'fraction.js';
import type { Link, Side } from '../../../text/formulas/chains';
import { digitsOf } from '../../../text/formulas/cues';
import { evaluate, fractionOf, valueOf, type Reading } from '../../../text/formulas/evaluate';
import { parse } from '../../../text/formulas/expression';
import type { Operand } from '../../../text/formulas/tokens';
import type { Prose } from '../../../text/prose';
import type { Span } from '../../../text/span';

export type Known = Side & { readonly value: Fraction };

export const isKnown = (side: Side | undefined): side is Known => side?.value !== undefined;

/** A side without the label of its one number. */
export const spanOf = ({ start, end, literal }: Side): Span => ({ start, end: literal?.label ? literal.end : end });

/** Whether the relation holds exactly, or once the numbers written are taken as correct roundings. */
export function holds(left: Known, sign: Link['sign']['kind'], right: Known): boolean {
  const order = left.value.compare(right.value);
  if (sign === '<') return order < 0;
  if (sign === '>') return order > 0;
  if (sign === '≤') return order <= 0;
  if (sign === '≥') return order >= 0;
  const looseness = sign === '≈' ? left.value.abs().mul(APPROXIMATELY) : 0;
  return order === 0 || left.value.sub(right.value).abs().lte(slackOf(left, right).add(looseness));
}

/** Whether some other fair way to read the two sides makes them equal, so that a mismatch proves nothing. */
export function hasOtherReading(left: Known, right: Known, prose: Prose): boolean {
  const slack = slackOf(left, right);
  const unit = right.operands.find((operand) => operand.unit)?.unit;
  const targets = readingsOf(right, unit, prose);
  const candidates = [...readingsOf(left, unit, prose), ...withEarlierNumber(left, prose)];
  const factors = conversionsBetween(left, right);
  const isNear = (value: Fraction, target: Fraction) =>
    value.sub(target).abs().lte(slack) && value.sub(target).abs().lte(target.abs().mul(APPROXIMATELY));
  return (
    isShorthand(left, right) ||
    isCutOff(left.value, right) ||
    targets.some((target) => candidates.some((value) => factors.some((factor) => isNear(value.mul(factor), target))))
  );
}

const APPROXIMATELY = new Fraction(5, 100);
const IRRATIONAL_LOSS = new Fraction(1, 1000);
const ONE = new Fraction(1);
/** Between neighbouring units: cents, minutes, hours, days, weeks, months, dozens, and the metric steps. */
const UNIT_STEPS = [100, 60, 24, 7, 30, 4, 12, 52, 365, 1000, 1024, 16, 3];

const stepOf = (operand: Operand): Fraction => valueOf({ ...operand, value: ONE }).div(10n ** BigInt(operand.decimals));

/** How far apart rounding alone can put the two sides. */
function slackOf(left: Known, right: Known): Fraction {
  const isIrrational = [...left.tokens, ...right.tokens].some(({ kind }) => kind === 'pi' || kind === 'sqrt');
  const result = right.literal ?? left.literal;
  return [
    result ? stepOf(result).div(2) : 0,
    isIrrational ? left.value.abs().mul(IRRATIONAL_LOSS) : 0,
    ...[left, right].flatMap((side) => (side.literal ? [] : side.operands.map((operand) => swayOf(operand, side)))),
  ].reduce<Fraction>((sum, part) => sum.add(part), new Fraction(0));
}

/** How far the side moves if the operand is itself a rounded number, as 0.33 and 1.2 million are likely to be. */
function swayOf(operand: Operand, side: Known): Fraction | 0 {
  const isPrice = operand.isMoney && operand.decimals === 2 && !operand.scale;
  const precision = operand.decimals + Number(operand.isPercent ?? operand.scale !== undefined);
  const endsEvenly = operand.value.mul(10n ** BigInt(operand.decimals)).n % 5n === 0n;
  if (precision < 2 || isPrice || (endsEvenly && precision === 2 && !operand.scale)) return 0;
  const number = (other: Operand) => valueOf(other).add(other === operand ? stepOf(operand).div(2) : 0);
  return evaluate(side.expression, { number })?.sub(side.value).abs() ?? 0;
}

/** As written; without scales and percent signs; with each measure put in the result's unit; and grouped in other ways. */
function readingsOf(side: Known, unit: Operand['unit'], prose: Prose): Fraction[] {
  const inUnit = (operand: Operand) =>
    valueOf(operand).mul(
      unit && operand.unit?.dimension === unit.dimension ? fractionOf(operand.unit.factor / unit.factor) : 1,
    );
  const numbers: Reading['number'][] = [valueOf, (operand) => operand.value, inUnit];
  const groupings = (['tightFractions', 'leftToRight'] as const).map((how) => parse(side.tokens, 0, prose.text, how));
  const isBracketed = side.tokens.some(({ kind }) => kind === '(');
  return [
    ...numbers.map((number) => evaluate(side.expression, { number })),
    ...(isBracketed ? groupings.slice(0, 1) : groupings).map((parsed) => parsed && evaluate(parsed.expression)),
  ].filter((value) => value !== undefined);
}

/** In "80 pupils in 2 classes / 2" the calculation starts further back than it seems to. */
function withEarlierNumber(side: Known, prose: Prose): Fraction[] {
  const [first] = side.operands;
  const earlier = digitsOf(prose).findLast(({ end }) => end <= side.start);
  if (!first?.label || !earlier || !Number.isFinite(earlier.value)) return [];
  const other = fractionOf(earlier.value);
  const swapped = evaluate(side.expression, { number: (operand) => (operand === first ? other : valueOf(operand)) });
  return [side.value.mul(other), side.value.add(other), ...(swapped ? [swapped] : [])];
}

/** The factors by which the sides may differ only because they are in different units. */
function conversionsBetween(left: Known, right: Known): Fraction[] {
  const operands = [...left.operands, ...right.operands];
  const [from, to] = [left, right].map((side) => side.operands.find(({ unit }) => unit)?.unit);
  const isHundredths = operands.some(({ isPercent, unit }) => isPercent ?? unit?.factor === 0.01);
  const hasCents = right.operands.some(({ isMoney }) => isMoney) !== left.operands.some(({ isMoney }) => isMoney);
  const scales = operands.flatMap(({ scale }) => scale ?? []);
  const isUniform = left.operands.every(({ unit }) => unit?.dimension !== from?.dimension || unit === from);
  const changesUnit = from && to && isUniform && from.dimension === to.dimension && from.factor !== to.factor;
  const hasNewUnit = to && !from && left.operands.some(({ label }) => label);
  const steps = changesUnit
    ? UNIT_STEPS
    : [...scales, ...(hasNewUnit ? [8, 60, 1000, 1024] : []), ...(isHundredths || hasCents ? [100] : [])];
  return [ONE, ...steps.flatMap((step) => [ONE.mul(step), ONE.div(step)])];
}

/** "3/4 = 15 pupils", "$80 + 10% = $88" and "2 teas + 1 cake = $9" say something other than that two values are equal. */
function isShorthand(left: Known, right: Known): boolean {
  const { expression, operands } = left;
  const isPart = left.value.lt(1) && right.value.gt(1) && (expression.kind === '/' || operands.every(isPercent));
  const isSum = expression.kind === '+' || expression.kind === '-';
  const addsPercent =
    isSum && 'right' in expression && expression.right.kind === 'number' && isPercent(expression.right);
  const pricesThings = isSum && operands.every(({ label, isMoney, unit }) => label && !isMoney && !unit);
  const mixesUnits = isSum && new Set(operands.flatMap(({ unit }) => unit?.factor ?? [])).size > 1;
  const isRough = mixesUnits && operands.some(({ unit }) => unit?.dimension === 'time' && unit.factor > WEEK);
  return (
    (isPart && operands.length <= 2 && right.literal !== undefined) ||
    (addsPercent && !operands.every(isPercent)) ||
    (pricesThings && right.literal?.isMoney === true) ||
    isRough
  );
}

const WEEK = 7 * 86400;
const isPercent = (operand: Operand): boolean => operand.isPercent === true;

/** 17 / 5 makes 3 full boxes or needs 4, and 2/3 is often cut to 0.66. */
function isCutOff(value: Fraction, { literal, value: written }: Known): boolean {
  if (!literal) return false;
  const step = stepOf(literal);
  const isShort = written.abs().lt(value.abs());
  return value.sub(written).abs().lt(step) && (isShort || !literal.decimals);
}
