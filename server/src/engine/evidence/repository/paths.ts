import picomatch from 'picomatch';
import { CONFIG_FILE } from '../../../../../shared/src/config';
import { promptFormatOf } from '../../documents/prompts/names';
import {
  GENERATED_FOLDERS,
  IMPLIED_ENDINGS,
  isCommonName,
  withKindredExtensions,
  withoutExtension,
} from '../../text/repository/file-names';
import { slipFor } from '../../text/repository/near-miss';
import { folderOf, foldersAbove, joined, nameOf, wayFrom, type Listing } from './listing';
import { perRepository, type Repository } from './repository';

/** `unknown` where the workspace cannot tell: build output, ignored files, whatever lies outside the root. */
export type Lookup =
  | { readonly state: 'found' | 'unknown' }
  | {
      readonly state: 'missing';
      /** Its first folder exists, so it is plainly meant as a path in this workspace. */
      readonly isAnchored: boolean;
      /** Where it may have gone, written as the path was. */
      readonly candidates: readonly string[];
    };

const FOUND: Lookup = { state: 'found' };
const UNKNOWN: Lookup = { state: 'unknown' };
/** More namesakes than this, and the name says nothing about where a file went. */
const MOST_CANDIDATES = 3;

/** Looks for a path as prose gives it: from the file's folder, from any folder above, or from some other folder. */
export const lookUpPath = perRepository((repository, from: string, written: string): Lookup => {
  const { listing } = repository;
  const bases = foldersAbove(from);
  const lookups = bases.map((base) => stateOf(repository, joined(base, written), IMPLIED_ENDINGS));
  const tail = joined('', written.replaceAll('../', '')) ?? '';
  const endsSo = (ending: string) =>
    listing.named(nameOf(tail + ending)).some((path) => `/${path}`.endsWith(`/${tail}${ending}`));
  if (lookups.includes(FOUND) || IMPLIED_ENDINGS.some(endsSo)) return FOUND;
  if (lookups.includes(UNKNOWN) || tail.split('/').some((part) => GENERATED_FOLDERS.has(part))) return UNKNOWN;

  const [first = '', ...rest] = tail.split('/');
  const anchor = bases.find((base) => listing.kindOf(joined(base, first) ?? '') === 'folder');
  const base = written.startsWith('.') && written.includes('./') ? folderOf(from) : anchor;
  const candidates = movesOf(listing, joined(base ?? '', written) ?? tail)
    .filter((path) => path !== from)
    .map((path) => writtenLike(written, base ?? bases.find((folder) => path.startsWith(`${folder}/`)) ?? '', path));
  return { state: 'missing', isAnchored: anchor !== undefined && rest.length > 0, candidates };
});

/** Looks for the target of a link or an import, which a program resolves from the file's folder. */
export const lookUpTarget = perRepository((repository, from: string, written: string): Lookup => {
  const base = written.startsWith('/') ? '' : folderOf(from);
  const path = joined(base, written);
  // Documentation sites link to a page without its extension, or with that of the built page.
  const page = path?.endsWith('.html') ? withoutExtension(path) : path;
  const lookup = stateOf(repository, path, ['']) ?? stateOf(repository, page, ['.md', '.mdx', '.rst']);
  if (lookup) return lookup;
  if (written.startsWith('/') || path?.split('/').some((part) => GENERATED_FOLDERS.has(part))) return UNKNOWN;
  const candidates = movesOf(repository.listing, path ?? '').map((moved) => writtenLike(written, base, moved));
  return { state: 'missing', isAnchored: true, candidates };
});

/** Whether any file matches. As in `.gitignore`, a pattern with no slash matches in every folder. */
export const matchesAnyFile = perRepository(({ listing }, folder: string, glob: string): boolean => {
  const pattern = joined(folder, glob.includes('/') ? glob : `**/${glob}`) ?? glob;
  const { base } = picomatch.scan(pattern);
  if (base === pattern && listing.kindOf(base)) return true;
  const matches = picomatch(pattern, { dot: true });
  for (const path of listing.below(base)) if (matches(path)) return true;
  return false;
});

/** The one small change that makes a pattern match: its folder as it is now called or placed, or a sibling extension. */
export function mendedGlob(repository: Repository, glob: string): string | undefined {
  const { listing } = repository;
  const base = baseOfGlob(glob);
  const siblings = listing.childrenOf(folderOf(base));
  const renamed = slipFor(nameOf(base), siblings.map(nameOf));
  const folders = listing.kindOf(base)
    ? []
    : renamed
      ? [joined(folderOf(base), renamed) ?? '']
      : movesOf(listing, base);
  const tries = [...folders.map((folder) => folder + glob.slice(base.length)), ...withKindredExtensions(glob)];
  const [first, second] = tries.filter((pattern) => matchesAnyFile(repository, '', pattern));
  return second ? undefined : first;
}

/** Whether the workspace has anything but prompts and notes. A collection of prompts is for use elsewhere. */
export const hasOwnFiles = perRepository(({ listing }): boolean => {
  const isNote = (path: string) => path.endsWith('.md') || nameOf(path) === CONFIG_FILE || promptFormatOf(path);
  for (const path of listing.below('')) if (listing.kindOf(path) === 'file' && !isNote(path)) return true;
  return false;
});

/** The folders that a pattern names before its first wildcard. */
export const baseOfGlob = (glob: string): string => (glob.includes('/') ? picomatch.scan(glob).base : '');

function stateOf(repository: Repository, path: string | undefined, endings: readonly string[]): Lookup | undefined {
  const { listing } = repository;
  if (path === undefined) return UNKNOWN;
  if (endings.some((ending) => listing.kindOf(path + ending))) return FOUND;
  const nearest = foldersAbove(path).find((folder) => listing.kindOf(folder)) ?? '';
  // An empty folder is mostly a submodule that was not fetched.
  const isClosed = listing.kindOf(nearest) === 'closed' || !listing.childrenOf(nearest).length;
  return isClosed || repository.isIgnored(path) ? UNKNOWN : undefined;
}

/** The same name in another folder or letter case, or else the same file with another extension. */
function movesOf(listing: Listing, path: string): string[] {
  const namesakes = listing.named(nameOf(path));
  const parent = nameOf(folderOf(path));
  const inSameFolder = namesakes.filter((other) => nameOf(folderOf(other)) === parent);
  const retyped = withKindredExtensions(path).filter((other) => listing.kindOf(other));
  const moves = [retyped, inSameFolder, isCommonName(nameOf(path)) ? [] : namesakes].find(({ length }) => length) ?? [];
  return moves.length > MOST_CANDIDATES ? [] : moves;
}

function writtenLike(written: string, base: string, path: string): string {
  const way = wayFrom(base, path);
  return `${written.startsWith('./') && !way.startsWith('../') ? './' : ''}${way}${written.endsWith('/') ? '/' : ''}`;
}
