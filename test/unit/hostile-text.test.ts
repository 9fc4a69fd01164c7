import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { reportOf } from '../../server/src/engine/scoring/report';
import { Refusal } from '../../server/src/engine/text/refusal';
import { Workspace } from '../../server/src/host/workspace';
import { check } from '../support/check';
import { folderWith } from '../support/folder';
import { PLACEMENTS } from '../support/placements';

const PIECES = [
  ...'\n\r\t "\'`*_[](){}<>|#$\\/:;,.=+-%×÷^!&😀，。（）：“”１万亿年月日第条\uFEFF\u200B\u202Eİß',
  ...[
    '\n\n',
    '\n- ',
    '\n1. ',
    '\n---\n',
    '```',
    '<!--',
    '-->',
    '{{',
    '}}',
    '{%',
    '%}',
    '<td>',
    '&#x;',
    '[1]',
    '\\frac{',
  ],
  ...['0', '1', '412', '1e999', '9'.repeat(400), '0.0', '1,000', '2024', '31/02/2024', 'Q5', '25:61', '$4M', '5%'],
  ...[
    '__proto__',
    'constructor',
    'toString',
    'Leeds',
    'pallets',
    'May',
    'total',
    'never',
    'at most ',
    ' words',
    '合计',
  ],
];
const texts = fc.array(fc.constantFrom(...PIECES), { maxLength: 24, size: 'max' }).map((pieces) => pieces.join(''));
const RUNS = Number(process.env.PLUMBLINE_FUZZ_RUNS ?? 8);
const FOUND = ['constructor', '__proto__'];

/** Throws unless the file is checked with no crash, or refused in our own words. */
async function expectSound(files) {
  const path = join(folderWith(files), Object.keys(files)[0]);
  const result = await new Workspace({ settings: { tier: 'rules' } }).check(path).catch((error) => {
    if (!(error instanceof Refusal)) throw error;
  });
  if (!result) return;
  const { findings, scores } = reportOf(result, { locale: 'zh', pathOf: String });
  for (const { rule, message, start, end } of findings) {
    assert.ok(
      rule !== 'input/rule-failed' && !/NaN|undefined|\[object|native code|is not a func/.test(message),
      message,
    );
    assert.ok(start >= 0 && start <= end && end <= result.snapshot.document.text.length, `${rule} ${start}-${end}`);
  }
  for (const score of Object.values(scores)) assert.ok(score === null || (score >= 0 && score <= 1));
}

describe('any text', () => {
  Object.entries(PLACEMENTS).forEach(([name, place], index) => {
    it(`is checked without a crash: ${name}`, () => {
      const property = fc.asyncProperty(texts, (text) => expectSound(place(text)));
      return fc.assert(property, { seed: index, numRuns: RUNS + FOUND.length, examples: FOUND.map((text) => [text]) });
    });
  });

  // Each of these once took minutes or more.
  it('may hold a long capitalised word, a run of numbers, or an open template tag', async () => {
    await expectSound(PLACEMENTS.instruction(`Do not mention ${'A'.repeat(60)}!`));
    await expectSound(PLACEMENTS.table('1,'.repeat(1500)));
    await expectSound({ 'a.prompt': `{{${' '.repeat(3000)}` });
  });

  it('is checked to the end of an overlong table cell', async () => {
    const { findings } = await check(`| Note |\n| --- |\n| ${'It rained all day. '.repeat(120)}So 12 + 30 = 43. |`);
    assert.deepEqual(
      findings.map(({ rule }) => rule),
      ['rcs/wrong-calculation'],
    );
  });
});
