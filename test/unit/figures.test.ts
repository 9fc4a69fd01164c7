import assert from 'node:assert/strict';
import { check, expectFaults, faultsOf } from '../support/check';

const quarters = {
  'quarters.csv': `quarter,revenue_usd,costs_usd,subscribers,renewal_pct
Q1 2026,8120000,6010000,2140,80
Q2 2026,8400000,6350000,2310,84
Q3 2026,9240000,6720000,2475,78
`,
};
const clinics = {
  'clinics.md': `| Clinic | Visits | Wait (minutes) | Complaints | Nurses |
|---|---|---|---|---|
| Harbour | 12,400 | 35 | 62 | 14 |
| Lower Mead | 8,150 | 22 | 17 | 11 |
| Orchard | 5,450 | 48 | 41 | 9 |
`,
};
const accounts = {
  'accounts.md': `Amounts in £ thousands

| | Last year | This year |
|---|---|---|
| Ticket sales | 1,300 | 1,560 |
| Catering | 450 | 390 |
| Total | 1,750 | 1,950 |
`,
};
const stores = {
  '门店.csv': `门店,去年营业额（万元）,今年营业额（万元）,订单数,退货率
滨江店,640,800,52000,2.4%
城北店,500,450,31000,3.1%
机场店,200,300,18500,1.8%
`,
};
const notes = {
  'notes.txt': `The ferry service began on 9 March 2026 and the second boat arrived on 21 April 2026.
It carried 86,400 passengers, up from 72,000 a year earlier. A season ticket costs £45 a month.`,
};

/** Only the rules under test count here, so that the head's verdicts on wording do not. */
const FIGURE_RULES = /figure|number|scale|unit|points|derived|direction|rank|date/;
const cases = (sources, texts) => {
  for (const text of texts) it(text, () => expectFaults(text, { sources, rule: FIGURE_RULES }));
};

describe('figures against a table of periods', () => {
  cases(quarters, [
    'Costs in Q3 were ⟦$6.4 million→$6.7 million⟧.',
    '# Q3 2026\n\nCosts were ⟦$6.35 million→$6.72 million⟧.',
    'Revenue in Q3 was ⟦$9.24 billion→$9.24 million⟧.',
    'Revenue in Q3 was ⟦€9.24 million→$9.24 million⟧.',
    'We ended Q3 with ⟦2,745→2,475⟧ subscribers.',
    'Revenue grew ⟦16%→10%⟧ in Q3, to $9.24 million.',
    'Renewal rose ⟦4%→4 percentage points⟧ in Q2, to 84%.',
    'Revenue rose from $8.4 million to $9.24 million, a ⟦9%→10%⟧ increase.',
    'Renewal ⟦rose→fell⟧ to 78% in Q3.',
    'Q2 had the ⟦highest⟧ revenue.',
    '| Quarter | Subscribers |\n|---|---|\n| Q1 | 2,140 |\n| Q2 | ⟦2,475→2,310⟧ |',
    '第三季度收入为⟦840万美元→924万美元⟧。',
    'Revenue was $9.2 million in Q3, up 10% on Q2, against costs of about $6.5 million.',
    'The three quarters brought in $25.76 million in total, and we added 165 subscribers in Q3.',
    'Renewal fell six percentage points in Q3, from 84% to 78%, and never dropped below 75%.',
    'Revenue was $9.24 million in Q3, but morale fell.',
    'I suggest that we aim for $12 million of revenue.',
  ]);
});

describe('figures against a table of things', () => {
  cases(clinics, [
    'Harbour had 62 complaints and Orchard had ⟦17→41⟧.',
    'Patients at Orchard waited ⟦48 hours→48 minutes⟧.',
    'Orchard had the ⟦shortest⟧ wait.',
    'Orchard was the ⟦second-busiest→third-busiest⟧ clinic, with 5,450 visits.',
    'Together the clinics had ⟦28,000→26,000⟧ visits.',
    'Harbour handled 12,400 visits, ⟦58%→48%⟧ of the total.',
    'Lower Mead had 8,150 visits.',
    'Harbour was the busiest of our three clinics, with more than twice the visits of Orchard.',
    'Harbour had 12,400 visits, while the smallest site had 5,450.',
    'Harbour and Orchard had 62 and 41 complaints respectively.',
    'Orchard has the best canteen.',
    'Harbour is at 14 Mill Street.',
  ]);
});

