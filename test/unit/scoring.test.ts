import assert from 'node:assert/strict';
import fc from 'fast-check';
import { applyFixes, safeFixes } from '../../server/src/engine/scoring/fixes';
import { gateOf } from '../../server/src/engine/scoring/gate';
import { scoresOf } from '../../server/src/engine/scoring/scores';
import { Settings } from '../../shared/src/config';

const settings = Settings.parse({});
const times = (count, item) => Array(count).fill(item);
const near = (actual, expected) => assert.ok(Math.abs(actual - expected) < 1e-4, `${actual} is not ${expected}`);

describe('scores', () => {
  const claims = (counts) =>
    Object.entries(counts).flatMap(([verdict, count]) => times(count, { verdict, observations: [] }));
  const checks = (measure, held, broken) => [
    ...times(held, { measure, verdict: 'supported' }),
    ...times(broken, { measure, verdict: 'contradicted', severity: 'error' }),
  ];
  const facts = claims({ supported: 8, contradicted: 1, unsupported: 1, unchecked: 5 });
  const reasoning = [...checks('completeness', 3, 1), ...checks('logic', 1, 1), ...checks('causality', 2, 0)];
  const state = [...checks('intent', 1, 0), ...checks('context', 1, 1), ...checks('temporal', 1, 3)];

  it('are null when nothing was measured', () => {
    const doubt = { measure: 'logic', verdict: 'unsupported', severity: 'info' };
    const scores = scoresOf(claims({ unchecked: 3 }), [doubt], 'general', settings);
    assert.deepEqual(new Set(Object.values(scores)), new Set([null]));
  });

  for (const [task, hri] of Object.entries({ general: 0.3125, qa: 0.275, reasoning: 0.3125, dialogue: 0.36875 })) {
    it(`follow their formulas for the task ${task}`, () => {
      const scores = scoresOf(facts, [...reasoning, ...state], task, settings);
      near(scores.fcs, 0.8);
      near(scores.rcs, 0.725);
      near(scores.sas, 0.5);
      near(scores.hri, hri);
    });
  }

  it('rescale the weights of the parts that were measured', () => {
    const scores = scoresOf(facts, [...checks('logic', 1, 1), ...checks('causality', 1, 0)], 'general', settings);
    near(scores.rcs, 0.7083);
    near(scores.hri, 0.2393);
    assert.equal(scores.sas, null);
  });
});

describe('gate', () => {
  const gate = (scores, faults = [], { checked = 10, previous } = {}) => {
    const findings = faults.map((fault) => ({ dimension: fault.split(' ')[0], severity: fault.split(' ')[1] }));
    const all = { fcs: null, rcs: null, sas: null, hri: 0, ...scores };
    return gateOf(all, findings, { checked, total: 10 }, settings, previous);
  };
  const three = (dimension) => times(3, `${dimension} warning`);

  for (const [scores, faults, checked, expected] of [
    [{ fcs: 0.9, rcs: 0.85, sas: 0.9, hri: 1 - 0.8 }, ['fcs warning'], 8, 'PASS null'],
    [{ fcs: 0.89 }, [], 10, 'REWRITE fcs'],
    [{ rcs: 0.84 }, [], 10, 'REWRITE rcs'],
    [{ sas: 0.89 }, [], 10, 'REWRITE sas'],
    [{ hri: 0.21 }, [], 10, 'REWRITE hri'],
    [{ fcs: 0.97 }, ['fcs error'], 10, 'REWRITE findings'],
    [{ fcs: 0.7 }, three('fcs'), 10, 'REWRITE fcs'],
    [{ fcs: 0.69 }, three('fcs'), 10, 'BLOCK fcs'],
    [{ rcs: 0.6 }, three('rcs'), 10, 'REWRITE rcs'],
    [{ rcs: 0.59 }, three('rcs'), 10, 'BLOCK rcs'],
    [{ sas: 0.69 }, three('sas'), 10, 'BLOCK sas'],
    [{ hri: 0.5 }, ['fcs warning', 'rcs warning', 'sas warning'], 10, 'BLOCK hri'],
    [{ fcs: 0 }, ['fcs warning', 'fcs warning', 'fcs info', 'rcs warning'], 10, 'REWRITE fcs'],
    [{ fcs: 1 }, [], 7, 'UNCHECKED coverage'],
    [{ hri: null }, [], 10, 'UNCHECKED coverage'],
    [{ fcs: 0.5 }, [], 2, 'REWRITE fcs'],
  ]) {
    it(`gives ${expected} for ${JSON.stringify(scores)} with ${faults.length} findings, ${checked} of 10`, () => {
      const { decision, decidedBy } = gate(scores, faults, { checked });
      assert.equal(`${decision} ${decidedBy}`, expected);
    });
  }

  it('tightens at once while typing, and relaxes only 0.02 past a threshold', () => {
    const typed = (row, values) => {
      let previous;
      return values.map((value) => (previous = gate({ [row]: value }, three('fcs'), { previous })).decision).join(' ');
    };
    assert.equal(
      typed('fcs', [0.9, 0.89, 0.91, 0.92, 0.69, 0.71, 0.72]),
      'PASS REWRITE REWRITE PASS BLOCK BLOCK REWRITE',
    );
    assert.equal(
      typed('hri', [0.2, 0.21, 0.19, 0.18, 0.5, 0.49, 0.47]),
      'PASS REWRITE REWRITE PASS BLOCK BLOCK REWRITE',
    );
  });
});

describe('safe fixes', () => {
  it('change their own spans and nothing else, however they overlap', () => {
    const text = 'abcdefghijklmnopqrstuvwxyz';
    const finding = fc
      .tuple(fc.nat(20), fc.nat(5), fc.boolean())
      .map(([start, length, safe]) => ({
        fix: { span: { start, end: start + length }, text: safe ? '#' : '!', safe },
      }));
    const property = fc.property(fc.array(finding), (findings) => {
      const fixes = safeFixes(findings);
      const kept = [...text].filter((_, at) => !fixes.some(({ span }) => span.start <= at && at < span.end));
      const pieces = applyFixes(text, fixes).split('#');
      assert.deepEqual([pieces.join(''), pieces.length - 1], [kept.join(''), fixes.length]);
      assert.equal(
        fixes.length > 0,
        findings.some(({ fix }) => fix.safe),
      );
    });
    fc.assert(property, { seed: 7 });
  });
});
