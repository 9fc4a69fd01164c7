import type { Unit } from '../../text/units';
import type { Fact, Operand } from './facts';

/** How surely the words point at something: `sure` can prove an error, `likely` only a warning. */
export type Certainty = 'sure' | 'likely';

export interface Candidate {
  readonly fact: Fact;
  /** How well its labels match the mention: 0 for not at all, about 1 for each label named beside the figure. */
  readonly fit: number;
}

/** A fact that the words point at. */
export interface Named extends Candidate {
  readonly certainty: Certainty;
}

/** Two values that a mention may compare or divide. */
export interface Pair {
  readonly subject: Operand;
  readonly other: Operand;
  /** `series`: the same thing at another time. `peer`: a like thing. `whole`: what the subject is part of. */
  readonly kind: 'series' | 'peer' | 'whole' | 'other';
  /** The subject's fit, less by up to 1 the less the words point at the other. */
  readonly fit: number;
  readonly isSubjectSure?: boolean;
  /** The other is earlier, or is named as the baseline, so that the pair shows a direction. */
  readonly isOriented?: boolean;
  /** The other is the later value. Growth over that is a common mistake, not a reading. */
  readonly isBackwards?: boolean;
  /** Set when the words name the subject, and name or imply the other. */
  readonly certainty?: Certainty;
}

/** Several values that a mention may add up or average. */
export interface Group {
  readonly sum: Operand;
  readonly fit: number;
  readonly certainty?: Certainty;
}

/** One table, or the running text of one source, as seen from one mention. */
export interface Scope {
  /** Best first. */
  readonly candidates: readonly Candidate[];
  /** The fact that the mention names, among those that `admits` lets through, if it names just one. */
  named(admits: (fact: Fact) => boolean): Named | undefined;
  /** A fact that the mention names in place of `found`, which has the mention's value. */
  rival(found: Fact, admits: (fact: Fact) => boolean): Named | undefined;
  /** Whether the mention itself says which period a fact is for, or the fact has none. */
  namesPeriodOf(fact: Fact): boolean;
  pairs(): Pair[];
  groups(): Group[];
  /** How many things of each kind there are; with a unit of time, how many periods. */
  counts(unit: Unit | undefined): number[];
}

/** Another source is named as surely when it has this share of the fit. */
export const AS_SURELY = 0.8;
