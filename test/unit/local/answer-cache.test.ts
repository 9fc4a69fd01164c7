import assert from 'node:assert/strict';
import { readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fc from 'fast-check';
import { globSync } from 'tinyglobby';
import { AnswerCache } from '../../../server/src/host/local/answer-cache';
import { folderWith } from '../../support/folder';

const pair = (premise, hypothesis) => ({ kind: 'pair', premise, hypothesis });
const QUESTION = pair('The ferry leaves at noon.', '渡轮中午开。');
const ANSWER = Float32Array.from([1.5, -2.25, 3]);

const newFolder = () => join(folderWith({}), 'answers');
const filesIn = (folder) => globSync('**', { cwd: folder, absolute: true });

describe('the cache of answers', () => {
  it('answers after a restart, for that question and version alone', () => {
    const folder = newFolder();
    new AnswerCache(folder, '1').set(QUESTION, ANSWER);
    const { premise, hypothesis } = QUESTION;
    const cache = new AnswerCache(folder, '1');
    assert.deepEqual(cache.get({ ...QUESTION }), ANSWER);
    for (const other of [pair(hypothesis, premise), pair(premise + hypothesis, ''), { kind: 'vector', text: premise }])
      assert.equal(cache.get(other), undefined);
    assert.equal(new AnswerCache(folder, '2').get(QUESTION), undefined);
  });

  it('holds neither the text nor the numbers', () => {
    const folder = newFolder();
    new AnswerCache(folder, '1').set(QUESTION, ANSWER);
    const stored = readFileSync(filesIn(folder)[0]);
    for (const secret of ['ferry', '渡轮', Buffer.from(ANSWER.buffer)]) assert.ok(!stored.includes(secret));
  });

  it('never gives a wrong answer from a damaged file, and takes the right one again', () => {
    const damage = fc.record({ at: fc.nat(), bits: fc.integer({ min: 1, max: 255 }), isCut: fc.boolean() });
    const property = fc.property(damage, ({ at, bits, isCut }) => {
      const folder = newFolder();
      const cache = new AnswerCache(folder, '1');
      cache.set(QUESTION, ANSWER);
      const [file] = filesIn(folder);
      const bytes = readFileSync(file);
      bytes[at % bytes.length] ^= bits;
      writeFileSync(file, isCut ? bytes.subarray(0, at % bytes.length) : bytes);
      assert.deepEqual(cache.get(QUESTION) ?? ANSWER, ANSWER);
      cache.set(QUESTION, ANSWER);
      assert.deepEqual(cache.get(QUESTION), ANSWER);
    });
    fc.assert(property, { seed: 1, numRuns: 60 });
  });

  it('stays within its size, and keeps the newest', () => {
    const [folder, most] = [newFolder(), 256 * 1024];
    const cache = new AnswerCache(folder, '1', most);
    for (let index = 0; index < 2000; index++) cache.set(pair('', `${index}`), new Float32Array(64).fill(index));
    assert.ok(filesIn(folder).reduce((sum, file) => sum + statSync(file).size, 0) <= most);
    assert.equal(cache.get(pair('', '1999'))[0], 1999);
  });

  it('does without a folder that cannot be written', () => {
    const cache = new AnswerCache(join(folderWith({}), 'plumbline.json'), '1');
    cache.set(QUESTION, ANSWER);
    assert.equal(cache.get(QUESTION), undefined);
  });
});
