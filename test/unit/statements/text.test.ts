import assert from 'node:assert/strict';
import fc from 'fast-check';
import { articlesCitedIn, marksOf } from '../../../server/src/engine/text/citations';
import { framesOf } from '../../../server/src/engine/text/frames';
import { areOpposites, areSynonyms } from '../../../server/src/engine/text/lexicon';
import { namesOf } from '../../../server/src/engine/text/names';
import { propositionsOf } from '../../../server/src/engine/text/propositions';
import { Prose } from '../../../server/src/engine/text/prose';
import { quotationsOf } from '../../../server/src/engine/text/quotations';
import { stem } from '../../../server/src/engine/text/terms';
import { closestStretch, tokensOf } from '../../../server/src/engine/text/tokens';
import { contentWordsOf } from '../../../server/src/engine/text/words';

function read(analyse, text) {
  const prose = new Prose(text);
  return analyse(prose).map((span) => prose.slice(span));
}

describe('frames', () => {
  it('part clauses at "and" only when each side has a verb', () => {
    assert.deepEqual(read(framesOf, 'Salt and sand were spread and the road was opened'), [
      'Salt and sand were spread',
      'and the road was opened',
    ]);
  });

  for (const [text, isNegative] of [
    ['They ruled out a sale', true],
    ['Smoking is not prohibited', false],
    ['It is not only fast', false],
    ['会议否决了提案', true],
    ['不少人未来会搬家', false],
  ]) {
    it(`read the polarity of ${text}`, () => assert.equal(!!framesOf(new Prose(text))[0].negation, isNegative));
  }

  it('give modality, quantifier and subject', () => {
    const prose = new Prose('Most shops may close in May');
    const [{ modality, quantifier, subject }] = framesOf(prose);
    assert.deepEqual([modality.value, quantifier.value, prose.slice(subject)], ['possible', 'most', 'Most shops']);
  });
});

describe('namesOf', () => {
  for (const [text, names] of [
    [
      "On Monday Dr. Amara Osei of the Bank of Aster praised Kelmouth's plan.",
      ['Amara Osei', 'Bank of Aster', 'Kelmouth'],
    ],
    ['项目由恒岳机电承建，负责人林晓岚表示杭州的方案最好。', ['恒岳机电', '林晓岚', '杭州']],
    ['高度重视安全，方案已经通过。', []],
    ['这笔钱归全公司，后续物业另行通知。', []],
  ]) {
    it(text, () => assert.deepEqual(read(namesOf, text), names));
  }
});

describe('quotationsOf', () => {
  it('reads every style of mark, and no apostrophe or inch', () => {
    const text = `She said “wait here,” then 'it's late', by the staff's 6" pipe, and 「好。」`;
    assert.deepEqual(read(quotationsOf, text), ['wait here', "it's late", '好']);
  });
});

describe('the lexicon', () => {
  it('knows synonyms and opposites, also across languages', () => {
    assert.ok(areSynonyms(stem('purchased'), stem('bought')) && areSynonyms(stem('staff'), '员工'));
    assert.ok(areOpposites(stem('approved'), '否决') && areOpposites(stem('available'), stem('unavailable')));
    assert.ok(!areOpposites(stem('covered'), stem('discovered')));
  });
});

describe('any text', () => {
  const pieces = [
    'not ',
    'all ',
    'may ',
    'and ',
    'Dr ',
    'Osei ',
    'was ',
    '"',
    '“',
    '”',
    "'",
    ', ',
    ':',
    '[1]',
    '[2-4]',
    'Section 4',
    '第三条',
    '不',
    '林晓岚',
    '说',
    '公司',
    '😀',
    '...',
    '7 ',
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 20 }).map((parts) => parts.join(''));
  const options = { seed: 7, numRuns: 200 };

  it('gives spans that lie in it, in order', () => {
    const analyses = [
      framesOf,
      propositionsOf,
      namesOf,
      quotationsOf,
      marksOf,
      articlesCitedIn,
      contentWordsOf,
      tokensOf,
    ];
    fc.assert(
      fc.property(texts, (text) => {
        for (const analyse of analyses) {
          let at = 0;
          for (const { start, end } of analyse(new Prose(text))) {
            assert.ok(at <= start && start < end && end <= text.length, String(analyses.indexOf(analyse)));
            at = end;
          }
        }
      }),
      options,
    );
  });

  it('holds each stretch of itself without an edit', () => {
    fc.assert(
      fc.property(texts, fc.nat(5), fc.nat(5), (text, from, length) => {
        const tokens = tokensOf(new Prose(text));
        return closestStretch(tokens.slice(from, from + length), tokens).edits === 0;
      }),
      options,
    );
  });
});
