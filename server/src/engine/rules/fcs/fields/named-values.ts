import type { Field } from '../../../evidence/fields';
import type { Source } from '../../../evidence/source';
import { flagOf, keyOfWords, wordsOfName } from '../../../text/fields';
import { perObject } from '../../../text/prose';
import { isSheet } from '../../../text/records/columns';

/** A record such as `{"name": "NFC", "value": "No"}`, which is a field by another layout. */
export interface NamedValue extends Field {
  readonly row: number;
  readonly name: string;
  /** The keys of the words that the source has in other names and values, which a text may as well be about. */
  readonly others: ReadonlySet<string>;
}

const MOST_ROWS = 500;

/** Those that hold a yes, a no or a null, by the key of their name. A keyed record of nothing but nulls is one too. */
export const namedValuesOf = perObject((source: Source): ReadonlyMap<string, readonly NamedValue[]> => {
  const values = new Map<string, NamedValue[]>();
  const others = new Set<string>();
  const tables = source.tables.filter(({ rows }) => rows.length <= MOST_ROWS);
  for (const table of tables.filter(({ columns }) => isSheet(columns) || columns[0] === '')) {
    table.rows.forEach(([name = '', ...cells], row) => {
      const words = wordsOfName(name);
      const key = keyOfWords(words);
      const isFlag = (cell: string) => (isSheet(table.columns) ? flagOf(cell) : flagOf(cell) === 'unknown');
      if (!key || !cells.length || !cells.every(isFlag)) return;
      values.set(key, [
        ...(values.get(key) ?? []),
        { source, table, column: 1, words, row, name: name.trim(), others },
      ]);
    });
  }
  if (!values.size) return values;
  const own = [...values.values()].flat();
  for (const table of tables) {
    const flagged = new Set(own.flatMap((value) => (value.table === table ? value.row : [])));
    const cells = table.rows.flatMap((row, index) => (flagged.has(index) ? [] : row));
    for (const word of cells.flatMap(wordsOfName)) others.add(keyOfWords([word]));
  }
  for (const key of others) values.delete(key);
  return values;
});
