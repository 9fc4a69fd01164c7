import { isAbsolute, join } from 'node:path';
import { CONFIG_FILE, type Settings, type SettingsInput, type Tier } from '../../../shared/src/config';
import type { Result, Snapshot } from '../engine/scoring/checker';
import type { Reviewed } from '../engine/scoring/reviewed';
import { Files, writeKeepingLinks } from './files';
import type { LocalSource, Surroundings } from './inputs';
import { listCheckable } from './listing';
import { LocalModel } from './local/local-model';
import type { FileEdit, Project } from './project';
import { Projects } from './projects';
import { Indexes } from './prompts/indexes';
import { Session, type Pace } from './session';
import { SourceStore } from './source-store';

export interface WorkspaceOptions {
  /** Roots for files with no `plumbline.json` or `.git` above them. The working directory by default. */
  readonly folders?: readonly string[];
  /** These win over `plumbline.json`. */
  readonly settings?: SettingsInput;
  /** Further sources of every file. */
  readonly sources?: readonly string[];
}

/**
 * Gathers what a file is checked against, and runs the engine. Every front end checks through this.
 *
 * A path is absolute, or else the name of a buffer that has no file. Methods that change something return the other open
 * drafts that need checking again. What cannot be done is thrown, and `reasonOf` puts it into words.
 */
export class Workspace {
  /** Is told of open files that need checking again because of something found in the background. */
  onStale?: (paths: string[]) => void;
  private readonly files = new Files();
  private readonly store = new SourceStore();
  private readonly sessions = new Map<string, Session>();
  private readonly localSources = new Map<string, readonly LocalSource[]>();
  private readonly indexes = new Indexes(this.files, (root) =>
    this.onStale?.([...this.sessions].flatMap(([path, session]) => (session.isHeldAgainst(root) ? path : []))),
  );
  private projects: Projects;

  constructor(
    private options: WorkspaceOptions = {},
    readonly model = LocalModel.shared,
  ) {
    this.projects = this.findProjects();
  }

  /**
   * Checks `text`, or else the file's buffer, or else the file. Work is kept for the next check only while the file has a
   * buffer, or with `isKept`. The result is `undefined` for a file that is none of our kinds.
   */
  async check(
    path: string,
    text?: string,
    { isKept = false, ...pace }: Pace & { isKept?: boolean } = {},
  ): Promise<Result | undefined> {
    const session = this.sessionOf(path);
    const isOpen = isKept || this.files.buffers.has(path);
    if (isOpen) this.sessions.set(path, session);
    const around = await this.surroundingsOf(path);
    const result = await session.check(text ?? this.files.bufferOf(path), around, pace);
    if (!isOpen) this.store.evict(sourcesOf([...this.sessions.values(), session]));
    return result;
  }

  /** What `check` would read, for a caller that cannot wait for the rules. */
  async snapshotOf(path: string, text?: string): Promise<Snapshot | undefined> {
    const session = this.sessionOf(path);
    const around = await this.surroundingsOf(path);
    return session.snapshot(text ?? this.files.bufferOf(path), around);
  }

  /** Checks other versions of a checked text against the same evidence and settings. They leave no trace. */
  trialsOf(result: Result): (text: string) => Promise<Result> {
    const { path } = result.snapshot.document;
    const session = this.sessionOf(path);
    return (text) => session.trial(result, text);
  }

  /** From now on, and until it closes, checks of an open file take in what a model has said of it. */
  setReviewed(path: string, reviewed: Reviewed): string[] {
    const session = this.sessions.get(path);
    if (session) session.reviewed = reviewed;
    return [path];
  }

  /** An editor has opened or edited a file of any sort. From now on `text` stands for it. */
  setBuffer(path: string, text: string): string[] {
    if (this.files.buffers.get(path) === text) return [];
    this.files.buffers.set(path, text);
    return this.changed(path);
  }

  /** The disk counts again, and what was kept for the file is freed. */
  closeBuffer(path: string): string[] {
    this.files.buffers.delete(path);
    if (!isAbsolute(path)) this.localSources.delete(path);
    if (this.sessions.delete(path)) this.store.evict(sourcesOf([...this.sessions.values()]), 0);
    return this.changed(path);
  }

  /** A file or folder was changed, created or deleted. */
  changed(path: string): string[] {
    this.indexes.changed(path);
    const isAll = this.projects.invalidate(path);
    const affected = [...this.sessions].filter(
      ([draft, session]) => draft !== path && (isAll || session.dependsOn(path)),
    );
    for (const [, session] of affected) session.invalidate();
    return affected.map(([draft]) => draft);
  }

  configure(options: WorkspaceOptions): string[] {
    this.options = options;
    this.projects = this.findProjects();
    return [...this.sessions.keys()];
  }

  /** Sets the sources that one draft has on this machine only. Whoever sets them stores them. */
  setLocalSources(draft: string, sources: readonly LocalSource[]): void {
    this.localSources.set(draft, sources);
    this.sessions.get(draft)?.invalidate();
  }

  /** The files that a check of the folder takes. */
  list(folder: string): Promise<string[]> {
    return listCheckable(folder, this.files, this.projects);
  }

  async settingsOf(path: string): Promise<Settings> {
    return (await this.projects.of(path)).settingsOf(path, this.options.settings);
  }

  /** The deepest tier that is meant to run on a file. */
  async tierOf(path: string): Promise<Tier> {
    return (await this.settingsOf(path)).tier ?? (this.model.isInstalled ? 'local' : 'rules');
  }

  async rootOf(path: string): Promise<string> {
    return (await this.projects.of(path)).root;
  }

  rootOfFolder(folder = process.cwd()): Promise<string> {
    return this.rootOf(join(folder, CONFIG_FILE));
  }

  /** What the settings files at a file's root say, and what is wrong in them. */
  projectOf(path: string): Promise<Project> {
    return this.projects.of(path);
  }

  /** Writes an edit to disk. An edit to a file that has a buffer belongs in the editor instead. */
  async save({ path, text }: FileEdit): Promise<string[]> {
    await writeKeepingLinks(path, text);
    return this.changed(path);
  }

  private sessionOf(path: string): Session {
    return this.sessions.get(path) ?? new Session(path, this.files, this.store, this.indexes);
  }

  private async surroundingsOf(path: string): Promise<Surroundings> {
    const { settings: forced, sources = [] } = this.options;
    const localSources = [...sources.map((source) => ({ path: source })), ...(this.localSources.get(path) ?? [])];
    return { project: await this.projects.of(path), forced, localSources, model: this.model };
  }

  private findProjects(): Projects {
    return new Projects(this.files, this.options.folders ?? [process.cwd()]);
  }
}

const sourcesOf = (sessions: readonly Session[]) =>
  sessions.flatMap(({ last }) => last?.snapshot.evidence.sources ?? []);
