import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'plumbline-test-')));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

/** A new workspace root that holds the given files, and an empty `plumbline.json` unless one is given. */
export function folderWith(files) {
  const root = mkdtempSync(join(scratch, 'w'));
  for (const [name, content] of Object.entries({ 'plumbline.json': '{}', ...files })) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}
