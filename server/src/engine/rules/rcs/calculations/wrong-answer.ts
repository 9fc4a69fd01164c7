import { referTo, repliesOf, type Sentence, type Turn } from '../../../documents/document';
import { answersOf, digitsOf } from '../../../text/formulas/cues';
import { rewriteLiteral, writeSide, writeValue } from '../../../text/formulas/write';
import { defineMessages } from '../../../text/message';
import { overlaps } from '../../../text/span';
import { placeIn, type Context, type DocumentRule, type Observation } from '../../rule';
import { algebraIn } from './changed-value';
import { hasOtherReading, holds, isKnown, spanOf, type Known } from './equality';
import { NumbersSoFar } from './numbers-so-far';
import { restatedIn } from './restated-results';
import { isAsserted, turnsBefore, workingOf, type Line } from './working';
import { calculationsIn } from './wrong-calculation';

const say = defineMessages('rcs/wrong-answer', {
  differs: {
    en: 'The answer is given as {written}, but the last result is {value}.',
    zh: '答案写的是 {written}，但最后算出的结果是 {value}。',
  },
  asked: {
    en: 'The answer is given as {written}, but {formula} is {value}.',
    zh: '答案写的是 {written}，但 {formula} 等于 {value}。',
  },
  same: { en: 'The answer is the result of the working.', zh: '答案与计算结果一致。' },
});

/** The stated answer is the one that the working reached, and the value of the sum that was asked. */
export const wrongAnswer: DocumentRule = {
  id: 'rcs/wrong-answer',
  check: (context) =>
    repliesOf(context.document).flatMap((turn) => {
      const answers = answersIn(turn, context);
      return [
        ...answers,
        ...restatedIn(turn, context).filter((restated) => !answers.some(({ span }) => overlaps(span, restated.span))),
      ];
    }),
};

interface Result {
  readonly sentence: Sentence;
  readonly side: Known;
}

/** How many sentences may lie between the last result and the answer. */
const REACH = 3;

function answersIn(turn: Turn, context: Context): Observation[] {
  const working = workingOf(turn);
  const observations: Observation[] = [];
  for (const [at, line] of working.entries()) {
    const from = line.sentence.index + (answersOf(line.sentence.prose).length ? 0 : 1);
    const until = Math.min(from + REACH + 1, working[at + 1]?.sentence.index ?? Infinity);
    for (const sentence of turn.sentences.slice(from, until)) {
      const [answer] = answersOf(sentence.prose);
      const result = isKnown(answer) && answer.literal && answer.isWhole && resultOf(line);
      if (!result || !isAsserted(sentence, answer)) continue;
      const stated = { sentence, side: answer };
      const observation = againstQuestion(stated, context) ?? againstResult(stated, result);
      if (observation) observations.push(placeIn(sentence, observation));
      break;
    }
  }
  return observations;
}

/** The number that a line ends on, where that is the value of a calculation or of an unknown. */
function resultOf({ sentence, chains }: Line): Result | undefined {
  const { left, sign, right } = chains.at(-1)?.at(-1) ?? {};
  if (!isKnown(right) || !right.literal || !right.isWhole || (sign?.kind !== '=' && sign?.kind !== '≈'))
    return undefined;
  const isSolved = left?.value !== undefined || left?.expression.kind === 'variable';
  const isLast = digitsOf(sentence.prose).at(-1)?.end === right.literal.end;
  return isSolved && isLast ? { sentence, side: right } : undefined;
}

function againstResult(answer: Result, result: Result): Observation | undefined {
  const { prose, turn, index } = answer.sentence;
  const step = {
    measure: 'logic',
    span: spanOf(answer.side),
    evidence: [referTo(result.sentence, result.side)],
  } as const;
  if (holds(result.side, '=', answer.side)) return { ...step, verdict: 'supported', message: say.same() };
  // The answer may be an earlier result, or follow from a last step that is told in words.
  const known = new NumbersSoFar();
  const last = result.sentence.index;
  for (const sentence of turn.sentences.slice(Math.max(0, last - LOOK_BACK), last + 1)) known.read(sentence);
  const between = new NumbersSoFar();
  for (const sentence of turn.sentences.slice(last + 1, index)) between.read(sentence);
  const value = answer.side.value.valueOf();
  const isCarriedOn = between.size > 1 || (between.find(value) !== undefined && known.explains(value));
  if (known.find(value) ?? (isCarriedOn || hasOtherReading(result.side, answer.side, result.sentence.prose)))
    return undefined;
  const message = say.differs({
    written: writeSide(prose, spanOf(answer.side)),
    value: writeSide(result.sentence.prose, spanOf(result.side)),
  });
  const replacement = rewriteLiteral(prose, answer.side, result.side.value);
  return {
    ...step,
    verdict: 'contradicted',
    severity: 'warning',
    message,
    fix: replacement && { ...replacement, safe: false },
  };
}

const LOOK_BACK = 30;

/** A question that is only a sum and an equals sign has one right answer. */
function againstQuestion(
  { sentence: { prose, turn }, side: answer }: Result,
  context: Context,
): Observation | undefined {
  const question = turnsBefore(turn, context).at(-1);
  const [line] = question?.sentences.length === 1 ? workingOf(question) : [];
  const { left, right } = line?.chains.at(-1)?.at(-1) ?? {};
  if (!line || right || !isKnown(left) || left.start > 0 || holds(left, '=', answer)) return undefined;
  const steps = [...workingOf(turn).flatMap(({ sentence }) => calculationsIn(sentence)), ...algebraIn(turn)];
  if (steps.some(({ severity }) => severity) || hasOtherReading(left, answer, line.sentence.prose)) return undefined;
  const words = { written: writeSide(prose, answer), formula: writeSide(line.sentence.prose, left) };
  return {
    measure: 'logic',
    verdict: 'contradicted',
    severity: 'error',
    span: spanOf(answer),
    message: say.asked({ ...words, value: writeValue(left.value) }),
    evidence: [referTo(line.sentence, left)],
  };
}
