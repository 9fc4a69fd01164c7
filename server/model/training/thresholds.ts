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

export function heldOutScores(language: string, all: readonly Example[]): Scored[] {
  const examples = all.filter(({ row }) => row.lang === language);
  if (!examples.some(({ row }) => row.faulty) || examples.every(({ row }) => row.faulty)) {
    throw new Error(`Training needs both faithful and faulty rows in "${language}".`);
  }
  return Array.from({ length: FOLDS }, (_, fold) => {
    const regression = fit(examples.filter(({ row }) => row.fold !== fold));
    return examples
      .filter(({ row }) => row.fold === fold)
      .map((example) => ({ ...example, risks: example.claims.map(({ features }) => riskOf(features, regression)) }));
  }).flat();
}

/**
 * `normal` spends the false-alarm budget evenly over a text's claims. `high` is the threshold of best F1, which rises by
 * `growth` with the logarithm of their number.
 */
export function thresholdsOf(scored: readonly Scored[], growth: number): Head['thresholds'] {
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
  const candidates = Array.from({ length: 45 }, (_, at) => {
    const lone = exceededBy(budget + at * 0.02);
    return {
      normal,
      high: normal.slice(0, growth ? undefined : 1).map((_, more) => lone + growth * Math.log(more + 1)),
    };
  });
  const scores = candidates.map((thresholds) => mean(sets.map((rows) => f1Of(rows, thresholds))));
  return candidates[scores.indexOf(Math.max(...scores))] as Head['thresholds'];
}

const mean = (values: readonly number[]) => sum(values) / (values.length || 1);
const share = <T>(items: readonly T[], test: (item: T) => boolean) => mean(items.map((item) => Number(test(item))));
const isCaught = ({ claims }: Scored) => claims.some(({ caught }) => caught);
const isFlagged = (row: Scored, threshold: number) => isCaught(row) || Math.max(...row.risks) > threshold;

function f1Of(rows: readonly Scored[], thresholds: Head['thresholds']): number {
  const flagged = rows.filter((row) => isFlagged(row, thresholdOf({ thresholds }, 'high', row.risks.length)));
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
