import assert from 'node:assert/strict';
import { check, expectFaults } from '../../support/check';

const table = (...rows) =>
  `| Item | Quantity | Price | Amount |\n|---|---|---|---|\n${rows.map((row) => `| ${row} |\n`).join('')}`;
const costs = (hall, total) =>
  `| Item | Cost |\n|---|---|\n| Hall | ${hall} |\n| Band | 450 |\n| Food | 900 |\n| Total | ${total} |\n`;
const sources = { 'costs.csv': 'Item,Cost\nHall,620\nBand,450\nFood,900\n' };
const list = '\n\n- Cost\n- Speed\n- Safety\n';

describe('the fix of a reasoning fault', () => {
  for (const [name, safe, rule, text, options] of [
    [
      'a total of amounts that their rows confirm',
      true,
      'rcs/wrong-total',
      table('Pens | 4 | $3 | $12', 'Pads | 5 | $6 | $30', 'Ink | 2 | $9 | $18', 'Total | | | $70'),
    ],
    ['a total of amounts that a source confirms', true, 'rcs/wrong-total', costs(620, 1870), { sources }],
    ['a total of unconfirmed amounts', false, 'rcs/wrong-total', costs(620, 1870)],
    [
      'the weekday of a date that a source has',
      true,
      'rcs/wrong-weekday',
      'The fair opens on Friday, 6 May 2025.',
      { sources: { 'a.md': 'The fair opens on 6 May 2025.' } },
    ],
    ['the weekday of an unconfirmed date', false, 'rcs/wrong-weekday', 'The fair opens on Friday, 6 May 2025.'],
    ['a count below the length of its list', true, 'rcs/wrong-count', `We weighed the following two factors:${list}`],
    ['a count above the length of its list', false, 'rcs/wrong-count', `We weighed the following four factors:${list}`],
  ]) {
    it(`is ${safe ? '' : 'not '}safe for ${name}`, async () => {
      const { findings } = await check(text, options);
      assert.equal(findings.find((finding) => finding.rule === rule).fix.safe, safe);
    });
  }

  it('is not offered for a right total over an amount that a source refutes', () =>
    expectFaults(costs('⟦520→620⟧', 1970), { sources }));
});

describe('rcs/wrong-total, on cells that look like something else', () => {
  const rule = 'rcs/wrong-total';
  it('adds up amounts that could be years', () => expectFaults(costs(620, '⟦1870→1970⟧'), { rule }));

  it('starts again after a row that is worked out from those above it', () =>
    expectFaults(
      '| | 2024 |\n|---|---|\n| Sales | 800 |\n| Materials | 350 |\n| Gross profit | 450 |\n| Wages | 210 |\n| Rent | 60 |\n| Total overheads | 270 |',
      { rule },
    ));

  it('does not add up the numbers of the rows', () =>
    expectFaults(
      '| No. | Item | Cost |\n|---|---|---|\n| 1 | Hall | 60 |\n| 2 | Band | 40 |\n| 3 | Food | 90 |\n| 4 | Total | 190 |',
      { rule },
    ));
});
