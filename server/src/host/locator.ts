import { dirname, isAbsolute, resolve } from 'node:path';
import picomatch from 'picomatch';
import { glob } from 'tinyglobby';
import { defineMessages } from '../engine/text/message';
import type { Files } from './files';
import { isFolder, isInside, matcherOf, portablePath, realPathOf, SKIPPED_FOLDERS, withSlashes } from './paths';
import { Refusal } from '../engine/text/refusal';

const say = defineMessages('input/source', {
  outside: {
    en: '{name} lies outside the workspace root, so it was not read. Copy it in, or pass it with --source.',
    zh: '{name} 位于工作区根目录之外，因此未读取。请将其复制到工作区内，或通过 --source 传入。',
  },
  noMatch: { en: 'No file matches {name}.', zh: '没有与 {name} 匹配的文件。' },
});

/** No file system has a longer path, and matching a glob takes more than linear time. */
const LONGEST_NAME = 4096;
const SHOWN = 80;

/** Office keeps a lock file beside each open document. */
export const NEVER_MATCHED = [...SKIPPED_FOLDERS.map((folder) => `**/${folder}/**`), '**/~$*'];

/** Where a name is looked up. */
export interface Scope {
  /** The first of these that has the file wins. */
  readonly folders: readonly string[];
  /** A name that a file gives must stay inside the root; one that the user gives need not. */
  readonly isConfined: boolean;
}

/** Turns the names that one draft's inputs go by into paths, and remembers where it looked. */
export class Locator {
  private readonly paths = new Set<string>();
  private readonly patterns: ((path: string) => boolean)[] = [];

  constructor(
    private readonly files: Files,
    private readonly root: string,
  ) {}

  /** Whether a change to this file or folder could alter what was found. */
  dependsOn(path: string): boolean {
    if (this.paths.has(path)) return true;
    if (!isAbsolute(path)) return false;
    return this.patterns.some((test) => test(path)) || [...this.paths].some((known) => isInside(path, known));
  }

  scopeOf(draft: string): Scope {
    return { folders: isAbsolute(draft) ? [dirname(draft), this.root] : [this.root], isConfined: true };
  }

  /** The file or folder of exactly that name, if there is one. */
  async existing(name: string, { folders }: Scope): Promise<string | undefined> {
    for (const path of folders.map((folder) => resolve(folder, withSlashes(name)))) {
      this.paths.add(path);
      if (await this.files.exists(path)) return path;
    }
    return undefined;
  }

  /** The files that a path, folder or glob stands for, in order. A path that leads nowhere is returned as it is. */
  async expand(name: string, scope: Scope): Promise<string[]> {
    if (!isAbsolute(name) && !scope.isConfined && this.files.buffers.has(name)) {
      this.paths.add(name);
      return [name];
    }
    if (name.length > LONGEST_NAME) throw new Refusal(say.noMatch({ name: `${name.slice(0, SHOWN)}…` }));
    const path = await this.existing(name, scope);
    const { isGlob, base, glob: pattern } = picomatch.scan(withSlashes(name));
    if (path ? !(await isFolder(path)) : !isGlob) return [path ?? pathIn(scope, name)];

    const folders = path ? [path] : scope.folders.map((folder) => resolve(folder, base));
    for (const [index, folder] of folders.entries()) {
      if (index > 0 && !isInside(this.root, folder)) break;
      await this.admit(folder, name, scope);
      const found = await this.search(folder, path ? '**' : pattern);
      if (found.length) return found;
    }
    throw new Refusal(say.noMatch({ name }));
  }

  /** Throws if the file may not be read from this scope. Returns its path with links resolved. */
  async admit(path: string, name: string, { isConfined }: Scope): Promise<string> {
    const real = await realPathOf(path);
    this.paths.add(path).add(real);
    if (isConfined && !isInside(await realPathOf(this.root), real)) throw new Refusal(say.outside({ name }));
    return real;
  }

  private async search(folder: string, pattern: string): Promise<string[]> {
    const matches = matcherOf([pattern]);
    this.patterns.push((path) => isInside(folder, path) && matches(portablePath(folder, path)));
    const found = await glob(pattern, { cwd: folder, ignore: NEVER_MATCHED, expandDirectories: false });
    return found.sort((a, b) => a.localeCompare(b, 'en', { numeric: true })).map((name) => resolve(folder, name));
  }
}

/** Where a name points before any looking. */
export const pathIn = ({ folders: [first = ''] }: Scope, name: string): string => resolve(first, withSlashes(name));
