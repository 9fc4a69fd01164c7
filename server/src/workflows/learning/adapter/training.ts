import type { Adapter } from '../../../../../shared/src/learned';
import { adaptedRisk } from '../../../engine/heads/adapter';
import { aurocOf, ratesOf } from '../../statistics/classification';
import { heldOut, rounded } from '../validation';
import type { Example } from './examples';
import { fit, type Regression } from './regression';

/** From little more than a new threshold to a free weight for every input. */
const PENALTIES = [3000, 60, 10];
/** A freer adapter must rank the held-out examples this much better to be worth its variance. */
const WORTHWHILE = 0.01;
/** At normal sensitivity: the share of correct texts that may be underlined, and what the head keeps if rules spend it. */
const BUDGET = { whole: 0.08, least: 0.03 };
/** The share of the claims that nobody objected to that may get an underline. */
const UNREMARKED_BUDGET = { normal: 0.02, high: 0.1 };
const DIGITS = 4;
/** Above any risk, and still a JSON number. */
const NEVER = 1000;

interface Scored extends Example {
  readonly risk: number;
  readonly unremarkedRisks: readonly number[];
}

/** The penalty and the thresholds are chosen on held-out documents. */
export function trainAdapter(examples: readonly Example[], weights: string): Adapter {
  const trials = PENALTIES.map((penalty) => {
    const scored = heldOut(examples, (some) => scorerOf(fit(some, penalty)));
    return { penalty, scored, ranking: aurocOf(scored.filter(({ isCaught }) => !isCaught)) ?? 0 };
  });
  const { penalty, scored } = trials.reduce((best, next) => (next.ranking > best.ranking + WORTHWHILE ? next : best));
  const { intercept, slope, inputs } = fit(examples, penalty);
  const spent = ratesAt(scored, NEVER).falseAlarms ?? 0;
  return {
    version: 1,
    weights,
    intercept: rounded(intercept, DIGITS),
    slope: rounded(slope, DIGITS),
    inputs: Object.fromEntries(Object.entries(inputs).map(([name, weight]) => [name, rounded(weight, DIGITS)])),
    thresholds: {
      normal: thresholdOf(scored, Math.max(BUDGET.whole, spent + BUDGET.least), UNREMARKED_BUDGET.normal),
      high: thresholdOf(scored, 1, UNREMARKED_BUDGET.high),
    },
  };
}

/** A text is as risky as its worst claim. */
export const scorerOf =
  (regression: Regression) =>
  (example: Example): Scored => ({
    ...example,
    risk: example.claims.reduce((worst, { reading }) => Math.max(worst, adaptedRisk(reading, regression)), -NEVER),
    unremarkedRisks: example.unremarked.map((reading) => adaptedRisk(reading, regression)),
  });

const ratesAt = (scored: readonly Scored[], threshold: number) =>
  ratesOf(scored.map(({ faulty, isCaught, risk }) => ({ faulty, flagged: isCaught || risk > threshold })));

/**
 * The highest threshold of best balanced accuracy within the budgets. People mostly label what the head got wrong, and an
 * adapter that learned only from that would turn the head upside down: the claims that they left alone prevent it.
 */
function thresholdOf(scored: readonly Scored[], budget: number, unremarkedBudget: number): number {
  const unremarked = scored.flatMap(({ unremarkedRisks }) => unremarkedRisks).sort((a, b) => b - a);
  const lowest = unremarked[Math.floor(unremarked.length * unremarkedBudget)] ?? -NEVER;
  const risks = [...new Set(scored.map(({ risk }) => risk))].filter((risk) => risk > -NEVER).sort((a, b) => b - a);
  const between = risks.map((risk, at) => (risk + (risks[at - 1] ?? risk + 1)) / 2);
  let best = { threshold: NEVER, accuracy: -1 };
  for (const threshold of between.map((candidate) => Math.max(candidate, lowest))) {
    const { falseAlarms, balancedAccuracy: accuracy } = ratesAt(scored, threshold);
    if ((falseAlarms ?? 0) <= budget && (accuracy ?? 0) > best.accuracy) best = { threshold, accuracy: accuracy ?? 0 };
  }
  return rounded(best.threshold, DIGITS);
}
