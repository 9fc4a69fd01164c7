import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { globSync } from 'tinyglobby';

const HAN = /\p{Script=Han}/u;

const read = (path) => readFileSync(path, 'utf8');
const captures = (text, pattern) => [...new Set(Array.from(text.matchAll(pattern), (hit) => hit[1]))].sort();
const json = (path) => JSON.parse(read(path));
const keysOf = (path) => Object.keys(json(path)).sort();

describe("the extension's wording", () => {
  it('is all in Chinese too, with the same placeholders', () => {
    const bundle = 'l10n/bundle.l10n.zh-cn.json';
    const code = globSync('client/src/**/*.ts').map(read).join('\n');
    assert.deepEqual(keysOf(bundle), captures(code, /l10n\.t\(\s*'([^']+)'/g));
    for (const [english, chinese] of Object.entries(json(bundle))) {
      assert.deepEqual(captures(chinese, /\{(\d)\}/g), captures(english, /\{(\d)\}/g), english);
    }
  });

  it('is given to the translator as it stands, so that none escapes the test above', () => {
    for (const file of globSync('client/src/**/*.ts')) assert.doesNotMatch(read(file), /l10n\.t\(\s*[^'\s]/, file);
  });

  it('is complete in the manifest, in both languages', () => {
    const used = captures(read('package.json'), /"%([\w.]+)%"/g);
    for (const file of ['package.nls.json', 'package.nls.zh-cn.json']) assert.deepEqual(keysOf(file), used);
  });

  it('has no text in the manifest that is left untranslated, and no setting without a description', () => {
    const { contributes } = json('package.json');
    const shown = /"(?:title|displayName|description|markdownDescription|userDescription)":"((?!%|Plumbline")[^"]*)"/g;
    // A tool's input is described to models, not to people.
    const tools = contributes.languageModelTools.map((tool) => ({ ...tool, inputSchema: undefined }));
    assert.deepEqual(captures(JSON.stringify({ ...contributes, languageModelTools: tools }), shown), []);
    const { properties } = contributes.configuration;
    const settings = { ...properties, ...properties['plumbline.routes'].additionalProperties.properties };
    for (const [name, setting] of Object.entries(settings))
      assert.ok(setting.markdownDescription ?? setting.description, name);
    for (const [key, chinese] of Object.entries(json('package.nls.zh-cn.json')))
      assert.match(chinese, key.startsWith('path.') ? /zh-cn/ : HAN, key);
  });

  it('describes each setting of plumbline.json in Chinese too', () => {
    const descriptionsIn = (bundle) =>
      captures(read(json(bundle)['path.schema']), /"description": (".*")/g).map((text) => JSON.parse(text));
    assert.deepEqual(descriptionsIn('package.nls.json').sort(), keysOf('l10n/schema.zh-cn.json'));
    for (const description of descriptionsIn('package.nls.zh-cn.json')) assert.match(description, HAN);
  });

  it('has no code block in the walkthrough, which VS Code leaves unreadable when the theme changes', () => {
    for (const page of globSync('media/walkthrough/*.md')) assert.doesNotMatch(read(page), /```/, page);
  });

  it('has a Chinese page for each step of the walkthrough', () => {
    for (const { media } of json('package.json').contributes.walkthroughs.flatMap(({ steps }) => steps))
      assert.match(read(media.markdown.replace(/\.md$/, '.nls.zh.md')), HAN);
  });
});

describe("the server's wording", () => {
  const literal = String.raw`(?:'((?:[^'\\\n]|\\.)*)'|"((?:[^"\\\n]|\\.)*)")`;
  const wording = new RegExp(String.raw`\ben:\s*${literal},\s*zh:\s*${literal}`, 'g');
  const code = () => globSync('server/src/**/*.ts').map(read).join('\n');

  it('gives Chinese readers every sentence, and every value in it', () => {
    const pairs = Array.from(code().matchAll(wording), (hit) => [hit[1] ?? hit[2], hit[3] ?? hit[4]]);
    assert.ok(pairs.length > 500);
    // `{s}` is the English plural.
    const values = (text) => captures(text, /\{(?!s\})(\w+)\}/g);
    for (const [english, chinese] of pairs) {
      assert.deepEqual(values(chinese), values(english), english);
      if (/(?:^| )[a-z]+ [a-z]+/i.test(english)) assert.match(chinese, HAN, english);
    }
  });
});
