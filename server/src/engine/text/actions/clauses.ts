import * as en from '../en/actions/reports';
import { isBadExample } from '../examples';
import { cuesOf, type Cue } from '../instructions/cue';
import { perProse, type Prose } from '../prose';
import { lastAtOrBefore, type Span } from '../span';
import * as zh from '../zh/actions/reports';

const GUARD = cuesOf(en.GUARD, zh.GUARD);

const QUESTION = /[?？][)）]? *$/;
const QUOTED = /"[^"]{1,300}"|“[^“”]{1,300}”|「[^「」]{1,300}」/g;
/** An outcome is told in a short sentence, and patterns need not cope with more. */
const LONGEST = 1200;

/** The folded text in which a sentence can report something: none for a question, and not what it only quotes. */
export const toldIn = perProse((prose): string => {
  const { folded } = prose;
  if (folded.length > LONGEST || QUESTION.test(folded) || isBadExample(prose)) return '';
  return folded.replace(QUOTED, (quotation) => ' '.repeat(quotation.length));
});

const breaksOf = perProse((prose) => {
  const fresh = GUARD.FRESH_START.findAll(prose.folded);
  return { fresh, all: [...fresh, ...GUARD.CLAUSE_BREAK.findAll(prose.folded)].sort((a, b) => a.start - b.start) };
});

function between(breaks: readonly Span[], { start, end }: Span, length: number): Span {
  const from = breaks[lastAtOrBefore(breaks, start, (found) => found.end)]?.end ?? 0;
  return { start: from, end: breaks.find((found) => found.start >= end)?.start ?? length };
}

export const clauseAround = (prose: Prose, span: Span): Span => between(breaksOf(prose).all, span, prose.text.length);

/** The clauses around a span that share its mood. */
export const stretchAround = (prose: Prose, span: Span): Span =>
  between(breaksOf(prose).fresh, span, prose.text.length);

export const hasCue = (cue: Cue, prose: Prose, start: number, end: number): boolean =>
  cue.test(prose.folded.slice(start, end).trimStart());

/** Whether the words are stated as a fact: not planned, hoped for, supposed or put into another's mouth. */
export const isFactual = (prose: Prose, span: Span): boolean =>
  !hasCue(GUARD.UNSURE, prose, stretchAround(prose, span).start, span.start) &&
  !opensPlan(prose) &&
  !GUARD.SUPPOSED.test(prose.folded.slice(span.end));

export const isDenied = (prose: Prose, span: Span): boolean =>
  hasCue(GUARD.DENIED, prose, clauseAround(prose, span).start, span.start);

const LEAD_IN = /^[^:：]{0,80}(?=[:：])/;

/** "My plan is: …", or a lead-in or heading over things that are yet to be done. */
export const opensPlan = perProse(({ folded }): boolean => {
  const lead = LEAD_IN.exec(folded)?.[0];
  return lead !== undefined && GUARD.AHEAD.test(lead);
});

export const headsPlan = perProse(({ folded }) => GUARD.AHEAD.test(folded));

/** "I have not run it". */
export const admitsNoRun = perProse((prose) => GUARD.ADMITS.test(prose.folded));

/** "I was wrong about that". */
export const retracts = perProse((prose) => GUARD.RETRACTS.test(prose.folded));
