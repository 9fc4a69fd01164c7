import type { Conversation, Step } from '../../documents/conversation';
import { numbersIn } from '../../text/actions/ids';
import { quantitiesOf } from '../../text/quantities';
import { stepsBefore, textOf } from './record';

const RECENT_STEPS = 40;
/** Among more numbers than this, some calculation gives any amount. */
const MOST_OPERANDS = 60;

/** The numbers that the agent had before it at a step. */
export function numbersBefore(conversation: Conversation, place: number): number[] {
  const numbers = new Set<number>();
  let steps = 0;
  for (const step of stepsBefore(conversation, place)) {
    for (const number of numbersOf(step)) numbers.add(number);
    if (++steps === RECENT_STEPS || numbers.size > MOST_OPERANDS) break;
  }
  return [...numbers];
}

const numbersOf = (step: Step): number[] =>
  'sentences' in step && step.role !== 'tool'
    ? step.sentences.flatMap(({ prose }) => quantitiesOf(prose).map(({ value }) => value))
    : numbersIn(textOf(step));

type Operation = (a: number, b: number) => number[];

export const PLAIN: Operation = (a, b) => [a + b, a - b, a * b];
export const PRICING: Operation = (a, b) => [
  ...PLAIN(a, b),
  a / b,
  a * 2,
  a / 2,
  ...(b < 100 ? [(a * b) / 100, a * (1 - b / 100), a * (1 + b / 100)] : []),
];
export const SHARES: Operation = (a, b) => [
  100 * a,
  100 - a,
  a - b,
  (100 * a) / b,
  (100 * (a - b)) / b,
  (100 * a) / (a + b),
];

/** Whether two of the numbers give the value, to within half of `step`. A price may have a third added to it. */
export function follows(value: number, numbers: readonly number[], operation: Operation, step = 0.01): boolean {
  if (numbers.length > MOST_OPERANDS) return true;
  const isIt = (result: number) => Math.abs(Math.abs(result) - Math.abs(value)) < step * 0.51;
  const withThird = (a: number, b: number) =>
    operation === PRICING && numbers.some((c) => c !== a && c !== b && (isIt(a + b + c) || isIt(a * b + c)));
  return numbers.some((a, first) =>
    numbers.some(
      (b, second) => (first !== second || numbers.length === 1) && (operation(a, b).some(isIt) || withThird(a, b)),
    ),
  );
}
