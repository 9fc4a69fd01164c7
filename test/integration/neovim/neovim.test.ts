import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { BIN, checkAsJson } from '../../support/cli';
import { fencesIn } from '../../support/docs';
import { folderWith } from '../../support/folder';
import { claudeLog } from '../../support/logs';
import { draftOf, RIGHT, SALES, SUPPORTED, WRONG } from '../../support/sales';

const NVIM = process.env.PLUMBLINE_NVIM ?? 'nvim';
const PAGE = 'docs/neovim.md';
const DRAFT = '季报 1.md';

describe("Neovim with the manual's set-up", () => {
  it('underlines, explains, goes to the evidence, fixes, and follows a source', function () {
    if (process.platform === 'win32' || spawnSync(NVIM, ['--version']).error) this.skip();
    const log = claudeLog();
    const root = folderWith({
      'sales.csv': SALES,
      [DRAFT]: draftOf(`😀 ${WRONG}\n\n${SUPPORTED.replace('2,210', '2,120')}`),
      'session.jsonl': log.user('Run the tests.') + log.run('npm test', '2 failed', true) + log.say('All tests pass.'),
    });
    const home = folderWith({
      'nvim/init.lua': fencesIn(PAGE, 'lua')[0],
      plumbline: `#!/bin/sh\nexec "${process.execPath}" "${BIN}" "$@"\n`,
    });
    chmodSync(join(home, 'plumbline'), 0o755);
    const messages = checkAsJson(root, [DRAFT]).files[0].findings.map(({ message }) => message);

    const folders = ['CONFIG', 'DATA', 'STATE', 'CACHE'].map((name) => [`XDG_${name}_HOME`, home]);
    const PATH = home + delimiter + process.env.PATH;
    const env = {
      ...process.env,
      ...Object.fromEntries(folders),
      PATH,
      LANG: 'C.UTF-8',
      FIX_ALL: fencesIn(PAGE, 'vim')[0],
    };
    const script = resolve('test/integration/neovim/session.lua');
    const { stdout, stderr } = spawnSync(NVIM, ['--headless', '-n', '-S', script], {
      cwd: root,
      env,
      encoding: 'utf8',
      timeout: 60_000,
    });
    const seen = JSON.parse(stdout);

    assert.equal(seen.failure, undefined, `${seen.failure}\n${stderr}`);
    assert.deepEqual(seen.opened, [
      { code: 'fcs/wrong-number', words: '1,480', message: messages[0] },
      { code: 'fcs/wrong-number', words: '2,120', message: messages[1] },
    ]);
    assert.match(seen.hover, /Contradicted[^]*not 1,480\.[^]*sales\.csv, line 2/);
    assert.deepEqual(seen.evidence, ['sales.csv', '1840']);
    assert.equal(`${seen.fixed}\n`, draftOf(`😀 ${RIGHT}\n\n${SUPPORTED}`));
    assert.equal(seen.log[0].code, 'fcs/claimed-pass');
  });
});
