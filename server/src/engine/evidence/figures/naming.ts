import type { Label } from '../../text/figures/labels';
import { NEARNESS, weightOf, type Surroundings, type Weights } from '../../text/figures/surroundings';
import { CURRENT, EARLIER, periodKeys, periodPart, type Tag } from '../../text/figures/tags';
import { withEnclosing } from '../../text/figures/dates';
import type { Line } from './axis';
import type { Certainty } from './scope';

const DIGIT = /\d/;
const NEAREST_SHARE = 0.4;
/** Between labels that are both fully named, the longer is meant. */
const LENGTH_BONUS = 0.03;
const YEAR_SHARE = 0.6;
/** Nearly everything in a report is current. */
const CURRENT_SHARE = 0.25;
/** "Q3" names July less closely than "July" does. */
const ENCLOSING_SHARE = 0.8;

/** How well the weights name a label, from 0 to about 1. */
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

/** How well the weights name the period of a line. */
export function periodFit({ when, order, labels }: Line, weights: Weights, isLatest: boolean): number {
  const of = (part: string, value: number | undefined) =>
    value === undefined ? 0 : (weights.get(`@${part}:${value}`) ?? 0);
  if (order === undefined) return 0;
  if (!when) {
    if (labels.every(({ recency }) => !recency))
      return Math.max(
        ...labels.flatMap(({ words }) => words.map(({ key }) => (DIGIT.test(key) ? (weights.get(key) ?? 0) : 0))),
        0,
      );
    const isEarlier = labels.some(({ recency }) => recency === -1);
    return isEarlier ? YEAR_SHARE * (weights.get(EARLIER) ?? 0) : CURRENT_SHARE * (weights.get(CURRENT) ?? 0);
  }
  const { year, half, quarter, month, day, weekday, time } = when;
  const around = withEnclosing(when);
  const own = Math.max(
    of('month', month),
    of('quarter', quarter),
    of('half', half),
    of('weekday', weekday),
    of('time', time),
  );
  const enclosing = ENCLOSING_SHARE * Math.max(of('quarter', around.quarter), of('half', around.half));
  const inYear = Math.max(of('year', year), isLatest && !month && !quarter ? (weights.get(CURRENT) ?? 0) : 0);
  return Math.max(own, enclosing) + of('day', day) + (own || month || quarter ? YEAR_SHARE : 1) * inYear;
}

/** Every key that `wordFit` or `periodFit` can look up for a line. */
export function keysNaming({ labels, when }: Line): string[] {
  const keys = labels
    .flatMap(({ words, periods }) => [...words, ...periods])
    .flatMap(({ key, concept }) => (concept ? [key, concept] : key));
  return when ? [...keys, CURRENT, ...periodKeys(withEnclosing(when))] : keys;
}

/** One label wins over another when the other stands at most this share as near. */
export const DOMINANCE = 0.75;
export const SURELY_NAMED = 0.58;
/** A baseline takes its subject from its own words, not from the rest of the sentence. */
const BASELINE_NAMED = 0.8;

/** Whether the mention names `named` clearly in place of `actual`, and in no respect the other way round. */
export function dominanceOf(named: Line, actual: Line, { subject, isBaseline }: Surroundings): Certainty | undefined {
  // "Last year" may be the year reported on, or the one before it.
  if ((subject.get(EARLIER) ?? 0) >= NEARNESS.leading && named.when && named.order !== actual.order) return undefined;
  const periods = (line: Line, part: string) =>
    line.labels.flatMap((label) => label.periods).filter(({ key }) => periodPart(key) === part);
  const facets = [
    ...named.labels.map(({ words }, key) => ({ wanted: words, other: actual.labels[key]?.words ?? [], isTime: false })),
    ...['year', 'withinYear'].map((part) => ({
      wanted: periods(named, part),
      other: periods(actual, part),
      isTime: true,
    })),
  ];
  let certainty: Certainty | undefined;
  for (const { wanted, other, isTime } of facets) {
    const ours = ownWeights(wanted, other, subject);
    const [nearest, theirs] = [Math.max(0, ...ours), Math.max(0, ...ownWeights(other, wanted, subject))];
    if (theirs > nearest) return undefined;
    const isMostlyNamed = ours.filter((weight) => weight > nearest / 2).length * 2 >= ours.length;
    if (theirs >= nearest * DOMINANCE || (isTime ? named.name !== actual.name : !isMostlyNamed)) continue;
    if (nearest >= (isBaseline ? BASELINE_NAMED : SURELY_NAMED)) certainty = 'sure';
    else if (isTime && !isBaseline) certainty ??= 'likely';
  }
  return certainty;
}

/** How near the mention has each word that `label` has and `other` lacks. */
function ownWeights(label: readonly Tag[], other: readonly Tag[], weights: Weights): number[] {
  const isShared = (tag: Tag) =>
    other.some(({ key, concept }) => key === tag.key || (concept && concept === tag.concept));
  return label.filter((tag) => !isShared(tag)).map((tag) => weightOf(weights, tag));
}
