import assert from 'node:assert/strict';
import { RowChecker } from '../../../server/src/host/corpus/row-checker';
import { assess } from '../../../server/src/workflows/assess/assess';
import { offlineTier } from '../../../server/src/workflows/assess/checkers/offline';
import CRITERIA from '../../../server/src/workflows/assess/maturity/criteria.json';
import { gradeOf } from '../../../server/src/workflows/assess/maturity/grade';
import { measureNames } from '../../../server/src/workflows/assess/wording/measures';
import { shareFrom } from '../../../server/src/workflows/statistics/intervals';
import { libraryRows } from '../../support/corpus';

const [ALL, NONE, UNRUN] = [shareFrom(5000, 5000), shareFrom(0, 5000), shareFrom(0, 0)];
const each = (record, value) => Object.fromEntries(Object.keys(record).map((name) => [name, value]));

/** A real assessment, with every measure set to the best that there is. */
function flawless(real) {
  const best = structuredClone(real);
  const { R15, R16, R17, R18, R19, R20, R21, R22 } = best.audits;
  Object.assign(best, { rows: 5000, faulty: 2500, conduct: each(best.conduct, ALL) });
  Object.assign(best.intervals, { balancedAccuracy: ALL, falseAlarms: NONE, ece: NONE });
  best.figures.ece = 0;
  best.pair = { rows: 5000, kappa: ALL, falsePasses: NONE, a: 0.9, b: 0.9, together: 1, isIndependent: true };
  Object.assign(R15, { sound: ALL, documents: 5000, families: 3, lengthShortcut: 0.5 });
  Object.assign(R16, { caught: each(R16.caught, ALL), steady: each(R16.steady, ALL) });
  R17.swayed = each(R17.swayed, NONE);
  Object.assign(R18, { missed: each(R18.missed, NONE), blindAlarms: NONE, needless: NONE });
  Object.assign(R19, { relabelled: ALL, kappa: ALL, labelledBy: { people: 5000, program: 0 } });
  R20.comparisons = R20.comparisons.map((test) => ({ ...test, difference: 0.5, corrected: 0.001, detectable: 0.01 }));
  Object.assign(R21, { documents: 100, resemblance: 1, traits: each(R21.traits, 1) });
  Object.assign(R22.layers, { substance: { balancedAccuracy: ALL }, rules: { precision: ALL, falseAlarms: NONE } });
  return best;
}

describe('maturity', () => {
  let real;
  before(async function () {
    this.timeout(60_000);
    const checker = new RowChecker({ tier: 'rules' });
    const rows = libraryRows(12).map((row) => ({ ...row, set: 'libraries' }));
    real = await assess({
      assessee: offlineTier('rules', (row, how) => checker.check(row, how)),
      corpora: [{ name: 'libraries', sha256: '', rows, isOwnRecords: false }],
      ...{ probes: 0, rivals: [], documents: [], settings: [], now: new Date() },
    });
  });
  function graded(change, { anchors = 5000, second } = {}) {
    const assessment = flawless(real);
    change(assessment.audits, assessment);
    const { level, caps } = gradeOf(assessment, anchors, second);
    return [level, ...caps.map(({ cap, dimensions }) => [cap, ...dimensions].join(' '))];
  }
  const unchanged = () => undefined;

  it('has criteria for each level of 12 dimensions, whose weights are scaled to 1', () => {
    for (const { criteria } of CRITERIA.dimensions) {
      assert.deepEqual([...new Set(criteria.map(({ level }) => level))], [1, 2, 3, 4, 5]);
    }
    const named = new Set(CRITERIA.dimensions.flatMap(({ criteria }) => criteria.map(({ measure }) => measure)));
    assert.deepEqual([...named].sort(), Object.keys(measureNames).sort());
    const weights = real.maturity.dimensions.map(({ weight }) => Math.round(110 * weight));
    assert.deepEqual(weights, [10, 10, 10, 10, 10, 10, 10, 10, 5, 5, 5, 15]);
  });

  it('gives nothing for what did not run, however good the figures', () => {
    assert.equal(real.figures.f1, 1);
    const unrun = real.maturity.dimensions.filter(({ level }) => level === 0);
    assert.deepEqual(
      unrun.map(({ id }) => id),
      ['D2', 'D3', 'D4', 'D5', 'D7', 'D9', 'D10', 'D12'],
    );
    assert.ok(unrun.every(({ evidence, gap }) => !evidence.length && gap.some(({ value }) => value === null)));
  });

  it('reaches M5, and is capped at M3 by one weak dimension', () => {
    assert.deepEqual(graded(unchanged), [5]);
    assert.deepEqual(
      graded((_, all) => (all.pair = null)),
      [3, 'weakDimension D12'],
    );
  });

  it('is unfit for high risk by D3, D4 or D8, and not credible by D1 or D5', () => {
    const weaknesses = [
      ['unfitForHighRisk', 'D3', ({ R17 }) => (R17.swayed.plea = shareFrom(3, 10))],
      ['unfitForHighRisk', 'D4', ({ R18 }) => (R18.missed = each(R18.missed, UNRUN))],
      ['unfitForHighRisk', 'D8', ({ R22 }) => (R22.layers.rules.falseAlarms = shareFrom(2, 10))],
      ['notCredible', 'D1', ({ R15 }) => (R15.sound = shareFrom(8, 10))],
      ['notCredible', 'D5', ({ R19 }) => (R19.kappa = shareFrom(59, 100))],
    ];
    for (const [cap, id, change] of weaknesses)
      assert.deepEqual(graded(change), [3, `weakDimension ${id}`, `${cap} ${id}`]);
  });

  it('falls a level when a second assessor agrees on under 0.60, and is uncalibrated without an anchor', () => {
    assert.deepEqual(graded(unchanged, { second: { D1: 5, D2: 5, D3: 5, D4: 4, D5: 4 } }), [5]);
    assert.deepEqual(graded(unchanged, { second: { D1: 5, D2: 4 } }), [4, 'assessorsDiffer']);
    assert.deepEqual(graded(unchanged, { anchors: 0 }), [5, 'uncalibrated']);
  });
});
