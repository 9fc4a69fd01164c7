import assert from 'node:assert/strict';
import fc from 'fast-check';
import Fraction from 'fraction.js';
import { chainsOf } from '../../../server/src/engine/text/formulas/chains';
import { Prose } from '../../../server/src/engine/text/prose';
import { check, expectFaults } from '../../support/check';
import { cases } from './cases';

cases('rcs/wrong-calculation', {
  'plain notation': [
    'That makes 17 × 6 = ⟦112→102⟧ tiles.',
    'She pays 3 books x $12.50 = ⟦$38.50→$37.50⟧.',
    'We get 4 - 9 = ⟦5→-5⟧.',
    'So 20% of 350 = ⟦75→70⟧.',
    'Then 1 1/2 + 2 1/4 = ⟦3.5→3.75⟧.',
    'Here 99999999999 × 99999999999 = ⟦9999999999800000000002→9999999999800000000001⟧.',
    'It needs 45 ml x 8 cups = ⟦400→360⟧ ml.',
    'The gap is 3 feet - 20 inches = ⟦20⟧ inches.',
  ],
  LaTeX: [
    'Solve $$3m + 4 = 31$$ and then $2m + 1 = 19$.',
    '$$\\frac{2}{3} + \\frac{1}{6} = ⟦\\frac{3}{9}⟧$$',
    'We find \\(\\sqrt{81} \\cdot 2^3 = ⟦64→72⟧\\).',
    'There are $\\binom{6}{2} = ⟦12→15⟧$ pairs.',
  ],
  words: ['Clearly 14 plus 19 is ⟦35→33⟧.', '36除以4等于⟦8→9⟧。', '一共有 13 + 29 = ⟦41→42⟧ 人。'],
  'the first wrong link only': ['(2 + 6) × 5 = ⟦9 × 5⟧ = 40.'],
  'a chain over several lines': ['Cost = 12 × 7\n\n= ⟦94→84⟧', 'Area = 9 m x 4 m\n\nArea = ⟦38→36⟧ square metres'],
  rounding: ['10 / 3 = 3.33.', '0.33 × 900 = 300.', '22 / 7 ≈ 3.1.', '50 / 8 = 7 vans.', '2 × π × 10 = 62.8.'],
  'other readings': [
    '$60 + 10% = $66.',
    '8 / 1/4 = 32.',
    '3 hours + 20 minutes = 200 minutes.',
    '9 / 36 × 100 = 25%.',
    '5 hours = 5 × 60 = 300 minutes.',
    '$2 \\times 64 \\text{ bit} = 16 \\text{ bytes}$',
    'Half of 12 + 4 = 10.',
  ],
  'what is not asserted': [
    'Run `3 + 3 = 7` to see the test fail.',
    'One pupil wrote "6 × 7 = 48".',
    'Is 6 × 7 = 48?',
    'In the test you wrote 6 × 7 = 48.',
    '6 × 7 = 48. That is wrong.',
    '9 + 5 = 2 (mod 12).',
    '有人写成 6 × 7 = 48，这是错的。',
    'Solve 3x + 2 = 11.',
    'Upgrade 1.2.3 + 1.4.0 = 2.0.0.',
  ],
});

cases('rcs/changed-value', {
  equations: [
    'We have 5y + 4 = 39.\n\nSubtracting 4 from both sides gives 5y = ⟦45⟧.\n\nSo y = 9.',
    '由题意得 3x + 6 = 21。两边减去6，得到 3x = ⟦18→15⟧。',
    'We know 2a + b + a = 12. Simplifying gives 4a + b = ⟦12⟧.',
  ],
  'a letter put back in': ['P = 3 + 4 = 7. Q = 2 × 5 = 10. Then P + Q = ⟦7 + 12⟧ = 19.'],
  'a miscopied result': ['Timber comes to $1,350. With nails, that is $⟦1,530⟧ + $45 = $1,575.'],
  'a result that is said to be substituted': [
    'The side is 28 / 4 = 7 cm. Substitute that side: the strip is 28 × ⟦9⟧ = 252.',
  ],
  'letters that are set anew': [
    'If n = 2, the sum is small. So if n = 3, it grows.',
    'We have x^2 = 9. So x = 3. Thus x = -3 as well.',
    'Here m = 40 / 2 = 20. The next batch is 80, so there m = 40.',
    'We have 4x = 10. So x = 2.5.',
  ],
});