describe('figures against accounts in thousands', () => {
  cases(accounts, [
    'Ticket sales reached ⟦£1,560→£1.56 million⟧ this year.',
    'Catering ⟦grew→shrank⟧ to £390,000.',
    'Ticket sales rose by a fifth to £1.56 million, four fifths of all income.',
  ]);
});

describe('figures against a table with a total row', () => {
  cases({ 'halves.csv': 'region,H1,H2\nCoast,510,340\nHills,420,820\nTotal,930,1160\n' }, [
    'H1 was the ⟦busiest⟧ half.',
    'H1 came to ⟦1,160→930⟧.',
  ]);
});

describe('figures in Chinese', () => {
  cases(stores, [
    '滨江店今年营业额为⟦800亿元→800万元⟧。',
    '城北店今年营业额为⟦500万元→450万元⟧。',
    '城北店营业额450万元，比去年⟦增长→下降⟧10%。',
    '滨江店是三家店中增长⟦最快⟧的。',
    '机场店营业额300万元，同比增长⟦30%→50%⟧。',
    '三家店今年营业额合计1,550万元，其中滨江店占一半以上，比去年增长四分之一。',
    '| 门店 | 今年（万元） | 同比 |\n|---|---|---|\n| 城北店 | ⟦540→450⟧ | -10.0% |',
    '机场店订单近两万单，退货率最低，只有1.8%。',
  ]);
});

describe('figures against running text', () => {
  cases(notes, [
    'The ferry carried ⟦68,400→86,400⟧ passengers.',
    'The service began on ⟦19 March→9 March⟧.',
    'The service began on ⟦21 April 2026→9 March 2026⟧.',
    'A season ticket costs ⟦£45⟧ a week.',
    'Passenger numbers ⟦fell→rose⟧ from 72,000 to 86,400.',
    'The ferry carried some 86,000 passengers, a fifth more than a year earlier.',
    'A season ticket costs £540 a year.',
    'The second boat arrived on 2026-04-21.',
  ]);
});

