import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { DEDUCTIVE, INDUCTIVE, INVALID } from '../../../server/src/engine/rules/rcs/logic/schemes';
import { render } from '../../../server/src/engine/text/message';
import { itFinds } from '../../support/marked';
import { check } from '../../support/check';

const edgesOf = async (text) =>
  (await check(text)).result.observations.filter(({ rule }) => rule === 'rcs/invalid-inference');

describe('inference schemes', () => {
  const page = readFileSync('docs/rules/rcs/invalid-inference.md', 'utf8');
  const examples = new Map([...page.matchAll(/^\| (.+?) +\| (.+?) +\|$/gm)].map(([, name, text]) => [name, text]));
  const namesOf = (schemes) => [...new Set<string>(schemes.map(({ name }) => render(name(), 'en')))];

  it('are 18 deductive and 12 inductive', () =>
    assert.deepEqual([namesOf(DEDUCTIVE).length, namesOf(INDUCTIVE).length], [18, 12]));

  for (const [schemes, verdict] of [
    [DEDUCTIVE, 'supported'],
    [INDUCTIVE, 'supported'],
    [INVALID, 'contradicted'],
  ]) {
    for (const name of namesOf(schemes)) {
      it(`${name} is recognised in its example`, async () => {
        const edge = (await edgesOf(examples.get(name))).at(-1);
        assert.ok(render(edge.message, 'en').includes(name), render(edge.message, 'en'));
        assert.equal(edge.verdict, verdict);
        assert.ok(edge.evidence.length > 0);
      });
    }
  }

  for (const text of [
    '如果停电，电梯就会停运。停电了，所以电梯停运了。',
    '只有买票，才能进场。小林没有买票，所以小林不能进场。',
    '所有教师都有寒假。老陈是教师，所以老陈有寒假。',
    '要么坐火车，要么坐飞机。我们不坐火车，所以我们坐飞机。',
    '松树比柳树高，柳树比桃树高，所以松树比桃树高。',
  ]) {
    it(`hold in Chinese: ${text}`, async () => assert.equal((await edgesOf(text)).at(-1).verdict, 'supported'));
  }

  for (const text of [
    'The sky is grey, so we took the bus.',
    'All otters are mammals. Pip is an otter, so Rex is a mammal.',
    'If the load is over 10 tonnes, the bridge sags. The load is 4 tonnes, so the bridge sags.',
    'If the gate may be locked, the yard is safe. The gate may be locked, so the barn is safe.',
  ]) {
    it(`leave unchecked: ${text}`, async () => assert.equal((await edgesOf(text)).at(-1).verdict, 'unchecked'));
  }
});

describe('rcs/invalid-inference', () =>
  itFinds('rcs/invalid-inference', [
    'Whenever the river floods, the ferry stops. The ferry has stopped. ⟦Therefore the river has flooded⟧.',
    'Every spam message contains a link. This email contains a link, ⟦so it is spam⟧.',
    'Anyone who trains daily gets fit. Noor is fit, ⟦so she must train daily⟧.',
    'You can vote only if you are registered. Sam is registered, ⟦so Sam can vote⟧.',
    'The alarm rings if smoke is present. No smoke is present, ⟦so the alarm will not ring⟧.',
    '如果轮胎漏气，车就会跑偏。车跑偏了，⟦说明轮胎一定漏气了⟧。',
    '只要按时浇水，花就能活。我没有按时浇水，⟦所以花不能活⟧。',
    '所有医生都穿白大褂，⟦因此穿白大褂的都是医生⟧。',
    'If the river floods, the ferry stops. The ferry has stopped, but that does not mean the river flooded.',
    'If the river floods, the ferry stops, and nothing else stops it. The ferry stopped, so the river flooded.',
    'You can vote only if you are registered. Sam is not registered, so Sam cannot vote.',
    'Each tray holds 6 eggs. The box holds 4 trays, so the box holds 24 eggs.',
    'Anyone under 12 rides free. Mia is not under 12, ⟦so she does not ride free⟧.',
    'All alloys glow when heated. This bar glows when heated. ⟦Therefore this bar is an alloy⟧.',
    'He wrote, "If it rains, we stay in. We stayed in, so it rained."',
    '如果轮胎漏气，车就会跑偏。车跑偏了，所以轮胎可能漏气了。',
  ]));

