import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { plumbline } from '../support/cli';
import { folderWith } from '../support/folder';
import { generate, KB } from './corpus';
import { compare, timed } from './timing';
import { WORDINGS } from './wordings';

const PEER = resolve('node_modules/markdownlint-cli2/markdownlint-cli2-bin.mjs');

/** A new process checks one draft, beside markdownlint-cli2 on the same draft. */
export async function* coldStart() {
  for (const wording of Object.values(WORDINGS)) {
    const root = folderWith(generate(wording, 10 * KB, 50 * KB).files);
    const ours = () => assert.match(plumbline(root, ['check', '--tier', 'rules', 'draft.md']).stdout, /rules tier/);
    const peer = () => {
      const { stdout } = spawnSync(process.execPath, [PEER, 'draft.md'], { cwd: root, encoding: 'utf8' });
      assert.match(stdout, /Linting: 1 file/);
    };
    yield compare({
      label: `Cold start, 10 KB with 50 KB of sources, ${wording.language}`,
      atLeast: 1,
      warmUps: 1,
      rounds: 9,
      round: async () => ({ ours: await timed(ours), peer: await timed(peer) }),
    });
  }
}
