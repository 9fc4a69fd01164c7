import { expectFaults } from '../support/check';

const FIGURES_AND_RECORDS = /wrong-(?:derived-value|date|range|day|event|number|direction|rank|field)|misplaced-figure/;
const against = (name, content) => (text) =>
  expectFaults(text, {
    sources: { [name]: typeof content === 'string' ? content : JSON.stringify(content) },
    rule: FIGURES_AND_RECORDS,
  });

/** Monday 2 March 2026 to Wednesday, three readings a day. */
const READINGS = [
  [11.2, 'idle'],
  [18.4, 'running'],
  [14.1, 'running'],
  [12.5, 'idle'],
  [27.8, 'heavy vibration'],
  [19.6, 'running'],
  [9.3, 'idle'],
  [16.7, 'light vibration'],
  [13.9, 'idle'],
];
const stampOf = (row) => `2026-03-0${2 + Math.floor(row / 3)} ${['00', '08', '16'][row % 3]}:00:00`;

describe('a series of readings', () => {
  const pump = against('pump.json', {
    readings: READINGS.map(([temp, state], row) => ({ at: stampOf(row), motor: { temp }, checks: [{ state }] })),
  });
  const states = { idle: '停机', running: '运行', 'heavy vibration': '振动', 'light vibration': '振动' };
  const 水泵 = against(
    'pump.csv',
    `时间,温度,状态\n${READINGS.map(([temp, state], row) => `${stampOf(row)},${temp},${states[state]}`).join('\n')}`,
  );

  it('holds a range against its ends', async () => {
    await pump('Temperatures ranged from 9°C to 28°C.');
    await pump('Temperatures ranged from ⟦13°C⟧ to 28°C.');
    await pump('On Monday, the temperature varied between 11.2°C and ⟦27.8°C⟧.');
    await pump('The temperature generally ranged from 12°C to 19°C.');
    await 水泵('温度介于9.3℃至27.8℃之间。');
    await 水泵('温度介于9.3℃至⟦19.6℃⟧之间。');
  });

  it('holds an extreme against the rows of its day', async () => {
    await pump('The temperature peaked at 18.4°C on Monday.');
    await pump('The temperature peaked at ⟦14.1°C⟧ on Monday.');
    await pump('The highest temperature came on Tuesday.');
    await pump('The highest temperature came on ⟦Wednesday⟧.');
    await 水泵('周三最高温度为16.7℃。');
    await 水泵('周三最高温度为⟦19.6℃⟧。');
  });

  it('works out a mean', async () => {
    const rows = READINGS.map(([temp], row) => `${stampOf(row)},${temp}`);
    const motor = against('motor.csv', `time,temperature\n${rows.join('\n')}`);
    await motor('The average temperature was 15.9°C.');
    await motor('The average temperature was ⟦19.5°C⟧.');
    await 水泵('周二平均温度为⟦16.2℃⟧。');
  });

  it('does not hold a direction against single readings or their sum', () =>
    pump('Tuesday saw a rise in temperature around midday, and a drop later.'));

  it('finds a state on a day that does not have it', async () => {
    await pump('There was vibration on Tuesday and Wednesday.');
    await pump('There was vibration on ⟦Monday⟧ and Tuesday.');
    await pump('There was heavy vibration on ⟦Wednesday⟧.');
    await pump('There was vibration on ⟦Saturday⟧.');
    await pump('It was running with light vibration on Monday and Wednesday.');
    await pump('There was no vibration on Monday.');
    await pump('Monday was calm, but vibration set in later.');
    await 水泵('周二出现振动。');
    await 水泵('⟦周一⟧出现振动。');
  });
});

