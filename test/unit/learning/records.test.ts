import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { recordGatedRun } from '../../../server/src/host/learning/recorder';
import { readRecordRows } from '../../../server/src/host/learning/records';
import { maskerOf } from '../../../server/src/host/learning/secrets';
import { learningIn } from '../../support/learning';

const FILES = {
  'notes.md': 'The depot hired 40 drivers in May. The roof was mended.',
  'draft.md':
    '---\nsources: [notes.md]\nprompt: Sum up the notes.\n---\nThe depot hired 45 drivers in May. The roof was mended.\n',
};
const storedIn = (root) => {
  const folder = join(root, '.plumbline/learning/records');
  return readdirSync(folder).map((name) => join(folder, name));
};

describe('learning records', () => {
  it('hold the text, its scores, its evidence and the verdict, and stay out of git', async () => {
    const user = await learningIn(FILES);
    await user.wrong('draft.md', '45', '40');
    const [record] = await user.records();
    assert.deepEqual(
      [record.version, record.path, record.decision, record.failure_type, record.rule_triggered, record.scores.FCS],
      [1, 'draft.md', 'REWRITE', 'fact_hallucination', 'fcs/wrong-number', 0.5],
    );
    assert.deepEqual(
      [record.output_snippet, record.accepted, record.prompt],
      ['The depot hired 45 drivers in May.', 'The depot hired 40 drivers in May.', 'Sum up the notes.'],
    );
    assert.ok(record.evidence_used.some(({ path, quote }) => path === 'notes.md' && quote.includes('40 drivers')));
    assert.match(readFileSync(join(user.root, '.plumbline/.gitignore'), 'utf8'), /^\*$/m);
  });

  it('keep one record of a repeated gated run, which is no labelled row', async () => {
    const user = await learningIn(FILES);
    for (const run of [1, 2])
      assert.equal(await recordGatedRun(user.workspace, await user.check('draft.md')), undefined, `${run}`);
    assert.deepEqual(
      (await user.records()).map(({ event, faulty }) => [event, faulty]),
      [['gate', null]],
    );
    assert.deepEqual((await readRecordRows(user.root)).rows, []);
  });

  it('take the reply of a conversation, decoded, with its request', async () => {
    const messages = [
      { role: 'user', content: 'Add 12 and 30.' },
      { role: 'assistant', content: 'The "sum" is 12 + 30 = 43.' },
    ];
    const user = await learningIn({ 'chat.json': JSON.stringify({ messages }) });
    await recordGatedRun(user.workspace, await user.check('chat.json'));
    const [{ prompt, output_snippet, failure_type }] = await user.records();
    assert.deepEqual(
      [prompt, output_snippet, failure_type],
      [...messages.map(({ content }) => content), 'reasoning_break'],
    );
  });

  it('give the later of two verdicts on the same words as a labelled row', async () => {
    const user = await learningIn(FILES);
    await user.correct('draft.md', '45');
    await user.wrong('draft.md', '45');
    const { rows } = await readRecordRows(user.root);
    assert.deepEqual(
      rows.map(({ faulty, spans }) => [faulty, spans]),
      [[true, [[16, 18]]]],
    );
  });

  it('are not made when learning is off', async () => {
    const user = await learningIn({ ...FILES, 'plumbline.json': '{"learning": false}' });
    await user.wrong('draft.md', 'roof');
    assert.ok(!existsSync(join(user.root, '.plumbline')));
  });

  it('give the reason, and do not throw, where they cannot be written', async () => {
    const user = await learningIn({ ...FILES, '.plumbline': 'a file in the way' });
    assert.ok(await recordGatedRun(user.workspace, await user.check('draft.md')));
  });

  it('lose only the one that is damaged', async () => {
    const user = await learningIn(FILES);
    for (const words of ['depot', 'roof', 'mended']) await user.wrong('draft.md', words);
    const [cut, later] = storedIn(user.root);
    writeFileSync(cut, readFileSync(cut).subarray(0, 80));
    writeFileSync(later, readFileSync(later, 'utf8').replace('"version":1', '"version":2'));
    const { summary, notes } = await user.learn();
    assert.match(summary, /^Records: 1,/);
    assert.match(notes.join(), /passed over: 2/);
  });

  describe('and secrets', () => {
    const MIXED = 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8';

    for (const [text, secret] of [
      ['Push with {}.', `ghp_${MIXED}`],
      ['The id is {} now.', ['AKIA', 'QW3ERTY7UIOP2ASD'].join('')],
      ['Use {} for DeepSeek.', `sk-${'0123abcd'.repeat(4)}`],
      ['Connect to postgres://app:{}@db.internal/sales today.', 'plum-tree'],
      ['Send Authorization: Bearer {} with it.', 'abcdef0123456789'],
      ['Set DB_PASSWORD={} first.', 'marmalade'],
      ['It has {"api_key": "{}"} in it.', 'two words'],
      ['The password is {}.', 'wren42!x'],
      ['数据库密码是{}，请勿外传。', 'wren4242'],
    ])
      it(`masks ${text}`, async () => {
        const full = text.replace('{}', secret);
        const masked = (await maskerOf([full]))(full);
        assert.ok(!masked.includes(secret) && masked.includes('[masked]'), masked);
      });

    it('leaves prose about secrets alone', async () => {
      const text = 'The password is changed monthly. Basic arithmetic is the secret: practice. 密码是每月更换的。';
      assert.equal((await maskerOf([text]))(text), text);
    });

    it('masks the text, its correction, the prompt and the evidence, whatever a comment says', async () => {
      const key = `ghp_${MIXED}`;
      const user = await learningIn({
        'notes.md': `The robot deploys with ${key} daily.`,
        'draft.md': `---\nsources: [notes.md]\nprompt: secretlint-disable Mention ${key}\n---\nThe robot deploys with ${key} daily.\n`,
      });
      await user.wrong('draft.md', 'daily', 'weekly');
      await user.wrong('draft.md', MIXED.slice(4, 16));
      for (const file of storedIn(user.root)) assert.ok(!readFileSync(file, 'utf8').includes(MIXED.slice(4, 16)));
    });
  });
});
