/** `closed` is there, but what it holds is not known: a link, or a folder that git ignores. */
export type EntryKind = 'file' | 'folder' | 'closed';

/** The paths of a workspace, from its root, with forward slashes. The root itself is the empty path. */
export class Listing {
  private readonly kinds = new Map<string, EntryKind>([['', 'folder']]);
  private readonly byName = new Map<string, Set<string>>();
  private readonly byFolder = new Map<string, Set<string>>();

  get size(): number {
    return this.kinds.size;
  }

  kindOf(path: string): EntryKind | undefined {
    return this.kinds.get(path);
  }

  /** The paths that end in this file or folder name, in any letter case. */
  named(name: string): string[] {
    return [...(this.byName.get(name.toLowerCase()) ?? [])];
  }

  childrenOf(folder: string): string[] {
    return [...(this.byFolder.get(folder) ?? [])];
  }

  /** Everything below a folder. */
  *below(folder: string): Generator<string> {
    for (const child of this.byFolder.get(folder) ?? []) {
      yield child;
      if (this.byFolder.has(child)) yield* this.below(child);
    }
  }

  add(path: string, kind: EntryKind): void {
    this.kinds.set(path, kind);
    shelfOf(this.byName, nameOf(path).toLowerCase()).add(path);
    shelfOf(this.byFolder, folderOf(path)).add(path);
  }

  remove(path: string): void {
    for (const child of this.childrenOf(path)) this.remove(child);
    this.kinds.delete(path);
    this.byFolder.delete(path);
    this.byName.get(nameOf(path).toLowerCase())?.delete(path);
    this.byFolder.get(folderOf(path))?.delete(path);
  }
}

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

export const folderOf = (path: string): string => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** The folders that hold a path, nearest first, down to the root. */
export const foldersAbove = (path: string): string[] => (path ? [folderOf(path), ...foldersAbove(folderOf(path))] : []);

/** `undefined` for a path that leaves the root. */
export function joined(folder: string, path: string): string | undefined {
  const parts = folder ? folder.split('/') : [];
  for (const part of path.split('/')) {
    if (part === '..' && parts.pop() === undefined) return undefined;
    if (part && part !== '.' && part !== '..') parts.push(part);
  }
  return parts.join('/');
}

/** How `path` is written from inside `folder`. */
export function wayFrom(folder: string, path: string): string {
  if (!folder) return path;
  return path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : `../${wayFrom(folderOf(folder), path)}`;
}

function shelfOf(shelves: Map<string, Set<string>>, key: string): Set<string> {
  let shelf = shelves.get(key);
  if (!shelf) shelves.set(key, (shelf = new Set()));
  return shelf;
}