describe('the evidence for a figure', () => {
  it('names both cells, with their places', async () => {
    const [finding] = faultsOf(await check('Costs in Q3 were $6.35 million.', { sources: quarters }));
    assert.match(finding.message, /Q2 2026.*6,720,000 USD/);
    assert.deepEqual(
      finding.evidence.map(({ path, line }) => [path, line]),
      [
        ['quarters.csv', 4],
        ['quarters.csv', 3],
      ],
    );
  });

  it('offers no fix where another source supports the text', async () => {
    const sources = { ...quarters, 'memo.txt': 'After the audit, costs in Q3 were $6.9 million.' };
    const { findings } = await check('Costs in Q3 were $6.9 million.', { sources });
    assert.deepEqual(
      findings.map(({ severity, fix }) => [severity, fix]),
      [['info', undefined]],
    );
  });

  it('does not take a number that merely occurs as support', async () => {
    const sources = { 'terms.txt': 'The buyer pays 30% as a deposit.' };
    const { result } = await check('We guarantee a return of at least 20%.', { sources });
    assert.notEqual(result.claims[0].verdict, 'supported');
  });

  it('does not fix a figure unseen when its name may be the slip', async () => {
    const [{ fix }] = faultsOf(await check('Q2 had the highest revenue, at $9.24 million.', { sources: quarters }));
    assert.equal(fix.safe, false);
  });

  it('ranks the fastest-growing by growth, not by size', async () => {
    const sources = { 'regions.csv': 'region,sales 2025,sales 2026\nEast,900,990\nSouth,200,300\nNorth,500,510\n' };
    await expectFaults('South was the fastest-growing region in 2026.', { sources, rule: FIGURE_RULES });
    await expectFaults('East was the ⟦fastest⟧-growing region in 2026.', { sources, rule: FIGURE_RULES });
  });

  it('leaves open what is ranked, where the sentence does', async () => {
    const sources = {
      'modes.csv': 'Mode,Staff,Mean journey (min)\nCar,210,28\nTrain,140,46\nBicycle,90,22\n',
      '报价.csv': '项目,数量,金额（元）\n地板,80平方米,16000\n墙面,200平方米,8000\n',
    };
    for (const text of ['The car is the most common choice.', '地板是最大的一项，80平方米共1.6万元。'])
      await expectFaults(text, { sources, rule: FIGURE_RULES });
  });

  it('reads 2025-26 as one period', async () => {
    const sources = { 'gas.csv': 'winter,gas_kwh\n2023-24,48000\n2024-25,45000\n2025-26,36000\n' };
    await expectFaults('In 2025-26 the hall used 36,000 kWh of gas, 20% less than the winter before.', { sources });
    await expectFaults('In 2024-25 the hall used ⟦36,000 kWh→45,000 kWh⟧ of gas.', { sources });
  });

  it('checks a mean over a range of months', async () => {
    const sources = { 'c.csv': 'month,appointments,missed\nApril,1500,120\nMay,1600,112\nJune,1700,85\n' };
    const text = 'We booked 4,800 appointments between April and June, an average of ⟦1,750→1,600⟧ a month.';
    await expectFaults(text, { sources, rule: FIGURE_RULES });
  });

  it('takes neither a change for a slip of scale, nor an aside for a ranking by the main measure', async () => {
    const sources = {
      'budget.md':
        'In millions of dollars\n\n| Area | 2026 | 2027 |\n|---|---|---|\n| Transit | 480 | 540 |\n| Parks | 220 | 200 |',
      'campuses.csv': 'Campus,Students,Completion\nNorth,2410,77%\nHarbour,1780,81%\n',
    };
    for (const text of ['Parks lose $20 million.', 'North, the largest, had a completion rate of 77%.'])
      await expectFaults(text, { sources, rule: FIGURE_RULES });
  });

  it('lets any column be the measure of size', async () => {
    const sources = { '门店.csv': '门店,客房数,入住率\n湖滨店,120,86%\n古城店,80,93%\n机场店,200,71%\n' };
    await expectFaults('机场店入住率最低。古城店规模最小，入住率却排第一。', { sources, rule: FIGURE_RULES });
  });

  it('raises no error over the time of what may be another event', async () => {
    const sources = { 'day.md': '班车下午6点发车。讲座4点开始。' };
    const errors = async (text) => faultsOf(await check(text, { sources })).filter((f) => f.severity === 'error');
    assert.deepEqual(await errors('会议9点半开始。'), []);
    assert.equal((await errors('讲座3点开始。')).length, 1);
  });

  it('does not take working days for days', async () => {
    for (const [text, source] of [
      ['验收合格后15个工作日内，甲方支付尾款。', '验收合格后15日内，甲方支付尾款。'],
      ['Refunds are paid within 15 days.', 'Refunds are paid within 15 business days.'],
    ]) {
      const { result } = await check(text, { sources: { 'terms.md': source } });
      assert.notEqual(result.claims[0].verdict, 'supported');
    }
  });

  it('finds a row near the end of a long table', async () => {
    const rows = Array.from({ length: 5000 }, (_, index) => `Depot K${index},${1000 + index * 7}`);
    const sources = { 'long.csv': ['depot,parcels', ...rows].join('\n') };
    await expectFaults('Depot K4990 shipped ⟦31,200→35,930⟧ parcels.', { sources, rule: FIGURE_RULES });
  });
});
