import type { Label } from '../../text/figures/labels';
import { weightOf, type Weights } from '../../text/figures/surroundings';
import { CURRENT, EARLIER, type Tag } from '../../text/figures/tags';
import type { Line } from './grid';

/** How well a mention names a row or column. */
export interface Naming {
  readonly line: Line;
  readonly words: number;
  readonly period: number;
  /** The weight of the nearest word or date that names it. */
  readonly nearest: number;
  readonly fit: number;
}

const NEAREST_SHARE = 0.4;
/** Between labels that are both fully named, the longer is meant. */
const LENGTH_BONUS = 0.03;
const FURTHER_KEY_SHARE = 0.6;
const YEAR_SHARE = 0.6;
/** Nearly everything in a report is current. */
const CURRENT_SHARE = 0.25;
/** "Q3" names July less closely than "July" does. */
const ENCLOSING_SHARE = 0.8;

/** Rates each line against the weights. Words that the lines share tell them apart less. */
export function nameLines(lines: readonly Line[], weights: Weights): Naming[] {
  const labels = new Set(lines.flatMap((line) => line.labels));
  const spread = new Map<string, number>();
  for (const words of new Set([...labels].map(({ words }) => words.map(({ key }) => key).join(' ')))) {
    for (const key of new Set(words.split(' '))) spread.set(key, (spread.get(key) ?? 0) + 1);
  }
  const fits = new Map(
    [...labels].map((label) => [label, wordFit(label, weights, (key) => 1 / (spread.get(key) ?? 1))]),
  );
  const latest = Math.max(...lines.map(({ order }) => order ?? -Infinity));
  return lines.map((line) => {
    const [best = 0, ...rest] = line.labels.map((label) => fits.get(label) ?? 0).sort((a, b) => b - a);
    const words = best + FURTHER_KEY_SHARE * rest.reduce((sum, fit) => sum + fit, 0);
    const period = periodFit(line, weights, line.order === latest);
    const tags = words + period > 0 ? line.labels.flatMap((label) => [...label.words, ...label.periods]) : [];
    const nearest = Math.max(
      0,
      ...tags.filter(({ key }) => spread.get(key) !== lines.length).map((tag) => weightOf(weights, tag)),
    );
    return { line, words, period, nearest, fit: words + period };
  });
}

export function wordFit({ words }: Label, weights: Weights, rarity: (key: string) => number = () => 1): number {
  let [total, matched, nearest, count, rarest] = [0, 0, 0, 0, 0];
  for (const word of words) {
    const weight = weightOf(weights, word);
    const share = rarity(word.key);
    total += share;
    matched += share * weight;
    rarest = Math.max(rarest, share);
    nearest = Math.max(nearest, weight * share);
    count += weight;
  }
  return (
    matched &&
    (NEAREST_SHARE * nearest) / rarest + ((1 - NEAREST_SHARE) * matched) / total + LENGTH_BONUS * Math.min(count, 4)
  );
}

function periodFit({ when, order, labels }: Line, weights: Weights, isLatest: boolean): number {
  const of = (part: string, value: number | undefined) =>
    value === undefined ? 0 : (weights.get(`@${part}:${value}`) ?? 0);
  if (order === undefined) return 0;
  if (!when) {
    const isEarlier = labels.some(({ recency }) => recency < 0);
    return isEarlier ? YEAR_SHARE * (weights.get(EARLIER) ?? 0) : CURRENT_SHARE * (weights.get(CURRENT) ?? 0);
  }
  const { year, half, quarter, month, day, weekday, time } = when;
  const enclosingQuarter = month === undefined ? undefined : Math.ceil(month / 3);
  const enclosingHalf = (quarter ?? enclosingQuarter) && Math.ceil((quarter ?? enclosingQuarter ?? 0) / 2);
  const own = Math.max(
    of('month', month),
    of('quarter', quarter),
    of('half', half),
    of('weekday', weekday),
    of('time', time),
  );
  const enclosing = ENCLOSING_SHARE * Math.max(of('quarter', enclosingQuarter), of('half', enclosingHalf));
  const inYear = Math.max(of('year', year), isLatest && !month && !quarter ? (weights.get(CURRENT) ?? 0) : 0);
  return Math.max(own, enclosing) + of('day', day) + (own || month || quarter ? YEAR_SHARE : 1) * inYear;
}

/** How near the mention has words that only `label` has, and not `other`. */
export function distinctWeight(
  label: readonly Tag[],
  other: readonly Tag[],
  weights: Weights,
): { weight: number; share: number } {
  const isShared = (tag: Tag) =>
    other.some(({ key, concept }) => key === tag.key || (concept && concept === tag.concept));
  const own = label.filter((tag) => !isShared(tag)).map((tag) => weightOf(weights, tag));
  const weight = Math.max(0, ...own);
  return { weight, share: own.filter((each) => each > weight / 2).length / Math.max(1, own.length) };
}
