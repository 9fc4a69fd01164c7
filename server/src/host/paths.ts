import { realpath, stat } from 'node:fs/promises';
import { dirname, isAbsolute, relative, resolve, sep } from 'node:path';
import picomatch from 'picomatch';

const URL_SCHEME = /^https?:\/\//i;
const ESCAPED = /[\b\f\n\r\t]/g;
const DECORATION = /^\.?\/|\/$/g;

/** Folders that hold nobody's own writing. */
export const SKIPPED_FOLDERS = ['.git', '.plumbline', 'node_modules'];

export const isUrl = (name: string): boolean => URL_SCHEME.test(name);

/** Paths written on Windows work everywhere, also where JSON has read the `\n` of `data\new` as an escape. */
export const withSlashes = (path: string): string =>
  path.replace(ESCAPED, (character) => JSON.stringify(character).slice(1, -1)).replaceAll('\\', '/');

/** As it is written in a committed file or a report: relative, with forward slashes. URLs and buffer names stay. */
export const portablePath = (from: string, path: string): string =>
  isAbsolute(path) ? relative(from, path).split(sep).join('/') : path;

/** A folder is inside itself. */
export function isInside(folder: string, path: string): boolean {
  const way = portablePath(folder, path);
  return isAbsolute(path) && way !== '..' && !way.startsWith('../') && !isAbsolute(way);
}

/** Tests a portable path. A pattern also stands for the file of just that name, and for all that a folder holds. */
export function matcherOf(patterns: readonly string[]): (path: string) => boolean {
  const names = patterns.map((pattern) => withSlashes(pattern).replace(DECORATION, '').normalize()).filter(Boolean);
  const globs = names.flatMap((name) => [name, `${name}/**`]);
  const matches = picomatch(globs, { dot: true, nonegate: true });
  return (path) => names.includes(path.normalize()) || matches(path.normalize());
}

export const isFolder = (path: string): Promise<boolean> =>
  stat(path).then(
    (status) => status.isDirectory(),
    () => false,
  );

/** With links resolved as far as the path exists. */
export async function realPathOf(path: string): Promise<string> {
  if (!isAbsolute(path) || dirname(path) === path) return path;
  const parent = dirname(path);
  return realpath(path).catch(async () => resolve(await realPathOf(parent), portablePath(parent, path)));
}
