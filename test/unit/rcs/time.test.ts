import assert from 'node:assert/strict';
import fc from 'fast-check';
import { itFinds } from '../../support/marked';
import { check, faultsOf } from '../../support/check';

describe('rcs/impossible-date', () =>
  itFinds('rcs/impossible-date', [
    'Rent is due on ⟦June 31⟧.',
    'It shipped on ⟦2025-02-29⟧.',
    '# Plan for 2027\n\nThe audit is on ⟦29 February⟧.',
    '请于⟦9月31日⟧前提交。',
    'She was born on 29 February 2000, and celebrates on 29 February when she can.',
    'The form rejects 30 February.',
    '农历2月30日是她的生日。',
  ]));

describe('rcs/wrong-weekday', () =>
  itFinds('rcs/wrong-weekday', [
    'We meet on ⟦Monday→Wednesday⟧, 3 June 2026.',
    'We meet on 3 June 2026 (⟦Friday→Wednesday⟧).',
    'June 3, 2026 falls on a ⟦Sunday→Wednesday⟧.',
    '# Summer fair 2026\n\nStalls go up on ⟦Thu→Wed⟧ 3 June.',
    'Doors open on Monday 1 June. The talk is on ⟦Friday→Wednesday⟧ 3 June.',
    '| Date | Day |\n|---|---|\n| 2026-06-03 | ⟦Monday→Wednesday⟧ |',
    '会议定于2026年6月3日（⟦周五→周三⟧）召开。',
    '2026年6月1日（星期一）报到，6月3日（⟦星期四→星期三⟧）考试。',
    'We meet on Monday 3 June.',
    'The club was founded on 2 May 1998. The party is on Friday 5 June.',
    'We close on Thursday 24 December 2026 and reopen on Monday 4 January.',
    'It is due on Friday 03/04/2026.',
  ]));

describe('rcs/wrong-duration', () => {
  itFinds('rcs/wrong-duration', [
    'The lease ran from 1 April 2025 to 30 September 2025, a total of ⟦eight months⟧.',
    'The fair runs from 3 to 7 June (⟦seven days⟧).',
    'The ⟦three-day⟧ course runs from 8 June to 12 June.',
    'You check in on 2 May and check out on 6 May, which is ⟦five nights⟧.',
    'The outage began at 14:10 and ended at 15:45, lasting ⟦75 minutes⟧.',
    'The shift is 22:00 to 06:00. That is ⟦nine hours⟧.',
    'We signed on 2 March. ⟦Three weeks⟧ later, on 16 March, work began.',
    'The show opens on 20 May. Posters go up on 6 May, ⟦one week⟧ before the show opens.',
    'Ada Moss was born in 1931. She died in 2004 at the age of ⟦83⟧.',
    'Founded in 1996, the choir marks its ⟦25th anniversary⟧ in 2026.',
    'He ran the mill from 1990 to 2002, a span of ⟦fifteen years⟧.',
    '| Task | Start | End | Duration |\n|---|---|---|---|\n| Dig | 1 May | 10 May | ⟦14 days⟧ |',
    '展览从5月1日持续到5月10日，为期⟦十二天⟧。',
    '会议上午9:00开始，11:30结束，历时⟦三个小时⟧。',
    '合同于3月2日签订，⟦两周⟧后的3月23日正式开工。',
    '他生于1950年，2020年去世，享年⟦75岁⟧。',
    '公司成立于2008年，2026年迎来⟦20周年⟧。',
    'The fair runs from 3 to 7 June, four days in all. The show runs from 3 to 7 July, five days in all.',
    'The van left on 9 May and came back ⟦two days⟧ later, on 7 May.',
    'The leak began at 8:15. A plumber came at 9:00. It was resolved at 10:45. In all it lasted ⟦three hours⟧.',
    '早上7:00从村里动身，下午1:00到达县城，全程⟦5小时⟧。',
    'The leak began at 8:15. A plumber came at 9:00. It was resolved at 10:45. The repair took 105 minutes.',
    'The parts come on 2 May and the fitter on 16 May, which leaves ⟦three weeks⟧.',
    'He joined in 2010 and left in 2014, after ⟦seven years⟧.',
    'Invoices dated 3 May and 28 May are payable in 30 days.',
    'He sold the farm in 2012, and ⟦two years⟧ after that sale, in 2009, he moved.',
    'The pit opened in 1900 and closed in 1960, after ⟦50 years⟧ of mining.',
    'You arrive on 2 May and leave on 5 May, a stay of ⟦two nights⟧.',
    '集训从4月6日到4月9日，天天有测验，共⟦六天⟧。',
    'We open from 9:00 to 17:00, with a 45-minute break.',
    'The 14-day trial is available from 1 March to 31 March.',
    'Between 1 May and 20 May, parcels took 12 days on average.',
    'We work 9:00 to 12:00 and 13:00 to 17:00, seven hours in all.',
    'Born on 9 December 1950, he was 69 years old on 1 March 2020.',
    '每天9:00至17:00上班，扣除午休共7小时。',
    '请在3月1日至3月10日报名，5天内缴费。',
  ]);

  it('accepts a count of days with or without the first, and no other', () =>
    fc.assert(
      fc.asyncProperty(
        fc.integer({ min: 0, max: 3000 }),
        fc.integer({ min: 5, max: 400 }),
        fc.integer({ min: -2, max: 3 }),
        async (start, days, slip) => {
          const date = (day) => new Date(Date.UTC(2020, 0, 1 + day)).toISOString().slice(0, 10);
          const report = await check(
            `It ran from ${date(start)} to ${date(start + days)}, a total of ${days + slip} days.`,
          );
          assert.equal(faultsOf(report).length, slip === 0 || slip === 1 ? 0 : 1);
        },
      ),
      { seed: 3, numRuns: 40 },
    ));
});

