import type { Audits } from '../../../../../shared/src/assessment';
import { judgedText } from '../../../../../shared/src/corpus';
import { groupBy, sum } from '../../../engine/text/collections';
import type { Call } from '../../statistics/classification';
import { compareBalanced, holm, type Paired } from '../../statistics/significance';
import type { Judged } from '../judgement';
import { materialOf } from '../variants';

export interface Rival {
  readonly name: string;
  readonly judged: readonly Judged[];
}

export const hasBothLabels = (calls: readonly Pick<Call, 'faulty'>[]): boolean =>
  calls.some(({ faulty }) => faulty) && calls.some(({ faulty }) => !faulty);

/** R20: paired tests of balanced accuracy against chance, word overlap and other checkers, corrected together. */
export function comparisonsOf(judged: readonly Judged[], rivals: readonly Rival[]): Audits['R20'] {
  const sets = [...groupBy(judged, ({ row }) => row.set)].filter(([, members]) => members.length < judged.length);
  const tests = [
    { against: 'chance', isBaseline: true, pairs: besideChance(judged) },
    { against: 'overlap', isBaseline: true, pairs: besideOverlap(judged) },
    ...rivals.map((rival) => ({ against: rival.name, isBaseline: false, pairs: beside(judged, rival.judged) })),
    ...sets
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .map(([set, members]) => ({ against: 'chance', isBaseline: true, set, pairs: besideChance(members) })),
  ]
    .filter(({ pairs }) => hasBothLabels(pairs))
    .map(({ pairs, ...about }) => ({ ...about, rows: pairs.length, ...compareBalanced(pairs) }));
  const corrected = holm(tests.map(({ p }) => p));
  // Where no row differs, the rows say nothing of how large a difference they could show.
  const comparisons = tests.map((test, at) => ({
    ...test,
    corrected: corrected[at] ?? 1,
    detectable: test.detectable || null,
  }));
  return { status: 'ran', comparisons };
}

/** Beside a checker that flags as often, by lot. */
export function besideChance(calls: readonly (Call & Pick<Paired, 'cluster'>)[]): Paired[] {
  const rate = sum(calls.map(({ flagged }) => Number(flagged))) / calls.length;
  return calls.map(({ faulty, flagged, cluster }) => ({ faulty, flagged, cluster, flaggedByOther: rate }));
}

function beside(judged: readonly Judged[], others: readonly Judged[]): Paired[] {
  const byRow = new Map(others.map(({ row, flagged }) => [row, flagged]));
  return judged.flatMap((one) => (byRow.has(one.row) ? { ...one, flaggedByOther: !!byRow.get(one.row) } : []));
}

/** Beside flagging the drafts with the most words that their sources lack, as many as are faulty. */
function besideOverlap(judged: readonly Judged[]): Paired[] {
  const drafts = judged.filter(({ row }) => 'text' in row && row.sources.length);
  const faulty = drafts.filter((one) => one.faulty).length;
  return drafts
    .map((one) => ({ one, covered: materialOf(one.row).covers(judgedText(one.row)) }))
    .sort((a, b) => a.covered - b.covered)
    .map(({ one }, rank) => ({ ...one, flaggedByOther: rank < faulty }));
}
