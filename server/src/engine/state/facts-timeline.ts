import type { Sentence } from '../documents/document';
import { sentencesWith } from '../documents/selections';
import { sameItems } from '../text/collections';
import { framesOf } from '../text/frames';
import type { Moment } from '../text/moments';
import { perObject, perProse, type Prose } from '../text/prose';
import { contains, cover, lastAtOrBefore, type Span } from '../text/span';
import { intervalsOf, relationOf, type Relation } from '../text/time/calendar';
import { hasTimeCue } from '../text/time/cues';
import { datesOf, periodsOf } from '../text/time/dates';
import { eventKeysOf } from '../text/time/orders';

/** When something happened, and where the text says so. A single date is both its `from` and its `to`. */
export interface Dating {
  readonly sentence: Sentence;
  readonly span: Span;
  readonly from: Moment;
  readonly to: Moment;
}

export const datingAt = (sentence: Sentence, date: Moment): Dating => ({ sentence, span: date, from: date, to: date });

/** The date that a part of a sentence gives, if it gives exactly one date or one range. */
export function datingIn(sentence: Sentence, span: Span): Dating | undefined {
  const dates = datesOf(sentence.prose).filter((date) => contains(span, date));
  const [date] = dates;
  if (date && dates.length === 1) return datingAt(sentence, date);
  const period = dates.length === 2 && periodsOf(sentence.prose).find((found) => contains(span, found));
  return period ? { sentence, span: period, from: period.from, to: period.to } : undefined;
}

/** Bounds the search among events that share a word. */
const MAX_NAMESAKES = 20;
/** How much of an event's name must come back in the clause that dates it, and how much more that clause may say. */
const MIN_SHARE = 0.66;
const MAX_DETAIL = 8;

/** The date of the event that a part of a sentence names: its own, or else the only one that the turn gives it. */
export function datingOf(sentence: Sentence, span: Span): Dating | undefined {
  if (datesOf(sentence.prose).some((date) => contains(span, date))) return datingIn(sentence, span);
  const { dated, timeline } = timelineOf(sentence.turn.sentences);
  // A sentence's own dates are no evidence for it. The same words may stand twice, so it goes by its place.
  const own = eventsOf(sentence.prose).length ? lastAtOrBefore(dated, sentence.index, ({ index }) => index) : -1;
  const entry = timeline.entryFor(sentence.prose, span, own);
  return entry && datingIn(dated[entry.at] as Sentence, entry.event);
}

const SURE_MINUTES = 4 * 60;

export function relationBetween(a: Dating, b: Dating): Relation | undefined {
  const [startA, endB] = intervalsOf(a.from, b.to) ?? [];
  const [endA, startB] = intervalsOf(a.to, b.from) ?? [];
  if (!startA || !endA || !startB || !endB) return undefined;
  const [first, second] = [
    { start: startA.start, end: endA.end },
    { start: startB.start, end: endB.end },
  ];
  // Times of day with no date may lie either side of midnight, or of noon on a twelve-hour clock.
  const isClock = a.from.day === undefined || b.from.day === undefined;
  const isUnsure = isClock && a.from.time !== undefined && Math.abs(first.start - second.start) > SURE_MINUTES;
  const isAnyDay = (a.from.day === undefined) !== (b.from.day === undefined) && a.sentence.block !== b.sentence.block;
  return isUnsure || (isAnyDay && a.from.time !== undefined && b.from.time !== undefined)
    ? undefined
    : relationOf(first, second);
}

interface Entry {
  /** The place of its sentence among those that date an event. */
  readonly at: number;
  readonly event: Event;
}

interface Event extends Span {
  readonly keys: ReadonlySet<string>;
}

/** Each dated clause; a date that stands alone ("On 3 May, ...") goes with the next clause. */
const eventsOf = perProse((prose): Event[] => {
  if (!datesOf(prose).length) return [];
  const clauses = framesOf(prose).filter(
    (clause) => clause.moments.length && !clause.negation && !hasTimeCue(prose, 'foresight', clause),
  );
  return clauses.map((clause) => {
    const next = framesOf(prose).find(({ start }) => start >= clause.end);
    const span = next && !eventKeysOf(prose, clause).length ? cover(clause, next) : clause;
    return { start: span.start, end: span.end, keys: new Set(eventKeysOf(prose, span)) };
  });
});

const withEvents = sentencesWith(eventsOf);

/** The dated events of a text, by their words. It holds no sentence, so it lasts while other sentences are edited. */
class Timeline {
  private readonly byKey = new Map<string, Entry[]>();
  private readonly foundFor = perObject<Prose, Map<string, Entry | undefined>>(() => new Map());

  constructor(readonly proses: readonly Prose[]) {
    proses.forEach((prose, at) => {
      for (const event of eventsOf(prose)) {
        const entry = { at, event };
        for (const key of event.keys) {
          const known = this.byKey.get(key);
          if (!known) this.byKey.set(key, [entry]);
          else if (known.length < MAX_NAMESAKES) known.push(entry);
        }
      }
    });
  }

  /** The only event that a part of a sentence names best, leaving out those at the place `own`. */
  entryFor(prose: Prose, span: Span, own: number): Entry | undefined {
    const [found, query] = [this.foundFor(prose), `${span.start} ${span.end} ${own}`];
    if (!found.has(query)) found.set(query, this.search(eventKeysOf(prose, span), own));
    return found.get(query);
  }

  private search(keys: readonly string[], own: number): Entry | undefined {
    const namesakes = new Set<Entry>();
    for (const key of keys) for (const entry of this.byKey.get(key) ?? []) namesakes.add(entry);
    let [best, closest] = [MIN_SHARE, [] as Entry[]];
    for (const entry of namesakes) {
      if (entry.at === own || entry.event.keys.size > keys.length + MAX_DETAIL) continue;
      const share = keys.reduce((shared, key) => shared + Number(entry.event.keys.has(key)), 0) / keys.length;
      if (share > best) [best, closest] = [share, []];
      if (share === best) closest.push(entry);
    }
    return closest.length === 1 ? closest[0] : undefined;
  }
}

let latest = new Timeline([]);

const timelineOf = perObject((sentences: readonly Sentence[]) => {
  const dated = withEvents(sentences);
  const proses = dated.map(({ prose }) => prose);
  if (!sameItems(latest.proses, proses)) latest = new Timeline(proses);
  return { dated, timeline: latest };
});
