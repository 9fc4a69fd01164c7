import { FILLER_WORDS } from '../en/figures';
import { framesOf, wordingOf } from '../frames';
import { HAN_CHARACTER } from '../language';
import { type Prose } from '../prose';
import type { Quantity } from '../quantity';
import { contains, overlaps, type Span } from '../span';
import { stem } from '../terms';
import { PATTERNS } from '../zh/figures';
import { figuresOf } from './amounts';
import { hedgedStart } from './hedges';
import { ARRIVALS, stretchesOf } from './stretches';
import { isPeriod, tagsOf, type Tag } from './tags';

const FILLERS = new Set(FILLER_WORDS.split(' ').map((word) => stem(word)));

const COUNTED_WORDS = 2;
const WHOLE_WORDS = 2;
const SHARE_LEAD = new RegExp(PATTERNS.shareLead);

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

/** The words that name what a share is taken of: "of the budget", 目标的. */
export function wholeOf(prose: Prose, anchor: Span, stretch: Span): Tag[] {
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
