import assert from 'node:assert/strict';
import { defineMessages } from '../../../server/src/engine/text/message';
import { Refusal } from '../../../server/src/engine/text/refusal';
import { consensusOf } from '../../../server/src/workflows/dual/consensus';
import { jointIssues } from '../../../server/src/workflows/dual/pairing';
import { cosinesOf } from '../../../server/src/workflows/dual/reasons';
import { scriptedEncoder } from '../../support/meanings';

const issuesOf = (...reasons) =>
  reasons.map((reason, at) => ({ claim: at + 1, start: 0, end: 9, priority: 'P1', reason }));
const reviews = {
  a: { issues: issuesOf('The sum is off', 'The date is wrong', '') },
  b: { issues: issuesOf('合计不对', 'The total is wrong', 'No source') },
};
const subjects = [/sum|合计|total/, /date/];

async function consensusWith(meanings) {
  const issues = jointIssues(reviews.a.issues, reviews.b.issues, []);
  const found = consensusOf([1, 2, 3, 4], issues, await cosinesOf(reviews, meanings));
  return [found.similarity_method, ...found.per_pair_detail.map((pair) => pair.reason_similarity), found.S_adj];
}

describe('the similarity of reasons', () => {
  it('goes by meaning where there is an encoder, and says so', async () => {
    assert.deepEqual(await consensusWith(scriptedEncoder({ subjects })), [
      'multilingual-minilm-cosine',
      1,
      0,
      null,
      0.5,
    ]);
  });

  it('goes by words where there is none, or it fails or does not answer', async () => {
    const { died } = defineMessages('test', { died: { en: 'The worker died.', zh: '工作线程已退出。' } });
    const failing = { ...scriptedEncoder({ subjects }), supply: () => Promise.reject(new Refusal(died())) };
    for (const meanings of [undefined, failing, scriptedEncoder({ isSilent: true })])
      assert.deepEqual(await consensusWith(meanings), ['term-dice', 0, 0.5, null, 0.25]);
  });
});
