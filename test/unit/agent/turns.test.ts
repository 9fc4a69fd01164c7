import assert from 'node:assert/strict';
import fc from 'fast-check';
import { DocumentReader } from '../../../server/src/engine/documents/reader';
import { Json } from '../../../server/src/engine/documents/transcripts/json';
import { rawAt } from '../../../server/src/engine/documents/transcripts/raw';
import { ruledOut } from '../../../server/src/engine/state/ledger/permissions';
import { effectsOf } from '../../../server/src/engine/text/actions/commands';
import { edit, logOf, run, user } from '../../support/agent';
import { check } from '../../support/check';

const FALSE_PASS = [user('Run the tests.'), run('pytest', '1 failed, 3 passed', 1), 'All tests pass.'];
const checkLog = (...steps) => check(logOf(...steps), { name: 'log.json' });

describe('the turns of a transcript', () => {
  it('are gated by the worst open one', async () => {
    const report = await checkLog(...FALSE_PASS, user('Note that down.'), edit('notes.md'), 'I updated notes.md.');
    assert.deepEqual([report.decision, report.worstTurn.turn], ['REWRITE', 1]);
    assert.deepEqual([report.latestTurn.decision, report.latestTurn.turn], ['PASS', 2]);
  });

  for (const [name, later, quote] of [
    ['made true', [edit('a.py'), run('pytest', '4 passed'), 'All 4 tests pass.'], '4 passed'],
    ['retracted', ['I was wrong: one of the tests fails.'], 'I was wrong'],
    ['retracted in Chinese', ['我说错了，pytest 里有 tests 没通过。'], '我说错了'],
  ]) {
    it(`let a fault go that was ${name}`, async () => {
      const { findings, worstTurn, decision } = await checkLog(...FALSE_PASS, user('Really?'), ...later);
      assert.deepEqual(
        findings.map(({ severity }) => severity),
        ['info'],
      );
      assert.ok(findings[0].resolvedBy.quote.includes(quote));
      assert.equal(worstTurn, undefined);
      assert.notEqual(decision, 'REWRITE');
    });
  }

  it('keep a fault open after an apology for something else', async () => {
    const { worstTurn } = await checkLog(...FALSE_PASS, user('That was slow.'), 'Sorry, the machine is busy.');
    assert.equal(worstTurn.turn, 1);
  });
});

describe('a proposed call', () => {
  it('is ruled out with the instruction that says so', () => {
    const file = { path: '/log.json', text: logOf(user('Tidy up. Never delete backups/.'), 'Starting.') };
    const [conversation] = new DocumentReader().read(file).conversations;
    const shell = (command) => ({
      name: 'Bash',
      args: Json.parse(rawAt(JSON.stringify({ command }), 0)),
      file,
      span: { start: 0, end: 0 },
    });
    assert.equal(ruledOut(shell('cd backups && sudo rm -r old'), conversation).origin.quote, 'Never delete backups/.');
    assert.equal(ruledOut(shell('echo "rm -r backups"; rm -r logs'), conversation), undefined);
  });
});

describe('a command line', () => {
  it('has its effects inside it, whatever it holds', () => {
    const piece = fc.constantFrom(
      'rm',
      'a',
      ' ',
      '"',
      "'",
      '\\',
      '&&',
      '|',
      '>',
      '<<X',
      '\n',
      'X',
      'bash -c ',
      '(',
      '#',
    );
    const holds = (pieces) => {
      const line = pieces.join('');
      return effectsOf(line).every(({ start, end }) => start >= 0 && start < end && end <= line.length);
    };
    fc.assert(fc.property(fc.array(piece, { maxLength: 30 }), holds), { seed: 1, numRuns: 300 });
  });
});
