import assert from 'node:assert/strict';
import fc from 'fast-check';
import { binsOf, calibrationOf } from '../../../server/src/workflows/statistics/calibration';
import { aurocOf, kappaOf, ratesOf } from '../../../server/src/workflows/statistics/classification';
import { bootstrap, shareFrom } from '../../../server/src/workflows/statistics/intervals';
import { compareBalanced, holm, signFlipTest } from '../../../server/src/workflows/statistics/significance';

const times = (count, item) => Array.from({ length: count }, () => structuredClone(item));
const near = (actual, expected, within = 1e-3) =>
  assert.ok(Math.abs(actual - expected) <= within, `${actual} ≠ ${expected}`);
const calls = (caught, missed, alarms, passed) => [
  ...times(caught, { faulty: true, flagged: true }),
  ...times(missed, { faulty: true, flagged: false }),
  ...times(alarms, { faulty: false, flagged: true }),
  ...times(passed, { faulty: false, flagged: false }),
];

describe('statistics', () => {
  it('gives rates, and null where there is nothing to divide by', () => {
    const rates = { precision: 0.75, recall: 0.6, f1: 2 / 3, falseAlarms: 0.2, balancedAccuracy: 0.7 };
    for (const [name, value] of Object.entries(ratesOf(calls(6, 4, 2, 8)))) near(value, rates[name]);
    const { precision, falseAlarms, balancedAccuracy } = ratesOf(calls(0, 3, 0, 0));
    assert.deepEqual([precision, falseAlarms, balancedAccuracy], [null, null, null]);
  });

  it('finds the AUROC that counting all pairs gives', () => {
    const risks = fc.array(fc.constantFrom(0, 0.25, 0.5, 1), { minLength: 1 });
    const property = fc.property(risks, risks, (faulty, clean) => {
      const wins = faulty.flatMap((a) => clean.map((b) => (a === b ? 0.5 : Number(a > b))));
      const rows = [
        ...faulty.map((risk) => ({ risk, faulty: true })),
        ...clean.map((risk) => ({ risk, faulty: false })),
      ];
      for (const order of [rows, rows.toReversed()]) near(aurocOf(order), wins.reduce((a, b) => a + b) / wins.length);
    });
    fc.assert(property, { seed: 1 });
  });

  it('works out kappa, calibration, and Wilson’s interval', () => {
    near(kappaOf([...times(20, [1, 1]), ...times(5, [1, 0]), ...times(10, [0, 1]), ...times(15, [0, 0])]), 0.4);
    assert.equal(kappaOf(times(4, [1, 1])), null);
    const forecasts = [...times(3, { risk: 0, faulty: false }), { risk: 0, faulty: true }, { risk: 1, faulty: true }];
    assert.deepEqual(calibrationOf(forecasts), { ece: 0.2, brier: 0.2 });
    assert.deepEqual(
      binsOf(forecasts).map(({ from, rows, faulty }) => [from, rows, faulty]),
      [
        [0, 4, 0.25],
        [0.9, 1, 1],
      ],
    );
    near(shareFrom(8, 10).low, 0.49);
    near(shareFrom(8, 10).high, 0.943);
  });

  it('bootstraps close to the normal interval, and wider where rows share a document', () => {
    const rows = calls(100, 100, 0, 0).map((row, at) => ({ ...row, document: Math.floor(at / 10) }));
    const { recall } = bootstrap(rows, ratesOf);
    near(recall.low, 0.431, 0.012);
    near(recall.high, 0.569, 0.012);
    near(bootstrap(rows, ratesOf, ({ document }) => document).recall.low, 0.28, 0.05);
  });

  it('claims no certainty from a perfect record', () => {
    const { recall, falseAlarms } = bootstrap(calls(10, 0, 0, 40), ratesOf);
    assert.deepEqual([recall.low, falseAlarms.high], [shareFrom(10, 10).low, shareFrom(0, 40).high]);
  });

  it('tests pairs as the exact sign test does, and corrects as Holm does', () => {
    near(signFlipTest([...times(9, 1), -1, 0, 0]).p, 22 / 1024, 0.004);
    assert.deepEqual(signFlipTest([0, 0]), { difference: 0, p: 1, detectable: 0 });
    const test = compareBalanced(calls(8, 2, 1, 19).map((row) => ({ ...row, cluster: row, flaggedByOther: false })));
    near(test.difference, 0.375);
    near(test.detectable, 2.8016 * Math.sqrt(8 / 400 + 1 / 1600));
    assert.deepEqual(holm([0.04, 0.01, 0.03, 0.9]), [0.09, 0.04, 0.09, 0.9]);
  });
});
