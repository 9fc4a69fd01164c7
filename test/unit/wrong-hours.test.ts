import { expectFaults } from '../support/check';

const hours = { Monday: '9:00-17:00', Tuesday: '9:00-17:00', Wednesday: '9:00-17:00', Thursday: '9:00-17:00' };
const record = { name: 'Mill Library', hours: { ...hours, Friday: '9:00-19:00', Saturday: '10:00-14:00' } };
const en = { rule: 'wrong-hours', sources: { 'library.json': JSON.stringify(record) } };
const table =
  '星期,时间\n周一,闭馆\n周二,9:00-17:00\n周三,9:00-17:00\n周四,9:00-17:00\n周五,9:00-17:00\n周六,9:00-20:00\n周日,9:00-20:00\n';
const zh = { rule: 'wrong-hours', sources: { 'hours.csv': table } };

describe('fcs/wrong-hours', () => {
  it('finds other hours on any of the days', async () => {
    await expectFaults('The library is open on weekdays from ⟦9 am to 5 pm⟧.', en);
    await expectFaults('It opens from 9 am to 5 pm Monday through Thursday, and ⟦10 am to 4 pm⟧ on Saturdays.', en);
    await expectFaults('图书馆周末⟦9:00至17:00⟧开放。', zh);
  });

  it('finds days that the schedule lacks or has closed', async () => {
    await expectFaults('The library is open ⟦seven days a week⟧.', en);
    await expectFaults('The library is closed on ⟦Fridays⟧.', en);
    await expectFaults('图书馆⟦每天⟧都对外开放。', zh);
  });

  it('stays quiet on exceptions, closed days and hours of other things', async () => {
    await expectFaults('It is open on weekdays from 9 am to 5 pm, and until 7 pm on Fridays.', en);
    await expectFaults('It is usually open from 9 am to 5 pm on weekdays.', en);
    await expectFaults('The library is open Monday to Saturday, and closed on Sundays.', en);
    await expectFaults('Its lunch counter is open from 11 am to 2 pm on weekdays.', en);
    await expectFaults('图书馆周二至周五9:00至17:00开放，周一闭馆。', zh);
  });
});
