import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { Settings } from '../../../shared/src/config';
import { trainedHeads } from '../../../server/src/engine/heads/trained';
import { RowChecker } from '../../../server/src/host/corpus/row-checker';
import { adapterLessons } from '../../../server/src/workflows/learning/adapter/proposals';
import { gatedInRecords } from '../../../server/src/workflows/learning/policy/examples';
import { policyLessons } from '../../../server/src/workflows/learning/policy/proposals';
import { isStopped, tuned } from '../../../server/src/workflows/learning/policy/tuning';
import { ratesOf } from '../../../server/src/workflows/statistics/classification';
import { seededRandom } from '../../../server/src/workflows/statistics/intervals';
import { asLines, gardenRows, learningIn } from '../../support/learning';

const DEFAULTS = Settings.parse({});

describe('tuning the gate', () => {
  const gated = (at, fcs, faulty, severity = 'warning') => ({
    faulty,
    cluster: `${at}.md`,
    task: 'general',
    scores: { fcs, rcs: 1, sas: null },
    faults: [{ dimension: 'fcs', severity, fingerprint: `${at}` }],
  });
  const sample = (seed, labelOf) => {
    const random = seededRandom(seed);
    return Array.from({ length: 80 }, (_, at) => {
      const fcs = 0.6 + 0.4 * random();
      return gated(at, fcs, labelOf(fcs, random));
    });
  };

  it('moves a threshold to where the labels part, and no other', () => {
    const [{ edits, effect }] = policyLessons(
      sample(1, (fcs) => fcs < 0.75),
      DEFAULTS,
    ).proposals;
    assert.deepEqual(edits, [{ key: ['thresholds', 'fcs', 'pass'], value: 0.75 }]);
    assert.ok(effect.cleared > 20 && effect.missed === 0);
  });

  it('shifts the weights where only a mix of the scores tells', () => {
    const random = seededRandom(2);
    const examples = Array.from({ length: 150 }, (_, at) => {
      const [fcs, rcs, sas] = [random(), random(), random()].map((share) => 0.6 + 0.4 * share);
      return { ...gated(at, fcs, 0.1 * fcs + 0.8 * rcs + 0.1 * sas < 0.8), scores: { fcs, rcs, sas } };
    });
    const loose = { pass: 0.5, block: 0.5 };
    const { weights } = tuned(examples, Settings.parse({ thresholds: { fcs: loose, rcs: loose, sas: loose } }));
    assert.deepEqual(weights.general, { fcs: 0.1, rcs: 0.8, sas: 0.1 });
  });

  it('proposes nothing from labels that are noise, or too few', () => {
    for (const seed of [1, 2])
      assert.deepEqual(
        policyLessons(
          sample(seed, (_, random) => random() < 0.5),
          DEFAULTS,
        ).proposals,
        [],
      );
    const { proposals, notes } = policyLessons(sample(1, (fcs) => fcs < 0.75).slice(0, 12), DEFAULTS);
    assert.deepEqual([proposals, notes[0].id], [[], 'learning/policy.tooFew']);
  });

  it('stops a text with an error, whatever it is tuned on', () =>
    fc.assert(
      fc.property(
        fc.array(fc.tuple(fc.double({ min: 0, max: 1, noNaN: true }), fc.boolean()), { maxLength: 20 }),
        (labels) => {
          const examples = labels.map(([fcs, faulty], at) => gated(at, fcs, faulty, at % 2 ? 'error' : 'warning'));
          return isStopped(gated(0, 0.99, false, 'error'), tuned(examples, DEFAULTS));
        },
      ),
      { seed: 1, numRuns: 15 },
    ));

  it('counts a version as correct only once all its findings are dismissed', async () => {
    const user = await learningIn({ 'sums.md': 'We have 2 + 2 = 5 vans.\n\nWe have 3 + 3 = 7 carts.' });
    const labels = async () => gatedInRecords(await user.records()).map(({ faulty }) => faulty);
    await user.correct('sums.md', '5');
    assert.deepEqual(await labels(), []);
    await user.correct('sums.md', '7');
    assert.deepEqual(await labels(), [false]);
  });
});

describe('the domain adapter', function () {
  this.timeout(30_000);
  let user, proposal, settings;
  async function accuracyUnder(forced) {
    const checker = new RowChecker(forced);
    const calls = [];
    for (const row of gardenRows(30, { seed: 2 }))
      calls.push({ faulty: row.faulty, flagged: (await checker.check(row)).underlines.length > 0 });
    return ratesOf(calls).balancedAccuracy;
  }

  before(async () => {
    user = await learningIn({
      'rows.jsonl': asLines(gardenRows(60)),
      'noise.jsonl': asLines(gardenRows(60, { isNoise: true })),
      'notes.txt': 'The gardeners planted 40 ferns.',
    });
    proposal = (await user.learn('rows.jsonl')).proposals.find(({ kind }) => kind === 'adapter');
    await user.learner.changes.accept(proposal.id);
    settings = await user.workspace.settingsOf(join(user.root, 'draft.md'));
  });

  it('gains on documents that it has not seen', async () => {
    assert.ok((await accuracyUnder({})) < 0.7);
    assert.ok((await accuracyUnder(settings)) > 0.9);
  });

  it('is not proposed again', async () => assert.deepEqual((await user.learn('rows.jsonl')).proposals, []));

  it('applies to no other weights, and says so', async () => {
    const adapters = { 'lexical-en': { ...settings.adapters['lexical-en'], weights: 'others' } };
    assert.equal(await accuracyUnder({ adapters }), await accuracyUnder({}));
    assert.equal(adapterLessons([], { ...settings, adapters }).notes[0].id, 'learning/adapter.stale');
  });

  it('clears no error, even if it doubts nothing', async () => {
    const adapters = { 'lexical-en': { ...settings.adapters['lexical-en'], intercept: -500 } };
    const row = {
      id: 'a',
      text: 'The gardeners planted 45 ferns.',
      sources: [{ name: '', text: 'The gardeners planted 40 ferns.' }],
    };
    const { underlines } = await new RowChecker({ adapters }).check(row);
    assert.deepEqual(
      underlines.map(({ severity }) => severity),
      ['error'],
    );
  });

  it('is not proposed from labels that are noise', async () => {
    await user.learner.changes.undo();
    const { proposals, notes } = await user.learn('noise.jsonl');
    assert.deepEqual(proposals, []);
    assert.match(notes.join(), /No adapter for lexical-en: it would gain no more than noise/);
  });

  it('does not turn the head upside down when people label only its mistakes', () => {
    const random = seededRandom(3);
    const reading = (risk) => ({ head: 'lexical-en', weights: trainedHeads()['lexical-en'], risk, inputs: {} });
    const quiet = () => reading(-3 + 2 * random());
    const examples = Array.from({ length: 60 }, (_, at) => ({
      faulty: at % 2 === 0,
      cluster: `${at}.md`,
      wasFlagged: at % 2 === 1,
      isCaught: false,
      claims: [{ reading: at % 2 ? reading(2 + random()) : quiet(), isMarked: false }],
      unremarked: Array.from({ length: 6 }, quiet),
    }));
    const [{ effect }] = adapterLessons(examples, DEFAULTS).proposals;
    assert.equal(effect.cleared, 30);
    assert.ok(effect.otherFlagged < 0.05 * 360, `${effect.otherFlagged}`);
  });
});
