import assert from 'node:assert/strict';
import { Prose } from '../../server/src/engine/text/prose';
import { scratch, scratchPerProse, trimScratch } from '../../server/src/engine/text/scratch';

const filler = scratch(() => true);

function overfillAndTrim() {
  for (let count = 0; count < 100_000; count++) filler({});
  trimScratch();
}

describe('scratch', () => {
  it('keeps analyses while there are few, and drops every kind together', () => {
    const prose = new Prose('It rained.');
    const analyses = [scratch(() => ({})), scratchPerProse(() => ({}))];
    overfillAndTrim();
    const before = analyses.map((of) => of(prose));
    const areKept = () => analyses.map((of, index) => of(prose) === before[index]);

    trimScratch();
    assert.deepEqual(areKept(), [true, true]);
    overfillAndTrim();
    assert.deepEqual(areKept(), [false, false]);
  });
});
