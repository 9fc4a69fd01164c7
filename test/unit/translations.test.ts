import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const read = (path) => readFileSync(path, 'utf8');
const captures = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), (hit) => hit[1]))].sort();
const keysOf = (path) => Object.keys(JSON.parse(read(path))).sort();

describe("the extension's wording", () => {
  it('is all in Chinese too, with the same placeholders', () => {
    const bundle = 'l10n/bundle.l10n.zh-cn.json';
    const code = globSync('client/src/**/*.ts').map(read).join('\n');
    assert.deepEqual(keysOf(bundle), captures(code, /l10n\.t\(\s*'([^']+)'/g));
    for (const [english, chinese] of Object.entries(JSON.parse(read(bundle)))) {
      assert.deepEqual(captures(chinese, /\{(\d)\}/g), captures(english, /\{(\d)\}/g), english);
    }
  });

  it('is complete in the manifest, in both languages', () => {
    const used = captures(read('package.json'), /"%([\w.]+)%"/g);
    for (const file of ['package.nls.json', 'package.nls.zh-cn.json']) assert.deepEqual(keysOf(file), used);
  });
});
