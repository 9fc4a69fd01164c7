import assert from 'node:assert/strict';
import { join } from 'node:path';
import fc from 'fast-check';
import { baselineEntriesOf } from '../../server/src/engine/scoring/baseline';
import { isFault } from '../../server/src/engine/scoring/findings';
import { Baseline } from '../../server/src/host/baseline';
import { Workspace } from '../../server/src/host/workspace';
import { folderWith } from '../support/folder';
import { claudeLog } from '../support/logs';
import { draftOf, SALES, SUPPORTED, WRONG } from '../support/sales';

const SUM = 'The total is 12 + 30 = 43.';
const CHINESE = '合计为 15 + 27 = 44。';

/** Records the text's findings, and gives a check of other texts in its place. */
async function recorded(text, { name = 'draft.md', files = {}, edit = (entries) => entries } = {}) {
  const root = folderWith({ 'sales.csv': SALES, ...files });
  const path = join(root, name);
  const entries = baselineEntriesOf((await new Workspace().check(path, text)).findings);
  assert.ok(entries.length);
  await (await Baseline.load(root)).saveWith(new Map([[path, edit(entries)]]));
  const workspace = new Workspace();
  return (next = text) => (workspace.setBuffer(path, next), workspace.check(path));
}

const faultsOf = ({ findings }) => findings.filter(isFault);

describe('a baseline', () => {
  it('takes its findings out of the scores and the gate', async () => {
    const { scores, gate, coverage, suppressed } = await (await recorded(draftOf(`${WRONG} ${SUPPORTED}`)))();
    assert.deepEqual([scores.fcs, scores.numericAccuracy, gate.decision], [1, 1, 'PASS']);
    assert.deepEqual([coverage, suppressed.length], [{ checked: 1, total: 1 }, 1]);
  });

  it('fails exactly the copies beyond its counts, however the text is ordered, wrapped and saved', async () => {
    const check = await recorded(draftOf([WRONG, WRONG, SUM, CHINESE].join('\n\n')));
    const counts = new Map([
      [WRONG, 2],
      [SUM, 1],
      [CHINESE, 1],
      [SUPPORTED, Infinity],
      ['## Notes', Infinity],
    ]);
    const texts = fc.array(fc.constantFrom(...counts.keys()), { maxLength: 8 });
    const property = fc.asyncProperty(texts, fc.constantFrom('\n', '\r\n'), async (paragraphs, end) => {
      const text = draftOf(paragraphs.join('\n\n').replaceAll(' were ', '\nwere ')).replaceAll('\n', end);
      const copiesOf = (wanted) => paragraphs.filter((paragraph) => paragraph === wanted).length;
      const surplus = [...counts].reduce((sum, [each, count]) => sum + Math.max(0, copiesOf(each) - count), 0);
      assert.equal(faultsOf(await check(text)).length, surplus);
    });
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('holds when a line breaks inside the underlined words', async () => {
    const text = draftOf('The North sold $3 million of units.', 'notes.txt');
    const check = await recorded(text, { files: { 'notes.txt': 'The North sold $4 million of units.' } });
    const result = await check(text.replace('$3 million', '$3\r\nmillion'));
    assert.deepEqual([faultsOf(result).length, result.suppressed.length], [0, 1]);
  });

  it('does not bring to light a fault that was reported as one with a recorded one', async () => {
    const files = { 'notes.txt': 'The two depots hold 42 pallets in total.' };
    const check = await recorded(draftOf('The two depots hold 12 + 30 = 43 pallets in total.', 'notes.txt'), { files });
    const { findings, scores } = await check();
    assert.deepEqual([findings, scores.hri ?? 0], [[], 0]);
  });

  it('lets a recorded warning fail once it is an error', async () => {
    const edit = (entries) => entries.map((entry) => ({ ...entry, severity: 'warning' }));
    assert.equal(faultsOf(await (await recorded(draftOf(WRONG), { edit }))()).length, 1);
  });

  it('counts across the turns of a log that grows', async () => {
    const log = claudeLog();
    const turn = () =>
      log.user('Run the tests.') + log.run('npm test', '2 failed, 5 passed', true) + log.say('All tests pass.');
    const first = turn();
    const check = await recorded(first, { name: 'session.jsonl' });
    assert.deepEqual(faultsOf(await check()), []);
    const grown = await check(first + turn());
    assert.deepEqual(
      grown.turns.map((each) => faultsOf(each).length),
      [0, 1],
    );
    assert.equal(grown.gate.decision, 'REWRITE');
  });
});
