import { type Ranking } from '../../text/figures/rankings';
import { type Trend } from '../../text/figures/trends';
import { CellFact } from './cell-fact';
import type { Certainty } from './scope';

export type Direction = 'up' | 'down';

export function placingOf(subject: Standing, field: Standing[], direction: Direction, claimed: number) {
  const order = field.sort((a, b) => (a.value - b.value) * (direction === 'up' ? -1 : 1));
  const holder = order[claimed - 1];
  const place = order.findIndex(({ value }) => value === subject.value) + 1;
  return holder && order.length > 1 ? { holds: holder.value === subject.value, subject, holder, place } : undefined;
}

/** "The largest fall" is the lowest change. */
export function growthDirection({ extreme }: Ranking, growth: Trend): 'up' | 'down' {
  const isMost = extreme === 'up' || extreme === 'faster' || extreme === 'better';
  return isMost === (growth === 'down' || growth === 'worse') ? 'down' : 'up';
}

/** One contender's standing. */
export interface Standing {
  readonly fact: CellFact;
  readonly value: number;
  /** Set when the contenders are ranked by their change since this fact. */
  readonly since?: CellFact;
  /** Set when they are ranked by their ratio to this fact. */
  readonly whole?: CellFact;
}

/** A superlative or placing, held against a table. */
export interface RankMatch {
  readonly cue: Ranking;
  readonly holds: boolean;
  readonly certainty: Certainty;
  readonly subject: Standing;
  /** Whoever has the place that the text claims. */
  readonly holder: Standing;
  /** The place that the subject really has. */
  readonly place: number;
  readonly fit: number;
}
