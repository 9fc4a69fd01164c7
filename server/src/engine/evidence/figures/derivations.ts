import type { Relation } from '../../text/figures/cues';
import type { Quantity } from '../../text/quantity';
import { MULTIPLE, PERCENT, unit } from '../../text/units';
import { convert, isPercent, type Amount, type Operand } from './facts';
import type { Certainty, Group, Pair } from './scope';

export type Operation =
  | 'sum'
  | 'mean'
  | 'median'
  | 'difference'
  | 'growth'
  | 'points'
  | 'multiple'
  | 'share'
  | 'remainder'
  | 'quotient'
  | 'product';

/** A value worked out from the evidence. */
export interface Derivation {
  readonly operation: Operation;
  /** A change has no sign here: its direction is checked apart. */
  readonly amount: Amount;
  readonly operands: readonly Operand[];
  readonly pair?: Pair;
  readonly fit: number;
  /** The words ask for this kind of calculation. */
  readonly isAskedFor: boolean;
  /** Set when they also name its operands. */
  readonly certainty?: Certainty;
}

const POINTS = unit('points');
const ASKED_FOR: Record<Relation, readonly Operation[]> = {
  change: ['difference', 'growth', 'points', 'multiple'],
  share: ['share'],
  total: ['sum'],
  mean: ['mean', 'median'],
  per: ['quotient', 'mean'],
  level: [],
};
const RELATION_BONUS = { first: 1, other: 0.6 };
/** What is lost when a pair is put to a use that its kind seldom has, such as the growth from a part to its whole. */
const UNUSUAL = 0.5;

/** The calculations that could give a figure of this kind, likeliest first. */
export function derivationsOf(
  figure: Quantity,
  relations: readonly Relation[],
  pairs: Pair[],
  groups: Group[],
): Derivation[] {
  const derivations: Derivation[] = [];
  const isMultiple = figure.unit?.dimension === 'multiple';
  const add = (operation: Operation, amount: Amount, operands: Operand[], from: Pair | Group, isUsual = true) => {
    if (!Number.isFinite(amount.value) || convert(amount, figure.unit) === undefined) return;
    const rank = isMultiple ? 0 : relations.findIndex((relation) => ASKED_FOR[relation].includes(operation));
    const bonus = rank < 0 ? 0 : rank === 0 ? RELATION_BONUS.first : RELATION_BONUS.other;
    const certainty = rank >= 0 && isUsual ? from.certainty : undefined;
    const pair = 'other' in from ? from : undefined;
    derivations.push({
      operation,
      amount,
      operands,
      pair,
      certainty,
      isAskedFor: rank >= 0,
      fit: from.fit + bonus - (isUsual ? 0 : UNUSUAL),
    });
  };
  const dimension = figure.unit?.dimension;
  const isRelative = dimension === 'percent' || dimension === 'points' || isMultiple;

  for (const group of groups) {
    const { sum } = group;
    if (isMultiple || dimension === 'points' || isPercent(sum) !== (dimension === 'percent')) continue;
    add('sum', sum, [sum], group, !isPercent(sum));
    add('mean', { ...sum, value: sum.value / sum.facts.length }, [sum], group);
    add('median', { ...sum, value: medianOf(sum) }, [sum], group, false);
  }
  for (const pair of pairs) {
    const { subject, other, kind } = pair;
    const operands = [subject, other];
    const isAlike = isPercent(subject) === isPercent(other);
    const base = isAlike ? convert(other, subject.unit) : undefined;
    const compares = kind === 'series' || kind === 'peer';
    const percent = (value: number) => ({ value: value * 100, unit: PERCENT });
    if (base !== undefined) {
      const gap = Math.abs(subject.value - base);
      const points = { value: convert({ ...subject, value: gap }, PERCENT) ?? 0, unit: POINTS };
      if (isMultiple) add('multiple', { value: subject.value / base, unit: MULTIPLE }, operands, pair, compares);
      else if (dimension === 'percent') {
        add('growth', percent(gap / Math.abs(base)), operands, pair, compares);
        add(
          'share',
          percent(subject.value / base),
          operands,
          pair,
          kind !== 'series' && subject.value <= base && !isPercent(subject),
        );
        if (subject.value < base) add('remainder', percent(gap / base), operands, pair, false);
        if (kind !== 'whole')
          add(
            'share',
            percent(subject.value / (subject.value + base)),
            [subject, { ...subject, value: subject.value + base, facts: [...subject.facts, ...other.facts] }],
            pair,
            false,
          );
      } else if (isPercent(subject)) {
        if (dimension === 'points' || !dimension)
          add('points', dimension ? points : { value: points.value }, operands, pair, compares);
      } else if (!isRelative) {
        add('difference', { ...subject, value: gap }, operands, pair, compares);
        const both = { ...subject, value: subject.value + base, facts: [...subject.facts, ...other.facts] };
        if (kind !== 'whole') add('sum', both, [both], pair, false);
      }
    }
    if (isRelative || kind === 'series' || kind === 'whole' || isPercent(subject)) continue;
    if (isPercent(other))
      add(
        'product',
        { ...subject, value: (subject.value * (convert(other, PERCENT) ?? 0)) / 100 },
        operands,
        pair,
        false,
      );
    else {
      add('quotient', { unit: subject.unit, value: subject.value / other.value }, operands, pair);
      add('product', { unit: subject.unit, value: subject.value * other.value }, operands, pair, false);
    }
  }
  return derivations.sort((a, b) => b.fit - a.fit);
}

function medianOf({ facts, unit: into }: Operand): number {
  const values = facts.map(({ amount }) => (amount && convert(amount, into)) ?? 0).sort((a, b) => a - b);
  return ((values[(values.length - 1) >> 1] ?? 0) + (values[values.length >> 1] ?? 0)) / 2;
}
