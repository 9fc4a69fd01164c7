import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CONFIG_FILE, type SettingsInput } from '../../../../shared/src/config';
import type { Row } from '../../../../shared/src/corpus';
import type { Result } from '../../engine/scoring/checker';
import type { Finding } from '../../engine/scoring/findings';
import { layoutOf, underlinesIn, type Layout } from '../../workflows/assess/layout';
import { Workspace } from '../workspace';

export interface CheckedRow {
  readonly layout: Layout;
  /** `undefined` for a target that is none of our kinds. */
  readonly result?: Result;
  /** The row is flagged if there are any. */
  readonly underlines: readonly Finding[];
}

/** Checks labelled rows as `plumbline check` would: each is written to a private folder, which is gone afterwards. */
export class RowChecker {
  private readonly workspace: Workspace;

  /** `settings` win over a scenario's own `plumbline.json`. */
  constructor(settings: SettingsInput = {}) {
    this.workspace = new Workspace({ settings });
  }

  /** Throws what `Workspace.check` throws. */
  async check(row: Row): Promise<CheckedRow> {
    const layout = layoutOf(row);
    const root = await realpath(await mkdtemp(join(tmpdir(), 'plumbline-row-')));
    try {
      for (const [name, text] of Object.entries({ [CONFIG_FILE]: '{}\n', ...layout.files })) {
        await mkdir(dirname(join(root, name)), { recursive: true });
        await writeFile(join(root, name), text);
      }
      const result = await this.workspace.check(join(root, layout.target));
      return { layout, result, underlines: underlinesIn(result?.findings ?? [], layout) };
    } finally {
      await rm(root, { recursive: true, force: true });
      this.workspace.changed(root);
    }
  }
}
