import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Repository } from '../../engine/evidence/repository/repository';
import type { TextFile } from '../../engine/text/reference';
import type { Files } from '../files';
import { bytesAllowed } from '../limits';
import { isInside, portablePath, realPathOf } from '../paths';
import { ListedFolder } from './listed-folder';
import { isCode, Vocabulary } from './vocabulary';

/** The workspace as the rules saw it, and what they asked for that it did not have yet. */
export interface View extends Repository {
  readonly wanted: { readonly files: Set<string>; names: boolean };
}

/** One workspace's paths, and as much of its files as rules have asked for. All its work runs in the background. */
export class WorkspaceIndex {
  private readonly folder: ListedFolder;
  private readonly texts = new Map<string, TextFile | undefined>();
  private readonly changedPaths = new Set<string>();
  private vocabulary?: Vocabulary;
  private current?: View;
  /** Updates run one after another. */
  private work: Promise<void>;

  /** `onChange` is called when what a check found may no longer hold. */
  constructor(
    readonly root: string,
    private readonly files: Files,
    readonly onChange: () => void,
  ) {
    this.folder = new ListedFolder(root);
    this.work = this.folder.enter();
  }

  /** The workspace once all that is known to have changed is taken in; `undefined` if it is too large to list. */
  async view(): Promise<View | undefined> {
    for (let awaited; awaited !== this.work;) await (awaited = this.work);
    return this.folder.isComplete ? (this.current ??= this.newView()) : undefined;
  }

  /** Fetches what the rules asked a view for. */
  supply({ wanted }: View): void {
    this.enqueue(async () => {
      for (const path of wanted.files) if (!this.texts.has(path)) this.texts.set(path, await this.readInside(path));
      this.current = undefined;
      if (!wanted.names || this.vocabulary) return;
      const { listing } = this.folder;
      const paths = [...listing.below('')].filter((path) => listing.kindOf(path) === 'file');
      this.vocabulary = await Vocabulary.of(paths, (path) => this.readCode(path));
    });
  }

  changed(absolute: string): void {
    if (!isInside(this.root, absolute)) return;
    const isQueued = this.changedPaths.size > 0;
    this.changedPaths.add(portablePath(this.root, absolute));
    if (!isQueued) this.enqueue(() => this.takeChanges());
  }

  private async takeChanges(): Promise<void> {
    const paths = [...this.changedPaths];
    this.changedPaths.clear();
    let isChanged = false;
    for (const path of paths) {
      const { listing } = this.folder;
      const wasFolder = listing.kindOf(path) === 'folder';
      const hasMoved = await this.folder.refresh(path);
      const read = hasMoved ? [...this.texts.keys()].filter((known) => `${known}/`.startsWith(`${path}/`)) : [path];
      const wasRead = read.filter((known) => this.texts.delete(known)).length > 0;
      if (hasMoved && (wasFolder || listing.kindOf(path) === 'folder')) this.vocabulary = undefined;
      const isOfCode = isCode(path) && (hasMoved || listing.kindOf(path) === 'file');
      if (isOfCode) await this.vocabulary?.revise(path);
      isChanged ||= hasMoved || wasRead || (isOfCode && !!this.vocabulary);
    }
    if (!isChanged) return;
    this.current = undefined;
    this.onChange();
  }

  private enqueue(task: () => Promise<void>): void {
    this.work = this.work.then(task);
  }

  private newView(): View {
    const { folder, texts } = this;
    const wanted = { files: new Set<string>(), names: false };
    return {
      wanted,
      listing: folder.listing,
      isIgnored: (path) => folder.isIgnored(path, false) || folder.isIgnored(path, true),
      read(path) {
        if (folder.listing.kindOf(path) && !texts.has(path)) wanted.files.add(path);
        return texts.get(path);
      },
      hasName: (key) => {
        const answer = this.vocabulary ? this.vocabulary.has(key) : 'stale';
        if (answer !== 'stale') return answer;
        [this.vocabulary, wanted.names] = [undefined, true];
        return undefined;
      },
    };
  }

  /** A link may lead out of the workspace, where a file's word gives no right to read. */
  private async readInside(path: string): Promise<TextFile | undefined> {
    const absolute = join(this.root, path);
    if (!isInside(await realPathOf(this.root), await realPathOf(absolute))) return undefined;
    return this.files.readOptional(absolute).catch(() => undefined);
  }

  /** Names are ASCII, so the encoding does not matter. */
  private async readCode(path: string): Promise<TextFile | undefined> {
    const absolute = join(this.root, path);
    const status = await stat(absolute).catch(() => undefined);
    if (!status?.isFile() || status.size > 4 * bytesAllowed('draft')) return undefined;
    return readFile(absolute, 'latin1').then(
      (text) => ({ path: absolute, text }),
      () => undefined,
    );
  }
}
