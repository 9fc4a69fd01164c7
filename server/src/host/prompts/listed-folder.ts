import { lstat, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import {
  folderOf,
  foldersAbove,
  joined,
  Listing,
  nameOf,
  type EntryKind,
} from '../../engine/evidence/repository/listing';
import { ignoreFileIn, isIgnored, type IgnoreFile } from '../ignores';
import { SKIPPED_FOLDERS } from '../paths';

interface Entry {
  isDirectory(): boolean;
  isSymbolicLink(): boolean;
}

export const MOST_ENTRIES = 500_000;
/** One folder can hold any number of files; between runs of this many, other work gets its turn. */
const RUN = 200;

/** A workspace's paths, kept in step with the disk. Folders that git ignores are noted and not entered. */
export class ListedFolder {
  readonly listing = new Listing();
  private readonly ignoreFiles = new Map<string, IgnoreFile[]>();

  constructor(private readonly root: string) {}

  get isComplete(): boolean {
    return this.listing.size <= MOST_ENTRIES;
  }

  isIgnored(path: string, isFolder: boolean): boolean {
    return isIgnored(join(this.root, path), isFolder, this.ignoresAbove(path));
  }

  /** Lists a folder anew. */
  async enter(folder = ''): Promise<void> {
    const absolute = join(this.root, folder);
    const entries = await readdir(absolute, { withFileTypes: true }).catch(() => undefined);
    const hasIgnoreFile = entries?.some(({ name }) => name === '.gitignore');
    this.ignoreFiles.set(folder, hasIgnoreFile ? await ignoreFileIn(absolute) : []);
    for (const child of this.listing.childrenOf(folder)) this.listing.remove(child);
    for (const [index, entry] of (entries ?? []).entries()) {
      if (!this.isComplete) return;
      if (index % RUN === RUN - 1) await new Promise(setImmediate);
      const path = joined(folder, entry.name) ?? '';
      const kind = this.kindOf(path, entry);
      this.listing.add(path, kind);
      if (kind === 'folder') await this.enter(path);
    }
  }

  /** Looks at a path that may have come, gone or changed, and says whether the listing did. */
  async refresh(changed: string): Promise<boolean> {
    const { listing } = this;
    const path = [changed, ...foldersAbove(changed)].find((one) => listing.kindOf(folderOf(one))) ?? '';
    if (listing.kindOf(folderOf(path)) !== 'folder') return false;
    if (nameOf(path) === '.gitignore' || !path) return this.enter(folderOf(path)).then(() => true);
    const entry = await lstat(join(this.root, path)).catch(() => undefined);
    const kind = entry && this.kindOf(path, entry);
    if (kind === listing.kindOf(path) && kind !== 'folder') return false;
    listing.remove(path);
    if (kind) listing.add(path, kind);
    if (kind === 'folder') await this.enter(path);
    return true;
  }

  private kindOf(path: string, entry: Entry): EntryKind {
    if (!entry.isDirectory()) return entry.isSymbolicLink() ? 'closed' : 'file';
    return SKIPPED_FOLDERS.includes(nameOf(path)) || this.isIgnored(path, true) ? 'closed' : 'folder';
  }

  private ignoresAbove(path: string): IgnoreFile[] {
    return foldersAbove(path)
      .reverse()
      .flatMap((folder) => this.ignoreFiles.get(folder) ?? []);
  }
}
