import { join } from 'node:path';
import type * as z from 'zod';
import { BASELINE_FILE } from '../../../shared/src/baseline';
import {
  Config,
  CONFIG_FILE,
  Settings,
  SuppressionFile,
  SUPPRESSION_FILE,
  type SettingsInput,
  type Suppression,
} from '../../../shared/src/config';
import type { Reference } from '../engine/text/reference';
import { Baseline } from './baseline';
import type { Files } from './files';
import { SettingsFile, type Fault } from './settings-file';
import { matcherOf, portablePath, withSlashes } from './paths';
import { WebSnapshots } from './web/snapshots';

/** What a team commits at its root. */
export const PROJECT_FILES = [CONFIG_FILE, SUPPRESSION_FILE, BASELINE_FILE];

/** A value from `plumbline.json`, and where it is written. */
export interface Placed {
  readonly value: string;
  readonly place: Reference;
}

/** The new text of a file that Plumbline keeps for the user. Nothing is written until it is saved. */
export interface FileEdit {
  readonly path: string;
  readonly text: string;
}

/** A root folder, with what its `plumbline.json`, suppression file and baseline say. It never changes. */
export class Project {
  readonly snapshots: WebSnapshots;
  private readonly matchers = new Map<string, (path: string) => boolean>();

  static async load(files: Files, root: string): Promise<Project> {
    const config = await SettingsFile.load(files, join(root, CONFIG_FILE), Config);
    const suppressions = await SettingsFile.load(files, join(root, SUPPRESSION_FILE), SuppressionFile);
    return new Project(root, config, suppressions, await Baseline.load(root, files));
  }

  private constructor(
    readonly root: string,
    readonly config: SettingsFile<typeof Config>,
    private readonly suppressions: SettingsFile<typeof SuppressionFile>,
    readonly baseline: Baseline,
  ) {
    this.snapshots = new WebSnapshots(root);
  }

  get faults(): Fault[] {
    return [...this.config.faults, ...this.suppressions.faults, ...this.baseline.faults];
  }

  /** Whether a fault may have cost a draft some of its sources. */
  get mayLackSources(): boolean {
    return this.config.faults.some(({ key: [name = 'sources'] }) => name === 'sources');
  }

  /** `forced` wins over the file. */
  settingsOf(path: string, forced: SettingsInput = {}): Settings {
    const layers = [...this.layersOf(path).map(({ settings }) => settings), forced];
    const merged = Object.entries(layers.reduce<object>(merge, {}));
    return Settings.parse(Object.fromEntries(merged.filter(([name]) => name in Settings.shape)));
  }

  /** Where the setting that applies to a file is written, or one item of it. */
  placeOf(path: string, name: keyof Settings, ...item: number[]): Reference | undefined {
    const layer = this.layersOf(path).findLast(({ settings }) => name in settings);
    return layer && this.config.placeOf([...layer.key, name, ...item]);
  }

  sourcesOf(path: string): Placed[] {
    return Object.entries(this.config.value.sources ?? {})
      .filter(([drafts]) => this.matches([drafts], path))
      .flatMap(([drafts, sources]) =>
        [sources].flat().map((value, index) => ({ value, place: this.config.placeOf(['sources', drafts, index]) })),
      );
  }

  suppressedIn(path: string): Set<string> {
    const name = this.nameOf(path);
    const entries = this.suppressions.value.suppressions ?? [];
    return new Set(entries.filter(({ file }) => withSlashes(file) === name).map(({ fingerprint }) => fingerprint));
  }

  /** Whether a check of its folder takes the file; `undefined` where `plumbline.json` does not say. */
  includes(path: string): boolean | undefined {
    const { include, exclude = [] } = this.config.value;
    return this.matches(exclude, path) ? false : include && this.matches(include, path);
  }

  withSource(draft: string, source: string): FileEdit {
    const [drafts, name] = [this.nameOf(draft), this.nameOf(source)];
    const known = this.config.value.sources?.[drafts];
    const { path, text } = this.config.file;
    if ([known].flat().includes(name)) return { path, text };
    if (Array.isArray(known)) return { path, text: this.config.textWith([['sources', drafts, -1], name]) };
    return { path, text: this.config.textWith([['sources', drafts], known ? [known, name] : [name]]) };
  }

  withSuppression(draft: string, { rule, fingerprint }: Suppression): FileEdit {
    const { path, text } = this.suppressions.file;
    if (this.suppressedIn(draft).has(fingerprint)) return { path, text };
    const entry = { file: this.nameOf(draft), rule, fingerprint };
    return { path, text: this.suppressions.textWith([['version'], 1], [['suppressions', -1], entry]) };
  }

  private layersOf(path: string): { key: (string | number)[]; settings: Partial<z.input<typeof Settings>> }[] {
    const overrides = (this.config.value.overrides ?? []).flatMap((settings, index) =>
      this.matches(settings.files, path) ? { key: ['overrides', index], settings } : [],
    );
    return [{ key: [], settings: this.config.value }, ...overrides];
  }

  private matches(patterns: readonly string[], path: string): boolean {
    const key = patterns.join('\n');
    let matcher = this.matchers.get(key);
    if (!matcher) this.matchers.set(key, (matcher = matcherOf(patterns)));
    return matcher(this.nameOf(path));
  }

  private nameOf(path: string): string {
    return portablePath(this.root, path);
  }
}

const isGroup = (value: unknown): value is object => typeof value === 'object' && !!value && !Array.isArray(value);

/** Groups of settings merge key by key; lists are replaced whole. */
function merge(base: object, over: object): object {
  const merged = new Map<string, unknown>(Object.entries(base));
  for (const [name, value] of Object.entries(over)) {
    const known = merged.get(name);
    if (value !== undefined) merged.set(name, isGroup(known) && isGroup(value) ? merge(known, value) : value);
  }
  return Object.fromEntries(merged);
}
