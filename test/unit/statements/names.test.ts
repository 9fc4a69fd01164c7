import assert from 'node:assert/strict';
import { cases } from '../../support/cases';
import { check, expectFaults } from '../../support/check';

const TASKS = 'Priya Raman will draft the budget. Owen Tate will book the venue.';
const STUDY = 'The study was led by Dr Amara Osei of Kelmouth University.';
const TALK = 'Mira Solberg: The budget is too small for this.\n\nTom Reyes: The schedule worries me more.';
const MAYOR = 'The mayor said: "We will, um, look carefully at every option before we decide. Nothing is settled."';
const DUTIES = '预算由林晓岚负责编制，场地由周启明负责联系。';

cases('fcs/wrong-party', [
  ['The landlord is responsible for boiler servicing.', '⟦Tenants⟧ are responsible for boiler servicing.'],
]);

cases('fcs/wrong-name', [
  ['全县网店3850家，带动就业1.1万人。', '3800多家网店带动1.1万人就业。'],
  [TASKS, '⟦Owen Tate→Priya Raman⟧ is drafting the budget.'],
  [STUDY, 'The study was led by Dr ⟦Amara Okoro→Amara Osei⟧.'],
  [STUDY, 'The study won the ⟦Hollis Verrin Prize⟧.'],
  [
    'The new plant will be built in Gdansk. The head office stays in Lyon.',
    'The new plant is going up in ⟦Lyon→Gdansk⟧.',
  ],
  [TALK, '"The budget is too small for this," said ⟦Tom Reyes→Mira Solberg⟧.'],
  ['Mira signed the lease. Anton booked the van.', '⟦Anton→Mira⟧ signed the lease.'],
  [DUTIES, '⟦周启明→林晓岚⟧负责编制预算。'],
  ['该研究由云川大学的陈思远教授主持。', '这项研究由⟦陈志远→陈思远⟧教授主持。'],
  ['施工单位为恒岳机电工程有限公司，监理单位为明达咨询有限公司。', '施工由⟦明达咨询→恒岳机电⟧负责。'],

  [TASKS, 'Owen is booking the venue, and Priya is drafting the budget.'],
  [STUDY, 'Osei, who works at Kelmouth University, led the study.'],
  [TALK, '"The budget is too small for this," said Mira Solberg.'],
  ['Mira Solberg joined in 2019. She now runs the lab. Tom Reyes runs the workshop.', 'Mira Solberg runs the lab.'],
  ['Staff must use MFA.', 'Staff have to use Multi-Factor Authentication.'],
  ['The lease was signed by Ines Marchan.', 'Inés Marchán signed the lease.'],
  ['We opened two depots this year.', 'Corbel Freight opened two depots this year.'],
  ['Mira Solberg runs the lab.', '实验室由孙明兰教授负责。'],
  [DUTIES, '林晓岚编预算，周启明联系场地。'],
  ['该研究由云川大学的陈思远教授主持。', '陈教授主持了这项研究。'],
]);

cases('fcs/swapped-roles', [
  ['Halden Foods acquired Brill Dairy.', '⟦Brill Dairy acquired Halden Foods→Halden Foods acquired Brill Dairy⟧.'],
  ['恒岳机电收购了明达咨询。', '⟦明达咨询收购了恒岳机电→恒岳机电收购了明达咨询⟧。'],

  ['Halden Foods acquired Brill Dairy.', 'Brill Dairy was bought by Halden Foods.'],
  ['Mira Solberg met Tom Reyes.', 'Tom Reyes met Mira Solberg.'],
  ['恒岳机电收购了明达咨询。', '明达咨询被恒岳机电收购。'],
]);

cases('fcs/altered-quotation', [
  [
    'The mayor said: "We will look at every option before we decide."',
    '"⟦We will look at one option before we decide→We will look at every option before we decide⟧," she said.',
  ],
  ['She called the results "encouraging but preliminary".', 'She called the results "⟦a major breakthrough⟧".'],
  ['He described the plan as "ambitious".', 'He described the plan as "⟦reckless⟧".'],
  ['校长说：“我们会认真研究每一条建议。”', '校长说：“⟦我们会采纳每一条建议→我们会认真研究每一条建议⟧。”'],

  [MAYOR, 'The mayor said they would "look carefully at every option".'],
  [MAYOR, '"We will look ... at every option," the mayor said.'],
  [MAYOR, '"[The council] will look carefully at every option before we decide; nothing is settled," she said.'],
  [MAYOR, 'The mayor has a "wait and see" style.'],
  [MAYOR, '市长说：“我们会认真研究每一个方案。”'],
  ['校长说：“我们会认真研究每一条建议。”', '校长表示会“认真研究每一条建议”。'],
]);

describe('names', () => {
  it('give the entity match rate', async () => {
    const text = 'Priya Raman will draft the budget. The venue was suggested by Dr Ansel Voight.';
    const { result } = await check(text, { sources: { 'minutes.md': TASKS } });
    assert.equal(result.scores.entityMatch, 0.5);
  });

  it('on which sources disagree are info, with no fix', async () => {
    const sources = { 'may.md': TASKS, 'june.md': 'Ansel Voight will draft the budget.' };
    const { findings } = await check('Priya Raman will draft the budget.', { sources });
    assert.deepEqual(
      findings.map(({ rule, severity, fix }) => [rule, severity, fix]),
      [['fcs/wrong-name', 'info', undefined]],
    );
  });

  it('are replaced with their title', async () => {
    const sources = { 'minutes.md': 'Ms Hale will chair the panel. Mr Okoro will book the venue.' };
    const { findings } = await check('Mr Okoro will chair the panel.', { sources });
    assert.equal(findings[0].fix.text, 'Ms Hale');
  });

  it('may come from the prompt', () =>
    expectFaults('Priya Raman will draft the budget for Corbel Freight.', {
      rule: 'fcs/wrong-name',
      sources: { 'minutes.md': TASKS },
      prompt: 'Write the recap for Corbel Freight.',
    }));

  it("are not held against another row's figure", () =>
    expectFaults('Revenue at Upper Marden grew by 8%.', {
      rule: 'fcs/wrong-name',
      sources: { 'shops.csv': 'Shop,Revenue 2024,Revenue 2025,Staff\nUpper Marden,100,108,5\nLower Ashby,70,90,8\n' },
    }));
});

cases('fcs/wrong-name', [
  ['供货方：长河精密仪器有限公司\n\n本次采购显微镜十台。', '学校向⟦长江精密仪器有限公司⟧采购显微镜十台。'],
  ['供货方：长河精密仪器有限公司\n\n本次采购显微镜十台。', '学校向长河精密仪器有限公司采购显微镜十台。'],
  ['学校委托长河精密仪器有限公司供货。', '显微镜由长河精密仪器有限公司供货。'],
  ['Sales rose in the spring.', 'Written for the Executive Committee.'],
]);
