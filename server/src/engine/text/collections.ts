/** For lists that mostly have one item: the first `push` would reserve room for seventeen. May change `list`. */
export function appended<T>(list: T[], item: T): T[] {
  if (!list.length) return [item];
  list.push(item);
  return list;
}

/** `Map.groupBy`, which Node 20 lacks. */
export function groupBy<T, Key>(items: Iterable<T>, keyOf: (item: T) => Key): Map<Key, T[]> {
  const groups = new Map<Key, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

export function sameItems<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

/** How many items two lists share at their start, and how many more at their end. */
export interface SharedEnds {
  readonly head: number;
  readonly tail: number;
}

export function sharedEnds<T>(a: readonly T[], b: readonly T[]): SharedEnds {
  const most = Math.min(a.length, b.length);
  let head = 0;
  while (head < most && a[head] === b[head]) head++;
  let tail = 0;
  while (head + tail < most && a[a.length - 1 - tail] === b[b.length - 1 - tail]) tail++;
  return { head, tail };
}

/** Like `items.map(derive)`, where the results at both ends are those `known` of an earlier list. */
export function remapped<Item, T>(
  items: readonly Item[],
  known: readonly T[],
  { head, tail }: SharedEnds,
  derive: (item: Item) => T,
): T[] {
  const changed = items.slice(head, items.length - tail).map((item) => derive(item));
  return known.slice(0, head).concat(changed, known.slice(known.length - tail));
}

/**
 * Like `map`, for successive versions of a list: it derives only the stretch that differs. Even a cached answer for each
 * item is too slow for a keystroke, since every look at an old object is a trip to main memory.
 */
export function mapperOf<Item, T>(derive: (item: Item) => T): (items: readonly Item[]) => readonly T[] {
  let last: { items: readonly Item[]; results: readonly T[] } = { items: [], results: [] };
  return (items) => {
    last = { items, results: remapped(items, last.results, sharedEnds(last.items, items), derive) };
    return last.results;
  };
}

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
