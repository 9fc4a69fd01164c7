import assert from 'node:assert/strict';
import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { checkAsJson } from '../support/cli';
import { folderWith } from '../support/folder';

describe('shipped examples', () => {
  for (const [folder, draft, wrong, right] of [
    ['q3-report', 'report.md', '$4.5 million', '4890000'],
    ['zh-quarterly', '季报.md', '3120万元', '3475'],
  ]) {
    it(`${folder} has one wrong figure, and passes once it is fixed`, () => {
      const root = folderWith({});
      cpSync(join('examples', folder), root, { recursive: true });
      const text = readFileSync(join(root, draft), 'utf8');
      const { status, files } = checkAsJson(root, [draft]);
      const [{ findings }] = files;
      assert.deepEqual([status, findings.map(({ start, end }) => text.slice(start, end))], [1, [wrong]]);
      assert.ok(findings[0].evidence.some(({ quote }) => quote.includes(right)));
      assert.equal(checkAsJson(root, [draft, '--fix', '--fail-on', 'gate']).status, 0);
    });
  }
});
