import * as en from '../en/figures';
import { wordingOf } from '../frames';
import { Phrases, type Match } from '../phrases';
import type { Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { scratchPerProse } from '../scratch';
import { overlaps, type Span } from '../span';
import * as zh from '../zh/figures';
import { hedgedStart, isOutsideHedges } from './hedges';

/** `better` and `faster` are up or down depending on what is measured. */
export type Extreme = 'up' | 'down' | 'better' | 'worse' | 'faster' | 'slower';
export type Trend = Extreme | 'flat';

const TRENDS = new Phrases(en.TRENDS, zh.TRENDS);
export const BARE_TRENDS = new Phrases(zh.BARE_TRENDS);
const COMPARING_WORDS = new Phrases(en.BARE_TRENDS);
const YARDSTICKS = Phrases.of(en.YARDSTICKS);
export const EXTREMES = new Phrases(en.EXTREMES, zh.EXTREMES);
const PREDICATE = new RegExp(en.PATTERNS.predicate);
const COMPARISON = new RegExp(zh.PATTERNS.comparison);
/** Characters looked at to one side of a cue. */
const REACH = 16;
const CAPITALISED = /^ [A-Z][a-z]/;

/** Words that say that something changed, or differs from something else. */
export const trendsOf = scratchPerProse((prose): Match<Trend>[] => {
  const wording = wordingOf(prose);
  // "Lower Dunfield" is a place.
  const isInName = ({ start, end }: Span) =>
    prose.text[start] !== prose.folded[start] && CAPITALISED.test(prose.text.slice(end, end + 3));
  const trends = TRENDS.findAll(wording).filter(
    (trend) =>
      isOutsideHedges(prose)(trend) &&
      !isInName(trend) &&
      (wording[trend.start - 1] !== '-' || EXTREMES.endingAt(wording, trend.start - 1) !== undefined) &&
      !EXTREMES.startingAt(wording, trend.start),
  );
  for (const figure of quantitiesOf(prose)) {
    const bare = BARE_TRENDS.endingAt(wording, hedgedStart(prose, figure));
    const isCompared = bare && COMPARISON.test(wording.slice(Math.max(0, bare.start - REACH), bare.start));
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

const WEAK_TRENDS = Phrases.of(en.WEAK_TRENDS, zh.WEAK_TRENDS);
const OPPOSITES = `${en.OPPOSITE_TRENDS} ${zh.OPPOSITE_TRENDS}`.split(' ').map((pair) => pair.split(':'));

/** "More" and "longer" claim a comparison only when they say how much, or than what. */
export const isWeakTrend = ({ folded }: Prose, { start, end }: Span): boolean =>
  WEAK_TRENDS.get(folded.slice(start, end)) === true &&
  !PREDICATE.test(folded.slice(Math.max(0, start - REACH - 4), end));

/** The word for the opposite direction, in the same form and case. */
export function reversed(word: string): string | undefined {
  const lower = word.toLowerCase();
  const opposite = OPPOSITES.find((pair) => pair.includes(lower))?.find((other) => other !== lower);
  return opposite && lower !== word ? opposite.charAt(0).toUpperCase() + opposite.slice(1) : opposite;
}

const SEQUELS = Phrases.of(en.SEQUELS, zh.SEQUELS);

/** In "peaked in May before dropping" the drop is not May's. */
export const isLaterEvent = ({ folded }: Prose, cue: Span): boolean =>
  SEQUELS.endingAt(folded, cue.start) !== undefined;
