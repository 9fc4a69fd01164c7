import { readdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promptFormatOf } from '../engine/documents/prompts/names';
import type { Files } from './files';
import { ignoreFileIn, isIgnored, type IgnoreFile } from './ignores';
import { isFolder, SKIPPED_FOLDERS } from './paths';
import type { Projects } from './projects';

/** PDF and DOCX files in a folder are mostly sources, so they are checked only when named or included. */
const CHECKED_BY_DEFAULT = /\.(?:md|markdown|mdx|txt|jsonl?|ndjson|traj)$/i;

/** The files that a check of a folder takes, in order. A folder that cannot be listed is given, to be reported. */
export async function listCheckable(folder: string, files: Files, projects: Projects): Promise<string[]> {
  const found: string[] = [];
  const walk = async (current: string, above: readonly IgnoreFile[]) => {
    const entries = await readdir(current, { withFileTypes: true }).catch(() => undefined);
    if (!entries) return void found.push(current);
    const ignores = [...above, ...(await ignoreFileIn(current))];
    for (const entry of entries.sort((a, b) => (a.name < b.name ? -1 : 1))) {
      const path = join(current, entry.name);
      if (SKIPPED_FOLDERS.includes(entry.name) || isIgnored(path, entry.isDirectory(), ignores)) continue;
      if (entry.isDirectory()) await walk(path, ignores);
      else if ((await projects.of(path)).includes(path) ?? (CHECKED_BY_DEFAULT.test(path) || promptFormatOf(path))) {
        // Like git, we do not follow links to folders.
        if (entry.isFile() || (entry.isSymbolicLink() && !(await isFolder(path)))) found.push(path);
      }
    }
  };
  const inherited = await ignoreFilesAbove(folder, files);
  // A folder that the user names is checked even if git ignores it.
  await walk(folder, isIgnored(folder, true, inherited) ? [] : inherited);
  return found;
}

/** Up to the top of the repository, outermost first. */
async function ignoreFilesAbove(folder: string, files: Files): Promise<IgnoreFile[]> {
  const parent = dirname(folder);
  if (parent === folder || (await files.exists(join(folder, '.git')))) return [];
  return [...(await ignoreFilesAbove(parent, files)), ...(await ignoreFileIn(parent))];
}
