import assert from 'node:assert/strict';
import fc from 'fast-check';
import { arbitrationOf, consensusOf } from '../../../server/src/workflows/dual/consensus';
import { jointIssues } from '../../../server/src/workflows/dual/pairing';

const upTo = (count) => Array.from({ length: count }, (_, index) => index + 1);
const issue = (claim, more = {}) => ({ claim, start: 0, end: 10, priority: 'P1', reason: 'wrong figure', ...more });
const joint = (a, b, more = {}) => jointIssues(...[a, b].map((side) => side.map((claim) => issue(claim, more))), []);
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-12, `${actual} is not ${expected}`);

describe('consensus', () => {
  it('gives the values that the definitions give', () => {
    // Of 10 claims, both flag 2, only A flags 2, only B flags 1: Po = 0.7, Pe = 0.4 × 0.3 + 0.6 × 0.7 = 0.54.
    const found = consensusOf(upTo(10), joint([1, 2, 3, 4], [1, 2, 5]));
    near(found.Kappa_raw, 0.16 / 0.46);
    assert.deepEqual([found.Jaccard, found.Dice, found.overlap], [2 / 5, 4 / 7, 2 / 3]);
    near(found.S_raw, (0.16 / 0.46 + 2 / 5 + 4 / 7 + 2 / 3) / 4);
    assert.equal(found.S_adj, found.S_raw);
    assert.deepEqual([found.Kappa_signal, found.null_reasons], ['positive', {}]);
  });

  it('lowers S_adj by how far paired reasons differ, and names the method', () => {
    const a = [issue(1, { reason: 'The total is wrong' }), issue(2, { reason: '日期错误' })];
    const b = [issue(1, { reason: 'Wrong year', start: 5, end: 20 }), issue(2, { reason: '日期错误' })];
    const found = consensusOf(upTo(4), jointIssues(a, b, []));
    assert.deepEqual(found.per_pair_detail, [
      { issue: '1a', span_overlap: 0.25, reason_similarity: 0.5 },
      { issue: '2a', span_overlap: 1, reason_similarity: 1 },
    ]);
    assert.deepEqual([found.S_raw, found.S_adj, found.similarity_method], [1, 0.75, 'term-dice']);
  });

  it('counts a negative kappa as 0', () => {
    // Po = 0.5 and Pe = 0.625.
    const found = consensusOf(upTo(4), joint([1], [2]));
    assert.deepEqual([found.Kappa_raw, found.Kappa_signal, found.S_raw], [-1 / 3, 'negative_strong', 0]);
    assert.equal(consensusOf(upTo(10), joint([1], [2])).Kappa_signal, 'negative');
    assert.deepEqual(found.null_reasons, { S_adj: 'noPairs' });
  });

  it('gives null with a reason, never 0, for what cannot be computed', () => {
    const empty = consensusOf(upTo(5), []);
    assert.deepEqual([empty.Kappa_signal, empty.Jaccard, empty.S_raw, empty.S_adj], ['undefined', null, null, null]);
    assert.equal(Object.keys(empty.null_reasons).length, 6);
    const all = consensusOf(upTo(2), joint([1, 2], [1, 2]));
    assert.deepEqual([all.Kappa_raw, all.S_raw, all.null_reasons], [null, 1, { Kappa_raw: 'chanceIsOne' }]);
    const one = consensusOf(upTo(5), joint([1], []));
    assert.deepEqual([one.Kappa_raw, one.Jaccard, one.overlap, one.null_reasons.overlap], [0, 0, null, 'oneEmpty']);
    assert.equal(consensusOf([], joint([1], [])).null_reasons.Kappa_raw, 'noCommonClaims');
    assert.equal(consensusOf(upTo(2), joint([1], [1], { reason: '' })).null_reasons.S_adj, 'noReasons');
  });

  it('pairs one to one, and as many as can be paired', () => {
    const spans = (...list) => list.map(([start, end]) => issue(1, { start, end }));
    const statuses = (a, b) => jointIssues(a, b, []).map(({ status }) => status);
    assert.deepEqual(statuses(spans([0, 20]), spans([0, 5], [10, 15])), ['agreed', 'disputed']);
    assert.deepEqual(statuses(spans([0, 20], [0, 4]), spans([0, 12], [15, 18])), ['agreed', 'agreed']);
    assert.deepEqual(statuses(spans([0, 5]), spans([5, 9])), ['disputed', 'disputed']);
  });

  it('keeps every issue, stays in range, and does not depend on which route is first', () => {
    const side = fc.array(fc.tuple(fc.integer({ min: 1, max: 4 }), fc.nat(20), fc.integer({ min: 1, max: 12 })));
    const issuesOf = (list) => list.map(([claim, start, length]) => issue(claim, { start, end: start + length }));
    const property = fc.property(side.map(issuesOf), side.map(issuesOf), (a, b) => {
      const issues = jointIssues(a, b, []);
      assert.deepEqual(new Set(issues.flatMap(({ a, b }) => [a ?? [], b ?? []].flat())), new Set([...a, ...b]));
      assert.equal(issues.filter((one) => one.a).length, a.length);
      const [one, other] = [issues, jointIssues(b, a, [])].map((list) => consensusOf(upTo(6), list));
      for (const name of ['Kappa_raw', 'Jaccard', 'Dice', 'overlap', 'S_raw']) assert.equal(one[name], other[name]);
      assert.ok(one.S_raw >= 0 && one.S_raw <= 1 && one.Jaccard <= one.Dice && one.Dice <= (one.overlap ?? 0));
    });
    fc.assert(property, { seed: 7, numRuns: 300 });
  });
});

describe('arbitration', () => {
  const fired = (claims, a, b, more = {}) => arbitrationOf(upTo(claims), joint(a, b, more)).fired;

  it('finds no consensus when overlap leads Jaccard by more than 0.30', () => {
    assert.deepEqual(fired(20, [1], [1, 2]), ['noConsensus']);
    assert.deepEqual(fired(20, upTo(7), upTo(10)), []);
  });

  it('finds it unstable when overlap is at least a half and Dice is under', () => {
    assert.deepEqual(fired(20, [1, 2], [2, 3, 4]), ['unstable']);
    assert.deepEqual(fired(20, [1, 2], [2, 3]), []);
  });

  it('rejects a strongly negative kappa, but only over 10 claims or more', () => {
    assert.deepEqual(fired(10, [1, 2, 3], [4, 5, 6]), ['opposed']);
    assert.deepEqual(fired(9, [1, 2, 3], [4, 5, 6]), []);
    assert.deepEqual(fired(10, [1, 2], [4, 5]), []);
  });

  it('counts no P2 issue, and records the measures used and dropped', () => {
    assert.deepEqual(fired(10, [1, 2, 3], [4, 5, 6], { priority: 'P2' }), []);
    const { used, dropped } = arbitrationOf(upTo(2), joint([1, 2], [1, 2]));
    assert.deepEqual([used, dropped], [['Jaccard', 'Dice', 'overlap'], ['Kappa_raw']]);
  });
});
