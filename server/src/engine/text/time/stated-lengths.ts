import * as en from '../en/time';
import { BLANK, blankOut, plainOf } from '../literals';
import type { Moment } from '../moments';
import { Phrases } from '../phrases';
import { perProse, type Prose } from '../prose';
import { gap, type Span } from '../span';
import * as zh from '../zh/time';
import { hasTimeCue, type Order } from './cues';
import { clauseAround, datesOf, periodsOf, type Period } from './dates';
import { lengthsOf, type Length } from './lengths';
import { orderAt, orderBefore } from './orders';

/** A length of time, and what its own sentence says that it measures. */
export interface StatedLength {
  readonly length: Length;
  /** The period that it is the length of. */
  readonly period?: Period;
  /** It opens with "That is" or the like, so its period is in the sentence before. */
  readonly continues?: boolean;
  /** It is said to be the whole of something: "lasted two hours". */
  readonly isTotal?: boolean;
  /** "Two weeks later, on 15 March": the date that it leads to, from an earlier mention or from a named `event`. */
  readonly offset?: { readonly order: Order; readonly target: Moment; readonly event?: Span };
}

const LINKS = Phrases.of(en.LENGTH_LINKS, zh.LENGTH_LINKS, en.SUMMINGS, zh.SUMMINGS);
const TOTALS = Phrases.of(en.TOTALS, zh.TOTALS);
const SUMMINGS = Phrases.of(en.SUMMINGS, zh.SUMMINGS);
const RUNS = Phrases.of(en.RUNS, zh.RUNS);
const OFFSETS = new Phrases(en.OFFSETS, zh.OFFSETS);
const ONLY_MARKS = new RegExp(`^[ ,:;()=.—–，：；（）${BLANK}-]*$`);
/** The words of "about" and "more than" belong to the figure. */
const HEDGE = /(?:[a-z]+ ){1,2}$|[\u3400-\u9fff]{1,2}$/;
const ATTRIBUTIVE = /^[ 的][a-z\u3400-\u9fff]/;
const PLURAL_NEXT = /^(?: [a-z]+)? (?!runs|lasts|spans)[a-z]+[^s]s (?:are|were|run|from|between)\b/;
const OTHER_USE =
  /^ (?:of (?!work|service)|a |per |each |ago\b|early|late\b|notice|behind|ahead)|^['内]|^(?:一次|以内)/;
const TARGET_LINK =
  /^[ ,(:，（—–-]*(?:(?:that is|i\.e\.|namely|just|only|exactly|which is|is|was),? )?(?:(?:on|in|at|by) )?(?:的|即|也就是|于|在|到了?|是|正好是?)?$/;
const MAX_LINK = 50;

export const statedLengthsOf = perProse((prose): StatedLength[] =>
  lengthsOf(prose).map((length) => {
    if (length.kind === 'age' || length.kind === 'anniversary') return { length };
    const text = plainOf(prose);
    const relative = OFFSETS.startingAt(text, length.end) ?? orderAt(text, length.end);
    if (relative && relative.value !== 'during') return { length, offset: offsetOf(prose, length, relative) };
    // "Closed in 1990, after 40 years of trading" sums up its period all the same.
    const isAtEnd = orderBefore(text, length.start) === 'after';
    if (!isAtEnd && OTHER_USE.test(text.slice(length.end, length.end + 12))) return { length };
    const periods = periodsOf(prose).toSorted((a, b) => gap(a, length) - gap(b, length));
    const period = [...periods, ...summedUp(prose, length)].find((candidate) => measures(prose, length, candidate));
    const opening = { start: 0, end: length.start };
    const lead = TOTALS.findAll(text, opening).at(-1);
    const isTotal = lead && isLink(prose, { start: lead.end, end: length.start }, length);
    return {
      length,
      period,
      isTotal,

      continues: !datesOf(prose).length && length.start > 0 && isLink(prose, opening, length),
    };
  }),
);

/** Two dates are a period even with no word for its start or end, when the sentence goes on to sum it up. */
function summedUp(prose: Prose, length: Length): Period[] {
  const [from, to, third] = datesOf(prose);
  const isSummed = to && !third && SUMMINGS.find(plainOf(prose), { start: to.end, end: length.start });
  return from && isSummed ? [{ start: from.start, end: to.end, from, to, isRange: false }] : [];
}

function isLink(prose: Prose, span: Span, { figure }: Length): boolean {
  if (span.end - span.start > MAX_LINK) return false;
  const others = blankOut(plainOf(prose), lengthsOf(prose)).slice(span.start, span.end);
  const text = figure.hedge && span.end === figure.start ? others.replace(HEDGE, '') : others;
  return ONLY_MARKS.test(blankOut(text, LINKS.findAll(text)));
}

function measures(prose: Prose, length: Length, period: Period): boolean {
  const text = plainOf(prose);
  if (length.start >= period.end) {
    // The rest of the end's own clause may say what ended: "... and closes on 5 May in Leeds, three days in all".
    const clauseEnd = clauseAround(prose, period.to).end;
    const start = clauseEnd > period.end && clauseEnd <= length.start ? clauseEnd : period.end;
    // A total that is a clause of its own may also come after a remark: "..., with a class each day, six days in all".
    const own = { start: clauseAround(prose, length).start, end: length.start };
    const isSummary = length.start - period.end <= MAX_LINK && lengthsOf(prose).length === 1 && TOTALS.find(text, own);
    return isLink(prose, isSummary && own.start >= period.end ? own : { start, end: length.start }, length);
  }
  if (length.end > period.start) return false;
  const between = { start: length.end, end: period.start };
  if (isLink(prose, between, length)) return true;
  const rest = text.slice(between.start, between.end);
  const isOwnDates = ATTRIBUTIVE.test(rest) && rest.length <= MAX_LINK && RUNS.find(text, between) !== undefined;
  return isOwnDates && !PLURAL_NEXT.test(rest) && !hasTimeCue(prose, 'gaps');
}

function offsetOf(prose: Prose, length: Length, cue: Span & { value: Order }): StatedLength['offset'] {
  const text = plainOf(prose);
  const isBeside = (start: number, end: number) => end - start <= MAX_LINK && TARGET_LINK.test(text.slice(start, end));
  const dates = datesOf(prose);
  const clause = clauseAround(prose, length);
  const before = dates.findLast(({ end }) => end <= length.start);
  const after = dates.find(({ start }) => start >= cue.end);
  const order = cue.value;
  if (OFFSETS.startingAt(text, length.end)) {
    const isNext =
      after && (isBeside(cue.end, after.start) || (after.start >= clause.end && isBeside(clause.end, after.start)));
    if (isNext) return { order, target: after };
    const isApposition = before && isBeside(before.end, length.start) && cue.end >= clause.end - 1;
    if (isApposition) return { order, target: before };
    // "Two weeks later, the shop opened on 15 March."
    return after && length.start - clause.start <= MAX_LINK / 5 && !before ? { order, target: after } : undefined;
  }
  const event = { start: cue.end, end: Math.max(clause.end, cue.end) };
  const next = dates.find(({ start }) => start >= event.end);
  const isApposition = before && isBeside(before.end, length.start);
  const target = !isApposition && next && isBeside(event.end, next.start) ? next : (before ?? next);
  const isNear = target && (isBeside(target.end, length.start) || gap(target, clause) <= MAX_LINK);
  return isNear ? { order, target, event } : undefined;
}