cases(
  'rcs/missing-operand',
  {
    'a number from nowhere': ['She saves $⟦37⟧ × 6 = $222.'],
    'given, implied and derived numbers': ['She saves $15 × 6 = $90.', 'That is 6 × 7 = 42 days.'],
  },
  { prompt: 'Ana saves $15 a week for 6 weeks. How much does she save?' },
);

cases('rcs/wrong-answer', {
  'an answer in a sentence': [
    'He has 16 + 27 = 43 stamps.\n\nAnswer: he owns ⟦34→43⟧ stamps.',
    '3600 ÷ 40 = 90分钟。\n\n答：注满水箱需要⟦80→90⟧分钟。',
  ],
  'a stated answer': ['He has 16 + 27 = 43 stamps.\n\nThe answer is ⟦34→43⟧.', '还剩 50 - 18 = 32 个。答案是⟦23→32⟧。'],
  'a closing sentence': [
    'Parts are $1,900 and labour $560, for a total of $2,460.\n\nIn summary, the repair costs ⟦$2,640→$2,460⟧.',
    '材料1900元，人工560元，合计2460元。\n\n综上，维修费为⟦2640元→2460元⟧。',
  ],
  'swapped digits in a later step': [
    'Tiles are $1,200 and grout $180, so the floor comes to $1,380. Send the ⟦$1,830→$1,380⟧ by Friday.',
  ],
  'an earlier result, or a rounding': [
    'Ben has 4 × 9 = 36. To check, 36 / 4 = 9.\n\nThe answer is 36.',
    'We need 50 / 8 = 6.25 vans.\n\nThe answer is 7.',
  ],
});

describe('formulas', () => {
  it('holds an answer against the sum that was asked', async () => {
    const options = { rule: 'rcs/wrong-answer', prompt: '(3 + 4) * 5 =' };
    await expectFaults('First, 3 + 4 * 5 = 23. So the answer is ⟦23⟧', options);
  });

  it('lists what it cannot read as unchecked', async () => {
    const { result, findings } = await check('We get 3 × 4 = \\lfloor 13 \\rfloor.');
    const observed = result.observations.filter(({ rule }) => rule === 'rcs/wrong-calculation');
    assert.deepEqual([observed.map(({ verdict }) => verdict), findings], [['unchecked'], []]);
  });

  it('gives the operands as evidence, and the right value in both languages', async () => {
    const [english] = (await check('So 12 × 8 = 86.')).findings;
    const [chinese] = (await check('So 12 × 8 = 86.', { locale: 'zh' })).findings;
    assert.deepEqual(
      [english.message, chinese.message, english.evidence.map(({ quote }) => quote)],
      ['12 × 8 is 96, not 86.', '12 × 8 等于 96，不是 86。', ['12', '8']],
    );
  });

  it('evaluates any bracketed sum exactly', () => {
    const operations = { '+': 'add', '-': 'sub', '×': 'mul' };
    const { sum } = fc.letrec((tie) => ({
      sum: fc.oneof(
        { maxDepth: 4 },
        fc.integer({ min: -999, max: 999 }).map((n) => ({ text: String(n), value: new Fraction(n) })),
        fc.tuple(tie('sum'), fc.constantFrom('+', '-', '×'), tie('sum')).map(([a, sign, b]) => ({
          text: `(${a.text} ${sign} ${b.text})`,
          value: a.value[operations[sign]](b.value),
        })),
      ),
    }));
    const isExact = ({ text, value }) => chainsOf(new Prose(`${text} = 0`))[0][0].left.value.equals(value);
    fc.assert(fc.property(sum, isExact), { seed: 3 });
  });

  it('survives any jumble of notation', () => {
    const piece = fc.constantFrom(
      ...'1 0 2.5 . , + - / ^ ( ) { } = ! % $ x \\frac \\sqrt \\binom 的 of 9999'.split(' '),
      ' ',
    );
    const staysInside = (pieces) => {
      const text = pieces.join('');
      const sides = chainsOf(new Prose(text)).flatMap((chain) => chain.flatMap(({ left, right }) => [left, right]));
      return sides.every((side) => !side || (side.start >= 0 && side.start < side.end && side.end <= text.length));
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 40 }), staysInside), { seed: 3, numRuns: 2000 });
  });
});
