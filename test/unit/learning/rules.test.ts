import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { learningIn } from '../../support/learning';

/** Three drafts that rest on one source, with `{}` as each one's month. */
function drafts(text, source = 'The depot opened in 2019.', config = {}) {
  const files = ['May', 'June', 'July'].map((month, at) => [`${at}.md`, text.replace('{}', month)]);
  const settings = JSON.stringify({ sources: { '?.md': 'notes.txt' }, ...config }, null, 2);
  return learningIn({ ...Object.fromEntries(files), 'notes.txt': source, 'plumbline.json': `// Ours.\n${settings}\n` });
}
async function thrice(decide) {
  for (const name of ['0.md', '1.md', '2.md']) await decide(name);
}
const editsOf = ({ proposals }) => proposals.flatMap(({ edits }) => edits.map(({ key, value }) => [...key, value]));

describe('learning rules', () => {
  it('makes a term of a repeated correction, applies it only once accepted, and undoes it to the byte', async () => {
    const user = await drafts('Please ask the lorry desk about {}.');
    const original = user.config();
    await user.wrong('0.md', 'lorry', 'truck');
    await user.wrong('1.md', 'Please ask the lorry desk about June.', 'Please ask the truck desk about June.');
    assert.deepEqual((await user.learn()).proposals, []);
    await user.wrong('2.md', 'the lorry desk', 'the truck desk');
    const view = await user.learn();
    assert.deepEqual(editsOf(view), [['terms', 'lorry', 'truck']]);
    const [{ id, evidence, effect }] = view.proposals;
    assert.deepEqual([evidence.length, effect.caught, effect.alarms], [3, 3, 0]);
    assert.deepEqual([user.config(), await user.underlined('0.md')], [original, []]);

    await user.learner.changes.accept(id);
    assert.deepEqual(await user.underlined('0.md'), ['lorry']);
    await assert.rejects(user.learner.changes.accept(id), /accepted already/);
    assert.deepEqual(editsOf(await user.learn()), []);
    await user.learner.changes.undo();
    assert.equal(user.config(), original);
  });

  it('makes a term in Chinese', async () => {
    const user = await drafts('请在{}之前登陆系统。');
    await thrice((name) => user.wrong(name, '登陆', '登录'));
    assert.deepEqual(editsOf(await user.learn()), [['terms', '登陆', '登录']]);
  });

  for (const [words, other] of [
    ['rose', 'fell'],
    ['12', '14'],
    ['all', 'some'],
  ])
    it(`makes no term of "${words}" for "${other}", which holds for one source only`, async () => {
      const user = await drafts('Please check that all 12 fees rose in {}.');
      await thrice((name) => user.wrong(name, words, other));
      assert.deepEqual(editsOf(await user.learn()), []);
    });

  it('makes no term of words that were corrected in different ways', async () => {
    const user = await drafts('Please ask the lorry desk about {}, or else the Lorry Office.');
    await thrice((name) => user.wrong(name, 'lorry', 'truck'));
    await user.wrong('0.md', 'Lorry', 'Freight');
    assert.deepEqual(editsOf(await user.learn()), []);
  });

  it('forbids a statement that was marked wrong again and again, in whatever sentence', async () => {
    const user = await learningIn({
      '0.md': 'Delivery is free, and the shop opens in May.',
      '1.md': 'The van is new, and delivery is free.',
      '2.md': 'Delivery is free.',
    });
    await thrice(async (name) => user.wrong(name, (await user.check(name)).snapshot.document.text));
    const view = await user.learn();
    assert.deepEqual(editsOf(view), [['forbidden', 'Delivery is free']]);
    await user.learner.changes.accept(view.proposals[0].id);
    assert.deepEqual(await user.underlined('new.md', 'As ever, delivery is free.'), ['delivery is free']);
  });

  it('makes an exception of a repeated dismissal, and undoes it around a later edit', async () => {
    const user = await drafts(
      'The depot opened in 2019 with Quillon Partners Ltd, in {}.',
      'The depot opened in 2019, in May, June and July.',
    );
    await thrice((name) => user.correct(name, 'Quillon'));
    const view = await user.learn();
    assert.deepEqual(editsOf(view), [['exceptions', { words: 'Quillon Partners Ltd', rule: 'fcs/wrong-name' }]]);
    assert.equal(view.proposals[0].effect.cleared, 3);
    await user.learner.changes.accept(view.proposals[0].id);
    assert.deepEqual(await user.underlined('0.md'), []);

    writeFileSync(join(user.root, 'plumbline.json'), user.config().replace('{', '{\n  "failOn": "gate",'));
    await user.learner.changes.undo(view.proposals[0].id);
    assert.deepEqual(await user.underlined('0.md'), ['Quillon Partners Ltd']);
    assert.match(user.config(), /Ours[^]*"failOn"/);
  });

  it('proposes nothing that goes against another decision', async () => {
    const user = await drafts(
      'The depot opened in 2019 with Quillon Partners Ltd, in {}.',
      'The depot opened in 2019, in May, June and July.',
    );
    writeFileSync(join(user.root, '3.md'), 'The depot opened with Quillon Partners Ltd.');
    await thrice((name) => user.correct(name, 'Quillon'));
    await user.wrong('3.md', 'Quillon');
    const { proposals, notes } = await user.learn();
    assert.deepEqual(proposals, []);
    assert.match(notes.join(), /go against 1 of your other decisions/);
  });

  it('makes an alias of a name that was called correct where the source has another', async () => {
    const source = 'Norland Freight Ltd hired drivers for the night shift in May, June and July.';
    const user = await drafts('Blue Heron Group hired drivers and painted vans in {}.', source);
    await thrice((name) => user.correct(name, 'Blue Heron'));
    assert.deepEqual(editsOf(await user.learn()), [['aliases', 'Norland Freight Ltd', 'Blue Heron Group']]);
  });

  for (const [text, words] of [
    ['Norland Freight Ltd hired 45 drivers. It rained in {}.', '45'],
    ['Blue Heron Group hired 40 drivers. It rained in {}.', 'Blue Heron'],
  ])
    it(`silences no proved error, however often "${words}" is dismissed`, async () => {
      const user = await drafts(text, 'Norland Freight Ltd hired 40 drivers.');
      await thrice((name) => user.correct(name, words));
      const { proposals, notes } = await user.learn();
      assert.deepEqual(proposals, []);
      assert.match(notes.join(), /proved error/);
    });

  it('refuses to undo a value that the user has changed since, and to learn from a faulty plumbline.json', async () => {
    const user = await drafts('Please ask the lorry desk about {}.');
    await thrice((name) => user.wrong(name, 'lorry', 'truck'));
    await user.learner.changes.accept((await user.learn()).proposals[0].id);
    const edited = user.config().replace('truck', 'van');
    writeFileSync(join(user.root, 'plumbline.json'), edited);
    await assert.rejects(user.learner.changes.undo(), /"terms.lorry" in plumbline.json has been changed/);
    assert.equal(user.config(), edited);
    await user.workspace.save({ path: join(user.root, 'plumbline.json'), text: '{"terms": ' });
    await assert.rejects(user.learn(), /not valid JSON/);
  });
});
