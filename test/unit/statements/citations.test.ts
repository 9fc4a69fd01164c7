import assert from 'node:assert/strict';
import { check as checkAll, expectFaults as expectAll, faultsOf } from '../../support/check';

// These drafts cite only a part of their references, which the checks of form have their own tests for.
const files = { 'plumbline.json': '{"disabledRules": ["form/uncited-reference", "form/undefined-citation"]}' };
const check = (text, options) => checkAll(text, { files, ...options });
const expectFaults = (text, options) => expectAll(text, { files, ...options });

const sources = {
  'refs/buses.md':
    '# Harbour transit review\n\ndoi:10.5555/transit.7\n\nBus punctuality improved while the quay was closed.',
  'refs/shops.md': '# Quayside trader survey\n\nShop owners find deliveries harder to arrange.',
};
const BUSES = 'Bus punctuality improved while the quay was closed';
const rule = 'fcs/wrong-citation';

const LEASE = `# Lease

Section 1. Rent is payable monthly by bank transfer.
Section 2. The tenant repairs broken windows and doors.
Section 3. Pets need the landlord's written consent.`;
const RULES = '第一条 押金在退租后十日内退还。\n第二条 饲养宠物须经房东书面同意。\n第三条 门窗损坏由租客修理。';

describe('citations', () => {
  const lists = {
    'the order of the sources': '',
    'link definitions': '[1]: refs/buses.md\n[2]: ./refs/shops.md "Survey"',
    'titles in a numbered list':
      '## References\n\n1. Port Office (2025). Harbour Transit Review.\n2. Quayside trader survey',
    'marked lines': '[1] Port Office, https://doi.org/10.5555/transit.7\n[2] See shops.md',
    'links in a list': '参考资料：\n\n- [1] [公交](refs/buses.md)\n- [2] [商户](refs/shops.md)',
  };
  for (const [name, list] of Object.entries(lists)) {
    it(`resolve through ${name}`, async () => {
      await expectFaults(`⟦${BUSES} [2]⟧.\n\n${list}`, { rule, sources });
      const wrong = await check(`${BUSES} [2].\n\n${list}`, { sources });
      assert.deepEqual(
        wrong.findings.map(({ fix }) => fix?.text),
        ['1'],
      );
      const right = await check(`${BUSES} [1].\n\n${list}`, { sources });
      assert.deepEqual(right.findings, []);
      assert.deepEqual(right.coverage, { checked: 1, total: 1 });
    });
  }

  it('follow the reference list, not the order of the sources', () =>
    expectFaults(`${BUSES} [2].\n\n[1]: refs/shops.md\n[2]: refs/buses.md`, { sources }));

  it('resolve footnotes and links', async () => {
    const notes = '[^a]: Quayside trader survey\n[^b]: Harbour transit review';
    const { findings } = await check(`${BUSES}.[^a]\n\n${notes}`, { sources });
    assert.equal(findings[0].fix.text, '^b');
    await expectFaults(`According to [the review](refs/buses.md), bus punctuality improved.`, { sources });
    const linked = await check(`According to [the survey](refs/shops.md), bus punctuality improved.`, { sources });
    assert.equal(linked.findings[0].rule, rule);
  });

  it('each answer for their own part of a sentence', async () => {
    await expectFaults('Bus punctuality improved [1], but deliveries are harder to arrange [2].', { rule, sources });
    await expectFaults('⟦Bus punctuality improved [2]⟧, but ⟦deliveries are harder to arrange [1]⟧.', {
      rule,
      sources,
    });
    await expectFaults(`${BUSES} [1, 2].`, { rule, sources });
  });

  for (const [source, wrong, fix, right] of [
    [LEASE, 'Under Section 2, pets need written consent.', '3', 'Under Section 3, pets need written consent.'],
    [RULES, '根据第三条，养宠物要房东书面同意。', '二', '根据第2条，养宠物要房东书面同意。'],
  ]) {
    it(`narrow to an article: ${wrong}`, async () => {
      const options = { rule, sources: { 'terms.txt': source } };
      const [finding] = (await check(wrong, options)).findings;
      assert.deepEqual([finding.rule, finding.fix.text], [rule, fix]);
      await expectFaults(right, options);
    });
  }

  for (const [terms, sentence, right, wrong] of [
    [
      'Section 1. The contract price is $250,000.\nSection 2. The buyer pays 30% of the contract price on signing.',
      'Under Section 2, the buyer pays 30% of the contract price on signing, or SUM.',
      '$75,000',
      '$83,500',
    ],
    [
      '第一条 工程总价为250万元。\n第二条 发包人应在开工前支付工程总价的30%。',
      '根据第二条，发包人应在开工前支付工程总价的30%，即SUM。',
      '75万元',
      '83.5万元',
    ],
  ]) {
    it(`leave a share to be worked out from a sum in another article: ${right}`, async () => {
      const options = { sources: { 'terms.txt': terms } };
      await expectFaults(
        sentence.replace('SUM', () => right),
        options,
      );
      await expectFaults(
        sentence.replace('SUM', () => `⟦${wrong}⟧`),
        options,
      );
    });
  }

  it('do not narrow to a section that the reader is only sent to', () =>
    expectFaults('Pets need written consent (see Section 2 below).', { rule, sources: { 'terms.txt': LEASE } }));

  for (const citation of ['[7]', '[1]\n\n[1]: https://example.org/fog', '([report](https://example.org/fog))']) {
    it(`leave a sentence unchecked when ${JSON.stringify(citation)} matches no source`, async () => {
      const report = await check(`Fog delays the morning ferry on most autumn days ${citation}`, { sources });
      assert.deepEqual(
        report.findings.map(({ rule, severity }) => [rule, severity]),
        [['fcs/unverified-reference', 'info']],
      );
      assert.deepEqual(
        report.result.claims.map(({ verdict }) => verdict),
        ['unchecked'],
      );
    });
  }

  it('count a source that could not be read', async () => {
    const text = `---\nsources: [gone.md, refs/buses.md]\n---\n${BUSES} [2]. Fog delays the ferry [1].`;
    const report = await check(text, { files: sources });
    assert.deepEqual(
      faultsOf(report).filter(({ dimension }) => dimension === 'fcs'),
      [],
    );
    assert.deepEqual(
      report.result.claims.map(({ verdict }) => verdict),
      ['supported', 'unchecked'],
    );
  });

  it('that the source makes itself are not reported', async () => {
    const text = 'Fog delays the ferry [4]. Tides are listed [online](https://example.org/tides).\n';
    assert.deepEqual((await check(text, { sources: { 'copy.md': text } })).findings, []);
  });
});
