import type { Relation } from '../../text/figures/rates';
import type { Quantity } from '../../text/quantity';
import { MULTIPLE, PERCENT, unit } from '../../text/units';
import { convert, isPercent, type Amount, type Operand } from './facts';
import type { Certainty, Group, Pair } from './scope';

/** For each operation: the fit it loses when the words do not ask for it, and the words that do. */
const OPERATIONS = {
  sum: { cost: 0.15, askedBy: ['total'] },
  mean: { cost: 0.6, askedBy: ['mean', 'per'] },
  median: { cost: 1.2, askedBy: ['mean'] },
  difference: { cost: 0.5, askedBy: ['change'] },
  growth: { cost: 0.5, askedBy: ['change'] },
  points: { cost: 0.5, askedBy: ['change'] },
  multiple: { cost: 0, askedBy: ['change', 'level'] },
  share: { cost: 0.15, askedBy: ['share'] },
  remainder: { cost: 0.5, askedBy: [] },
  quotient: { cost: 0.5, askedBy: ['per', 'mean'] },
  product: { cost: 0.4, askedBy: ['total'] },
} satisfies Record<string, { cost: number; askedBy: Relation[] }>;

type Operation = keyof typeof OPERATIONS;

/** A value worked out from the evidence. */
export interface Derivation {
  readonly operation: Operation;
  /** A change has no sign unless the figure has one: its direction is checked apart. */
  readonly amount: Amount;
  readonly operands: readonly Operand[];
  readonly pair?: Pair;
  /** The operands are seldom put to this use, such as the growth from a part to its whole. */
  readonly isUnusual?: boolean;
  readonly fit: number;
  /** Set when the words point at this calculation closely enough to fault a figure that differs. */
  readonly certainty?: Certainty;
}

type Result = Pick<Derivation, 'operation' | 'amount' | 'operands' | 'isUnusual'>;

const UNUSUAL = 0.4;
const ASKED = 0.15;
/** Words that ask for a change rule other calculations out. */
const AGAINST_THE_WORDS = 0.5;
const POINTS = unit('points');

/** The calculations that could give a figure of this kind, likeliest first. */
export function derivationsOf(
  figure: Quantity,
  relations: readonly Relation[],
  pairs: readonly Pair[],
  groups: readonly Group[],
): Derivation[] {
  const derivations: Derivation[] = [];
  const add = (from: Pair | Group, results: Result[]) => {
    for (const { operation, amount: size, operands, isUnusual } of results) {
      // A change that is written with a minus sign is compared with its sign.
      const isFall = figure.value < 0 && isChange(operation) && (operands[0]?.value ?? 0) < (operands[1]?.value ?? 0);
      const amount = isFall ? { ...size, value: -size.value } : size;
      if (!Number.isFinite(amount.value) || convert(amount, figure.unit) === undefined) continue;
      const { cost, askedBy } = OPERATIONS[operation];
      const isAsked = relations.some((relation) => (askedBy as Relation[]).includes(relation));
      const wording = isAsked ? ASKED : -cost - (relations[0] === 'change' ? AGAINST_THE_WORDS : 0);
      const pair = 'other' in from ? from : undefined;
      const certainty = isUnusual ? undefined : certaintyOf(from, operation, isAsked);
      derivations.push({
        operation,
        amount,
        operands,
        pair,
        certainty,
        isUnusual: isUnusual === true || (!isAsked && (relations[0] === 'change' || relations[0] === 'share')),
        fit: from.fit + wording - (isUnusual ? UNUSUAL : 0),
      });
    }
  };
  const dimension = figure.unit?.dimension;
  if (dimension !== 'multiple' && dimension !== 'points') {
    for (const group of groups)
      if (isPercent(group.sum) === (dimension === 'percent')) add(group, aggregatesOf(group.sum));
  }
  for (const pair of pairs) add(pair, resultsOf(pair, figure));
  return derivations.sort((a, b) => b.fit - a.fit);
}

const isChange = (operation: Operation) =>
  operation === 'difference' || operation === 'growth' || operation === 'points';

/** Totals and shares are often given without a word that says so, and a rate often leaves its denominator unsaid. */
function certaintyOf(from: Pair | Group, operation: Operation, isAsked: boolean): Certainty | undefined {
  if (isAsked && from.certainty) return from.certainty;
  if (from.certainty) return operation === 'sum' || operation === 'share' ? 'likely' : undefined;
  return isAsked && 'other' in from && from.isSubjectSure && (operation === 'share' || operation === 'quotient')
    ? 'likely'
    : undefined;
}

