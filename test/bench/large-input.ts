import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson } from '../support/cli';
import { folderWith } from '../support/folder';
import { generate, KB, MB } from './corpus';
import { timed } from './timing';
import { WORDINGS } from './wordings';

const MAX_MEGABYTES = 500;
export const RECORD_PEAK = `process.on('exit', () => require('fs').writeFileSync('peak', String(process.resourceUsage().maxRSS)));`;

/** Peak resident memory and time of one `plumbline check`. */
export async function* largeInput() {
  for (const wording of Object.values(WORDINGS)) {
    const root = folderWith({ ...generate(wording, MB, 10 * MB).files, 'record-peak.cjs': RECORD_PEAK });
    const time = await timed(() => {
      const { files } = checkAsJson(root, ['draft.md'], { env: { NODE_OPTIONS: '--require ./record-peak.cjs' } });
      assert.ok(files[0].coverage.checked > 0, files[0].reason);
    });
    const peak = Number(readFileSync(join(root, 'peak'), 'utf8')) / KB;
    yield {
      label: `1 MB with 10 MB of sources, ${wording.language}`,
      ours: `${peak.toFixed(0)} MB, ${(time / 1000).toFixed(1)} s`,
      target: `< ${MAX_MEGABYTES} MB`,
      isMet: peak < MAX_MEGABYTES,
    };
  }
}
