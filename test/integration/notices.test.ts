import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';

describe('the third-party notices', () => {
  const [, ...notices] = readFileSync('dist/THIRD-PARTY-NOTICES.txt', 'utf8').split(/\n\n-{78}\n/);
  const byName = new Map(notices.map((notice) => [notice.split(' ')[0], notice]));

  it('give the licence of what is bundled or copied, directly or not', () => {
    for (const name of ['zod', 'vscode-languageclient', 'jszip', '@lezer/markdown', 'onnxruntime-node', 'pdfjs-dist'])
      assert.match(byName.get(name) ?? '', /Permission is hereby granted|Apache License/, name);
  });

  it('leave out what only builds and tests', () => {
    assert.deepEqual(
      ['mocha', 'esbuild', 'typescript'].filter((name) => byName.has(name)),
      [],
    );
  });
});
