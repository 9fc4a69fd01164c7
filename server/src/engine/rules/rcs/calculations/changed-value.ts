import type Fraction from 'fraction.js';
import { referTo, repliesOf, type Sentence, type Turn } from '../../../documents/document';
import { chainsOf, type Link, type Side } from '../../../text/formulas/chains';
import { derives, digitsOf, rearranges, startsAfresh } from '../../../text/formulas/cues';
import { rewriteLiteral, writeSide, writeValue } from '../../../text/formulas/write';
import { defineMessages } from '../../../text/message';
import type { Reference } from '../../../text/reference';
import { cover, overlaps } from '../../../text/span';
import { placeIn, type DocumentRule, type Observation } from '../../rule';
import { miscopiedIn } from './carried-values';
import { hasOtherReading, holds, spanOf } from './equality';
import { difference, LinearSystem, type Linear } from './linear';
import { isAsserted, workingOf } from './working';

const say = defineMessages('rcs/changed-value', {
  changed: {
    en: 'By the steps above, {formula} is {value}; here it is {written}.',
    zh: '按前面的步骤，{formula} 等于 {value}，这里却是 {written}。',
  },
  unequal: {
    en: '{left} = {right} does not follow from {earlier}.',
    zh: '由 {earlier} 推不出 {left} = {right}。',
  },
  follows: { en: '{left} = {right} follows from the steps above.', zh: '{left} = {right} 可由前面的步骤推出。' },
});

/** A letter keeps its value from step to step, and an equation keeps its solution. */
export const changedValue: DocumentRule = {
  id: 'rcs/changed-value',
  check: (context) =>
    repliesOf(context.document).flatMap((turn) => {
      const algebra = algebraIn(turn);
      const faults = algebra.filter(({ severity }) => severity);
      return [
        ...algebra,
        ...miscopiedIn(turn, context).filter(({ span }) => !faults.some((fault) => overlaps(fault.span, span))),
      ];
    }),
};

export function algebraIn(turn: Turn): Observation[] {
  const observations: Observation[] = [];
  let algebra = new Algebra();
  let last: Sentence | undefined;
  for (const { sentence, chains } of workingOf(turn)) {
    const isNewProblem = last?.block.heading !== sentence.block.heading || sentence.index - (last?.index ?? 0) > REACH;
    if (isNewProblem || algebra.isFull) algebra = new Algebra();
    last = sentence;
    for (const link of chains.flat()) {
      const observation = sentence.cell ? undefined : algebra.take(link, sentence);
      if (observation) observations.push(observation);
    }
  }
  return observations;
}

/** After this many sentences without a formula, letters are free again. */
const REACH = 5;
const POWERS = ['^', '²', '³', 'sqrt'];
const MAX_UNKNOWNS = 26;

/** Later steps go on from the rounded value. */
const isRounded = (rest: Linear, right: Side): boolean =>
  !rest.terms.size && rest.constant.n > 0n && right.literal !== undefined;

class Algebra {
  private system = new LinearSystem();
  /** The last equation that each letter stood in. */
  private readonly origins = new Map<string, Reference>();
  /** Letters that may have several values: those of an equation that is not linear, or that were set anew. */
  private readonly loose = new Set<string>();

  private lastUnknowns = '';

  get isFull(): boolean {
    return this.system.size > MAX_UNKNOWNS;
  }

