import assert from 'node:assert/strict';
import { check, expectFaults, faultsOf } from '../support/check';

const FERRY =
  'The island ferry leaves from the north pier. It carries bicycles and foot passengers. ' +
  'Tickets are sold on board by the crew. The crossing is cancelled in thick fog.';
const FERRY_ZH = '海岛渡轮从北码头出发。渡轮可以搭载自行车和步行乘客。船票由船员在船上出售。遇到浓雾时航班取消。';
const sources = { 'ferry.md': FERRY };

/** The verdict on each claim, with the head's reason. */
async function verdicts(text, options) {
  const { result } = await check(text, options);
  return result.claims.map(({ verdict, observations }) => `${verdict} ${observations.at(-1).message.id.split('.')[1]}`);
}

describe('fcs/unsupported-claim', () => {
  it('supports a close rewording, with its passage', async () => {
    const { result } = await check('The crew sells tickets on board.', { sources });
    const { verdict, evidence, alignment, confidence } = result.claims[0].observations.at(-1);
    assert.equal(verdict, 'supported');
    assert.equal(evidence[0].quote, 'Tickets are sold on board by the crew.');
    assert.ok(alignment > 0.9 && confidence >= 0.7);
  });

  it('does not support a copy of a passage with one thing changed', async () => {
    const unchecked = ['unchecked substituted'];
    const en = { 'a.md': 'In the spring the harbour board replaced the wooden north pier railings.' };
    assert.deepEqual(
      await verdicts('In the spring the harbour board replaced the wooden north pier benches.', { sources: en }),
      unchecked,
    );
    const zh = { 'a.md': '保修期限自设备安装之日起计算。双方在合同签订以后交换联系方式。' };
    assert.deepEqual(await verdicts('保修期限自合同签订之日起计算。', { sources: zh }), unchecked);
  });

  it('underlines an invented sentence among faithful ones', async () => {
    await expectFaults(`${FERRY} A ⟦jazz quartet entertains diners beneath crystal chandeliers⟧.`, { sources });
    const invented = await check(`${FERRY_ZH}顶层甲板每晚举办爵士音乐会并供应海鲜自助晚餐。`, {
      sources: { 'a.md': FERRY_ZH },
    });
    assert.deepEqual(
      faultsOf(invented).map(({ rule }) => rule),
      ['fcs/unsupported-claim'],
    );
  });

  it('underlines an award that no source touches on, and not a reworded one', async () => {
    await expectFaults('The ferry ⟦won an award⟧.', { sources });
    await expectFaults('The ferry won an award.', { sources: { 'a.md': 'The ferry won a prize.' } });
    await expectFaults('渡轮⟦曾经获奖⟧。', { sources: { 'a.md': FERRY_ZH } });
  });

  it('stays quiet on free paraphrase and on comment', async () => {
    const text = 'Boats depart up north. Cyclists are welcome too. Pay once afloat. Murky mornings halt sailings.';
    await expectFaults(text, { sources });
    await expectFaults(`${FERRY} Anxious travellers should pack ginger biscuits.`, { sources });
  });

  it('gives the reason for leaving a claim unchecked', async () => {
    assert.deepEqual(await verdicts('The ferry is green.'), ['unchecked noSource']);
    assert.deepEqual(await verdicts('渡轮的颜色是绿色。', { sources }), ['unchecked foreignSource']);
    assert.deepEqual(await verdicts('Паром отходит каждое утро.', { sources }), ['unchecked language']);
    const unfetched = '---\nsources: [ferry.md, "https://example.org/ferry"]\n---\nThe ferry won an award.';
    assert.deepEqual(await verdicts(unfetched, { files: sources }), ['unchecked unread']);
  });

  it('lets a prompt support a claim, but not its question', async () => {
    const text = 'The ferry is painted green. Its hull was welded by volunteers.';
    assert.deepEqual(
      await verdicts(text, { prompt: 'The ferry is painted green. Was its hull welded by volunteers?' }),
      ['supported verbatim', 'unchecked noSource'],
    );
  });

  it('holds a summary against the text that its prompt supplies', async () => {
    await expectFaults('The ferry ⟦won an award⟧.', {
      prompt: `Summarise the following text.\n\n${`${FERRY} `.repeat(3)}`,
    });
  });

  it('supports confirmed figures, but not a cause added to them', async () => {
    const options = { sources: { 'trips.csv': 'route,passengers\nNorth,4200\nSouth,3100\n' } };
    assert.deepEqual(await verdicts('The North route carried 4,200 passengers.', options), ['supported confirmed']);
    assert.deepEqual(await verdicts('The North route had 4,200 passengers because of strikes.', options), [
      'unchecked uncertain',
    ]);
  });

  it('supports every sentence and cell of a copy', async () => {
    const text =
      '# Fares\n\nFares fell from 9 to 12 zones.\n\n| Ticket | Note |\n| --- | --- |\n| Day | Lowest fare |\n';
    assert.deepEqual(await verdicts(text, { sources: { 'copy.md': text } }), [
      'supported verbatim',
      'supported verbatim',
    ]);
  });
});

describe('fcs/wrong-field', () => {
  const flat = { name: 'Quay View', hasBalcony: false, free_wifi: true, lift: false, petsAllowed: null };
  const options = { sources: { 'flat.json': JSON.stringify(flat) }, rule: 'fcs/wrong-field' };

  for (const text of [
    'Quay View has a ⟦balcony⟧ and free Wi-Fi.',
    'Quay View does not offer a balcony, a lift, or ⟦free WiFi⟧.',
    'The flat is advertised with ⟦pets allowed⟧.',
    'It has free WiFi but no balcony or lift.',
    'Free WiFi is available, but a balcony and a lift are not.',
    'There is no information about pets allowed.',
  ]) {
    it(text, () => expectFaults(text, options));
  }

  it('finds the record that is named, in Chinese too', async () => {
    const sources = { 'hotels.csv': '酒店,是否含早餐,停车场\n望江楼,是,无\n听松居,否,有\n' };
    await expectFaults('望江楼含早餐，没有停车场。听松居提供⟦早餐⟧。', { sources, rule: 'fcs/wrong-field' });
  });

  it('stays quiet where running text says the same', async () => {
    const sources = { ...options.sources, 'review.md': 'We had breakfast on the balcony.' };
    await expectFaults('Quay View has a balcony.', { ...options, sources });
  });
});
