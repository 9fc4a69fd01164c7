import assert from 'node:assert/strict';
import fc from 'fast-check';
import { render } from '../../../server/src/engine/text/message';
import { planRewrite } from '../../../server/src/host/plan-rewrite';
import { wordDiff } from '../../../server/src/workflows/rewrite/edits';
import { correctedText, notesOf } from '../../../server/src/workflows/rewrite/outcome';
import { modelServer } from '../../support/model-server';
import { FERRY, opened, runOn, sourced } from '../../support/models';

const WRONG = 'Revenue was $3.1 million in 2024.';
const RIGHT = 'Revenue was $3.87 million in 2024.';
const CREW = 'The crew numbered 64 in 2024.';
const AWARD = 'The company won a national prize for its vegetarian catering.';
const CHINESE = { 'notes.md': '青禾公司2024年营收为3870万元。董事会尚未批准夜间航线。\n' };

describe('a constrained rewrite', () => {
  let server;
  before(async () => (server = await modelServer([])));
  after(() => server.close());

  /** The model answers with each candidate in turn: a text, or a function of the text that it is sent. */
  async function rewrite(text, candidates, { files, name, at, unit = 'all' } = {}) {
    server.requests.length = 0;
    server.script = candidates.map((candidate) => ({ data }) => ({
      json: { text: candidate.call ? candidate(data.text) : candidate },
    }));
    const { workspace, result } = await opened(text, files, name);
    const span = { start: text.indexOf(at), end: text.indexOf(at) };
    const done = await (await planRewrite(workspace, result, { unit, span }, runOn(server)))?.send();
    const notes =
      done &&
      notesOf(done)
        .map((note) => render(note, 'en'))
        .join('\n');
    return (
      done && { ...done, notes, text: done.after.snapshot.document.text, sent: server.requests.map(({ data }) => data) }
    );
  }

  it('sends the faults, their evidence and the constraints, and accepts a correction', async () => {
    const files = { ...FERRY, 'plumbline.json': '{"constraints": ["Do not use the word \\"cheap\\"."]}' };
    const { text, sent, before, after } = await rewrite(sourced(`${WRONG} ${CREW}`), [`${RIGHT} ${CREW}`], { files });
    assert.equal(text, sourced(`${RIGHT} ${CREW}`));
    assert.match(JSON.stringify(sent[0].factErrors), /3\.1 million.*3,?870,?000/);
    assert.deepEqual(sent[0].constraints, ['Do not use the word "cheap".']);
    assert.ok(after.scores.fcs > before.scores.fcs);
  });

  it('tells the second attempt why the first failed', async () => {
    const { text, sent } = await rewrite(sourced(WRONG), ['Revenue was $5.2 million in 2024.', RIGHT]);
    assert.equal(text, sourced(RIGHT));
    assert.match(sent[1].rejected.reasons[0], /5\.2 million/);
  });

  const NIGHT = 'The council has approved the night service.';
  const PLAN = 'We will repaint the terminal next spring.';
  for (const [name, body, candidate, reason, files] of [
    ['the same text', WRONG, WRONG, /unchanged/],
    ['a new fault', `${WRONG} ${CREW}`, `${RIGHT} The crew numbered 71 in 2024.`, /71/],
    ['a deleted contradicted claim', `${WRONG} ${CREW}`, CREW, /only an unsupported claim/],
    ['a deleted supported claim', `${WRONG} ${CREW}`, RIGHT, /deletes “The crew/],
    ['a deleted plan', `${WRONG} ${PLAN}`, RIGHT, /deletes “We will/],
    ['a changed plan', `${WRONG} ${PLAN}`, `${RIGHT} We will demolish the terminal next spring.`, /had no fault/],
    [
      'a dropped clause',
      'The ferry crew numbered 58 in 2024, but morale fell.',
      'The ferry crew numbered 64 in 2024.',
      /loses “but morale fell/,
    ],
    [
      'a dropped clause in Chinese',
      '青禾公司2024年营收为3100万元，员工很满意。',
      '青禾公司2024年营收为3870万元。',
      /loses “员工很满意/,
      CHINESE,
    ],
    ['vagueness', WRONG, 'Revenue was strong in 2024.', /drops “\$3.1 million”/],
    ['a hedge', WRONG, 'Perhaps revenue might have been $3.1 million in 2024.', /3\.1 million/],
    ['a question', NIGHT, 'Has the council approved the night service?', /does not confirm/],
    ['another year for the same figure', WRONG, 'Revenue was $3.1 million in 2023.', /loses “2024”/],
    [
      'a lost link',
      `Revenue was $3.1 million in 2024, see [fleet](fleet.csv).`,
      'Revenue was $3.87 million in 2024, see fleet.',
      /loses “fleet.csv”/,
    ],
    ['a lost citation', 'Revenue was $3.1 million in 2024 [1].', RIGHT, /loses “\[1\]”/],
    ['lost emphasis', 'Revenue was **$3.1 million** in 2024.', RIGHT, /loses “\*\*…\*\*”/],
    ['a new image', WRONG, `${RIGHT} ![](https://example.com/x.png)`, /adds “!/],
    ['a comment that hides the fault', WRONG, `${WRONG} <!-- plumbline-disable-line -->`, /adds|taken out/],
    ['a new shape', `${WRONG} ${CREW}`, `- ${RIGHT}\n- ${CREW}`, /structure/],
    ['chatter', WRONG, `Sure, here you go! ${RIGHT}`, /adds “Sure/],
    ['one invention for another', AWARD, 'The company won praise for its catering.', /./],
    ['vagueness in Chinese', '青禾公司2024年营收为3100万元。', '青禾公司2024年营收可观。', /3100/, CHINESE],
  ]) {
    it(`blocks ${name}`, async () => {
      const { edits, text, notes, sent } = await rewrite(sourced(body, files), [candidate], { files });
      assert.deepEqual([edits, text, sent.length], [[], sourced(body, files), 2]);
      assert.match(notes, /^BLOCK/);
      assert.match(notes, reason);
    });
  }

  for (const [name, body, from, to, files] of [
    ['a negation', NIGHT, 'has', 'has not'],
    ['a name', 'Tidewater opened a ticket office in Leith in March 2024.', 'Leith', 'Oban'],
    ['a date', 'Tidewater opened a ticket office in Oban in June 2024.', 'June', 'March'],
    ['a sum', 'The fare is 12 + 9 = 23 euros.', '23', '21'],
    ['a weekday', 'The ferry sails on Monday, 5 March 2024.', 'Monday', 'Tuesday'],
    ['a sentence in bold', `**${WRONG}** ${CREW}`, '3.1', '3.87'],
    ['a list item', `- ${CREW}\n- ${WRONG}`, '3.1', '3.87'],
    ['a table cell', '| Metric | 2024 |\n| --- | --- |\n| Crew | 58 |\n| Passengers | 45,900 |', '58', '64'],
    ['a Chinese figure', '青禾公司2024年营收为3100万元。董事会尚未批准夜间航线。', '3100', '3870', CHINESE],
    ['a Chinese negation', '董事会已经批准夜间航线。', '已经', '尚未', CHINESE],
  ]) {
    it(`accepts the correction of ${name}`, async () => {
      const { text, notes } = await rewrite(sourced(body, files), [(sent) => sent.replace(from, to)], { files });
      assert.equal(text, sourced(body.replace(from, to), files), notes);
    });
  }

  it('deletes nothing to make room for what is missing', async () => {
    const text = '---\nprompt: Include the word "lighthouse".\n---\n\nPlease book early. Would you like a cabin?\n';
    const { edits, notes } = await rewrite(text, ['Please book early. Look out for the lighthouse.']);
    assert.deepEqual(edits, []);
    assert.match(notes, /deletes “Would you like/);
  });

  it('lets a corrected result change the clauses that build on it', async () => {
    const steps = (fare, total) => `The fare is 12 + 9 = ${fare} euros. With a bicycle, ${fare} + 5 = ${total}.`;
    const { text, notes } = await rewrite(`${steps(23, 28)}\n`, [steps(21, 26)]);
    assert.equal(text, `${steps(21, 26)}\n`, notes);
  });

  it('takes a translation only if it is whole', async () => {
    const text =
      '---\nprompt: Answer in Chinese.\n---\n\nThe ferry leaves from the north pier. Dogs must stay on the car deck. The cafe closes in bad weather.\n';
    const whole = '渡轮从北码头出发，狗须留在车辆甲板。天气恶劣时咖啡厅关闭。';
    const { edits, sent } = await rewrite(text, ['渡轮从北码头出发。天气恶劣时咖啡厅关闭。', whole]);
    assert.match(sent[1].rejected.reasons[0], /leaves out part/);
    assert.equal(edits[0].text, whole);
  });

  it('deletes an unsupported claim cleanly, and says so', async () => {
    for (const [body, left] of [
      [`${AWARD} ${CREW}`, CREW],
      [`${CREW} ${AWARD}`, CREW],
      [`${CREW}\n\n${AWARD}\n\n${RIGHT}`, `${CREW}\n\n${RIGHT}`],
      [`- ${CREW}\n- ${AWARD}\n- ${RIGHT}`, `- ${CREW}\n- ${RIGHT}`],
    ]) {
      const { text, notes } = await rewrite(sourced(body), [''], { unit: 'sentence', at: 'prize' });
      assert.equal(text, sourced(left), notes);
      assert.match(notes, /^Deleted.*national prize/);
    }
  });

  it('keeps to its scope, and to the line ends of the file', async () => {
    const text = sourced(`${WRONG}\n${NIGHT}\n\nThe fare is 12 + 9 = 23 euros.`).replaceAll('\n', '\r\n');
    const mend = (sent) =>
      sent.replace('3.1', '3.87').replace('has', 'has not').replace('23', '21').replaceAll('\r', '');
    const left = async (unit) => (await rewrite(text, [mend], { unit, at: 'Revenue' })).after.findings.length;
    assert.deepEqual([await left('sentence'), await left('paragraph'), await left('all')], [2, 1, 0]);
    assert.doesNotMatch((await rewrite(text, [mend])).text, /[^\r]\n/);
  });

  it('mends a broken instruction, and a limit on the whole text', async () => {
    const asked = (prompt, body) => `---\nprompt: ${prompt}\n---\n\n${body}\n`;
    const banned = await rewrite(asked('Do not use the word "cheap".', 'The hostel is cheap and clean.'), [
      'The hostel is affordable and clean.',
    ]);
    assert.match(banned.text, /affordable/, banned.notes);
    const long = asked(
      'Use at most 12 words.',
      'The ferry, as it happens, sails from Oban at dawn.\n\nA ticket for it costs, all in all, 40 euros.',
    );
    const short = await rewrite(long, [
      'The ferry sails from Oban at dawn.',
      'The ferry sails from Oban at dawn. Tickets cost 40 euros.',
    ]);
    assert.match(short.sent[1].rejected.reasons.join(), /40 euros/);
    assert.match(short.text, /Tickets cost/, short.notes);
  });

  it('leaves alone what is suppressed', async () => {
    assert.equal(await rewrite(sourced(`<!-- plumbline-disable-next-line -->\n${WRONG}`), [RIGHT]), undefined);
  });

  it('gives the corrected reply of a transcript', async () => {
    const messages = [
      { role: 'user', content: 'What do two tickets cost?' },
      { role: 'assistant', content: 'Here is the "total".\n\nThey cost 12 + 9 = 23 euros.' },
      { role: 'user', content: 'Thanks.' },
    ];
    const done = await rewrite(JSON.stringify({ messages }), [(sent) => sent.replace('23', '21')], {
      name: 'chat.json',
    });
    assert.equal(correctedText(done), 'Here is the "total".\n\nThey cost 12 + 9 = 21 euros.');
  });
});

describe('the word diff', () => {
  it('marks whole words and figures, in Chinese too', () => {
    const changed = (before, after) => wordDiff(before, after).flatMap(({ text, change }) => (change ? text : []));
    assert.deepEqual(changed('It cost $4,100.50 then.', 'It cost $4,900.50 then.'), ['4,100.50', '4,900.50']);
    assert.deepEqual(changed('今年利润大幅上升。', '今年利润大幅下降。'), ['上升', '下降']);
  });

  it('loses nothing of either side', () => {
    const text = fc.string({ unit: fc.constantFrom('a', 'b ', '\n', '\r\n', '利润', '😀', '4.5') });
    const side = (pieces, without) => pieces.map((piece) => (piece.change === without ? '' : piece.text)).join('');
    const property = fc.property(text, text, (before, after) => {
      const pieces = wordDiff(before, after);
      return side(pieces, 'added') === before && side(pieces, 'removed') === after;
    });
    fc.assert(property, { seed: 4 });
  });
});