describe('rcs/circular-argument', () =>
  itFinds('rcs/circular-argument', [
    '⟦The guide is trustworthy because the guide can be trusted⟧.',
    'The coach is good because the team wins. ⟦The team wins because the coach is good⟧.',
    '⟦这个方案最好，因为没有比它更好的方案⟧。',
    'The map is right because the guide is skilled, ⟦and the guide is skilled because the map is right⟧.',
    '⟦The leaflet is accurate because it says so⟧.',
    'The build failed because the earlier build left a lock file.',
    '这个方案最好，因为成本最低。',
  ]));

describe('rcs/hasty-generalisation', () =>
  itFinds('rcs/hasty-generalisation', [
    'My uncle smoked and lived to be old, ⟦so smoking never harms anyone⟧.',
    'Two buyers returned the kettle. ⟦So all buyers return the kettle⟧.',
    '我认识两个四川人，都爱吃辣，⟦所以四川人都爱吃辣⟧。',
    'One tyre burst on gravel, which ⟦proves that all bicycles are fragile⟧.',
    'One server failed, so all traffic moved.',
    'I asked two lawyers, so I am not going to sign any contract yet.',
    '朋友送了我一张票，所以我整个周末都在看展。',
    'Two of our three lifts are broken, which shows that all visitors face a wait.',
    'We tested all three pumps and they work, so all pumps work.',
    '我问了三个同学，所以他们都知道了。',
  ]));

describe('rcs/missing-step', () =>
  itFinds('rcs/missing-step', [
    'If it snows, the pass shuts. If the trains strike, the mail waits. It snows, ⟦so the mail waits⟧.',
    '如果材料齐全并且费用缴清，就能领证。他的材料齐全，⟦所以能领证⟧。',
    'If it snows, the pass shuts. If the pass shuts, the mail waits. It snows, so the mail waits.',
  ]));

describe('rcs/correlation-as-cause', () =>
  itFinds('rcs/correlation-as-cause', [
    'Staff who cycle take fewer sick days. ⟦So cycling reduces sick days⟧.',
    '冷饮销量与溺水人数正相关，⟦这证明冷饮导致溺水⟧。',
    '常散步的人血糖更低，⟦这证明散步能降血糖⟧。',
    'Because the two are correlated, ⟦napping improves memory⟧.',
    'Older flats tend to have thick stone walls, so the hall can be made quiet.',
    'In a randomised trial, staff who cycled took fewer sick days. So cycling reduces sick days.',
    '冷饮销量与溺水人数正相关，但这不能说明冷饮导致溺水。',
  ]));

describe('rcs/effect-before-cause', () =>
  itFinds('rcs/effect-before-cause', [
    'Orders fell on 2 May ⟦as a result of the price rise on 9 May⟧.',
    'The dam burst in 1974. This ⟦led to the flood of 1971⟧.',
    'The recall began on 20 May.\n\nThe recall ⟦caused a slump on 4 May⟧.',
    '⟦由于8月15日的停电，产线在8月9日停工⟧。',
    '新菜单于2026年8月推出。\n\n正是这次新菜单⟦带来了2026年5月的销量增长⟧。',
    '4月3日，墙面开裂。这次开裂是⟦4月9日的地震引起⟧的。',
    'The queue formed on 3 May. It was ⟦caused by the advert on 20 May⟧.',
    'The ramp was built in May. That ramp ⟦is the reason falls dropped in March⟧.',
    'The price rise on 2 May caused orders to fall on 9 May.',
    'The storm forecast for 9 May led to closures on 7 May.',
    'The storm on 28 December caused delays on 3 January.',
    '因为10月1日要放假，9月28日照常上班。',
  ]));

