import { join } from 'node:path';
import { BASELINE_FILE, BaselineEntry, BaselineFile } from '../../../shared/src/baseline';
import { Refusal } from '../engine/text/refusal';
import { Files, writeAtomically } from './files';
import { bytesAllowed, overLimit } from './limits';
import { portablePath } from './paths';
import { SettingsFile, type Fault } from './settings-file';

/** The faults that the files of one root are known to have: its `plumbline-baseline.json`. */
export class Baseline {
  readonly path: string;
  readonly faults: readonly Fault[];
  private readonly byName: Map<string, readonly BaselineEntry[]>;

  static async load(root: string, files = new Files()): Promise<Baseline> {
    return new Baseline(root, await SettingsFile.load(files, join(root, BASELINE_FILE), BaselineFile, 'baseline'));
  }

  private constructor(
    private readonly root: string,
    { file, faults, value }: SettingsFile<typeof BaselineFile>,
  ) {
    [this.path, this.faults] = [file.path, faults];
    const named = Object.entries(value.files ?? {});
    this.byName = new Map(
      named.map(([name, entries]) => [name.normalize(), entries.map((entry) => BaselineEntry.parse(entry))]),
    );
  }

  /** The files that have entries. */
  get paths(): string[] {
    return [...this.byName.keys()].map((name) => join(this.root, name));
  }

  of(path: string): readonly BaselineEntry[] {
    return this.byName.get(this.nameOf(path)) ?? [];
  }

  /** Writes the file with these files' entries replaced. A faulty file is not written over. */
  async saveWith(changes: ReadonlyMap<string, readonly BaselineEntry[]>): Promise<void> {
    if (this.faults[0]) throw new Refusal(this.faults[0].message);
    const all = new Map([
      ...this.byName,
      ...[...changes].map(([path, entries]) => [this.nameOf(path), entries] as const),
    ]);
    const sorted = [...all].filter(([, entries]) => entries.length).sort(([a], [b]) => (a < b ? -1 : 1));
    // An entry a line, so that a change reads well in a diff and two branches' changes merge.
    const blocks = sorted.map(([name, entries]) => {
      const lines = entries.map((entry) => `      ${JSON.stringify(entry)}`);
      return `\n    ${JSON.stringify(name)}: [\n${lines.join(',\n')}\n    ]`;
    });
    const text = `{\n  "version": 1,\n  "files": {${blocks.join(',')}\n  }\n}\n`;
    if (Buffer.byteLength(text) > bytesAllowed('baseline')) throw new Refusal(overLimit('baseline', BASELINE_FILE));
    await writeAtomically(this.path, text);
  }

  /** macOS can spell an accented name differently from the machine that recorded it. */
  private nameOf(path: string): string {
    return portablePath(this.root, path).normalize();
  }
}
