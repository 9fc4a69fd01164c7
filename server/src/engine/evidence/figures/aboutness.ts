import { type Trend } from '../../text/figures/trends';
import type { Label } from '../../text/figures/labels';
import type { Tag } from '../../text/figures/tags';
import { CellFact } from './cell-fact';
import { isPercent, type Fact } from './facts';

/** In "Sales were 5m, but morale fell" the fall is not about sales, however near they stand. */
export function isAbout(topic: readonly Tag[], fact: Fact): boolean {
  if (!topic.length) return true;
  if (!(fact instanceof CellFact)) return topic.filter(({ key }) => fact.about?.has(key)).length * 2 >= topic.length;
  const explained = topic.filter((tag) => labelsOf(fact).some((label) => isTagOf(tag, label)));
  const namesMeasure = topic.some((tag) => fact.column.labels.some((label) => isTagOf(tag, label)));
  return namesMeasure || explained.length * 2 >= topic.length;
}

/** It is no share or rate, so it cannot settle a claim about one. */
export const isPlainAmount = (fact: Fact): boolean =>
  fact instanceof CellFact &&
  !(fact.amount && isPercent(fact.amount)) &&
  !labelsOf(fact).some((label) => label.is('relative'));

const labelsOf = ({ row, column, grid }: CellFact): Label[] => [...row.labels, ...column.labels, grid.caption];

export const isTagOf = (tag: Tag, { words }: Label): boolean =>
  words.some(({ key, concept }) => key === tag.key || (concept !== undefined && concept === tag.concept));

/** Whether "better" or "faster" means more or less of what a fact measures. */
export function directionFor(trend: Exclude<Trend, 'flat'>, fact: Fact | undefined): 'up' | 'down' | undefined {
  if (trend === 'up' || trend === 'down') return trend;
  const dimension = fact?.amount?.unit?.dimension;
  const isGain = trend === 'better' || trend === 'faster';
  if (trend === 'faster' || trend === 'slower') {
    return dimension === 'time' || dimension === 'speed'
      ? (dimension === 'speed') === isGain
        ? 'up'
        : 'down'
      : undefined;
  }
  if (!(fact instanceof CellFact)) return undefined;
  const [isBurden, isBenefit] = [fact.is('burden') || fact.is('rank'), fact.is('benefit')];
  // A good result in a race is a short time.
  return isBurden === isBenefit || (isBenefit && dimension === 'time')
    ? undefined
    : isBurden === isGain
      ? 'down'
      : 'up';
}
