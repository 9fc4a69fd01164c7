import { MOST_CLAIMS } from '../../src/engine/heads/encoder/model';
import { riskOf, stepOf, type Head } from '../../src/engine/heads/lexical/model';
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
const LEAST_BUDGET = { byClaim: 0.04, byText: 0.05 };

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

type Thresholds = Head['thresholds'];

/** `normal` spends the false-alarm budget evenly over a text's claims; `high` is the threshold of best F1. */
export function thresholdsByClaim(scored: readonly Scored[]): Thresholds {
  const { sets, faithful, budget } = budgetOf(scored, LEAST_BUDGET.byClaim);
  const weighted = faithful.flatMap((rows) => {
    const risks = rows.flatMap(({ risks, claims }) => risks.filter((_, at) => !claims[at]?.caught));
    return risks.map((risk) => ({ risk, weight: 1 / risks.length / faithful.length }));
  });
  weighted.sort((a, b) => b.risk - a.risk);
  const exceededBy = (rate: number) => {
    let above = 0;
    return weighted.find(({ weight }) => (above += weight) > rate)?.risk ?? 0;
  };
  return {
    normal: byClaims((claims) => exceededBy(1 - (1 - budget) ** (1 / claims))),
    high: ofBestF1(
      sets,
      Array.from({ length: 45 }, (_, at) => [exceededBy(budget + at * 0.02)]),
    ),
  };
}

/** The claims of one answer tend to fail together, so a threshold needs to rise only for texts longer than these. */
const [USUAL_ANSWER, SHORT_ANSWER] = [8, 4];
const CANDIDATES = Array.from({ length: 120 }, (_, at) => at / 20 - 3);

/** Fewer faithful rows of a set say nothing about a share of a few percent. */
const FEWEST_ROWS = 30;

/** The same, but counted over whole texts. `growth` is how the odds against a fault rise with their length. */
export function thresholdsByText(scored: readonly Scored[], growth: number): Thresholds {
  const { sets, faithful, budget } = budgetOf(scored, LEAST_BUDGET.byText);
  const stepsFrom = (base: number) =>
    byClaims((claims) => base + growth * Math.log(Math.max(1, claims / USUAL_ANSWER)));
  const lowestFor = (isMeant: (row: Scored) => boolean) => {
    const groups = faithful.map((rows) => rows.filter(isMeant)).filter((rows) => rows.length >= FEWEST_ROWS);
    const isAdded = (row: Scored, steps: number[]) => !isCaught(row) && isFlagged(withoutExempt(row), steps);
    const added = (steps: number[]) => mean(groups.map((rows) => share(rows, (row) => isAdded(row, steps))));
    return groups.length ? CANDIDATES.map(stepsFrom).find((steps) => added(steps) <= budget) : undefined;
  };
  // Lone claims were written to be hard, and the claims of an answer were not.
  const lone = lowestFor(({ risks }) => risks.length === 1) ?? [];
  const several = lowestFor(({ risks }) => risks.length > 1) ?? lone;
  const high = CANDIDATES.map((base) => byClaims((claims) => base + growth * Math.log(Math.min(claims, SHORT_ANSWER))));
  return { normal: [...lone.slice(0, 1), ...several.slice(1)], high: ofBestF1(sets, high) };
}

function budgetOf(scored: readonly Scored[], least: number) {
  const sets = [...groupBy(scored, ({ row }) => row.set).values()];
  const faithful = sets.map((rows) => rows.filter(({ row }) => !row.faulty)).filter((rows) => rows.length);
  const spent = mean(faithful.map((rows) => share(rows, isCaught)));
  return { sets, faithful, budget: Math.max(least, BUDGET - spent) };
}

function ofBestF1(sets: readonly Scored[][], candidates: readonly number[][]): number[] {
  const scores = candidates.map((steps) => mean(sets.map((rows) => f1Of(rows, steps))));
  return candidates[scores.indexOf(Math.max(...scores))] ?? [];
}

const byClaims = (thresholdAt: (claims: number) => number) =>
  Array.from({ length: MOST_CLAIMS }, (_, at) => thresholdAt(at + 1));
const mean = (values: readonly number[]) => sum(values) / (values.length || 1);
const share = <T>(items: readonly T[], test: (item: T) => boolean) => mean(items.map((item) => Number(test(item))));
const withoutExempt = (row: Scored): Scored => ({
  ...row,
  risks: row.risks.map((risk, at) => (row.claims[at]?.exempt ? -Infinity : risk)),
});
const isCaught = ({ claims }: Scored) => claims.some(({ caught }) => caught);
const isFlagged = (row: Scored, steps: readonly number[]) =>
  isCaught(row) || Math.max(...row.risks) > stepOf(steps, row.risks.length);

function f1Of(rows: readonly Scored[], steps: readonly number[]): number {
  const flagged = rows.filter((row) => isFlagged(row, steps));
  const faulty = (some: readonly Scored[]) => some.filter(({ row }) => row.faulty).length;
  return (2 * faulty(flagged)) / (flagged.length + faulty(rows) || 1);
}

/** Held-out recall and false alarms of each set, at normal sensitivity. */
export function summaryOf(scored: readonly Scored[], thresholds: Head['thresholds']): string {
  const flagged = (row: Scored) => isFlagged(withoutExempt(row), thresholds.normal);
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
