import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { sha256Of } from '../../engine/text/hash';
import { BACKBONES, FORMAT, type Backbone } from '../encoder/backbones';
import { userFolders } from '../user-folders';

/** Lists the converted files with their checksums. */
export const MANIFEST = 'manifest.json';

/** Where the model lies, or will. Other backbones or another format get another folder, so versions do not mix. */
export function modelFolder(backbones: readonly Backbone[] = BACKBONES): string {
  const checksums = backbones.flatMap(({ files }) => files.map(({ sha256 }) => sha256));
  const id = sha256Of(checksums.join(), 12);
  return join(userFolders().cache, 'models', `${id}-${FORMAT}`);
}

/** The folder gets its name only once it is whole. */
export const isInstalledIn = (folder: string): boolean => existsSync(join(folder, MANIFEST));

export const answersFolder = (): string => join(userFolders().cache, 'answers');
