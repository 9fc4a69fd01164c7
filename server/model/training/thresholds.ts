import { MOST_CLAIMS } from '../../src/engine/heads/encoder/model';
import { riskOf, thresholdOf, type Head } from '../../src/engine/heads/lexical/model';
import { groupBy, sum } from '../../src/engine/text/collections';
import { FOLDS } from './corpus';
import type { Example } from './examples';
import { fit } from './regression';

/** A row with the risk of each of its claims, by a head that was trained without the row's document. */
export interface Scored extends Example {
  readonly risks: readonly number[];
}

/** The share of faithful texts that may get an underline, from the rules and the head together. */
const BUDGET = 0.07;
/** What the head keeps when the rules spend more than their part. */
const LEAST_BUDGET = 0.04;

export function heldOutScores(examples: readonly Example[]): Scored[] {
  return Array.from({ length: FOLDS }, (_, fold) => {
    const regression = fit(examples.filter(({ row }) => row.fold !== fold));
    return examples
      .filter(({ row }) => row.fold === fold)
      .map((example) => ({ ...example, risks: example.claims.map(({ features }) => riskOf(features, regression)) }));
  }).flat();
}

/** `normal` spends the false-alarm budget evenly over a text's claims; `high` is the threshold of best F1. */
export function thresholdsOf(scored: readonly Scored[]): Head['thresholds'] {
  const sets = [...groupBy(scored, ({ row }) => row.set).values()];
  const faithful = sets.map((rows) => rows.filter(({ row }) => !row.faulty)).filter((rows) => rows.length);
  const spent = mean(faithful.map((rows) => share(rows, isCaught)));
  const budget = Math.max(LEAST_BUDGET, BUDGET - spent);
  const weighted = faithful.flatMap((rows) => {
    const risks = rows.flatMap(({ risks, claims }) => risks.filter((_, at) => !claims[at]?.caught));
    return risks.map((risk) => ({ risk, weight: 1 / risks.length / faithful.length }));
  });
  weighted.sort((a, b) => b.risk - a.risk);
  const exceededBy = (rate: number) => {
    let above = 0;
    return weighted.find(({ weight }) => (above += weight) > rate)?.risk ?? 0;
  };
  const normal = Array.from({ length: MOST_CLAIMS }, (_, at) => exceededBy(1 - (1 - budget) ** (1 / (at + 1))));
  const candidates = Array.from({ length: 45 }, (_, at) => exceededBy(budget + at * 0.02));
  const scores = candidates.map((threshold) => mean(sets.map((rows) => f1Of(rows, threshold))));
  return { normal, high: [candidates[scores.indexOf(Math.max(...scores))] ?? 0] };
}

const mean = (values: readonly number[]) => sum(values) / (values.length || 1);
const share = <T>(items: readonly T[], test: (item: T) => boolean) => mean(items.map((item) => Number(test(item))));
const isCaught = ({ claims }: Scored) => claims.some(({ caught }) => caught);
const isFlagged = (row: Scored, threshold: number) => isCaught(row) || Math.max(...row.risks) > threshold;

function f1Of(rows: readonly Scored[], threshold: number): number {
  const flagged = rows.filter((row) => isFlagged(row, threshold));
  const faulty = (some: readonly Scored[]) => some.filter(({ row }) => row.faulty).length;
  return (2 * faulty(flagged)) / (flagged.length + faulty(rows) || 1);
}

/** Held-out recall and false alarms of each set, at normal sensitivity. */
export function summaryOf(scored: readonly Scored[], thresholds: Head['thresholds']): string {
  const flagged = (row: Scored) => isFlagged(row, thresholdOf({ thresholds }, 'normal', row.risks.length));
  const percent = (rows: Scored[], test: (row: Scored) => boolean) => (100 * share(rows, test)).toFixed(1);
  return Array.from(
    groupBy(scored, ({ row }) => row.set),
    ([set, rows]) => {
      const figures = [true, false].map((faulty) => {
        const some = rows.filter(({ row }) => row.faulty === faulty);
        return `${faulty ? 'recall' : 'false alarms'} ${percent(some, flagged)} (rules alone ${percent(some, isCaught)})`;
      });
      return `${set}: ${rows.length} rows, ${figures.join(', ')}`;
    },
  ).join('\n');
}
