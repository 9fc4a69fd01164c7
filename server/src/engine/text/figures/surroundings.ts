import { framesOf, wordingOf } from '../frames';
import { HAN_CHARACTER } from '../language';
import { momentsOf } from '../moments';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import type { Quantity } from '../quantity';
import { contains, gap, lastAtOrBefore, overlaps, type Span } from '../span';
import { FILLER_WORDS } from '../en/figures';
import { stem } from '../terms';
import { IMPLIED_BASELINES } from '../zh/figures';
import { hedgedStart, RELATIONS, trendsOf, type Relation, type Trend } from './cues';
import { ARRIVALS, figuresOf, stretchesOf, type Stretch } from './stretches';
import { isPeriod, PLANNED, tagsOf, type Tag } from './tags';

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
const BASELINES = new Phrases(IMPLIED_BASELINES);

export function addTags(weights: Map<string, number>, tags: readonly Tag[], weight: number): void {
  const raise = (key: string, to: number) => weights.set(key, Math.max(to, weights.get(key) ?? 0));
  for (const { key, concept } of tags) {
    raise(key, weight);
    if (concept) raise(concept, weight * SYNONYM);
  }
}

export const weightOf = (weights: Weights, { key, concept }: Pick<Tag, 'key' | 'concept'>): number =>
  Math.max(weights.get(key) ?? 0, concept ? (weights.get(concept) ?? 0) : 0);

const tagsByStretch = perProse((prose) => {
  const stretches = stretchesOf(prose);
  const tags = stretches.map((): Tag[] => []);
  for (const tag of tagsOf(prose)) tags[lastAtOrBefore(stretches, tag.start, ({ start }) => start)]?.push(tag);
  return tags;
});

