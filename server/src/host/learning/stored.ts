import { readFile } from 'node:fs/promises';
import type * as z from 'zod';
import type { Store } from '../store/store';

/** A file of the learning zone; `undefined` if it is missing, damaged or of a version that we do not know. */
export async function readStored<T>(store: Store, name: string, schema: z.ZodType<T>): Promise<T | undefined> {
  try {
    return schema.parse(JSON.parse((await readFile(await store.pathOf('learning', name), 'utf8')).trim()));
  } catch {
    return undefined;
  }
}

/** All the files of one of its folders, oldest first. Each stands alone, so writers never meet and damage costs only itself. */
export async function readFolder<T extends { timestamp: string }>(store: Store, folder: string, schema: z.ZodType<T>) {
  const items: T[] = [];
  const damaged: string[] = [];
  for (const name of await store.list('learning', folder)) {
    if (!name.endsWith('.json')) continue;
    const item = await readStored(store, name, schema);
    if (item) items.push(item);
    else damaged.push(name);
  }
  return { items: items.sort((a, b) => a.timestamp.localeCompare(b.timestamp)), damaged };
}

export const writeStored = (store: Store, name: string, value: { version: number }): Promise<string> =>
  store.write('learning', name, `${JSON.stringify(value)}\n`);
