import { decimalOf, isFigure, isYear } from '../../text/sources/cells';
import { cover, type Span } from '../../text/span';
import type { Table } from '../source';

/** A value of JSON or YAML. */
export type Value = Scalar | Collection;

export interface Scalar extends Span {
  readonly text: string;
}

export interface Collection {
  readonly start: number;
  end: number;
  /** One for each item of an object. An array has none. */
  keys?: Scalar[];
  items: Value[];
}

type Field = readonly [name: string, value: Scalar];

interface Row {
  readonly span: Span;
  readonly fields: Field[];
}

/** Records with more different keys than this share no columns, and get a table each. */
const MAX_SHARED_COLUMNS = 100;
/** How many short values of a record name it in the captions of the tables inside it. */
const NAMING_FIELDS = 4;
const MAX_NAME_LENGTH = 80;
const EXPONENT = /^-?\d+(?:\.\d+)?e[-+]?\d{1,2}$/i;

/** A string that is long enough to hold a statement is also running text. */
export const isProse = (text: string): boolean => text.length >= 40 || (text.length >= 12 && /[。，；！？]/.test(text));

export const numberText = (written: string): string => (EXPONENT.test(written) ? decimalOf(Number(written)) : written);

/** Drops the spare room that arrays grow with, which would be most of a large file's memory. */
export function compact(collection: Collection): Collection {
  collection.keys = collection.keys?.slice();
  collection.items = collection.items.slice();
  return collection;
}

/** Arrays of objects and groups of like objects become tables; what is left is one more table, of a single row. */
export function tablesOf(root: Value): Table[] {
  const tables: Table[] = [];

  function rowOf(value: Value, caption: string, key?: Scalar): Row {
    const fields: Field[] = key ? [['', key]] : [];
    const inner: [path: string, records: Collection][] = [];
    // Within a record, groups stay columns, so that they can be compared from row to row.
    const isRecord = value !== root;
    (function flatten(node: Value, path: string): void {
      if ('text' in node) fields.push([path, node]);
      else if (!node.keys) {
        if (holdsRecords(node)) inner.push([path, node]);
        else if (node.items.length) fields.push([path, listOf(node)]);
      } else if (!isRecord && path && isSeries(node)) inner.push([path, node]);
      else {
        const group = isRecord ? new Set<Value>() : likeObjectsIn(node);
        const keys = node.keys.filter((_, index) => group.has(node.items[index] as Value));
        if (group.size) inner.push([path, { ...node, keys, items: node.items.filter((item) => group.has(item)) }]);
        node.items.forEach((item, index) => {
          if (!group.has(item)) flatten(item, join(path, node.keys?.[index]?.text ?? '', '.'));
        });
      }
    })(value, '');
    const context = inner.length ? join(caption, nameOf(fields), '\n') : '';
    for (const [path, records] of inner) addRecords(records, join(context, path, '\n'), path);
    return { span: cover(key ?? value, value), fields: fields.slice() };
  }

  function addRecords({ items, keys }: Collection, caption: string, path: string): void {
    const rows = items.map((item, index): Row => {
      const key = keys?.[index];
      if ('text' in item)
        return {
          span: cover(key ?? item, item),
          fields: key
            ? [
                ['', key],
                [path, item],
              ]
            : [[path, item]],
        };
      if (item.keys || holdsRecords(item)) return rowOf(item, caption, key);
      return { span: item, fields: (item.items as Scalar[]).map((cell, column) => [`[${column}]`, cell]) };
    });
    const filled = rows.filter(({ fields }) => fields.length);
    const names = new Set<string>();
    for (const { fields } of filled) for (const [name] of fields) names.add(name);
    const isShared = names.size <= MAX_SHARED_COLUMNS || filled.every(({ fields }) => fields.length * 4 > names.size);
    if (!isShared) for (const row of filled) tables.push(tableOf([row], caption));
    else if (filled.length) tables.push(tableOf(filled, caption));
  }

  const rest = rowOf(root, '');
  return rest.fields.length ? [...tables, tableOf([rest], '')] : tables;
}

const join = (outer: string, inner: string, mark: string) => (outer && inner ? outer + mark + inner : outer || inner);

const holdsRecords = (array: Collection) => array.items.some((item) => !('text' in item));

/** An object of numbers alone, such as shares by name or totals by year. */
const isSeries = ({ items }: Collection) =>
  items.length > 2 && items.every((item) => 'text' in item && (isFigure(item.text) || isYear(item.text)));

/** The objects in an object that share most of their keys with the first pair of such neighbours. */
function likeObjectsIn({ items }: Collection): Set<Value> {
  const objects = items.filter((item): item is Collection => 'items' in item && Boolean(item.keys?.length));
  const isLike = (model: Collection) => {
    const names = new Set(model.keys?.map(({ text }) => text));
    return ({ keys = [] }: Collection) =>
      keys.filter(({ text }) => names.has(text)).length * 3 >=
      Math.max(keys.length, names.size) + Math.min(keys.length, names.size) / 2;
  };
  const model = objects.find((object, index) => index > 0 && isLike(object)(objects[index - 1] as Collection));
  return new Set(model ? objects.filter(isLike(model)) : []);
}

function listOf({ start, end, items }: Collection): Scalar {
  return { start, end, text: (items as Scalar[]).map(({ text }) => text).join(', ') };
}

/** The words and years beside a table say whose it is. Other numbers are left out, lest they be read as periods. */
function nameOf(fields: readonly Field[]): string {
  return fields
    .filter(([, { text }]) => text.length <= MAX_NAME_LENGTH && /^(?:19|20)\d\d\b(?!\.)|\p{L}/u.test(text))
    .slice(0, NAMING_FIELDS)
    .map(([name, { text }]) => join(name, text, ': '))
    .join('\n');
}

function tableOf(records: readonly Row[], caption: string): Table {
  const columnOf = new Map<string, number>();
  for (const { fields } of records)
    for (const [name] of fields) if (!columnOf.has(name)) columnOf.set(name, columnOf.size);
  // Offsets are packed so that the parsed tree can be let go. Each row's last slot is the whole record.
  const slots = columnOf.size + 1;
  const offsets = new Array<number>(records.length * slots * 2).fill(0);
  const keep = (slot: number, { start, end }: Span) => {
    offsets[slot * 2] = start;
    offsets[slot * 2 + 1] = end;
  };
  const rows = records.map(({ span, fields }, row) => {
    const cells = new Array<string>(columnOf.size).fill('');
    for (let slot = 0; slot < slots; slot++) keep(row * slots + slot, span);
    for (const [name, value] of fields) {
      const column = columnOf.get(name) ?? 0;
      cells[column] = value.text;
      keep(row * slots + column, value);
    }
    return cells;
  });
  return { caption, columns: [...columnOf.keys()], rows, locate: locatorOf(offsets, slots) };
}

function locatorOf(offsets: readonly number[], slots: number): Table['locate'] {
  return (row, column = slots - 1) => {
    const at = (row * slots + column) * 2;
    return { span: { start: offsets[at] ?? 0, end: offsets[at + 1] ?? 0 } };
  };
}
