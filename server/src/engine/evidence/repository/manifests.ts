import { parse as parseToml } from 'smol-toml';
import { isRecord } from '../../documents/transcripts/json';
import { perObject } from '../../text/prose';
import type { Reference, TextFile } from '../../text/reference';
import { folderOf, foldersAbove, joined } from './listing';
import { perRepository, type Place, type Repository } from './repository';

export interface Manifest {
  readonly folder: string;
  readonly file: TextFile;
}

/** Reading more would cost more than it tells; the nearest come first. */
const MOST_MANIFESTS = 300;

/** The files of these names: those above the place, nearest first, then the rest. */
export const manifestsAround = ({ repository, path }: Place, ...names: string[]): readonly Manifest[] =>
  manifestsFrom(repository, path, ...names);

const manifestsFrom = perRepository((repository, from: string, ...names: string[]): Manifest[] => {
  const above = foldersAbove(from);
  const rank = (path: string) => (above.includes(folderOf(path)) ? above.indexOf(folderOf(path)) : path.length + 100);
  return names
    .flatMap((name) => repository.listing.named(name))
    .sort((a, b) => rank(a) - rank(b))
    .slice(0, MOST_MANIFESTS)
    .flatMap((path) => manifestAt(repository, folderOf(path), path.slice(folderOf(path).length)) ?? []);
});

export const hasUnreadManifests = ({ listing }: Repository, name: string): boolean =>
  listing.named(name).length > MOST_MANIFESTS;

export function manifestAt(repository: Repository, folder: string, name: string): Manifest | undefined {
  const file = repository.read(joined(folder, name) ?? '');
  return file && { folder, file };
}

/** A JSON or TOML file's content; `undefined` while it is broken. */
export const dataOf = perObject(({ path, text }: TextFile): unknown => {
  try {
    return path.endsWith('.toml') ? parseToml(text) : JSON.parse(text.trim());
  } catch {
    return undefined;
  }
});

export const valueAt = (data: unknown, ...keys: string[]): unknown =>
  keys.reduce((value, key) => (isRecord(value) ? value[key] : undefined), data);

export function tableAt(data: unknown, ...keys: string[]): Record<string, unknown> {
  const value = valueAt(data, ...keys);
  return isRecord(value) ? value : {};
}

/** The line that has the first of the words that the file holds, as evidence. */
export function lineWith(file: TextFile, ...words: string[]): Reference {
  const { text } = file;
  const at = words.map((word) => text.indexOf(word)).find((index) => index >= 0) ?? 0;
  const end = text.indexOf('\n', at);
  return { file, span: { start: text.lastIndexOf('\n', at) + 1, end: end < 0 ? text.length : end } };
}
