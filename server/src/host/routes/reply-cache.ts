import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import * as z from 'zod';
import type { ReplyCache } from '../../workflows/routes/route';
import { writeAtomically } from '../files';
import { readStoredJson } from '../stored-json';
import { userFolders } from '../user-folders';

const Entry = z.object({ version: z.literal(1), value: z.unknown() });

/** A file a reply. Replies quote the user's text, so the folder is for the user's eyes only. */
export function replyCache(folder = join(userFolders().cache, 'replies')): ReplyCache {
  const pathOf = (key: string) => join(folder, `${key}.json`);
  return {
    get: async (key) => (await readStoredJson(pathOf(key), Entry))?.value,
    set: (key, value) =>
      mkdir(folder, { recursive: true, mode: 0o700 })
        .then(() => writeAtomically(pathOf(key), JSON.stringify({ version: 1, value })))
        .catch(() => undefined),
  };
}
