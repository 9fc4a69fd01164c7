import type * as z from 'zod';
import type { Store } from '../store/store';

/** All the files of one folder of the learning zone, oldest first. Each stands alone, so writers never meet and damage costs only itself. */
export async function readFolder<T extends { timestamp: string }>(store: Store, folder: string, schema: z.ZodType<T>) {
  const items: T[] = [];
  const damaged: string[] = [];
  for (const name of await store.list('learning', folder)) {
    if (!name.endsWith('.json')) continue;
    const item = await store.readJson('learning', name, schema);
    if (item) items.push(item);
    else damaged.push(name);
  }
  return { items: items.sort((a, b) => a.timestamp.localeCompare(b.timestamp)), damaged };
}

export const writeStored = (store: Store, name: string, value: { version: number }): Promise<string> =>
  store.write('learning', name, `${JSON.stringify(value)}\n`);
