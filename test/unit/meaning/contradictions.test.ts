import assert from 'node:assert/strict';
import { seriesOf } from '../../../server/src/engine/scoring/steps/steps';
import { chatOf, expectWith, scriptedEncoder } from '../../support/meanings';

const ANY = /./;
/** It objects to whatever it is shown, so what stays quiet was never put to it. */
const objecting = () => scriptedEncoder({ denies: [[ANY, ANY]] });
const apart = (first, second) => `${first}\n\nThanks for reading this far.\n\n${second}\n`;
const [FREE, PAID] = ['The hike is suitable for all ages.', 'The hike is too steep for toddlers.'];

describe('contradictions in other words', () => {
  it('warns at the later statement, and gives the earlier one', async () => {
    const { result, ruled } = await expectWith(objecting(), apart(FREE, `⟦${PAID}⟧`));
    const [{ rule, severity, evidence, confidence, heads }] = result.findings;
    assert.deepEqual([rule, severity, evidence[0].quote], ['rcs/self-contradiction', 'warning', FREE]);
    assert.ok(confidence < 0.5 && heads.encoder === confidence);
    assert.deepEqual(ruled.findings, []);
  });

  it('needs a conflict in both directions', async () => {
    await expectWith(scriptedEncoder({ denies: [[/ages/, /toddlers/]] }), apart(FREE, PAID));
  });

  it('gives a confidence where it finds none, and counts nothing as checked', async () => {
    const { result, ruled } = await expectWith(scriptedEncoder(), apart(FREE, PAID));
    const { consistency } = seriesOf(result).steps.at(-1).confidences;
    assert.ok(consistency > 0.9 && consistency < 1);
    assert.deepEqual([result.scores.rcs, result.coverage.checked], [ruled.scores.rcs, ruled.coverage.checked]);
  });

  it('keeps what the rules said while it waits, and clears nothing', async () => {
    await expectWith(scriptedEncoder({ isSilent: true }), apart(FREE, PAID));
    for (const encoder of [scriptedEncoder(), objecting()]) {
      const { result } = await expectWith(encoder, apart('The ferry is heated.', '⟦The ferry is not heated.⟧'));
      assert.equal(result.findings[0].heads, undefined);
    }
  });

  for (const [what, text] of Object.entries({
    'two subjects': apart('Morning classes are all online.', 'Evening classes are held on campus.'),
    'two dates': apart('The pool was never open in March.', 'The pool was busy in June.'),
    'a change': apart('The hike was originally suitable for all ages.', PAID),
    "someone else's view": apart('Critics say the hike is suitable for all ages.', PAID),
    neighbours: `${FREE} ${PAID}\n`,
    captions: apart('Left arrow icon', 'No arrow icon'),
    'two options': `## Option A\n\n${FREE}\n\n## Option B\n\n${PAID}\n`,
    'Chinese that differs by more than a negation': apart('这条路线适合所有年龄的人。', '这条路线对幼儿来说太陡了。'),
  })) {
    it(`does not compare ${what}`, async () => void (await expectWith(objecting(), text)));
  }

  it('finds a Chinese statement that another reverses, by their likeness without the negation', async () => {
    const [first, second] = ['年卡到期后会自动续费。', '年卡到期后不会自动扣款续期。'];
    await expectWith(scriptedEncoder({ subjects: [/^年卡到期后会自动/] }), `${first}\n\n⟦${second}⟧\n`);
    await expectWith(scriptedEncoder({ subjects: [/续费/, /续期/] }), `${first}\n\n${second}\n`);
  });

  it('asks a bounded number of questions for each sentence', async () => {
    const encoder = scriptedEncoder();
    const word = (at) => `z${[...String(at)].map((digit) => 'bcdfghjklm'[digit]).join('')}`;
    const text = Array.from({ length: 200 }, (_, at) => `The hike is always ${word(at)}.\n`).join('\n');
    await expectWith(encoder, text);
    assert.ok(encoder.asked.length > 0 && encoder.asked.length <= 400);
  });

  it('holds a reply against earlier ones, unless the change is owned', async () => {
    const chat = (last) => chatOf('', 'Tell me about the hike.', FREE, 'What should we pack?', last);
    const { result } = await expectWith(objecting(), chat(`⟦${PAID}⟧`));
    assert.deepEqual([result.findings[0].rule, result.scores.temporal], ['sas/contradicts-earlier', 0]);
    await expectWith(objecting(), chat(`Sorry, I was wrong. ${PAID}`));
  });

  it('holds a reply against an earlier answer with which it shares no word', async () => {
    const encoder = () => scriptedEncoder({ subjects: [/barbecue|grill/], denies: [[ANY, ANY]] });
    const chat = (last) => chatOf('', 'Can we use a barbecue?', 'Yes, go right ahead.', 'Thanks, see you soon.', last);
    await expectWith(encoder(), chat('Have a safe trip. ⟦Leave the grill at home.⟧'));
    await expectWith(encoder(), chat('Sorry, I was wrong. Leave the grill at home.'));
  });

  it('holds a conclusion against its premise, unless it is a calculation', async () => {
    const { result } = await expectWith(objecting(), 'The cellar floods in wet weather. ⟦Therefore it stays dry⟧.\n');
    assert.equal(result.findings[0].rule, 'rcs/invalid-inference');
    await expectWith(objecting(), 'The cellar holds 40 crates. Therefore it is large.\n');
  });
});