function aggregatesOf(sum: Operand): Result[] {
  const values = sum.facts.map(({ amount }) => (amount && convert(amount, sum.unit)) ?? 0).sort((a, b) => a - b);
  const median = ((values[(values.length - 1) >> 1] ?? 0) + (values[values.length >> 1] ?? 0)) / 2;
  const isAdditive = !isPercent(sum) && !sum.facts[0]?.isRelative;
  return [
    { operation: 'sum', amount: sum, operands: [sum], isUnusual: !isAdditive },
    // A mean of rates is usually weighted, so a plain one proves nothing against it.
    {
      operation: 'mean',
      amount: { ...sum, value: sum.value / values.length },
      operands: [sum],
      isUnusual: !isAdditive,
    },
    { operation: 'median', amount: { ...sum, value: median }, operands: [sum], isUnusual: true },
  ];
}

function resultsOf(pair: Pair, figure: Quantity): Result[] {
  const { subject, other, kind } = pair;
  const dimension = figure.unit?.dimension;
  const isAlike = isPercent(subject) === isPercent(other) && (kind !== 'other' || !subject.unit === !other.unit);
  const base = isAlike ? convert(other, subject.unit) : undefined;
  const like = base === undefined ? [] : resultsOfLike(pair, base, dimension);
  const isRelative = dimension === 'percent' || dimension === 'points' || dimension === 'multiple';
  if (isRelative || kind === 'series' || kind === 'whole' || isPercent(subject)) return like;

  const operands = [subject, other];
  const amount = (value: number): Amount => ({ unit: subject.unit, value });
  if (isPercent(other)) {
    const part = (subject.value * (convert(other, PERCENT) ?? 0)) / 100;
    return [
      ...like,
      { operation: 'product', amount: amount(part), operands },
      {
        operation: 'difference',
        amount: amount(subject.value - part),
        operands: [subject, { ...subject, value: part, facts: other.facts }],
        isUnusual: true,
      },
    ];
  }
  const isSameUnit = subject.unit !== undefined && subject.unit.dimension === other.unit?.dimension;
  return [
    ...like,
    {
      operation: 'quotient',
      amount: isSameUnit ? { value: subject.value / (base ?? 1) } : amount(subject.value / other.value),
      operands,
      isUnusual: isSameUnit,
    },
    {
      operation: 'product',
      amount: amount(subject.value * other.value),
      operands,
      isUnusual: isSameUnit || pair.certainty === undefined,
    },
  ];
}

/** `base` is the other operand in the subject's unit. */
function resultsOfLike(
  { subject, other, kind, certainty, isBackwards }: Pair,
  base: number,
  dimension: string | undefined,
): Result[] {
  const operands = [subject, other];
  const isUnusual = kind === 'whole' || (kind === 'other' && subject.facts.length + other.facts.length > 1);
  const gap = Math.abs(subject.value - base);
  const both = { ...subject, value: subject.value + base, facts: [...subject.facts, ...other.facts] };
  const percent = (share: number) => ({ value: share * 100, unit: PERCENT });
  if (dimension === 'multiple') {
    return [{ operation: 'multiple', amount: { value: subject.value / base, unit: MULTIPLE }, operands, isUnusual }];
  }
  if (dimension === 'percent') {
    if (isBackwards) return [];
    const isPart =
      kind !== 'series' && (kind !== 'peer' || certainty !== undefined) && subject.value <= base && !isPercent(subject);
    const growth: Result = { operation: 'growth', amount: percent(gap / Math.abs(base)), operands, isUnusual };
    const share: Result = { operation: 'share', amount: percent(subject.value / base), operands, isUnusual: !isPart };
    if (isPercent(subject))
      return [growth, share, { operation: 'sum', amount: both, operands: [both], isUnusual: true }];
    return [
      growth,
      share,
      {
        operation: 'remainder',
        amount: percent(gap / base),
        operands,
        isUnusual: !isPart || (kind === 'whole' && certainty !== undefined),
      },
      ...(certainty || (kind === 'other' && subject.facts[0]?.label)
        ? [
            {
              operation: 'share',
              amount: percent(subject.value / both.value),
              operands: [subject, both],
              isUnusual: true,
            } as const,
          ]
        : []),
    ];
  }
  if (isPercent(subject)) {
    const value = convert({ ...subject, value: gap }, PERCENT) ?? 0;
    return dimension === 'points' || !dimension
      ? [{ operation: 'points', amount: { value, unit: dimension ? POINTS : undefined }, operands, isUnusual }]
      : [];
  }
  if (dimension === 'points') return [];
  return [
    { operation: 'difference', amount: { ...subject, value: gap }, operands, isUnusual },
    ...(kind === 'whole' ? [] : [{ operation: 'sum', amount: both, operands: [both], isUnusual: true } as const]),
  ];
}
