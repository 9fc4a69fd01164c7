import { mkdir, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FoundPassage } from '../../../../shared/src/web-protocol';
import { groupBy } from '../../engine/text/collections';
import { fileNameFor } from '../../engine/text/web/addresses';
import { passageFile, withLead } from '../../engine/text/web/passage-file';
import { Files } from '../files';
import type { FileEdit } from '../project';
import { attachmentOf } from '../project-edits';
import type { Workspace } from '../workspace';

const FOLDER = 'sources';

/**
 * Saves the passages of each page as a new file in `sources/`, and names it in `plumbline.json`, so that others and CI
 * check against the same words without the network. Returns the files.
 */
export async function attachPassages(
  workspace: Workspace,
  draft: string,
  passages: readonly FoundPassage[],
  apply: (edit: FileEdit) => Promise<unknown>,
): Promise<string[]> {
  const folder = join(await workspace.rootOf(draft), FOLDER);
  const paths: string[] = [];
  for (const ofPage of groupBy(passages, ({ url }) => url).values()) {
    const page = ofPage[0] as FoundPassage;
    const path = await freeName(join(folder, `${fileNameFor(page.url)}.${page.fetched}`));
    // This throws, before anything is written, if the file could not be attached.
    const edit = await attachmentOf(workspace, draft, path);
    await mkdir(folder, { recursive: true });
    await writeFile(path, passageFile(page, [...new Set(ofPage.map(withLead))]), { flag: 'wx' });
    await apply(edit);
    paths.push(path);
  }
  return paths;
}

async function freeName(stem: string): Promise<string> {
  const files = new Files();
  let path = `${stem}.md`;
  for (let number = 2; await files.exists(path); number++) path = `${stem}-${number}.md`;
  return path;
}