describe('a log of events', () => {
  const EVENTS = [
    [4, 'Harbour', 'Ines Varga', 'Basket'],
    [19, 'Ridge', 'Tomas Okafor', 'Warning'],
    [33, 'Harbour', 'Ines Varga', 'Basket'],
    [51, 'Ridge', 'Lena Brandt', 'Basket'],
    [64, 'Harbour', 'Paolo Sandberg', 'Warning'],
    [72, 'Ridge', 'Tomas Okafor', 'Warning'],
  ];
  const game = against('game.json', {
    length: 80,
    events: EVENTS.map(([minute, team, player, type]) => ({ minute, team, player, type })),
  });
  const 值班 = against(
    'duty.csv',
    '时间,班组,人员,类型\n08:10,甲班,林海峰,巡检\n09:30,乙班,赵文静,维修\n11:00,甲班,林海峰,巡检\n13:20,甲班,孙立群,维修\n15:45,乙班,赵文静,巡检\n',
  );

  it('reads no result or length as a point on the clock', () =>
    game('Harbour won 10-5, and the game ended after 80 minutes.'));

  it('holds no end against a start', async () => {
    const talks = against('talks.csv', 'talk,start,minutes\nSoil,14:00,45\nSeeds,16:00,90\n');
    await talks('The Seeds talk finishes at 5:30 pm.');
    await talks('The Seeds talk starts at ⟦5:30 pm⟧.');
  });

  it('pairs a person with kind, party and time', async () => {
    await game("Harbour's baskets came from Varga in the 4th and 33rd minutes.");
    await game('There were baskets by Varga and ⟦Okafor⟧.');
    await game('There was a basket by Varga, and Okafor was sent off.');
    await game("Harbour's ⟦Lena Brandt⟧ ran well.");
    await game('Brandt scored a basket in the ⟦64⟧th minute.');
    await 值班('孙立群在13:20完成维修。');
    await 值班('孙立群在⟦09:30⟧完成维修。');
    await 值班('乙班的⟦孙立群⟧到岗。');
  });

  it('counts events by kind, party and person', async () => {
    await game('There were three warnings in all, two for Ridge.');
    await game('There was a total of ⟦four⟧ warnings.');
    await game('Ridge received ⟦three⟧ warnings.');
    await game('Varga scored two baskets.');
    await game('There were two warnings in the second half.');
    await 值班('全天共有3次巡检。');
    await 值班('甲班完成了⟦3⟧次巡检。');
  });
});

describe('name and value records', () => {
  const sheet = (...pairs) => pairs.map(([name, value]) => ({ name, value }));
  const oven = against('oven.json', {
    summary: sheet(['Door size', '4.0'], ['Shelves', '3'], ['Timer', 'Yes']),
    details: sheet(['Fan', 'Quiet 4.5 kPa model'], ['Steam', 'No'], ['Light', 'No'], ['Panel', 'Light grey']),
  });

  it('finds a figure in the text of another record', () => oven('The door has a 4.5 kPa fan.'));

  it('holds a text against a no', async () => {
    await oven('The oven has a timer and ⟦steam⟧.');
    await oven('The oven has a timer but no steam.');
    await oven('Notably absent is steam.');
    await oven('The panel is light grey.');
    const trip = against('trip.json', { legs: { outward: { km: 40, hours: 2 }, detour: { km: null, hours: null } } });
    await trip('The trip included a ⟦detour⟧.');
    await trip('The trip included no detour.');
    await against('oven.csv', '项目,值\n定时,有\n蒸汽,无\n容量,60升\n')('这款烤箱支持⟦蒸汽⟧。');
  });
});

describe('statements in Chinese', () => {
  const given = (source, text) => expectFaults(text, { sources: { 'notes.md': source }, rule: /wrong-name|negation/ });

  it('tells one company from another at the start of a sentence', () =>
    given('北岸货运有限公司在五月新增了12辆卡车。', '⟦苍鹭物流有限公司⟧在五月新增了12辆卡车。'));

  it('finds a ban turned into leave', () => given('古籍不得外借。', '古籍⟦可以外借⟧。'));

  it('takes no wish for a statement', () => given('不得将样品带离实验室。', '样品想带离实验室，得先登记。'));

  it('reads no negation in 免费', () => given('门票可免费改期一次。', '门票可以改一次日期。'));
});
