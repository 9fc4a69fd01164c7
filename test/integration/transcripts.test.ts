import assert from 'node:assert/strict';
import { appendFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson, plumbline } from '../support/cli';
import { folderWith } from '../support/folder';
import { claudeLog, jsonLines } from '../support/logs';

describe('the command line on a log', () => {
  it('prints the decoded sentence and evidence, and counts what it skipped', () => {
    const log = claudeLog();
    const root = folderWith({
      'log.jsonl': [
        log.user('Run the tests.'),
        log.run('npm test', 'FAIL "tide"\nTests: 2 failed, 7 passed, 9 total', true),
        jsonLines({ type: 'hologram' }),
        log.say('I ran the "tide" suite.\n\nAll tests pass. The fare is 4 + 3 = 8 euros.'),
      ].join(''),
    });
    const { stdout } = plumbline(root, ['check', 'log.jsonl']);
    assert.match(stdout, /5 │ The fare is 4 \+ 3 = 8 euros\.\n/);
    assert.match(stdout, /│ Tests: 2 failed, 7 passed, 9 total\n/);
    assert.match(stdout, /1 record skipped/);
    assert.doesNotMatch(stdout, /parentUuid|\\n|\\"/);
    assert.deepEqual(checkAsJson(root, ['log.jsonl']).files[0].skipped, { hologram: 1 });
  });

  it('reads a log that ends in the middle of a character', () => {
    const log = claudeLog();
    const root = folderWith({ 'log.jsonl': log.user('票价多少？') + log.say('票价是 4 + 3 = 8 元。') });
    appendFileSync(join(root, 'log.jsonl'), Buffer.from('{"text":"潮').subarray(0, -1));
    const { findings } = checkAsJson(root, ['log.jsonl']).files[0];
    assert.deepEqual(
      findings.map(({ rule, line }) => `${rule} ${line}`),
      ['rcs/wrong-calculation 2', 'input/transcript 3'],
    );
  });

  it('refuses a log over 200 MB unread', () => {
    const root = folderWith({ 'log.jsonl': claudeLog().user('Hi') });
    truncateSync(join(root, 'log.jsonl'), 201 * 2 ** 20);
    assert.match(checkAsJson(root, ['log.jsonl']).files[0].error, /200 MB for a transcript/);
  });
});
