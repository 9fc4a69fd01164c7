import * as en from '../en/figures';
import { ORDINALS } from '../en/numbers';
import { wordingOf } from '../frames';
import { Phrases, type Match } from '../phrases';
import { perProse, type Prose } from '../prose';
import { HEDGES_BEFORE, quantitiesOf } from '../quantities';
import type { Quantity } from '../quantity';
import { overlaps, type Span } from '../span';
import { UNITS, type Unit } from '../units';
import * as zh from '../zh/figures';
import { DIGITS } from '../zh/numbers';

/** `better` and `faster` are up or down depending on what is measured. */
export type Extreme = 'up' | 'down' | 'better' | 'worse' | 'faster' | 'slower';
export type Trend = Extreme | 'flat';
/** How a figure relates to the data: as a value that stands there, or as one worked out from it. */
export type Relation = 'level' | 'change' | 'share' | 'total' | 'mean' | 'per';

export interface Ranking extends Span {
  readonly extreme: Extreme;
  /** 1 for a superlative, 2 for "second largest". */
  readonly place: number;
}

const TRENDS = new Phrases(en.TRENDS, zh.TRENDS);
const BARE_TRENDS = new Phrases(zh.BARE_TRENDS);
const COMPARING_WORDS = new Phrases(en.BARE_TRENDS);
const YARDSTICKS = Phrases.of(en.YARDSTICKS);
const EXTREMES = new Phrases(en.EXTREMES, zh.EXTREMES);
const AMONG_SEVERAL = Phrases.of(en.AMONG_SEVERAL, zh.AMONG_SEVERAL);
const RANKING_VERBS = Phrases.of(en.RANKING_VERBS, zh.RANKING_VERBS);
const PLACES = new Phrases<number>(ORDINALS.split(' ').map((word, index) => [word, index + 1]));
const LAST_PLACE = Phrases.of(en.LAST_PLACE, zh.LAST_PLACE);
const RATE_LEADS = Phrases.of(en.RATE_LEADS);
const PER = Phrases.of(en.PER, zh.PER);
/** Superlatives only after "the" or an ordinal. */
const BARE_DEGREE = /^(?:most|least)$/;
const AFTER_BE = /\b(?:is|are|was|were|went|edged|been) (?:[a-z]+ )?$/;
const CAPITALISED = /^ [A-Z][a-z]/;
const COUNTED_NOUN = /^ [a-z]+s\b/;
const RATE_WORDS = new Phrases(en.RATE_WORDS, zh.RATE_WORDS);
const ENDS_A_PLACING = /^(?: place\b| (?:in|on|for|by|with|at|among|of|overall)\b|[位名]|[,.;，。；]|$)/;

export const RELATIONS = new Phrases(en.RELATIONS, zh.RELATIONS);

/** Where a figure starts once its hedge is counted in. */
export function hedgedStart(prose: Prose, figure: Quantity): number {
  return HEDGES_BEFORE.endingAt(prose.folded, figure.start)?.start ?? figure.start;
}

/** Hedges share words with trends and superlatives: "more than 200", 最多5个. */
const hedgesOf = perProse((prose) =>
  quantitiesOf(prose).flatMap((figure) => HEDGES_BEFORE.endingAt(prose.folded, figure.start) ?? []),
);

const isOutsideHedges = (prose: Prose) => (cue: Span) => !hedgesOf(prose).some((hedge) => overlaps(hedge, cue));

/** Words that say that something changed, or differs from something else. */
export const trendsOf = perProse((prose): Match<Trend>[] => {
  const wording = wordingOf(prose);
  // "Lower Dunfield" is a place.
  const isInName = ({ start, end }: Span) =>
    prose.text[start] !== prose.folded[start] && CAPITALISED.test(prose.text.slice(end, end + 3));
  const trends = TRENDS.findAll(wording).filter(
    (trend) => isOutsideHedges(prose)(trend) && !isInName(trend) && !EXTREMES.startingAt(wording, trend.start),
  );
  for (const figure of quantitiesOf(prose)) {
    const bare = BARE_TRENDS.endingAt(wording, hedgedStart(prose, figure));
    const isCompared = bare && /[比较]/.test(wording.slice(Math.max(0, bare.start - 16), bare.start));
    if (isCompared && !trends.some((trend) => overlaps(trend, bare))) trends.push(bare);
  }
  for (const bare of COMPARING_WORDS.findAll(wording).filter(isOutsideHedges(prose))) {
    const followsShare = quantitiesOf(prose).some(
      ({ end, unit }) => end + 1 === bare.start && unit && unit.dimension !== 'time',
    );
    if (
      YARDSTICKS.startingAt(wording, bare.end) ??
      (followsShare && YARDSTICKS.find(wording, { start: bare.end, end: bare.end + 24 }))
    )
      trends.push(bare);
  }
  return trends.sort((a, b) => a.start - b.start);
});