  take({ left, sign, right }: Link, sentence: Sentence): Observation | undefined {
    const names = [...new Set([left, right].flatMap((side) => side?.variables ?? []))];
    if (!names.length) return undefined;
    const isRead = sign.kind === '=' && left?.isWhole && right?.isWhole;
    const [from, to] = isRead ? [this.system.reduce(left.expression), this.system.reduce(right.expression)] : [];
    if (!isRead || !from || !to) {
      // A proportion, with its one unknown below the line, still has one solution.
      const tokens = [left, right].flatMap((side) => side?.tokens ?? []);
      const isProportion =
        tokens.filter(({ kind }) => kind === 'variable').length === 1 &&
        tokens.some(({ kind }) => kind === '/') &&
        !tokens.some(({ kind }) => POWERS.includes(kind));
      if (!isProportion) for (const name of names) this.loose.add(name);
      return undefined;
    }

    const rest = difference(from, to);
    const evidence = [...new Set(names.flatMap((name) => this.origins.get(name) ?? []))];
    // An equation that only rearranges the last one cannot add to what is known.
    const isRearranged =
      rearranges(sentence.prose) && names.toSorted().join() === this.lastUnknowns && this.system.size === 1;
    const isSettled = !rest.terms.size || (isRearranged && names.length > 1);
    this.lastUnknowns = names.toSorted().join();
    const observation = isSettled ? this.judge(left, right, [from, to], sentence, evidence) : undefined;
    if (isSettled && observation?.verdict !== 'supported') this.startOver(left, right, names, !observation);
    else if (isRounded(rest, right)) this.startOver(left, right, names, false);
    else if (rest.terms.size > 1 || rest.constant.n || right.literal) this.system.assume(rest);
    const origin = referTo(sentence, cover(left, right));
    for (const name of names) this.origins.set(name, origin);
    return observation;
  }

  /** Both sides are settled by earlier steps, so they agree or they do not. */
  private judge(
    left: Side,
    right: Side,
    [from, to]: [Linear, Linear],
    sentence: Sentence,
    evidence: Reference[],
  ): Observation | undefined {
    const { prose } = sentence;
    const valued = (side: Side, value: Fraction) => ({ ...side, value });
    const [before, after] = [valued(left, from.constant), valued(right, to.constant)];
    const sides = { left: writeSide(prose, left), right: writeSide(prose, right) };
    const step = { measure: 'logic', span: spanOf(right), evidence } as const;
    const isComparable = !difference(from, to).terms.size;
    if (isComparable && holds(before, '=', after)) {
      return placeIn(sentence, { ...step, verdict: 'supported', message: say.follows(sides) });
    }
    const names = [...left.variables, ...right.variables];
    // A new number before the equation may be what changes it.
    const hasNewPremise =
      !rearranges(prose) &&
      left.expression.kind === 'variable' &&
      right.literal !== undefined &&
      chainsOf(prose).length === 1 &&
      digitsOf(prose).some(({ end }) => end < left.start);
    const isFollowing =
      (derives(prose) && !hasNewPremise) || (left.variables.length > 1 && !right.variables.length && !right.literal);
    const isFree = names.some((name) => this.loose.has(name)) || startsAfresh(prose) || !isFollowing;
    if (
      isFree ||
      !evidence.length ||
      !isAsserted(sentence, right) ||
      (isComparable && hasOtherReading(before, after, prose))
    ) {
      return undefined;
    }
    const isValue = !from.terms.size && !right.variables.length && (left.operands.length < 2 || !right.literal);
    const replacement = isValue ? rewriteLiteral(prose, right, from.constant) : undefined;
    const written = right.literal ? sides.right : `${sides.right} = ${writeValue(to.constant)}`;
    return placeIn(sentence, {
      ...step,
      verdict: 'contradicted',
      severity: 'warning',
      message: isValue
        ? say.changed({ formula: sides.left, value: writeValue(from.constant), written })
        : say.unequal({ ...sides, earlier: evidence[0]?.quote ?? '' }),
      fix: replacement && { ...replacement, safe: false },
    });
  }

  /** Later steps are held against this equation, so that one slip is reported once. */
  private startOver(left: Side, right: Side, names: string[], isSetAnew: boolean): void {
    this.system = new LinearSystem();
    if (isSetAnew) for (const name of names) this.loose.add(name);
    const form = this.system.reduce({ kind: '-', left: left.expression, right: right.expression });
    if (form) this.system.assume(form);
  }
}
