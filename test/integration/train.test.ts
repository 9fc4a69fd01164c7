import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { folderWith } from '../support/folder';

const train = (...args) =>
  spawnSync(process.execPath, ['--import', 'tsx', 'server/model/train.ts', ...args], { encoding: 'utf8' });

const TEXTS = {
  en: ['The ferry leaves from the north pier.', 'A jazz quartet entertains the diners.'],
  zh: ['渡轮从北码头出发。', '甲板每晚举办音乐会。'],
};

const rows = Object.entries(TEXTS).flatMap(([lang, [faithful, invented]]) =>
  Array.from({ length: 24 }, (_, at) => ({
    id: `${lang}-${at}`,
    set: lang,
    lang,
    text: at % 2 ? invented : faithful,
    sources: [{ name: 'notes', text: `${faithful}\n\n${at}` }],
    faulty: at % 2 === 1,
    spans: null,
  })),
);

describe('npm run train', function () {
  this.timeout(60_000);

  it('learns that absent words are a risk, the same way each time', () => {
    const root = folderWith({ 'toy.train.jsonl': rows.map((row) => JSON.stringify(row)).join('\n') });
    const [first, second] = [1, 2].map(() => {
      const { status, stderr } = train('lexical', '--out', root, join(root, 'toy.train.jsonl'));
      assert.equal(status, 0, stderr);
      return readFileSync(join(root, 'lexical.json'), 'utf8');
    });
    assert.equal(first, second);
    assert.ok(JSON.parse(first).heads.zh.weights.absentShare > 0);
  });

  it('refuses a file that is not for training', () => {
    const { status, stderr } = train('lexical', 'toy.dev.jsonl');
    assert.equal(status, 2);
    assert.match(stderr, /toy\.dev\.jsonl is not a training file/);
  });
});
