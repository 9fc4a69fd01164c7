import { HAN_CHARACTER } from '../language';
import { momentsOf } from '../moments';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { scratchPerProse } from '../scratch';
import { lastAtOrBefore, overlaps, type Span } from '../span';
import * as en from '../en/figures';
import * as zh from '../zh/figures';
import { trendsOf } from './trends';
import { wholeOf } from './neighbours';
import { ARRIVALS, stretchesOf, type Stretch } from './stretches';
import { PLANNED, tagsOf, type Tag } from './tags';

/** For each tag key, how surely it is about the figure in question: 1 beside it, less the further away it stands. */
export type Weights = ReadonlyMap<string, number>;

export interface Surroundings {
  readonly stretch: Stretch;
  readonly subject: Weights;
  /** What the subject is compared with. */
  readonly baseline: Weights;
  /** The figure is itself the one compared with: the 41% in "down from 41%". */
  readonly isBaseline: boolean;
  /** It is where a change ended: "rose to 62%". */
  readonly isArrival: boolean;
  /** 同比 compares with the period twelve months earlier. */
  readonly monthsBack?: number;
}

export const NEARNESS = {
  beside: 1,
  /** Before the figure, with no other figure or new subject between. */
  leading: 0.9,
  /** Before another figure. */
  inherited: 0.7,
  /** In the sentence before one that opens with "it". */
  antecedent: 0.59,
  trailing: 0.55,
  /** Before "while" or a semicolon. */
  pastBreak: 0.49,
  /** The least that a tag in the same sentence gets. */
  inSentence: 0.45,
  previousSentence: 0.36,
  heading: 0.3,
};
const DECAY = 0.03;
const SYNONYM = 0.85;
const BASELINES = new Phrases(zh.IMPLIED_BASELINES);

export function addTags(weights: Map<string, number>, tags: readonly Tag[], weight: number): void {
  const raise = (key: string, to: number) => weights.set(key, Math.max(to, weights.get(key) ?? 0));
  for (const { key, concept } of tags) {
    raise(key, weight);
    if (concept) raise(concept, weight * SYNONYM);
  }
}

export const weightOf = (weights: Weights, { key, concept }: Pick<Tag, 'key' | 'concept'>): number =>
  Math.max(weights.get(key) ?? 0, concept ? (weights.get(concept) ?? 0) : 0);

const tagsByStretch = scratchPerProse((prose) => {
  const stretches = stretchesOf(prose);
  const tags = stretches.map((): Tag[] => []);
  for (const tag of tagsOf(prose)) tags[lastAtOrBefore(stretches, tag.start, ({ start }) => start)]?.push(tag);
  return tags;
});

/** The tags of a sentence that are about its own subject, not about what that is compared with. */
export const subjectTagsOf = scratchPerProse((prose) =>
  tagsByStretch(prose).flatMap((tags, index) => (stretchesOf(prose)[index]?.opener === 'compare' ? [] : tags)),
);

/** Further stretches than this say nothing about a figure. */
const REACH = 12;

/** What the words around a figure, date or cue say that it is about. */
export function surroundingsOf(prose: Prose, anchor: Span): Surroundings {
  const stretches = stretchesOf(prose);
  const tags = tagsByStretch(prose);
  const home = Math.max(
    0,
    lastAtOrBefore(stretches, anchor.start, ({ start }) => start),
  );
  const stretch = stretches[home] as Stretch;
  const isBaseline = stretch.opener === 'compare' && anchor.start > stretch.start;
  const subject = new Map<string, number>();
  const baseline = new Map<string, number>();
  const isComparison = (index: number) => stretches[index]?.opener === 'compare' && !(index === home && isBaseline);
  const take = (index: number, weight: number) => {
    const others = (tags[index] ?? []).filter((tag) => !overlaps(tag, anchor));
    if (!isComparison(index))
      addTags(
        subject,
        others.filter((tag) => !wholes.includes(tag)),
        weight,
      );
  };
  const wholes = wholeOf(prose, anchor, stretch);
  // Dates follow one another as amounts do: in "founded in 2019 and launched in 2021" each has its own verb.
  const isDate = momentsOf(prose).some((moment) => moment === anchor);
  const hasOwnValue = (other: Stretch | undefined) =>
    other !== undefined &&
    (other.amount !== undefined || (isDate && momentsOf(prose).some((moment) => overlaps(moment, other))));

  take(home, NEARNESS.beside);
  let weight = NEARNESS.leading;
  for (let index = home - 1; index >= Math.max(0, home - REACH); index--) {
    if (hasOwnValue(stretches[index]) || isBaseline) weight = Math.min(weight, NEARNESS.inherited);
    if (stretches[index + 1]?.opener === 'hard') weight = Math.min(weight, NEARNESS.pastBreak);
    take(index, weight);
    weight = Math.max(NEARNESS.inSentence, weight - DECAY);
  }
  weight = NEARNESS.trailing;
  for (let index = home + 1; index < Math.min(stretches.length, home + REACH); index++) {
    const later = stretches[index];
    if (later?.opener === 'hard' && later.amount) break;
    if (hasOwnValue(later) || later?.opener === 'hard') weight = NEARNESS.inSentence;
    take(index, later?.opener === 'aside' && !later.amount && index === home + 1 ? NEARNESS.leading : weight);
  }
  // "Half of the nurses" is about the nurses; "half of the budget" is not about the budget.
  for (const tag of wholes)
    addTags(
      subject,
      [tag],
      tag.concept === PLANNED || HAN_CHARACTER.test(tag.key) ? NEARNESS.inSentence : NEARNESS.leading,
    );

  // Of several comparisons in a sentence, the nearest that no new subject cuts off is this one's.
  const isCutOff = (index: number) =>
    stretches.slice(Math.min(index, home) + 1, Math.max(index, home) + 1).some(({ opener }) => opener === 'hard');
  const compared = BASELINE_ORDER.map((distance) => home + distance).find(
    (index) => isComparison(index) && !isCutOff(index),
  );
  addTags(baseline, wholes.length ? wholes : (tags[compared ?? -1] ?? []), NEARNESS.beside);
  const isArrival =
    trendsOf(prose).some(({ start }) => start < anchor.start) &&
    ARRIVALS.endingAt(prose.folded, anchor.start) !== undefined &&
    !prose.folded.endsWith('at ', anchor.start);
  return {
    stretch,
    subject,
    baseline,
    isBaseline,
    isArrival,
    monthsBack: BASELINES.find(prose.folded, stretch)?.value,
  };
}

/** Where to look for the comparison, in stretches from the figure's own. */
const BASELINE_ORDER = [0, 1, -1, 2, -2, 3, -3];

const PRONOUNS = Phrases.of(en.PRONOUNS, zh.PRONOUNS);

export const opensWithPronoun = ({ folded }: Prose): boolean => PRONOUNS.startingAt(folded, 0) !== undefined;
