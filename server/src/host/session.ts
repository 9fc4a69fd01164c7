import { isDeepStrictEqual } from 'node:util';
import type { Settings } from '../../../shared/src/config';
import { DocumentReader } from '../engine/documents/reader';
import { Checker, type Result, type Snapshot } from '../engine/scoring/checker';
import type { Reviewed } from '../engine/scoring/reviewed';
import { completed } from '../workflows/completion';
import type { Files } from './files';
import { InputGatherer, placeOfSetting, type Surroundings } from './inputs';
import type { Project } from './project';
import type { Indexes } from './prompts/indexes';
import type { RepositoryCheck } from './prompts/repository-check';
import { readDocument, readUnderCheck } from './read-document';
import type { SourceStore } from './source-store';
import { atItsTier } from './tiers';

/** How long a check may take. */
export interface Pace {
  /** It waits for nothing slow, and its decision does not flicker. The result says what is still `wanted`. */
  readonly isTyping?: boolean;
  /** Ends the wait for the encoder. */
  readonly signal?: AbortSignal;
}

/** Checks successive versions of one file, and hands the engine the same objects for as long as they hold. */
export class Session {
  last?: Result;
  reviewed?: Reviewed;
  private readonly reader = new DocumentReader();
  private readonly checker = new Checker();
  private configured?: { project: Project; settings: Settings; inWorkspace: Promise<RepositoryCheck | undefined> };
  private inWorkspace?: RepositoryCheck;
  private readonly gatherer: InputGatherer;

  constructor(
    private readonly path: string,
    private readonly files: Files,
    store: SourceStore,
    private readonly indexes: Indexes,
  ) {
    this.gatherer = new InputGatherer(path, files, store);
  }

  async check(
    text: string | undefined,
    around: Surroundings,
    { isTyping = false, signal }: Pace,
  ): Promise<Result | undefined> {
    const { snapshot, inWorkspace } = await this.read(text, around);
    if (!snapshot) return (this.last = undefined);
    const previous = isTyping ? this.last?.gate : undefined;
    const check = (whole: Snapshot) => this.checker.check(whole, previous);
    const once = () => {
      const whole = this.atItsTier(snapshot, around);
      return inWorkspace ? inWorkspace.run(whole, check, isTyping) : check(whole);
    };
    if (isTyping) return (this.last = await once());
    return (this.last = await completed(once, signal).catch((error: unknown) => {
      // Without the encoder, the lexical head has the last word again.
      if (around.model.obstacle) return once();
      throw error;
    }));
  }

  /** What a check would read, with no rule run. */
  async snapshot(text: string | undefined, around: Surroundings): Promise<Snapshot | undefined> {
    const { snapshot } = await this.read(text, around);
    return snapshot && this.atItsTier(snapshot, around);
  }

  /** What another text would give in the same surroundings. Throws if it is no document. */
  trial({ snapshot }: Result, text: string): Promise<Result> {
    const { path, kind } = snapshot.document;
    const read = readDocument({ file: { path, text }, gaps: [] }, this.inWorkspace?.reader ?? this.reader, kind);
    if (!read) throw new Error(`The text is no ${kind}.`);
    return completed(() => this.checker.check({ ...snapshot, document: read.document }));
  }

  dependsOn(path: string): boolean {
    return this.gatherer.dependsOn(path);
  }

  isHeldAgainst(root: string): boolean {
    return this.inWorkspace?.index?.root === root;
  }

  /** The next check looks at the surroundings again. */
  invalidate(): void {
    this.gatherer.invalidate();
  }

  private async read(text: string | undefined, around: Surroundings) {
    const { settings, ...configured } = this.configuredBy(around);
    const inWorkspace = (this.inWorkspace = await configured.inWorkspace);
    const { path, files } = this;
    const content =
      text === undefined ? await readUnderCheck(files, path, settings.kind) : { file: { path, text }, gaps: [] };
    await inWorkspace?.prepare(content.file.text);
    const read = readDocument(content, inWorkspace?.reader ?? this.reader, settings.kind);
    if (!read) return {};

    const { document } = read;
    const inputs = await this.gatherer.inputsOf(document, settings, around);
    const problems = [...read.problems, ...inputs.problems];
    return { inWorkspace, snapshot: { ...inputs, document, settings, problems, reviewed: this.reviewed } };
  }

  private atItsTier(snapshot: Snapshot, around: Surroundings): Snapshot {
    return atItsTier(snapshot, around.model, () => placeOfSetting(this.path, around, 'tier'));
  }

  private configuredBy({ project, forced }: Surroundings) {
    if (this.configured?.project !== project) {
      const [known, settings] = [this.configured?.settings, project.settingsOf(this.path, forced)];
      const inWorkspace = this.indexes.checkFor(this.path, project.root, settings.kind);
      this.configured = {
        project,
        inWorkspace,
        settings: known && isDeepStrictEqual(known, settings) ? known : settings,
      };
      this.invalidate();
    }
    return this.configured;
  }
}
