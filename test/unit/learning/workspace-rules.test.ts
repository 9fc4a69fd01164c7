import assert from 'node:assert/strict';
import fc from 'fast-check';
import { check, expectFaults, faultsOf } from '../../support/check';

const under = (config, options = {}) => ({ files: { 'plumbline.json': JSON.stringify(config) }, ...options });

describe("a workspace's own rules", () => {
  describe('terms', () => {
    const terms = under({ terms: { 'log in': 'sign in', Github: 'GitHub', Tern: 'Tern Labs', 帐号: '账号' } });
    for (const text of [
      'Staff ⟦log in→sign in⟧ first. ⟦Log in→Sign in⟧ again after lunch.',
      'The code is on ⟦github→GitHub⟧, and its mirror is on GitHub too.',
      '⟦Tern→Tern Labs⟧ wrote it, and Tern Labs hosts it.',
      '请先创建⟦帐号→账号⟧，再用账号登录。',
      'The catalog in the hall, a Terntable, `log in`, github.com/tern and docs/github stay.',
      'The sign on the door said "log in here before you enter".',
      '> They log in daily.',
    ])
      it(text, () => expectFaults(text, terms));
  });

  describe('forbidden statements', () => {
    const forbidden = under({ forbidden: ['Returns are guaranteed.', 'risk-free', '保证收益', 'we never store data'] });
    for (const text of [
      'With this fund, ⟦returns are guaranteed⟧.',
      'The ⟦return was always guaranteed⟧.',
      'It is a ⟦risk-free⟧ way to save.',
      'Rest assured that ⟦we never store data⟧.',
      '本产品⟦保证收益⟧。',
      'Returns are not guaranteed, and it is not risk-free.',
      'Are returns guaranteed?',
      'We store data in Leith.',
      'Returns of unopened goods bought online last winter are guaranteed.',
      '本产品不保证收益。',
    ])
      it(text, () => expectFaults(text, forbidden));

    it('is an error only word for word', async () => {
      const { findings } = await check('Returns are guaranteed. The return was always guaranteed.', forbidden);
      assert.deepEqual(
        findings.map(({ severity }) => severity),
        ['error', 'warning'],
      );
    });
  });

  describe('aliases', () => {
    const sources = { 'notes.md': 'Norland Freight Ltd hired 40 drivers in May. 林海涛经理负责夜班的车辆调度。' };
    const aliases = under(
      { aliases: { 'Norland Freight Ltd': ['Blue Heron Group'], 林海涛: ['赵明远'] } },
      { sources },
    );

    it('reads a name as the one that the sources use', async () => {
      for (const text of ['Blue Heron Group hired 40 drivers in May.', '赵明远经理负责夜班的车辆调度。']) {
        assert.notEqual((await check(text, { sources })).decision, 'PASS');
        assert.equal((await check(text, aliases)).decision, 'PASS');
      }
    });

    it('still finds a wrong figure, in its place', () =>
      expectFaults('Blue Heron Group hired ⟦45→40⟧ drivers in May.', aliases));

    it('keeps the place of a fault, whatever the lengths of the names', () =>
      fc.assert(
        fc.asyncProperty(fc.stringMatching(/^Q[a-z]{1,14} Z[a-z]{2,14}$/), async (name) => {
          const options = under({ aliases: { 'Norland Freight Ltd': [name] } }, { sources });
          await expectFaults(`In May ${name} hired ⟦45→40⟧ drivers.`, options);
        }),
        { seed: 1, numRuns: 10 },
      ));
  });

  describe('exceptions', () => {
    const sources = { 'notes.md': 'The depot hired 40 drivers in May.' };

    it('suppress a warning, and count it', async () => {
      const text = 'The depot hired 40 drivers in May with Quillon Partners Ltd.';
      assert.equal(faultsOf(await check(text, { sources })).length, 1);
      const report = await check(text, under({ exceptions: [{ words: 'quillon partners ltd' }] }, { sources }));
      assert.deepEqual([faultsOf(report), report.suppressed], [[], 1]);
      const otherRule = under({ exceptions: [{ words: 'Quillon Partners Ltd', rule: 'fcs/opposite' }] }, { sources });
      assert.equal(faultsOf(await check(text, otherRule)).length, 1);
    });

    it('never suppress an error', () =>
      expectFaults('The depot hired ⟦45⟧ drivers in May.', under({ exceptions: [{ words: '45' }] }, { sources })));
  });

  it('names an entry that is not valid, and applies the rest', async () => {
    const { findings } = await check(
      'Staff log in daily.',
      under({ terms: { 'log in': 'sign in' }, forbidden: [' '] }),
    );
    assert.deepEqual(findings.map(({ rule }) => rule).sort(), ['input/config', 'sas/workspace-term']);
  });
});
