import { isPathLike } from './file-names';
import type { WrittenPath } from './paths';

const BRANCH = /^([ \t│|\u00A0]{0,200})(?:[├└]─+|[|`+]--) ?(\S+)/gm;

/** The entries of a drawn folder tree, each with its path from the top. Spans cover the entry's own name. */
export function entriesOfTree(text: string): WrittenPath[] {
  const above: { indent: number; name: string }[] = [];
  return [...text.matchAll(BRANCH)].flatMap(({ 0: line, 1: lead = '', 2: name = '', index }) => {
    while ((above.at(-1)?.indent ?? -1) >= lead.length) above.pop();
    above.push({ indent: lead.length, name: name.endsWith('/') ? name.slice(0, -1) : name });
    const path = above.map((entry) => entry.name).join('/') + (name.endsWith('/') ? '/' : '');
    const end = index + line.length;
    return isPathLike(path) ? [{ start: end - name.length, end, path }] : [];
  });
}
