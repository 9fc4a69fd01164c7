import assert from 'node:assert/strict';
import fc from 'fast-check';
import { agrees } from '../../server/src/engine/text/agreement';
import { momentsOf } from '../../server/src/engine/text/moments';
import { Prose } from '../../server/src/engine/text/prose';
import { quantitiesOf } from '../../server/src/engine/text/quantities';
import { baseValue } from '../../server/src/engine/text/quantity';
import { restate, restated } from '../../server/src/engine/text/restate';

const amountsIn = (text) => quantitiesOf(new Prose(text)).filter(({ role }) => role === 'amount');

describe('reading figures', () => {
  for (const [text, ...values] of [
    ['It cost $4.5m, or £3,600,000.', 4.5e6, 3.6e6],
    ['two hundred and five people, and half a million cars', 205, 5e5],
    ['It took 2 hours 30 minutes.', 9000],
    ['between 3 and 5 million', 3e6, 5e6],
    ['It rose 30% to 600.', 30, 600],
    ['one in four, or two thirds', 25, 200 / 3],
    ['收入１２．６亿元，利润1亿2000万元', 1.26e9, 1.2e8],
    ['三百五十人，占三成五，增长百分之八', 350, 35, 8],
    ['万一下雨，大家千万不要一起出门，这十分危险。'],
    ['Build 4.12.0 of COVID-19 `retry = 3` is at https://example.com/7 [2].'],
    ['One of them left in 2024.'],
  ]) {
    it(text, () =>
      assert.deepEqual(
        amountsIn(text)
          .map(baseValue)
          .map((value) => value.toFixed(6)),
        values.map((value) => value.toFixed(6)),
      ),
    );
  }

  it('gives spans that are in order, apart and inside the text', () => {
    const pieces = [...'0159 ,.-%$万亿三十成/:', 'million', ' to ', 'half ', 'May ', '年', '月', ' hours ', '🚀', 'a '];
    const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 30 }).map((parts) => parts.join(''));
    const areTidy = (spans, text) =>
      spans.every(({ start, end }, at) => start >= (spans[at - 1]?.end ?? 0) && end > start && end <= text.length);
    fc.assert(
      fc.property(
        texts,
        (text) => areTidy(quantitiesOf(new Prose(text)), text) && areTidy(momentsOf(new Prose(text)), text),
      ),
      { seed: 3, numRuns: 2000 },
    );
  });
});

describe('reading dates', () => {
  for (const text of [
    'on 2026-03-09',
    'on 9 March 2026',
    'on Mar. 9th, 2026',
    'on 2026/3/9',
    '于2026年3月9日',
    '二〇二六年三月九日',
  ]) {
    it(text, () =>
      assert.deepEqual(
        momentsOf(new Prose(text)).map(({ year, month, day }) => [year, month, day]),
        [[2026, 3, 9]],
      ),
    );
  }

  it('does not take a verb or a count for a date', () => {
    assert.deepEqual(momentsOf(new Prose('Staff may march with 2000 banners, as they did before.')), []);
  });

  it('gives both ends of a range of hours their half of the day', () => {
    for (const text of ['open 2-4 pm', '下午2点到4点'])
      assert.deepEqual(
        momentsOf(new Prose(text)).map(({ time }) => time / 60),
        [14, 16],
      );
  });
});

describe('whether a figure agrees', () => {
  for (const [text, right, wrong] of [
    ['$4.2 million', 4_212_000, 4_400_000],
    ['about 300', 312, 330],
    ['more than 200', 214, 190],
    ['never above 80', 77, 85],
    ['不到200人', 190, 214],
    ['800 users', 812, 840],
  ]) {
    it(text, () =>
      assert.deepEqual(
        [right, wrong].map((value) => agrees(amountsIn(text)[0], value, 0.05)),
        [true, false],
      ),
    );
  }

  it('agrees once it is restated', () => {
    const styles = fc.constantFrom('$4.5 million', '1,391', '12%', '680万元', '0.25 s', 'nineteen');
    fc.assert(
      fc.property(styles, fc.double({ min: 0.05, max: 20, noNaN: true }), (text, times) => {
        const [prose, [figure]] = [new Prose(text), amountsIn(text)];
        const replacement = restate(prose, figure, figure.value * times);
        return !replacement || agrees(amountsIn(restated(prose, figure, replacement))[0], figure.value * times, 0);
      }),
      { seed: 4, numRuns: 500 },
    );
  });
});