/** The tags of a sentence that are about its own subject, not about what that is compared with. */
export const subjectTagsOf = perProse((prose) =>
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
const WHOLE_WORDS = 2;
const SHARE_LEAD = /(?:占到?|达到|完成|相当于|为|是)([^，。；]{1,12}?)的?$/;

/** The words that name what a share is taken of: "of the budget", 目标的. */
function wholeOf(prose: Prose, anchor: Span, stretch: Span): Tag[] {
  const figure = figuresOf(prose).find(({ start }) => start === anchor.start);
  if (figure?.unit?.dimension !== 'percent') return [];
  const wording = wordingOf(prose);
  if (wording.startsWith(' of ', figure.end))
    return tagsAfter(prose, figure, stretch)
      .slice(0, WHOLE_WORDS)
      .filter(({ start }, index, [first]) => !index || start === (first?.end ?? 0) + 1);
  const end = hedgedStart(prose, figure);
  const [lead = '', whole = ''] = SHARE_LEAD.exec(wording.slice(stretch.start, end)) ?? [];
  const isShare = lead.endsWith('的') || (lead.startsWith('占') && !whole.startsWith('比'));
  return isShare ? wordsWithin(prose, { start: end - lead.length + 1, end }) : [];
}

/** How far a word of change may stand from the amount of the change: "rose by a further 12%", "a 12% relative lift". */
const TREND_REACH = { before: 14, after: 11 };

/** The word of change that a figure gives the size of. "Rose to 62%" has none: that figure is a level. */
export function trendOfChange(prose: Prose, figure: Quantity, stretch: Span): (Span & { value: Trend }) | undefined {
  const wording = wordingOf(prose);
  const start = hedgedStart(prose, figure);
  const between = (trend: Span) => ({ start: trend.end - 1, end: start });
  const trends = trendsOf(prose);
  const before = trends.findLast((trend) => trend.end <= start && trend.start >= stretch.start);
  const isBy = wording.endsWith('by ', start);
  const arrives = before && ARRIVALS.findAll(wording, between(before)).length > 0;
  const isSized = before && /(?:幅|速|率)[为达是]?$/.test(wording.slice(before.start, start));
  if (before && (isBy || isSized || (!arrives && gap(before, figure) <= TREND_REACH.before))) return before;
  if (arrives) return undefined;
  return trends.find(
    (trend) =>
      trend.start >= figure.end &&
      trend.start <= stretch.end &&
      gap(trend, figure) <= TREND_REACH.after &&
      !/[\u3400-\u9fff]/.test(wording.slice(trend.start, trend.end)),
  );
}

/** The relations that the words around a figure allow, likeliest first. */
export function relationsOf(prose: Prose, figure: Quantity, { stretch, isBaseline }: Surroundings): Relation[] {
  const wording = wordingOf(prose);
  const dimension = figure.unit?.dimension;
  if (dimension === 'points' || (!isBaseline && trendOfChange(prose, figure, stretch))) return ['change'];
  const stretches = stretchesOf(prose);
  const previous = stretches.findLast(({ amount, end }) => amount && end <= stretch.start);
  const next = stretches.find(({ amount, start }) => amount && start >= stretch.end);
  const reach = { start: previous?.end ?? 0, end: next ? stretch.end : wording.length };
  const cued = RELATIONS.findAll(wording, reach)
    .sort((a, b) => gap(a, figure) - gap(b, figure))
    .map(({ value }) => value);
  if (dimension !== 'percent') return [...new Set(cued.filter((relation) => relation !== 'share')), 'level'];
  const isPartOf = wording.startsWith(' of ', figure.end) || wording.endsWith('的', hedgedStart(prose, figure));
  const relations = cued.filter((relation) => relation === 'share' || relation === 'mean' || relation === 'change');
  return [...new Set<Relation>([...(isPartOf ? (['share'] as const) : []), ...relations, 'level'])];
}

const FILLERS = new Set(FILLER_WORDS.split(' ').map((word) => stem(word)));

const wordsWithin = (prose: Prose, span: Span) =>
  tagsOf(prose).filter(
    (tag) => contains(span, tag) && !isPeriod(tag.key) && Number.isNaN(Number(tag.key)) && !FILLERS.has(tag.key),
  );

/** The words between a cue and the end of its stretch: "on-time rate" in "the best on-time rate". */
export const tagsAfter = (prose: Prose, cue: Span, stretch: Span): Tag[] =>
  wordsWithin(prose, { start: cue.end, end: stretch.end });

export const tagsBefore = (prose: Prose, cue: Span, stretch: Span): Tag[] =>
  wordsWithin(prose, { start: stretch.start, end: cue.start });

/** What a word of change is said of, as far as its own stretch says. Empty in ", up 12%". */
export function topicOf(prose: Prose, cue: Span, stretch: Span): Tag[] {
  const before = tagsBefore(prose, cue, stretch);
  const isNoun = prose.folded.startsWith(' in ', cue.end);
  return before.length || isNoun ? [...before, ...tagsAfter(prose, cue, stretch).slice(0, 1)] : [];
}

/** Whether a negation or a doubt stands before the cue in its clause. */
export function isDenied(prose: Prose, cue: Span): boolean {
  const frame = framesOf(prose).find((clause) => overlaps(clause, cue));
  return [frame?.negation, frame?.modality].some((mark) => mark !== undefined && mark.end <= cue.start);
}

const COUNTED_WORDS = 2;

/** What a plain number counts: the next words, or in Chinese its measure word. */
export function countedBy(prose: Prose, figure: Span, stretch: Span): string[] {
  const next = prose.folded.charAt(figure.end);
  if (HAN_CHARACTER.test(next)) return [next];
  const words = tagsAfter(prose, figure, stretch).slice(0, COUNTED_WORDS);
  return words[0]?.start === figure.end + 1 ? words.flatMap(({ key, concept }) => [key, concept ?? key]) : [];
}

/** The figure that bears a cue out: the one in its stretch, or opening the next, as in "the best, at 96%". */
export function figureShowing(prose: Prose, cue: Span): Quantity | undefined {
  const stretches = stretchesOf(prose);
  const home = stretches.findIndex((stretch) => overlaps(stretch, cue));
  const next = stretches.slice(home, home + 3).find(({ amount }) => amount && amount.start > cue.start);
  const isOpening =
    next?.amount &&
    (next === stretches[home] ||
      !wordsWithin(prose, { start: stretches[home]?.end ?? 0, end: next.amount.start }).some(
        ({ key }) => !ARRIVALS.get(key),
      ));
  return isOpening && next.opener !== 'compare' && (next === stretches[home] || next.opener !== 'hard')
    ? next.amount
    : undefined;
}
