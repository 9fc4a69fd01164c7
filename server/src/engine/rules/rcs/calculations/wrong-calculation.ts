import { referTo, repliesOf, type Sentence } from '../../../documents/document';
import { chainsOf, type Chain, type Link, type Side } from '../../../text/formulas/chains';
import { rewriteLiteral, writeSide, writeValue } from '../../../text/formulas/write';
import { defineMessages } from '../../../text/message';
import { perProse, type Prose } from '../../../text/prose';
import type { Span } from '../../../text/span';
import { placeIn, type DocumentRule, type Observation } from '../../rule';
import { hasOtherReading, holds, isKnown, spanOf, type Known } from './equality';
import { isAsserted, workingOf } from './working';

const say = defineMessages('rcs/wrong-calculation', {
  result: { en: '{formula} is {value}, not {written}.', zh: '{formula} 等于 {value}，不是 {written}。' },
  step: {
    en: '{formula} is {value}, but {written} is {other}.',
    zh: '{formula} 等于 {value}，而 {written} 等于 {other}。',
  },
  order: { en: '{left} {sign} {right} does not hold.', zh: '{left} {sign} {right} 不成立。' },
  checked: { en: '{left} {sign} {right}', zh: '{left} {sign} {right}' },
  unread: { en: 'This formula could not be read with certainty.', zh: '无法确定这个算式的读法。' },
});

/** Each link of a chain such as 3 × (4 + 5) = 3 × 9 = 27, up to the first that fails. */
export const wrongCalculation: DocumentRule = {
  id: 'rcs/wrong-calculation',
  check: ({ document }) =>
    repliesOf(document).flatMap((turn) => workingOf(turn).flatMap(({ sentence }) => calculationsIn(sentence))),
};

export function calculationsIn(sentence: Sentence): Observation[] {
  const previous = sentence.turn.sentences[sentence.index - 1];
  const carried = previous && carriedOver(previous.prose, sentence.prose);
  const steps = stepsOf(sentence.prose).map((step) => ({ step, from: sentence }));
  return [...(carried ? [{ step: carried, from: previous }] : []), ...steps]
    .filter(({ step }) => !step.severity || isAsserted(sentence, step.span))
    .map(({ step: { operands, ...step }, from }) => ({
      ...placeIn(sentence, step),
      evidence: operands.map((operand) => referTo(from, operand)),
    }));
}

interface Step extends Observation {
  readonly operands: readonly Span[];
}

const MAX_OPERANDS_SHOWN = 8;

const stepsOf = perProse((prose) => chainsOf(prose).flatMap((chain) => stepsIn(chain, prose)));

function stepsIn(chain: Chain, prose: Prose): Step[] {
  const steps = chain.flatMap((link) => judge(link, prose, prose) ?? []);
  const fault = steps.findIndex(({ severity }) => severity);
  return fault < 0 ? steps : steps.slice(0, fault + 1);
}

/** A line goes on from the one above if it starts with "=", or gives the same named value again: "Area = 3 × 4", "Area = 12". */
function carriedOver(above: Prose, prose: Prose): Step | undefined {
  const link = chainsOf(prose)[0]?.[0];
  const left = chainsOf(above).at(-1)?.at(-1)?.right;
  if (!link || link.left?.value || !left || !endsLine(above, left)) return undefined;
  const name = prose.text.slice(0, link.sign.end);
  const isNamedAgain = !link.left && !left.literal && link.right?.literal && above.text.startsWith(name);
  return link.sign.start === 0 || isNamedAgain ? judge({ ...link, left }, above, prose) : undefined;
}

const endsLine = ({ text }: Prose, { end }: Side): boolean => text.length - end <= 1 && !text.endsWith('!');

function judge({ left, sign, right }: Link, leftProse: Prose, prose: Prose): Step | undefined {
  const isEquation = sign.kind === '=' || sign.kind === '≈' || sign.kind === 'is';
  if (!isKnown(left) || !isKnown(right)) {
    const isUnread = isKnown(left) && !left.literal && !right;
    return isUnread ? unread(left) : undefined;
  }
  if (left.literal && right.literal) return undefined;
  const operands = (left.literal && leftProse === prose ? right : left).operands.slice(0, MAX_OPERANDS_SHOWN);
  const sides = {
    left: writeSide(leftProse, left),
    sign: prose.slice(sign),
    right: writeSide(prose, right.literal ? spanOf(right) : right),
  };
  const step = { measure: 'logic', span: spanOf(right), operands } as const;
  if (holds(left, sign.kind, right)) return { ...step, verdict: 'supported', message: say.checked(sides) };
  if (sign.kind === 'is' && !isPlainlyArithmetic(left, right)) return undefined;
  if (!left.isWhole || !right.isWhole || (isEquation && runsOn(left, right)) || hasOtherReading(left, right, leftProse))
    return unread(right);

  const fault = { ...step, verdict: 'contradicted', severity: 'error' } as const;
  if (!isEquation) return { ...fault, message: say.order(sides) };
  const isReversed = left.literal !== undefined && leftProse === prose;
  const [formula, result] = isReversed ? [right, left] : [left, right];
  const [from, written] = isReversed ? [sides.right, sides.left] : [sides.left, sides.right];
  const words = { formula: from, value: writeValue(formula.value), written };
  const replacement = isReversed ? undefined : rewriteLiteral(prose, result, formula.value);
  return {
    ...fault,
    message: result.literal ? say.result(words) : say.step({ ...words, other: writeValue(result.value) }),
    fix: replacement && { ...replacement, safe: false },
  };
}

/** Before "is", a dash or a slash more often makes a range, a score or a date. */
const isPlainlyArithmetic = (left: Known, right: Known): boolean =>
  right.literal !== undefined &&
  left.tokens.some(({ kind, start }, at) => ['+', '-', '*', '/'].includes(kind) && isSpelledOut(left, at, start));

function isSpelledOut({ tokens }: Known, at: number, start: number): boolean {
  const kind = tokens[at]?.kind;
  const isWord = (tokens[at]?.end ?? 0) - start > 1;
  return at > 0 && (kind === '+' || kind === '*' || isWord || (tokens[at - 1]?.end ?? start) < start);
}

/** In "14 hours = 14 × 60" and "2 + 3 = 5 × 4 = 20" the sign only leads on to the next step. */
function runsOn(left: Known, right: Known): boolean {
  if (right.literal) return false;
  const isMeasure =
    left.literal !== undefined && Boolean(left.literal.label ?? left.literal.isPercent ?? left.literal.isMoney);
  const reused = left.literal ? right.operands : right.tokens.slice(0, 1);
  const isPlain = left.literal !== undefined || [...left.tokens, ...right.tokens].every(({ kind }) => kind !== '(');
  return isMeasure || (isPlain && reused.some((token) => token.kind === 'number' && token.value.equals(left.value)));
}

const unread = (side: Known): Step => ({
  measure: 'logic',
  verdict: 'unchecked',
  span: spanOf(side),
  message: say.unread(),
  operands: [],
});