/** Superlatives and placings that claim one place for one thing. */
export const rankingsOf = perProse((prose): Ranking[] => {
  const wording = wordingOf(prose);
  const ordinals = [
    ...PLACES.findAll(wording),
    ...quantitiesOf(prose)
      .filter(({ role }) => role === 'ordinal')
      .map(({ start, end, value }) => ({ start: wording[start - 1] === '第' ? start - 1 : start, end, value })),
  ];
  const superlatives = EXTREMES.findAll(wording)
    .filter(isOutsideHedges(prose))
    .filter(({ start }) => !AMONG_SEVERAL.find(prose.folded, { start: Math.max(0, start - 12), end: start }))
    .filter(({ end }) => !/^.{0,8}之一|^ (?:two|three|four|five|\d+)\b/.test(prose.folded.slice(end, end + 12)))
    .filter(
      ({ start, end }) =>
        !BARE_DEGREE.test(wording.slice(start, end)) || ordinals.some((place) => place.end + 1 === start),
    )
    .map(({ start, end, value }) => {
      const ordinal = ordinals.find((place) => start - place.end >= 0 && start - place.end <= 1);
      return { start: ordinal?.start ?? start, end, extreme: value, place: ordinal?.value ?? 1 };
    });
  const isPlacing = (place: Span) =>
    RANKING_VERBS.endingAt(wording, place.start) !== undefined &&
    ENDS_A_PLACING.test(wording.slice(place.end, place.end + 10));
  const placings: Ranking[] = [
    ...ordinals
      .filter(isPlacing)
      .map(({ start, end, value }) => ({ start, end, extreme: 'better', place: value }) as const),
    ...LAST_PLACE.findAll(wording)
      .filter(isPlacing)
      .map(({ start, end }) => ({ start, end, extreme: 'worse', place: 1 }) as const),
  ];
  const sized = ordinals.flatMap(({ start, end, value }): Ranking[] => {
    const size = BARE_TRENDS.startingAt(wording, end);
    return size ? [{ start, end: size.end, extreme: size.value as Extreme, place: value }] : [];
  });
  return [...superlatives, ...placings, ...sized].sort((a, b) => a.start - b.start);
});

/** What a figure is counted against: the month in "£640 a month", the 斤 in 每斤8元. */
export function rateOf({ folded }: Prose, figure: Span, stretch: Span): Unit | undefined {
  const nounEnd = figure.end + (COUNTED_NOUN.exec(folded.slice(figure.end, figure.end + 20))?.[0].length ?? 0);
  const lead = RATE_LEADS.startingAt(folded, figure.end) ?? RATE_LEADS.startingAt(folded, nounEnd);
  return (lead && UNITS.startingAt(folded, lead.end)?.value) ?? rateIn(folded, stretch);
}

/** "Monthly", "per kg" or 每斤 anywhere in a stretch of folded text. */
export function rateIn(folded: string, within: Span): Unit | undefined {
  const word = RATE_WORDS.find(folded, within);
  const lead = PER.find(folded, within);
  return (lead && UNITS.startingAt(folded, lead.end)?.value) ?? (word && UNITS.get(word.value));
}

/** Whether a stretch speaks of a share or a rate, and not of plain amounts. */
export const isAboutRatio = ({ folded }: Prose, stretch: Span): boolean =>
  RELATIONS.findAll(folded, stretch).some(({ value }) => value === 'per' || value === 'share');

const WEAK_TRENDS = Phrases.of(en.WEAK_TRENDS, zh.WEAK_TRENDS);
const OPEN_ENDS = { before: Phrases.of(en.OPEN_ENDS), after: Phrases.of(zh.OPEN_ENDS) };
const OPPOSITES = `${en.OPPOSITE_TRENDS} ${zh.OPPOSITE_TRENDS}`.split(' ').map((pair) => pair.split(':'));

/** "More" and "longer" claim a comparison only when they say how much, or than what. */
export const isWeakTrend = ({ folded }: Prose, { start, end }: Span): boolean =>
  WEAK_TRENDS.get(folded.slice(start, end)) === true &&
  !(
    end - start <= 'down'.length &&
    /^(?:up|down|flat)/.test(folded.slice(start, end)) &&
    AFTER_BE.test(folded.slice(Math.max(0, start - 20), start))
  );

/** "Before 5 May" holds for many dates. */
export const isOpenEnded = ({ folded }: Prose, { start, end }: Span): boolean =>
  (OPEN_ENDS.before.endingAt(folded, start) ?? OPEN_ENDS.after.startingAt(folded, end)) !== undefined;

/** The word for the opposite direction, in the same form and case. */
export function reversed(word: string): string | undefined {
  const lower = word.toLowerCase();
  const opposite = OPPOSITES.find((pair) => pair.includes(lower))?.find((other) => other !== lower);
  return opposite && lower !== word ? opposite.charAt(0).toUpperCase() + opposite.slice(1) : opposite;
}

/** The ranking's words for another place: "third-largest" for "second-largest". */
export function reranked(prose: Prose, cue: Span, place: number): string | undefined {
  const written = prose.slice(cue);
  const word = ORDINALS.split(' ')[place - 1];
  const own = PLACES.find(written.toLowerCase());
  if (place === 1 && written.length > (own?.end ?? 2)) return undefined;
  if (own && word) return word + written.slice(own.end);
  return written.startsWith('第') && place < 10
    ? `第${/\d/.test(written) ? String(place) : DIGITS.charAt(place)}${written.slice(2)}`
    : undefined;
}

const SEQUELS = Phrases.of(en.SEQUELS, zh.SEQUELS);

/** In "peaked in May before dropping" the drop is not May's. */
export const isLaterEvent = ({ folded }: Prose, cue: Span): boolean =>
  SEQUELS.endingAt(folded, cue.start) !== undefined;

/** "The most" ranks by whatever word follows it. */
export const isDegree = ({ folded }: Prose, cue: Span): boolean =>
  /(?:most|least)$/.test(folded.slice(cue.start, cue.end));
