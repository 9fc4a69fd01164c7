import { EVENT_ID, getScalarValue, parseEvents, YAMLException, type Event } from 'js-yaml';
import { MappedText } from '../../text/mapped-text';
import type { TextFile } from '../../text/reference';
import { slice, trim } from '../../text/span';
import type { Source } from '../source';
import { Outline } from './outline';
import { Refusal } from '../../text/refusal';
import { MAX_DEPTH, MAX_SOURCE_SIZE, say, type Reading } from './reading';
import { compact, isProse, numberText, tablesOf, type Collection, type Scalar, type Value } from './records';

const MERGE_KEY = '<<';
/** What an aliased value adds to the size of a source, beyond its text. */
const VALUE_OVERHEAD = 64;

interface Open {
  readonly collection: Collection;
  readonly anchor: string;
  readonly sizeBefore: number;
  depth: number;
}

/** Uses js-yaml's events: the `yaml` package, which reads front matter, is ten times slower on a large file. */
export function readYaml(file: TextFile): Reading<Source> {
  const outline = new Outline(file);
  const documents: Collection = { start: 0, end: file.text.length, items: [] };
  const anchors = new Map<string, { value: Value; size: number; depth: number }>();
  const open: Open[] = [];
  let size = 0;

  /** Says whether it was a value rather than a key. */
  function add(value: Value, depth: number): boolean {
    const parent = open.at(-1);
    const { keys, items } = parent?.collection ?? documents;
    if (open.length + depth > MAX_DEPTH) throw new Refusal(say.tooDeep());
    if (size > MAX_SOURCE_SIZE) throw new Refusal(say.unpacksTooLarge());
    if (parent) parent.depth = Math.max(parent.depth, depth + 1);
    if (parent) parent.collection.end = Math.max(parent.collection.end, value.end);
    const isKey = keys?.length === items.length;
    if (isKey) keys.push('text' in value ? value : { ...value, text: '' });
    else items.push(value);
    return !isKey;
  }

  // Taken off the list one by one, so that their memory is free for the tree.
  const events = eventsOf(file.text).reverse();
  for (let event = events.pop(); event; event = events.pop()) {
    const anchor =
      'anchorStart' in event && event.anchorStart >= 0 ? file.text.slice(event.anchorStart, event.anchorEnd) : '';
    if (event.type === EVENT_ID.MAPPING || event.type === EVENT_ID.SEQUENCE) {
      const keys = event.type === EVENT_ID.MAPPING ? [] : undefined;
      open.push({
        collection: { start: event.start, end: event.start, keys, items: [] },
        anchor,
        sizeBefore: size,
        depth: 1,
      });
    } else if (event.type === EVENT_ID.SCALAR) {
      const at = open.at(-1)?.collection.end ?? 0;
      const span = trim(
        file.text,
        event.valueStart < 0 ? { start: at, end: at } : { start: event.valueStart, end: event.valueEnd },
      );
      const value = { start: span.start, end: span.end, text: numberText(getScalarValue(file.text, event).trim()) };
      if (anchor) anchors.set(anchor, { value, size: value.text.length + VALUE_OVERHEAD, depth: 0 });
      if (open.some((outer) => outer.anchor)) size += value.text.length + VALUE_OVERHEAD;
      if (add(value, 0) && isProse(value.text)) {
        const path = open.flatMap(({ collection }) => collection.keys?.at(-1)?.text ?? []);
        outline.paragraph(value, plainOf(file.text, value), path);
      }
    } else if (event.type === EVENT_ID.ALIAS) {
      const target = anchors.get(anchor);
      size += target?.size ?? 0;
      add(target?.value ?? { start: event.anchorStart, end: event.anchorEnd, text: '' }, target?.depth ?? 0);
    } else if (event.type === EVENT_ID.POP) {
      const closed = open.pop();
      if (!closed) continue;
      const value = withMerges(compact(closed.collection));
      if (closed.anchor)
        anchors.set(closed.anchor, { value, size: size - closed.sizeBefore + VALUE_OVERHEAD, depth: closed.depth });
      add(value, closed.depth);
    }
  }
  const [only] = documents.items;
  for (const table of tablesOf(only && documents.items.length === 1 ? only : documents)) outline.table(table);
  return outline.finish();
}

function eventsOf(text: string): Event[] {
  try {
    return parseEvents(text, { maxDepth: MAX_DEPTH + 2 });
  } catch (error) {
    if (!(error instanceof YAMLException)) throw error;
    if (error.reason.includes('maxDepth')) throw new Refusal(say.tooDeep());
    throw new Refusal(say.syntax({ line: (error.mark?.line ?? 0) + 1, format: 'YAML', cause: error.reason }));
  }
}

/** Merged keys come first, so that a mapping's own keys override them. */
function withMerges(collection: Collection): Collection {
  const { keys = [], items } = collection;
  const at = keys.findIndex(({ text }) => text === MERGE_KEY);
  const merged = items[at];
  if (!merged || 'text' in merged) return collection;
  const bases = (merged.keys ? [merged] : merged.items.toReversed()).flatMap((base) =>
    'text' in base || !base.keys ? [] : base,
  );
  return {
    ...collection,
    keys: [...bases.flatMap((base) => base.keys ?? []), ...keys.toSpliced(at, 1)],
    items: [...bases.flatMap((base) => base.items), ...items.toSpliced(at, 1)],
  };
}

/** Folding only changes white space, so such text is read where it stands. Escapes map as a whole. */
function plainOf(text: string, scalar: Scalar): MappedText | undefined {
  const raw = slice(text, scalar);
  if (!raw.includes('\\') && !raw.includes("''")) return undefined;
  const plain = new MappedText();
  plain.append(scalar.text, scalar);
  return plain;
}