describe('rcs/self-contradiction', () =>
  itFinds('rcs/self-contradiction', [
    'The plan includes dental cover.\n\nRead on. ⟦The plan does not include dental cover.⟧',
    'All inspections passed.\n\n⟦Two inspections failed.⟧',
    'Attendance at the briefing is optional.\n\n⟦Attendance at the briefing is mandatory.⟧',
    'The hall seats 300 guests.\n\nIt is large. The hall seats ⟦250⟧ guests.',
    'The entry deadline is 4 May.\n\nRemember, the entry deadline is ⟦11 May⟧.',
    '施工期间未发生任何安全事故。\n\n⟦施工期间发生了两起安全事故。⟧',
    '项目总预算为80万元。\n\n项目预算共⟦95万元⟧。',
    '- Highest daily reading: 20 mm\n- Lowest daily reading: 4 mm',
    '```\nrun a\n```\n\nThe type check passes.\n\n```\nrun b\n```\n\nThe type check fails.',
    '所有样品均通过了检测。\n\n⟦有两份样品未通过检测。⟧',
    'Locker deposits are never returned.\n\nEmpty the locker, ⟦and we will return the deposit.⟧',
    'Parking is free.\n\n⟦Parking costs £3.⟧',
    'Nobody was hurt.\n\n⟦Two riders were hurt.⟧',
    'Delivery is free over £40.\n\nDelivery costs £3.',
    'The warranty lasts two years.\n\nKeep the receipt for the ⟦three-year⟧ warranty.',
    'The council approved the plan unanimously.\n\n⟦Two council members voted against the plan.⟧',
    'No class has more than 20 pupils.\n\n⟦The evening class has 24 pupils.⟧',
    'No class has more than 20 pupils.\n\nThe evening class has 18 pupils.',
    'No guests complained about the food.\n\nFour guests complained about the noise.',
    'No guests complained about the food.\n\nFour guests praised the food.',
    'The bus is slower than the tram.\n\n⟦The tram is slower than the bus.⟧',
    'The bus is slower than the tram.\n\nThe tram is faster than the bus.',
    'Every room has a window.\n\nThe store room has no window, and is the one exception.',
    'Every tenant has now signed.\n\n⟦Six tenants have not yet signed.⟧',
    'Six tenants had not signed at first.\n\nEvery tenant has now signed.',
    '检修期间电梯不会停运。\n\n⟦检修期间电梯将停运两小时。⟧',
    'Twelve inspections passed. Two inspections failed.',
    'Revenue rose in March. Revenue fell in April.',
    'The client calls the server. The server does not call the client.',
    '## Basic\n\nThe monthly fee is $10.\n\n## Pro\n\nThe monthly fee is $25.',
    'The hall seats 300 guests.\n\nThe hall seats about 290 guests.',
    '门店原来不提供外卖。\n\n门店现在提供外卖。',
  ]));

describe('rcs/false-premise', () => {
  it('marks each conclusion down the chain, and none beside it', async () => {
    const text =
      'The dam holds 90 megalitres. So the valley is safe. Therefore the village can stay. Rain is rare, so lawns are brown.';
    const { findings } = await check(text, { sources: { 'dam.txt': 'The dam holds 40 megalitres.' } });
    const marked = findings.filter(({ rule }) => rule === 'rcs/false-premise');
    assert.deepEqual(
      marked.map(({ severity }) => severity),
      ['info', 'info'],
    );
  });
});

describe('sections that are headed by names', () => {
  const sections = (a, b, later) =>
    `# Notes\n\n## ${a}\n\nThe yearly licence costs $800.\n\n## ${b}\n\nA yearly licence costs ${later}.`;
  itFinds('rcs/self-contradiction', [
    sections('Quillon', 'Tarn Labs', '$650'),
    sections('Budget', 'Recommendations', '⟦$650⟧'),
    '# 门店\n\n## 杭州\n\n门店提供免费停车。\n\n## 成都\n\n门店不提供免费停车。',
  ]);
});
