import * as en from '../en/records';
import { framesOf } from '../frames';
import { Phrases } from '../phrases';
import type { Prose } from '../prose';
import { scratchPerProse } from '../scratch';
import { overlaps, type Span } from '../span';
import * as zh from '../zh/records';

const TURNS = Phrases.of(en.TURNS, zh.TURNS, ';|；');
const COMMAS = Phrases.of(', |，|: |：');

const turnsOf = scratchPerProse(({ folded }) => TURNS.findAll(folded));
const pausesOf = scratchPerProse((prose) =>
  [...turnsOf(prose), ...COMMAS.findAll(prose.folded)].sort((a, b) => a.start - b.start),
);

const around = (cuts: readonly Span[], span: Span, prose: Prose): Span => ({
  start: cuts.findLast(({ end }) => end <= span.start)?.end ?? 0,
  end: cuts.find(({ start }) => start >= span.end)?.start ?? prose.text.length,
});

/** The words around a span that are about one time and one party: up to a "but" or a "followed by". */
export const partAround = (prose: Prose, span: Span): Span => around(turnsOf(prose), span, prose);

/** As `partAround`, but a comma ends it too. */
export const clauseAround = (prose: Prose, span: Span): Span => around(pausesOf(prose), span, prose);

export const between = (a: Span, b: Span): Span => ({ start: a.end, end: b.start });

const CONTENT = /[\p{L}\p{N}]/u;

/** Whether nothing but the given phrases and marks stands in a span. */
export function hasOnly(phrases: readonly Phrases<unknown>[], { folded }: Prose, span: Span): boolean {
  const found = phrases.flatMap((each) => each.findAll(folded, span));
  for (let at = span.start; at < span.end; at++) {
    if (CONTENT.test(folded.charAt(at)) && !found.some(({ start, end }) => start <= at && at < end)) return false;
  }
  return true;
}

/** Whether a negation stands before the words in their clause. A forecast's "will" and "should" deny nothing. */
export const isNegated = (prose: Prose, span: Span): boolean =>
  framesOf(prose).some((frame) => overlaps(frame, span) && frame.negations.some(({ end }) => end <= span.start));