describe('rcs/event-order', () =>
  itFinds('rcs/event-order', [
    'The sale runs from ⟦14 May 2026 to 4 May 2026⟧.',
    'The shop opened on 3 March, ⟦after the inspection on 9 March⟧.',
    'The vote was held in June 2024. ⟦Later, in January 2024⟧, the mayor resigned.',
    'The audit took place on 4 May. The merger took place on 20 May.\n\nThe audit came ⟦after the merger⟧.',
    'Mixing comes before proving. Proving comes before baking. Baking comes ⟦before mixing⟧.',
    '设备于5月20日验收，⟦在5月8日到货之前⟧。',
    '3月10日完成测试，⟦随后于3月2日⟧上线。',
    'The shop opened on 9 March, after the inspection on 3 March.',
    'The parcel was shipped on 9 May. It was ⟦delivered on 6 May⟧.',
    '患者3月10日入院。⟦3月4日出院⟧。',
    'The parcel was shipped on 6 May. It was delivered on 9 May.',
    'The bug was fixed on 3 May. Another was discovered on 9 May.',
    'The first crate was delivered on 3 May. The second was shipped on 9 May.',
    'The season runs from 1 November to 28 February.',
    'The launch was brought forward from 14 May to 4 May.',
    'Reply before 3 May for the party on 20 May.',
    '3月2日完成测试，随后于3月10日上线。',
  ]));

describe('clocks with no half of the day', () =>
  itFinds('rcs/', [
    '排练从9点到11点，历时⟦3小时⟧。',
    '排练从9点到11点，历时2小时。',
    '培训9点开始，5点结束，共8小时。',
    'The desk is staffed from 9:00 to 5:00.',
    '指数下跌20点之后回升。',
  ]));

describe('two people in one paragraph', () =>
  itFinds('rcs/event-order', [
    'He joined the choir in 2016. She retired in 2011.',
    'He joined the choir in 2016. He ⟦retired in 2011⟧.',
    '他于2016年入职。她于2011年退休。',
  ]));
