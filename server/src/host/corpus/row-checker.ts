import { mkdir, mkdtemp, realpath, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { CONFIG_FILE, type SettingsInput } from '../../../../shared/src/config';
import type { Row } from '../../../../shared/src/corpus';
import { Refusal } from '../../engine/text/refusal';
import { layoutOf, underlinesIn, type CheckedRow, type Layout } from '../../workflows/assess/layout';
import { reasonOf } from '../refusal';
import { Workspace } from '../workspace';

const TYPED_SHARES = [0.6, 0.95];

/** Checks labelled rows as `plumbline check` would: each is written to a private folder, which is gone afterwards. */
export class RowChecker {
  private readonly workspace: Workspace;

  /** `settings` win over a scenario's own `plumbline.json`. */
  constructor(settings: SettingsInput = {}) {
    this.workspace = new Workspace({ settings });
  }

  /** With `isTyped`, the target is open in an editor and grows to its text. Throws what `Workspace.check` throws. */
  async check(row: Row, { isTyped = false } = {}): Promise<CheckedRow> {
    const layout = layoutOf(row);
    const root = await realpath(await mkdtemp(join(tmpdir(), 'plumbline-row-')));
    try {
      for (const [name, text] of Object.entries({ [CONFIG_FILE]: '{}\n', ...layout.files }))
        await write(root, name, text);
      const path = join(root, layout.target);
      const result = await (isTyped ? this.type(path, layout) : this.workspace.check(path));
      return { layout, result, underlines: underlinesIn(result?.findings ?? [], layout) };
    } finally {
      await rm(root, { recursive: true, force: true });
      this.workspace.changed(root);
    }
  }

  private async type(path: string, { files, target, judged }: Layout) {
    const { workspace } = this;
    const text = files[target] ?? '';
    try {
      for (const share of TYPED_SHARES) {
        const typed = judged.start + Math.floor(share * (judged.end - judged.start));
        workspace.setBuffer(path, text.slice(0, typed) + text.slice(judged.end));
        await workspace.check(path, undefined, { isTyping: true });
      }
      workspace.setBuffer(path, text);
      return await workspace.check(path);
    } finally {
      workspace.closeBuffer(path);
    }
  }
}

/** A scenario may name a file that this system cannot hold, or one that is also a folder. */
async function write(root: string, name: string, text: string): Promise<void> {
  try {
    await mkdir(dirname(join(root, name)), { recursive: true });
    await writeFile(join(root, name), text);
  } catch (error) {
    throw new Refusal(reasonOf(error, name));
  }
}
