import { sum } from '../../engine/text/collections';

/** A label beside a checker's verdict. */
export interface Call {
  readonly faulty: boolean;
  readonly flagged: boolean;
}

/** A label beside a checker's risk, in 0..1. */
export interface Forecast {
  readonly faulty: boolean;
  readonly risk: number;
}

/** `null` where the denominator is 0. */
export const ratio = (part: number, whole: number): number | null => (whole ? part / whole : null);

/** Of the values that are not `null`. */
export function meanOf(values: readonly (number | null)[]): number | null {
  const defined = values.filter((value) => value !== null);
  return ratio(sum(defined), defined.length);
}

export function confusionOf(calls: readonly Call[]) {
  const counts = { caught: 0, missed: 0, alarms: 0, passed: 0 };
  for (const { faulty, flagged } of calls) {
    counts[faulty ? (flagged ? 'caught' : 'missed') : flagged ? 'alarms' : 'passed']++;
  }
  return counts;
}

export function ratesOf(calls: readonly Call[]) {
  const { caught, missed, alarms, passed } = confusionOf(calls);
  const [recall, falseAlarms] = [ratio(caught, caught + missed), ratio(alarms, alarms + passed)];
  return {
    precision: ratio(caught, caught + alarms),
    recall,
    f1: ratio(2 * caught, 2 * caught + alarms + missed),
    falseAlarms,
    balancedAccuracy: recall === null || falseAlarms === null ? null : (recall + 1 - falseAlarms) / 2,
  };
}

/** The chance that a faulty row has a higher risk than a clean one, ties counting half. */
export function aurocOf(forecasts: readonly Forecast[]): number | null {
  let [wins, faulty, clean, tiedFaulty, tiedClean, level] = [0, 0, 0, 0, 0, -Infinity];
  for (const forecast of forecasts.toSorted((a, b) => a.risk - b.risk)) {
    if (forecast.risk !== level) [tiedFaulty, tiedClean, level] = [0, 0, forecast.risk];
    wins += forecast.faulty ? clean - tiedClean / 2 : tiedFaulty / 2;
    if (forecast.faulty) [faulty, tiedFaulty] = [faulty + 1, tiedFaulty + 1];
    else [clean, tiedClean] = [clean + 1, tiedClean + 1];
  }
  return ratio(wins, faulty * clean);
}

/** Cohen's kappa of two raters. `null` when chance agreement is 1. */
export function kappaOf<T>(pairs: readonly (readonly [T, T])[]): number | null {
  const count = (side: 0 | 1, rating: T) => pairs.filter((pair) => pair[side] === rating).length;
  let byChance = 0;
  for (const rating of new Set(pairs.map(([first]) => first))) byChance += count(0, rating) * count(1, rating);
  const agreed = pairs.filter(([a, b]) => a === b).length;
  // Times n² above and below, so that whole numbers decide whether chance agreement is 1.
  return ratio(pairs.length * agreed - byChance, pairs.length ** 2 - byChance);
}
