import assert from 'node:assert/strict';
import { isShownAsWrong } from '../../server/src/engine/documents/examples';
import { DocumentReader } from '../../server/src/engine/documents/reader';
import { Prose } from '../../server/src/engine/text/prose';
import { assertedSpansOf, stanceOf } from '../../server/src/engine/text/stance';

const STANCES = {
  question: ['Did the ferry run on 3 May?', '渡轮周日开吗？'],
  plan: [
    'It might be a good idea to book early.',
    'We should hire 3 more drivers, and train them in June.',
    '建议明年增开两条航线，同时更换旧船。',
  ],
  opinion: ['I think the ferry is too slow.', 'The new route looks promising.', '我觉得票价太贵了。'],
  hypothetical: ['If we raised fares by 5%, income would reach $2m.', '如果票价上调5%，收入将达到200万元。'],
  request: ['Please send your comments to the harbour office.', '请大家在周五前回复意见。'],
  framing: [
    '祝各位旅途愉快。',
    'Sure! ',
    'Here is a summary in 80 words:',
    'Thank you for your patience.',
    '以下是这篇文章的摘要：',
  ],
  refusal: [
    'The passages do not say who owns the ferry.',
    'I cannot answer that question.',
    '资料中没有提到船东是谁。',
  ],
  example: ['Wrong: 7 × 8 = 54.', '"All ferries are green" is false.', '错误示例：7 × 8 = 54。'],
  assertion: [
    'The board will close the north pier.',
    'Thanks to a grant, the pier was rebuilt.',
    'If you cancel within 14 days, you get a full refund.',
    '"I think we should sell," the owner said.',
    '理事会建议关闭北码头。',
    '如果逾期，须缴纳50元罚金。',
  ],
};

describe('stance', () => {
  for (const [stance, sentences] of Object.entries(STANCES)) {
    for (const text of sentences) it(`${stance}: ${text}`, () => assert.equal(stanceOf(new Prose(text)), stance));
  }

  for (const [text, fact] of [
    ['Fares rose 8%, so I suggest we wait 2 months.', 'Fares rose 8%'],
    ["Let's wait, because fares rose 8%.", 'because fares rose 8%.'],
    ['Based on the given passages, the ferry is green.', 'the ferry is green.'],
    ['Fares rose 8%, so should we wait?', 'Fares rose 8%'],
    ['票价上涨了8%，建议再等两个月。', '票价上涨了8%'],
    ['建议再等等，因为票价上涨了8%。', '因为票价上涨了8%。'],
  ]) {
    it(`keeps the fact in: ${text}`, () => {
      const prose = new Prose(text);
      assert.deepEqual(
        assertedSpansOf(prose).map((span) => prose.slice(span)),
        [fact],
      );
    });
  }

  it('knows a bad example by its lead-in or heading', () => {
    const text = 'A common mistake:\n\n> 7 × 8 = 54\n\nSo 7 × 8 = 56.\n\n## 常见错误\n\n6 × 7 = 41\n';
    const { sentences } = new DocumentReader().read({ path: '/a.md', text }).turns[0];
    const standing = sentences.filter((sentence) => !isShownAsWrong(sentence)).map(({ prose }) => prose.text);
    assert.deepEqual(standing, ['So 7 × 8 = 56.']);
  });
});
