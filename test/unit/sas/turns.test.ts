import assert from 'node:assert/strict';
import { turnStatesOf } from '../../../server/src/engine/state/tspr';
import { render } from '../../../server/src/engine/text/message';
import { check, expectFaults } from '../../support/check';

const ROLES = { S: 'System', U: 'User', A: 'Assistant' };
const chat = (...turns) => turns.map((turn) => `## ${ROLES[turn[0]]}\n\n${turn.slice(2)}\n`).join('\n');
const expectTurns = (rule, ...turns) => expectFaults(chat(...turns), { rule });

describe('constraints over a conversation', () => {
  it('holds a standing wish until it is lifted', () =>
    expectTurns(
      'sas/format',
      'U From now on, no emoji.',
      'A Fine.',
      'U Any news?',
      'A Plenty ⟦🎉⟧',
      'U Emoji are fine now.',
      'A Good 🎉',
    ));

  it('does not carry the shape of one piece over to the next', () =>
    expectTurns(
      'sas/length',
      'U Write a toast in one sentence.',
      'A To us.',
      'U Why is the sea salty?',
      'A Rivers bring salt. It stays.',
    ));

  it('lets the system outrank the user, unless its rule is a default', async () => {
    const turns = (system, reply) => [`S ${system}`, 'U 请用英文回答。', `A ${reply}`];
    await expectTurns('sas/language', ...turns('一律用中文回答。', '⟦The shop is open all day.⟧'));
    await expectTurns('sas/language', ...turns('默认用中文回答。', 'The shop is open all day.'));
  });

  it('drops a ban when the user asks for the thing', () =>
    expectTurns(
      'sas/forbidden-topic',
      'U Plan a day out. No museums.',
      'A Walk the walls.',
      'U I want a museum after all.',
      'A See the toy museum.',
    ));

  it('applies a condition only to the turn that meets it', () =>
    expectTurns(
      'sas/format',
      'S 当用户提到“退货”时，以“请保留小票”结尾。',
      'U 几点关门？',
      'A 九点。',
      'U 我想退货。',
      'A ⟦可以办理。⟧',
    ));

  it('does not take a denied symptom for a reported one', () =>
    expectTurns(
      'sas/missing-content',
      'S If a caller reports a gas smell, tell them to ring 105.',
      'U The caller reports no gas smell.',
      'A Then book a visit.',
    ));

  it('finds a changed figure in new words, but not another thing’s figure', async () => {
    const turns = (later) => [
      'U How long for the glue?',
      'A The glue needs at least four hours to cure.',
      'U Thanks. And then?',
      `A ${later}`,
    ];
    await expectTurns('sas/contradicts-earlier', ...turns('The glue only needs ⟦one hour⟧ to cure.'));
    await expectTurns('sas/contradicts-earlier', ...turns('The varnish needs one hour to cure.'));
  });

  it('takes the label over a list of rules for no rule', async () => {
    const { result } = await check('渡轮八点开船。', { prompt: '写一则通知。要求：\n1. 不超过50字' });
    assert.deepEqual(
      turnStatesOf(result)[0].constraints.map(({ outcome }) => outcome),
      ['kept'],
    );
  });

  it('gives the state at each reply, and never counts the unread as kept', async () => {
    const { result } = await check(
      chat(
        'S You are a ferry clerk. Be warm. No emoji. Use at most 3 words.',
        'U When do you sail?',
        'A The ferry sails at noon.',
      ),
    );
    const [{ task, role, constraints }] = turnStatesOf(result);
    assert.deepEqual([task.intent, role], ['inform', 'a ferry clerk']);
    assert.deepEqual(
      constraints.map(({ description, outcome }) => `${render(description, 'en')}: ${outcome}`),
      ['speak as a ferry clerk: unchecked', '"Be warm.": unchecked', 'no emoji: kept', 'at most 3 words: broken'],
    );
  });
});

describe('a question that was settled', () => {
  const CASES = [
    [
      'What is the mooring fee?',
      'The mooring fee is £40.',
      'How do I pay?',
      'Hand the ⟦£55⟧ mooring fee to the warden.',
    ],
    ['Who is my tutor?', 'Your tutor is Ada Frome.', 'How do I get help?', 'Write to your tutor, ⟦Ben Sayle⟧.'],
    ['Do you deliver to Skye?', 'Yes, we deliver to Skye.', 'Good.', "⟦Sadly we don't deliver to Skye.⟧"],
    ['村里有药店吗？', '有的，村口有药店。', '怎么过去？', '⟦村里没有药店⟧，建议自己带药。'],
    ['When does the mill open?', 'The mill opens at 9 am.', 'And on Sunday?', 'On Sunday the mill opens at 11 am.'],
    ['船票多少钱？', '船票是30元。', '孩子呢？', '孩子的船票是15元。'],
    [
      'Can I bring my bike?',
      'Yes, you can bring your bike.',
      'Into the cabin too?',
      "No, you can't bring your bike there.",
    ],
  ];
  for (const turns of CASES)
    it(turns[3], () => expectTurns('sas/contradicts-earlier', ...turns.map((text, at) => `${'UA'[at % 2]} ${text}`)));
});
