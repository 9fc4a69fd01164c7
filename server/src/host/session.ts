import { isDeepStrictEqual } from 'node:util';
import type { Settings, SettingsInput } from '../../../shared/src/config';
import type { WebRecord } from '../../../shared/src/web';
import type { Declarations, Document } from '../engine/documents/document';
import { DocumentReader } from '../engine/documents/reader';
import { Evidence } from '../engine/evidence/evidence';
import { Checker, type Result, type Snapshot } from '../engine/scoring/checker';
import type { Reviewed } from '../engine/scoring/reviewed';
import { completed } from '../workflows/completion';
import { sameItems } from '../engine/text/collections';
import { isPassageFile } from '../engine/text/web/passage-file';
import type { Files } from './files';
import { constraintTurn, promptOf } from './instructions';
import type { LocalModel } from './local/local-model';
import { Locator } from './locator';
import { problemAt } from '../engine/documents/problem';
import type { Project } from './project';
import type { Indexes } from './prompts/indexes';
import type { RepositoryCheck } from './prompts/repository-check';
import { readDocument, readUnderCheck } from './read-document';
import { SourceList, type SourceRequest } from './source-list';
import type { SourceStore } from './source-store';
import { atItsTier } from './tiers';

/** A source that the user names, and that may lie anywhere: a path, folder or glob, or with `text` a name to show. */
export interface LocalSource {
  readonly path: string;
  readonly text?: string;
}

/** What a check takes from outside the file. */
export interface Surroundings {
  readonly project: Project;
  readonly forced?: SettingsInput;
  readonly localSources: readonly LocalSource[];
  readonly model: LocalModel;
}

/** How long a check may take. */
export interface Pace {
  /** It waits for nothing slow, and its decision does not flicker. The result says what is still `wanted`. */
  readonly isTyping?: boolean;
  /** Ends the wait for the encoder. */
  readonly signal?: AbortSignal;
}

type Inputs = Omit<Snapshot, 'document' | 'settings'>;

/** Checks successive versions of one file, and hands the engine the same objects for as long as they hold. */
export class Session {
  last?: Result;
  reviewed?: Reviewed;
  private readonly reader = new DocumentReader();
  private readonly checker = new Checker();
  private configured?: { project: Project; settings: Settings; inWorkspace: Promise<RepositoryCheck | undefined> };
  private inWorkspace?: RepositoryCheck;
  /** Checks can overlap, so an earlier one may have gathered for a project that no longer holds. */
  private gathered?: {
    project: Project;
    declarations: Declarations;
    cited: WebRecord[];
    locator: Locator;
    inputs: Promise<Inputs>;
  };

  constructor(
    private readonly path: string,
    private readonly files: Files,
    private readonly store: SourceStore,
    private readonly indexes: Indexes,
  ) {}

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
      const whole = atItsTier(snapshot, around.model, () => this.placeOf('tier', around));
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
    return snapshot && atItsTier(snapshot, around.model, () => this.placeOf('tier', around));
  }

  /** What another text would give in the same surroundings. Throws if it is no document. */
  trial({ snapshot }: Result, text: string): Promise<Result> {
    const { path, kind } = snapshot.document;
    const read = readDocument({ file: { path, text }, gaps: [] }, this.inWorkspace?.reader ?? this.reader, kind);
    if (!read) throw new Error(`The text is no ${kind}.`);
    return completed(() => this.checker.check({ ...snapshot, document: read.document }));
  }

  dependsOn(path: string): boolean {
    return this.gathered?.locator.dependsOn(path) ?? false;
  }

  isHeldAgainst(root: string): boolean {
    return this.inWorkspace?.index?.root === root;
  }

  /** The next check looks at the surroundings again. */
  invalidate(): void {
    this.gathered = undefined;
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
    const inputs = await this.inputsOf(document, settings, around);
    const problems = [...read.problems, ...inputs.problems];
    return { inWorkspace, snapshot: { ...inputs, document, settings, problems, reviewed: this.reviewed } };
  }

  private placeOf(name: keyof Settings, { project, forced }: Surroundings, ...item: number[]) {
    return forced?.[name] ? undefined : project.placeOf(this.path, name, ...item);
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

  private async inputsOf(document: Document, settings: Settings, around: Surroundings): Promise<Inputs> {
    const { declarations } = document;
    const cited = await around.project.snapshots.citedIn(document);
    if (
      this.gathered?.project !== around.project ||
      !isDeepStrictEqual(this.gathered.declarations, declarations) ||
      !sameItems(this.gathered.cited, cited)
    ) {
      const locator = new Locator(this.files, around.project.root);
      this.gathered = {
        project: around.project,
        declarations,
        cited,
        locator,
        inputs: this.gather(document, settings, around, locator, cited),
      };
    }
    return this.gathered.inputs;
  }

  private async gather(
    document: Document,
    settings: Settings,
    around: Surroundings,
    locator: Locator,
    cited: readonly WebRecord[],
  ): Promise<Inputs> {
    const { path, files } = this;
    const { project } = around;
    const list = new SourceList(path, files, this.store, locator, project.snapshots);
    for (const request of requestsOf(document, around, locator)) await list.add(request);
    for (const record of cited) await list.addCited(record);
    const { prompt: declared } = document.declarations;
    const prompt = declared && (await promptOf(document, declared, files, locator));
    const constraints = settings.constraints.map((text, index) =>
      constraintTurn(text, this.placeOf('constraints', around, index)),
    );
    return {
      evidence: this.evidenceOf(list, list.isComplete && !project.mayLackSources),
      instructions: [...constraints, ...(prompt?.turns ?? [])],
      suppressed: project.suppressedIn(path),
      baseline: settings.baseline ? project.baseline.of(path) : undefined,
      problems: [
        ...project.faults.map((fault) => problemAt(fault, 'input/config', fault.message)),
        ...list.problems,
        ...(prompt?.problem ? [prompt.problem] : []),
      ],
    };
  }

  /** Verdicts are cached on the Evidence, so an equal one must not replace it. */
  private evidenceOf({ declared, cited }: SourceList, isAllRead: boolean): Evidence {
    const sources = [...new Set(declared.flatMap(({ source }) => source ?? []))];
    const isComplete = isAllRead && !(sources.length && sources.every(isPassageFile));
    const [known, fresh] = [this.last?.snapshot.evidence, new Evidence(sources, isComplete, declared, cited)];
    return known && sameItems(identitiesOf(known), identitiesOf(fresh)) ? known : fresh;
  }
}

const identitiesOf = ({ isComplete, declared, cited }: Evidence) => [
  isComplete,
  ...declared.flatMap(({ name, source }) => [name, source]),
  ...[...cited.values()].flatMap(({ record, source }) => [record, source]),
];

function requestsOf(document: Document, { project, localSources }: Surroundings, locator: Locator): SourceRequest[] {
  const beside = locator.scopeOf(document.path);
  const inRoot = { folders: [project.root], isConfined: true };
  const anywhere = { folders: [process.cwd()], isConfined: false };
  return [
    ...document.declarations.sources.map(({ value, span }) => ({ name: value.trim(), span, scope: beside })),
    ...project.sourcesOf(document.path).map(({ value, place }) => ({ name: value, place, scope: inRoot })),
    ...localSources.map(({ path, text }) => ({ name: path, text, scope: anywhere })),
  ];
}
