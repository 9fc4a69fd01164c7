import assert from 'node:assert/strict';
import { cases } from '../../support/cases';
import { check, expectFaults } from '../../support/check';

cases('fcs/negation', [
  ['A receipt is not required.', 'A receipt ⟦is→is not⟧ required.'],
  ['Fixed a crash when restoring empty folders.', 'Restoring an empty folder no longer crashes.'],
  ['The grant does not cover travel costs.', 'Travel ⟦is covered→is not covered⟧ by the grant.'],
  ['Dogs are permitted on the beach in winter.', "Dogs ⟦aren't allowed→are allowed⟧ on the beach in winter."],
  ['Hail damage to sheds is not covered.', 'Hail damage to sheds ⟦is covered→is not covered⟧ too.'],
  ['The migration does not require downtime.', 'The migration ⟦requires downtime→does not require downtime⟧.'],
  ['The inspectors found no evidence of asbestos.', 'Inspectors found ⟦evidence→no evidence⟧ of asbestos.'],
  ['The sensor failed to detect the leak.', '⟦The sensor detected the leak.⟧'],
  ['Full-time staff receive a bonus. Agency workers do not receive a bonus.', '⟦Agency workers also get a bonus.⟧'],
  ['检测未发现农药残留。', '检测中⟦发现了→未发现⟧农药残留。'],
  ['新版本支持离线编辑。', '新版本⟦暂不支持→支持⟧离线编辑。'],
  ['园区内禁止燃放烟花。', '⟦园区内可以燃放烟花。⟧'],
  ['业主提出的加装电梯申请因材料不全，不予受理。', '街道⟦受理了→不予受理⟧业主提出的加装电梯申请。'],

  ['Full-time staff receive a bonus. Agency workers do not receive a bonus.', 'Agency workers get no bonus.'],
  ['No prior experience is required for the course.', 'Prior experience is optional for the course.'],
  ['Refunds are not given after 30 days.', 'Refunds are given within 30 days.'],
  ['Guests are admitted only where a member signs them in.', 'Guests are not admitted unless a member signs them in.'],
  ['No van may be parked without a permit.', 'A van may be parked with a permit.'],
  ['I cannot help but admire the garden.', 'Compost can help the garden.'],
  ['Some patients did not improve. Others improved greatly.', 'Some patients improved.'],
  ['The council did not approve the plan.', 'The council rejected the plan.'],
  ['Roof repairs are excluded from the first phase.', 'Roof repairs are out of scope for the first phase.'],
  ['NO2 readings were lower beside the school.', 'Readings were lower beside the school.'],
  ['The net stops gulls, so they do not nest on the roof.', 'The net keeps gulls from nesting on the roof.'],
  ['园区内禁止燃放烟花。', '园区里不能放烟花。'],
  ['开门时间保持不变：周一至周五开放。', '周一至周五开放。'],
  ['We have held off painting the hall.', 'We have not painted the hall.'],
  ['每户只发一张门禁卡。', '每户不会发第二张门禁卡。'],
  ['参观无需预约。', '不用预约就能参观。'],
  ['物业须提前通知住户。', '物业不能不提前通知住户。'],
]);

cases('fcs/opposite', [
  ['Skiing injuries are excluded unless the add-on is bought.', 'Skiing injuries are only covered with the add-on.'],
  ['The board rejected the merger proposal.', 'The board ⟦approved→rejected⟧ the merger proposal.'],
  ['The old cables are incompatible with the dock.', 'The old cables are ⟦compatible→incompatible⟧ with the dock.'],
  ['The club lost the final.', 'The club ⟦won→lost⟧ the final.'],
  ['董事会否决了收购方案。', '董事会⟦通过→否决⟧了收购方案。'],

  ['The board rejected the merger proposal.', 'The board did not approve the merger proposal.'],
  ['Large shops open on Sundays.', 'Small shops open on Sundays.'],
  ['董事会否决了收购方案。', '收购方案没有通过。'],
]);

cases('fcs/overstated-scope', [
  ['Several branches will open on Sundays.', '⟦All→Several⟧ branches will open on Sundays.'],
  ['A few residents objected to the scheme.', '⟦Most→A few⟧ residents objected to the scheme.'],
  ['The bug sometimes corrupts the index.', 'The bug ⟦always→sometimes⟧ corrupts the index.'],
  ['Seven of the twelve wells held nitrates.', '⟦All⟧ the wells held nitrates.'],
  ['部分门店将在周日营业。', '⟦所有→部分⟧门店将在周日营业。'],
  ['部分患者的症状有所缓解。', '患者的症状⟦都⟧得到了缓解。'],

  ['Many shops close early on Monday. All shops accept cards.', 'All the shops take cards.'],
  ['Some branches open on Sundays.', 'Not all branches open on Sundays.'],
  ['Of the schools surveyed, 62% reported shortages.', 'Most schools surveyed reported shortages.'],
  ['年轻读者大多喜欢电子书。', '多数年轻读者喜欢电子书。'],
]);

