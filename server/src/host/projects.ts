import { basename, dirname, isAbsolute, join } from 'node:path';
import { CONFIG_FILE } from '../../../shared/src/config';
import type { Files } from './files';
import { isInside } from './paths';
import { Project, PROJECT_FILES } from './project';
import { touchesRecords } from './web/snapshots';

const ROOT_MARKERS = [CONFIG_FILE, '.git'];

/** Finds the project that a file belongs to, and remembers it. */
export class Projects {
  private readonly byFolder = new Map<string, Promise<Project>>();
  private readonly byRoot = new Map<string, Promise<Project>>();

  constructor(
    private readonly files: Files,
    /** Roots for files that have no marker above them. */
    private readonly folders: readonly string[],
  ) {}

  /** An untitled buffer belongs to the first folder. */
  of(path: string): Promise<Project> {
    const folder = isAbsolute(path) ? dirname(path) : (this.folders[0] ?? process.cwd());
    return remember(this.byFolder, folder, async () => {
      const root = (await this.markedRoot(folder)) ?? this.fallbackRoot(folder);
      return remember(this.byRoot, root, () => Project.load(this.files, root));
    });
  }

  /** Forgets everything if the change can alter a project, and says whether it did. */
  invalidate(path: string): boolean {
    const isTouched =
      [...ROOT_MARKERS, ...PROJECT_FILES].includes(basename(path)) ||
      (isAbsolute(path) && [...this.byRoot.keys()].some((root) => isInside(path, root) || touchesRecords(root, path)));
    if (isTouched) for (const known of [this.byFolder, this.byRoot]) known.clear();
    return isTouched;
  }

  private async markedRoot(folder: string): Promise<string | undefined> {
    for (const marker of ROOT_MARKERS) if (await this.files.exists(join(folder, marker))) return folder;
    return dirname(folder) === folder ? undefined : this.markedRoot(dirname(folder));
  }

  /** The innermost folder that holds the file. A file outside all of them has its own folder as root. */
  private fallbackRoot(folder: string): string {
    return this.folders.filter((root) => isInside(root, folder)).sort((a, b) => b.length - a.length)[0] ?? folder;
  }
}

function remember<T>(known: Map<string, T>, key: string, create: () => T): T {
  let value = known.get(key);
  if (!value) known.set(key, (value = create()));
  return value;
}
