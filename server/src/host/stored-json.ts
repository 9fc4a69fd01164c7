import { readFile } from 'node:fs/promises';
import type * as z from 'zod';

/** A file that Plumbline wrote; `undefined` if it is missing, damaged or of a version that the schema does not know. */
export async function readStoredJson<T>(path: string, schema: z.ZodType<T>): Promise<T | undefined> {
  try {
    return schema.parse(JSON.parse((await readFile(path, 'utf8')).trim()));
  } catch {
    return undefined;
  }
}