cases('fcs/modality', [
  ['The company may cut jobs at its plant.', 'The company ⟦will→may⟧ cut jobs at its plant.'],
  ['The roof may need to be rebuilt.', 'The roof ⟦will→may⟧ need to be rebuilt.'],
  ['The trust is considering closing the unit.', 'The trust has ⟦decided to⟧ close the unit.'],
  ['Long exposure might increase the risk of asthma.', 'Long exposure ⟦increases⟧ the risk of asthma.'],
  ['Employees may work from home on Fridays.', 'Employees ⟦must→may⟧ work from home on Fridays.'],
  ['Contractors must wear a helmet on site.', 'Wearing a helmet on site is ⟦optional⟧ for contractors.'],
  ['票价可能在明年上调。', '票价⟦将→可能⟧在明年上调。'],
  ['员工可以申请远程办公。', '员工⟦必须→可以⟧申请远程办公。'],

  ['Employees may work from home on Fridays.', 'Employees can work from home on Fridays.'],
  ['Prices could rise next spring.', 'Prices might go up next spring.'],
  ['Items must be returned within 30 days.', 'You can return items within 30 days.'],
  ['The borrower shall use the van solely for deliveries.', 'The borrower may use the van only for deliveries.'],
  ['退货应在柜台办理。', '退货可以在柜台办理。'],
  ['长期熬夜可能增加患病风险。', '经常熬夜或许会提高患病风险。'],
]);

describe('rules that compare clauses', () => {
  it('say so, and offer no fix, when sources disagree', async () => {
    const sources = { 'old.md': 'The pool is not heated in winter.', 'new.md': 'The pool is heated in winter.' };
    const { findings } = await check('The pool is heated in winter.', { sources });
    assert.deepEqual(
      findings.map(({ severity, fix, evidence }) => [severity, fix, evidence.map(({ path }) => path)]),
      [['info', undefined, ['new.md', 'old.md']]],
    );
  });

  it('give an error only where the clauses are otherwise the same', async () => {
    const sources = { 'source.md': 'The warranty does not cover damage to the screen.' };
    const severityOf = async (text) => (await check(text, { sources })).findings[0].severity;
    assert.equal(await severityOf('The warranty covers damage to the screen.'), 'error');
    assert.equal(await severityOf('The standard warranty covers screen damage from drops.'), 'warning');
  });

  it('are silent without sources', async () => {
    const { findings } = await check('Mira Solberg said "all shops will not open" [3].');
    assert.deepEqual(findings, []);
  });
});

cases('fcs/wrong-party', [
  ['The tenant must insure the contents.', 'The ⟦landlord→tenant⟧ must insure the contents.'],
  ['The buyer pays the seller a handling fee.', 'The ⟦seller pays the buyer⟧ a handling fee.'],
  ['安装调试费用由乙方承担。', '安装调试费用由⟦甲方→乙方⟧承担。'],
  ['承租人应在每月五日前缴纳物业费。', '⟦出租人→承租人⟧应在每月五日前缴纳物业费。'],
  ['乙方向甲方提供操作培训。', '⟦甲方向乙方⟧提供操作培训。'],

  ['The buyer pays the seller a handling fee.', 'The seller is paid a handling fee by the buyer.'],
  ['The tenant pays a deposit in advance.', 'The landlord receives a deposit in advance.'],
  ['The lessee must insure the contents.', 'The tenant must insure the contents.'],
  [
    'The tenant may end the lease early. The landlord may end the lease early.',
    'The landlord may end the lease early.',
  ],
  ['The tenant does not pay for roof repairs.', 'The landlord pays for roof repairs.'],
  ['乙方向甲方提供操作培训。', '甲方从乙方获得操作培训。'],
  ['甲方与乙方共同承担检测费用。', '乙方与甲方共同承担检测费用。'],
  ['甲方可以提前解除合同。乙方也可以提前解除合同。', '乙方可以提前解除合同。'],
]);

cases('fcs/negation', [
  [
    'The outage lasted two hours and did not result in any complaints.',
    'The network outage went on for two hours and ⟦resulted→did not result⟧ in complaints.',
  ],
  ['未经房东书面同意，租客不得将本房屋转租给第三方。', '未经房东书面同意，租客⟦可以将本房屋⟧转租给第三方。'],
]);

describe('a claim that says yes where its source says no', () => {
  it('is not supported, even when the conflict is unsure', async () => {
    const sources = { 'source.md': '未经房东书面同意，租客不得将本房屋转租给第三方。' };
    const { result } = await check('未经房东书面同意，租客可以转租。', { sources });
    assert.notEqual(result.claims[0].verdict, 'supported');
  });

  it('is quoted without a second full stop', async () => {
    const { findings } = await check('Parking is free.', { sources: { 'source.md': 'Parking is not free.' } });
    assert.match(findings[0].message, /“Parking is free”, but the source has “Parking is not free”\.$/);
  });
});

describe('an idiom', () => {
  it('of prohibition agrees with a "must not"', () =>
    expectFaults('Using the van for private trips is off limits.', {
      rule: 'fcs/negation',
      sources: { 'a.md': 'The van must not be used for private trips.' },
    }));

  it('of emphasis negates nothing', async () => {
    await expectFaults('访客无一例外都得戴安全帽。', {
      rule: 'fcs/negation',
      sources: { 'a.md': '所有访客必须戴安全帽。' },
    });
  });
});
