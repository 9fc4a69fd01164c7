import { flagOf, keyOfWords, wordsOfName } from '../text/fields';
import { perObject } from '../text/prose';
import type { Source, Table } from './source';

/** A column that holds a yes, a no or a null. */
export interface Field {
  readonly source: Source;
  readonly table: Table;
  readonly column: number;
  /** The words that name it. */
  readonly words: readonly string[];
  /** The key of the object that it lies in: `parking` for `parking.street`. */
  readonly group?: string;
}

/** The fields of a source, by the key of their name. */
export const fieldsOf = perObject((source: Source): ReadonlyMap<string, readonly Field[]> => {
  const fields = new Map<string, Field[]>();
  for (const table of source.tables) {
    const columns = table.columns.flatMap((_, column) => (holdsFlags(table, column) ? column : []));
    if (!columns.length) continue;
    const paths = table.columns.map((name) => name.split('.').map(wordsOfName));
    const openings = countOpenings(paths.map((path) => path.at(-1) ?? []));
    for (const column of columns) {
      const name = paths[column]?.at(-1) ?? [];
      // A word that opens several names, as in `userActive` and `userVerified`, is left out in running text.
      const words = name.length > 1 && (openings.get(name[0] ?? '') ?? 0) >= SHARED_OPENING ? name.slice(1) : name;
      const outer = paths[column]?.at(-2)?.slice(-1);
      const key = keyOfWords(words);
      const namesakes = fields.get(key) ?? [];
      namesakes.push({ source, table, column, words, group: outer && keyOfWords(outer) });
      if (key.length >= SHORTEST_KEY) fields.set(key, namesakes);
    }
  }
  return fields;
});

const SHARED_OPENING = 3;
const SHORTEST_KEY = 2;
/** How many rows show what a column holds. */
const SAMPLE = 200;

const holdsFlags = ({ rows }: Table, column: number): boolean =>
  rows.slice(0, SAMPLE).some((cells) => flagOf(cells[column] ?? ''));

function countOpenings(names: readonly (readonly string[])[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [first = '', second] of names) if (second) counts.set(first, (counts.get(first) ?? 0) + 1);
  return counts;
}
