import * as en from '../en/figures';
import { ORDINALS } from '../en/numbers';
import { wordingOf } from '../frames';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { quantitiesOf } from '../quantities';
import { scratchPerProse } from '../scratch';
import type { Span } from '../span';
import * as zh from '../zh/figures';
import { DIGITS } from '../zh/numbers';
import { BARE_TRENDS, EXTREMES, type Extreme } from './trends';
import { isOutsideHedges } from './hedges';

export interface Ranking extends Span {
  readonly extreme: Extreme;
  /** 1 for a superlative, 2 for "second largest". */
  readonly place: number;
}
const AMONG_SEVERAL = Phrases.of(en.AMONG_SEVERAL, zh.AMONG_SEVERAL);
const RANKING_VERBS = Phrases.of(en.RANKING_VERBS, zh.RANKING_VERBS);
const PLACES = new Phrases<number>(ORDINALS.split(' ').map((word, index) => [word, index + 1]));
const LAST_PLACE = Phrases.of(en.LAST_PLACE, zh.LAST_PLACE);
const DEGREE = new RegExp(en.PATTERNS.degree);
const ONE_OF_SEVERAL = new RegExp(`${en.PATTERNS.oneOfSeveral}|${zh.PATTERNS.oneOfSeveral}`);
const ENDS_A_PLACING = new RegExp(`${en.PATTERNS.afterPlacing}|${zh.PATTERNS.afterPlacing}`);

/** Superlatives and placings that claim one place for one thing. */
export const rankingsOf = scratchPerProse((prose): Ranking[] => {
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
    .filter(({ end }) => !ONE_OF_SEVERAL.test(prose.folded.slice(end, end + 12)))
    .filter(
      ({ start, end }) =>
        DEGREE.exec(wording.slice(start, end))?.index !== 0 || ordinals.some((place) => place.end + 1 === start),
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

/** "The most" ranks by whatever word follows it. */
export const isDegree = ({ folded }: Prose, cue: Span): boolean => DEGREE.test(folded.slice(cue.start, cue.end));

const OPENS_ASIDE = /[,(—，（] ?(?:the |its |our )?$/;
const CLOSES_ASIDE = /^ ?[,)—）]/;

/** In "North, the largest, raised its pass rate" the rest of the sentence does not say what is ranked. */
export const isAside = ({ folded }: Prose, { start, end }: Span): boolean =>
  OPENS_ASIDE.test(folded.slice(Math.max(0, start - 6), start)) && CLOSES_ASIDE.test(folded.slice(end, end + 2));

const SIZE = Phrases.of(en.SIZE_WORDS, zh.SIZE_WORDS);

/** "Smallest in size" names no column: any may be the measure of size. */
export const isOfSize = ({ folded }: Prose, { start, end }: Span): boolean =>
  SIZE.find(folded, { start: Math.max(0, start - 2), end: end + 9 }) !== undefined;
