import assert from 'node:assert/strict';
import { check } from '../support/check';

const CSV = 'Year,Crew\n2023,61\n2024,64\n';
const CLAIM = 'The crew numbered 58 in 2024.\n';
const NAME = '季度 报告/draft 一.md';
const rulesOf = async (text, files) => (await check(text, { files, name: NAME })).findings.map(({ rule }) => rule);

describe('paths with spaces, Chinese names and Windows separators', () => {
  const data = { '数据 2024/船员 表.csv': CSV, 'data/new/results.csv': CSV, 'data/q3.csv': CSV };

  for (const sources of [
    String.raw`..\数据 2024\船员 表.csv`,
    String.raw`['数据 2024\船员 表.csv']`,
    String.raw`["数据 2024\\船员 表.csv"]`,
    String.raw`["数据 2024\船员 表.csv"]`,
    String.raw`"data\new\results.csv"`,
    String.raw`"data\q3.csv"`,
    '\n  - "data\\q3.csv"\n  - ".\\数据 2024\\*.csv"',
    String.raw`"\u6570\u636e 2024/*.csv"`,
    String.raw`.\数据 2024\*.csv`,
    '数据 2024\\',
  ])
    it(`in front matter: ${sources.trim().replace('\n', '')}`, async () => {
      assert.deepEqual(await rulesOf(`---\nsources: ${sources}\n---\n${CLAIM}`, data), ['fcs/wrong-number']);
    });

  for (const prompt of [
    String.raw`提示 词\brief.md`,
    String.raw`"提示 词\brief.md"`,
    String.raw`"..\提示 词\brief.md"`,
    String.raw`"Be brief.\nUse at most 3 words."`,
  ])
    it(`in a prompt: ${prompt}`, async () => {
      const [rule, ...others] = await rulesOf(`---\nprompt: ${prompt}\n---\n${CLAIM}`, {
        '提示 词/brief.md': 'Use at most 3 words.',
      });
      assert.deepEqual([rule?.split('/')[0], others], ['sas', []]);
    });

  for (const sources of [
    String.raw`{"季度 报告\\draft 一.md": ["数据 2024\\船员 表.csv"]}`,
    String.raw`{".\\季度 报告\\*.md": ".\\数据 2024\\"}`,
    String.raw`{"**\\*.md": "data\new\results.csv"}`,
  ])
    it(`in plumbline.json: ${sources}`, async () => {
      assert.deepEqual(await rulesOf(CLAIM, { ...data, 'plumbline.json': `{"sources": ${sources}}` }), [
        'fcs/wrong-number',
      ]);
    });

  it('names the cause where a lone backslash makes plumbline.json invalid', async () => {
    const files = { ...data, 'plumbline.json': String.raw`{"sources": {"**/*.md": "data\q3.csv"}}` };
    assert.match((await check(CLAIM, { files, name: NAME })).findings[0].message, /Write \/ or \\\\ between folders/);
  });

  it('in overrides and suppressions', async () => {
    const draft = `---\nsources: data/q3.csv\n---\n${CLAIM}`;
    const [{ rule, fingerprint }] = (await check(draft, { files: data, name: NAME })).findings;
    const file = NAME.replace('/', '\\');
    const overrides = JSON.stringify({ overrides: [{ files: [file], disabledRules: [rule] }] });
    const suppressions = JSON.stringify({ version: 1, suppressions: [{ file, rule, fingerprint }] });
    assert.ok(!(await rulesOf(draft, { ...data, 'plumbline.json': overrides })).includes(rule));
    assert.deepEqual(await rulesOf(draft, { ...data, 'plumbline-suppressions.json': suppressions }), []);
  });
});
