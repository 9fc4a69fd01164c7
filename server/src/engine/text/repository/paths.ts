import { perProse, type Prose } from '../prose';
import type { Span } from '../span';
import { codeIn, PATH, sidesOf, wordsAroundCode } from './cues';
import { hasFileExtension, isPathLike } from './file-names';

export interface WrittenPath extends Span {
  readonly path: string;
}

/**
 * What the sentence says about the file being there. `pointed`: the reader is sent to it. `doubtful`: it may be an
 * example or a plan. `absent`: it is to be made, is gone or is optional. `foreign`: it lies elsewhere, or is no file.
 */
export type Presence = 'pointed' | 'plain' | 'doubtful' | 'absent' | 'foreign';

export interface PathMention extends WrittenPath {
  readonly presence: Presence;
}

const MAY_HOLD_ONE = /[/\\]|\.[a-z]/i;
const PLACE_IN_FILE = /(?::\d+(?:[-:]\d+)?|#[\w-]+|::?[A-Za-z_][\w.:]*(?:\(\))?)$/;
const BARE_PATH = /(?<![\w./@~$<>{}*\\:-])(?:[\w.-]{1,80}\/){1,20}(?:[\w.-]{0,80}\w)?(?![\w/<{*$-]|\.\w)/g;
const IMPORT = /(?<=^|[\s(（：，])@((?:[\p{L}\p{N}_.-]{1,80}\/){0,20}[\p{L}\p{N}_.-]{0,80}[A-Za-z\d])(?![\w/@])/gu;
const ADDRESS = /^(?:[a-z][a-z\d+.-]*:|\/\/|[#?[~$<{])|[{<*$]/i;
const LINK_ENDING = /[#?].*/s;

/** The paths that a sentence names, in code or bare. */
export const pathsOf = perProse((prose): PathMention[] => {
  if (!MAY_HOLD_ONE.test(prose.text)) return [];
  const inCode = codeIn(prose).map(({ start, text }) => writtenAt(start, text.replace(PLACE_IN_FILE, '')));
  const bare = Array.from(wordsAroundCode(prose).matchAll(BARE_PATH), ({ 0: path, index }) =>
    writtenAt(index, prose.text.slice(index, index + path.length)),
  ).filter(({ path }) => hasFileExtension(path) || path.endsWith('/'));
  return [...inCode, ...bare]
    .filter(({ path }) => isPathLike(path))
    .map((written) => ({ ...written, presence: presenceOf(prose, written) }));
});

/** `@docs/style.md`. A name with no extension is a person or a package. */
export const importsOf = perProse((prose): WrittenPath[] =>
  prose.text.includes('@')
    ? Array.from(wordsAroundCode(prose).matchAll(IMPORT), ({ 1: path = '', index }) =>
        writtenAt(index + 1, prose.text.slice(index + 1, index + 1 + path.length)),
      ).filter(({ path }) => (hasFileExtension(path) && !path.endsWith('.js')) || path.startsWith('./'))
    : [],
);

/** The file that a link leads to, as written and as a path, unless it leads out of the workspace. */
export function fileOfLink(target: string): { written: string; path: string } | undefined {
  const written = target.replace(LINK_ENDING, '');
  if (!written || ADDRESS.test(target)) return undefined;
  try {
    const path = decodeURIComponent(written);
    return isPathLike(path.replaceAll(' ', '_')) ? { written, path } : undefined;
  } catch {
    return undefined;
  }
}

function presenceOf(prose: Prose, { path, ...span }: WrittenPath): Presence {
  const { before, after } = sidesOf(prose, span);
  if (PATH.ABSENT_BEFORE.test(before) || PATH.ABSENT_AFTER.test(after)) return 'absent';
  if (PATH.ELSEWHERE.test(`${before} ${after}`)) return 'foreign';
  const isShapeless = !hasFileExtension(path) && !path.endsWith('/');
  if (!hasFileExtension(path) && PATH[isShapeless ? 'OTHER_KIND' : 'BRANCH'].test(`${before} ${after}`))
    return 'foreign';
  if (PATH.DOUBTFUL.test(before)) return 'doubtful';
  return PATH.POINTS_BEFORE.test(before) || PATH.POINTS_AFTER.test(after) ? 'pointed' : 'plain';
}

const writtenAt = (start: number, written: string): WrittenPath => ({
  start,
  end: start + written.length,
  path: written.replaceAll('\\', '/'),
});
