import { isDeepStrictEqual } from 'node:util';
import type { Settings, SettingsInput } from '../../../shared/src/config';
import type { WebRecord } from '../../../shared/src/web';
import type { Declarations, Document } from '../engine/documents/document';
import { Evidence } from '../engine/evidence/evidence';
import type { Snapshot } from '../engine/scoring/checker';
import { sameItems } from '../engine/text/collections';
import { isPassageFile } from '../engine/text/web/passage-file';
import type { Files } from './files';
import { constraintTurn, promptOf } from './instructions';
import type { LocalModel } from './local/local-model';
import { Locator } from './locator';
import { problemAt } from '../engine/documents/problem';
import type { Project } from './project';
import { SourceList, type SourceRequest } from './source-list';
import type { SourceStore } from './source-store';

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

type Inputs = Omit<Snapshot, 'document' | 'settings'>;

/** Gathers what one file is held against, and does so again only when that may have changed. */
export class InputGatherer {
  /** Checks can overlap, so an earlier one may have gathered for a project that no longer holds. */
  private gathered?: {
    project: Project;
    declarations: Declarations;
    cited: WebRecord[];
    locator: Locator;
    inputs: Promise<Inputs>;
  };
  private evidence?: Evidence;

  constructor(
    private readonly path: string,
    private readonly files: Files,
    private readonly store: SourceStore,
  ) {}

  dependsOn(path: string): boolean {
    return this.gathered?.locator.dependsOn(path) ?? false;
  }

  invalidate(): void {
    this.gathered = undefined;
  }

  async inputsOf(document: Document, settings: Settings, around: Surroundings): Promise<Inputs> {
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
      constraintTurn(text, placeOfSetting(path, around, 'constraints', index)),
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
    const [known, fresh] = [this.evidence, new Evidence(sources, isComplete, declared, cited)];
    return (this.evidence = known && sameItems(identitiesOf(known), identitiesOf(fresh)) ? known : fresh);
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

/** Where a setting of a file is written, unless the user has forced it. */
export const placeOfSetting = (
  path: string,
  { project, forced }: Surroundings,
  name: keyof Settings,
  ...item: number[]
) => (forced?.[name] ? undefined : project.placeOf(path, name, ...item));
