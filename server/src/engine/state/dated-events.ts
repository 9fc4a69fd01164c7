import type { Sentence } from '../documents/document';
import { sentencesWith } from '../documents/selections';
import { sameItems } from '../text/collections';
import { framesOf } from '../text/frames';
import { perObject, perProse, type Prose } from '../text/prose';
import { cover, lastAtOrBefore, type Span } from '../text/span';
import { hasTimeCue } from '../text/time/cues';
import { datesOf } from '../text/time/dates';
import { eventKeysOf } from '../text/time/orders';

/** The one clause elsewhere in the turn that dates the event which a part of a sentence names. */
export function eventNamedBy(sentence: Sentence, span: Span): { sentence: Sentence; span: Span } | undefined {
  const { dated, shelves } = timelineOf(sentence.turn.sentences);
  // The same words may stand twice, so a sentence's own events go by its place.
  const own = eventsOf(sentence.prose).length ? lastAtOrBefore(dated, sentence.index, ({ index }) => index) : -1;
  const entry = entryFor(sentence.prose, span, own, shelves);
  return entry && { sentence: dated[entry.at] as Sentence, span: entry.event };
}

/** Bounds the search among events that share a word. */
const MAX_NAMESAKES = 20;
/** How much of an event's name must come back in the clause that dates it, and how much more that clause may say. */
const MIN_SHARE = 0.66;
const MAX_DETAIL = 8;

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

/** The dated events of a text, by their words. They hold no sentence, so a shelf lasts until an edit changes it. */
type Shelves = ReadonlyMap<string, readonly Entry[]>;

let latest: { proses: readonly Prose[]; shelves: Shelves } = { proses: [], shelves: new Map() };

const timelineOf = perObject((sentences: readonly Sentence[]) => {
  const dated = withEvents(sentences);
  const proses = dated.map(({ prose }) => prose);
  if (!sameItems(latest.proses, proses)) latest = { proses, shelves: shelvesOf(proses, latest.shelves) };
  return { dated, shelves: latest.shelves };
});

function shelvesOf(proses: readonly Prose[], earlier: Shelves): Shelves {
  const shelves = new Map<string, Entry[]>();
  proses.forEach((prose, at) => {
    for (const event of eventsOf(prose)) {
      const entry = { at, event };
      for (const key of event.keys) {
        const known = shelves.get(key);
        if (!known) shelves.set(key, [entry]);
        else if (known.length < MAX_NAMESAKES) known.push(entry);
      }
    }
  });
  const kept = (shelf: readonly Entry[], old: readonly Entry[] = []) =>
    old.length === shelf.length && shelf.every((entry, n) => isSameEntry(entry, old[n])) ? old : shelf;
  return new Map(Array.from(shelves, ([key, shelf]) => [key, kept(shelf, earlier.get(key))]));
}

interface Search {
  readonly keys: readonly string[];
  /** The shelves of the keys, and what was found on them. */
  last?: { readonly own: number; readonly read: readonly (readonly Entry[] | undefined)[]; readonly entry?: Entry };
}

const searchesOf = perProse(() => new Map<string, Search>());

/** The only event that a part of a sentence names best, leaving out those at the place `own`. */
function entryFor(prose: Prose, span: Span, own: number, shelves: Shelves): Entry | undefined {
  const [searches, part] = [searchesOf(prose), `${span.start} ${span.end}`];
  const search = searches.get(part) ?? { keys: eventKeysOf(prose, span) };
  searches.set(part, search);
  const read = search.keys.map((key) => shelves.get(key));
  if (search.last?.own !== own || !sameItems(search.last.read, read))
    search.last = { own, read, entry: closestTo(search.keys, read, own) };
  return search.last.entry;
}

function closestTo(keys: readonly string[], shelves: readonly (readonly Entry[] | undefined)[], own: number) {
  let [best, closest] = [MIN_SHARE, [] as Entry[]];
  for (const entry of new Set(([] as Entry[]).concat(...shelves.filter((shelf) => shelf !== undefined)))) {
    if (entry.at === own || entry.event.keys.size > keys.length + MAX_DETAIL) continue;
    const share = keys.reduce((shared, key) => shared + Number(entry.event.keys.has(key)), 0) / keys.length;
    if (share > best) [best, closest] = [share, []];
    if (share === best) closest.push(entry);
  }
  // Shelves of different ages have different objects for one entry.
  const [first] = closest;
  return closest.every((entry) => isSameEntry(entry, first)) ? first : undefined;
}

const isSameEntry = (a: Entry, b?: Entry) => a.at === b?.at && a.event === b.event;
