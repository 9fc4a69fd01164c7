import { dirname, isAbsolute, join } from 'node:path';
import type { DocumentKind } from '../../../../shared/src/config';
import { isDocumentation, MANIFESTS, promptFormatOf } from '../../engine/documents/prompts/names';
import type { Files } from '../files';
import { isInside, portablePath } from '../paths';
import type { RepositoryCheck } from './repository-check';
import type { WorkspaceIndex } from './workspace-index';

/** Decides which files are held against their workspace. The code for that is loaded with the first such file. */
export class Indexes {
  private readonly byRoot = new Map<string, WorkspaceIndex>();

  /** `onStale` is given a root whose files need checking again. */
  constructor(
    private readonly files: Files,
    private readonly onStale: (root: string) => void,
  ) {}

  /** `undefined` for a file that is neither a prompt nor the documentation of a project. */
  async checkFor(path: string, root: string, kind?: DocumentKind): Promise<RepositoryCheck | undefined> {
    const isPrompt = kind ? kind === 'prompt' : promptFormatOf(path) !== undefined;
    if (!isPrompt && (kind === 'transcript' || !(await this.isOfProject(path, root)))) return undefined;
    const { RepositoryCheck, WorkspaceIndex } = await import('./repository-check');
    if (!isInside(root, path)) return new RepositoryCheck(path, isPrompt);
    const index = this.byRoot.get(root) ?? new WorkspaceIndex(root, this.files, () => this.onStale(root));
    this.byRoot.set(root, index);
    return new RepositoryCheck(path, isPrompt, index);
  }

  changed(path: string): void {
    for (const index of this.byRoot.values()) index.changed(path);
  }

  private async isOfProject(path: string, root: string): Promise<boolean> {
    if (!isAbsolute(path) || !isDocumentation(portablePath(root, path))) return false;
    for (let folder = dirname(path); isInside(root, folder); folder = dirname(folder)) {
      const found = await Promise.all(MANIFESTS.map((name) => this.files.exists(join(folder, name))));
      if (found.includes(true)) return true;
      if (folder === root) break;
    }
    return false;
  }
}
