import assert from 'node:assert/strict';
import { closeServers, setUp } from '../integration/dual/run';
import { reviewer } from '../support/dual';
import { generate, KB } from './corpus';
import { timed } from './timing';
import { WORDINGS } from './wordings';

const AT_MOST = 1.1;
/** A reply takes this long to begin, and this long for each claim that it judges. */
const SPEEDS = { fast: { start: 100, claim: 60 }, slow: { start: 300, claim: 200 } };

/**
 * A whole run over HTTP, pre-check included, beside the time that the slower route spends on its reviews. In the editor
 * the rules have checked the text already; on the command line that comes first.
 */
export async function* dual() {
  for (const wording of Object.values(WORDINGS)) {
    for (const isChecked of [true, false]) {
      const { ours, alone } = await measure(wording, isChecked);
      yield {
        label: `Dual verification, 5 KB, ${wording.language}, ${isChecked ? 'already checked' : 'first check included'}`,
        ours: `${ours.toFixed(0)} ms, ${(ours / alone).toFixed(2)}× the slower route's ${alone.toFixed(0)} ms`,
        target: `≤ ${AT_MOST}×`,
        isMet: ours <= AT_MOST * alone,
      };
    }
  }
}

async function measure(wording, isChecked) {
  const { 'draft.md': text, ...files } = generate(wording, 5 * KB, 50 * KB).files;
  const slow = { first: Infinity, last: 0 };
  const paced = (speed) => (request) => {
    const delay = speed.start + speed.claim * (request.data?.claims.length ?? 0);
    if (speed === SPEEDS.slow && request.data) {
      slow.first = Math.min(slow.first, performance.now());
      slow.last = Math.max(slow.last, performance.now() + delay);
    }
    return request.data ? reviewer([], { delay })(request) : { text: 'OK', delay };
  };
  const { run, subject } = await setUp(paced(SPEEDS.fast), paced(SPEEDS.slow), { text, files });
  if (isChecked) await subject.check();
  const ours = await timed(async () => assert.ok((await run()).reviews.b.verdicts.every(Boolean)));
  closeServers();
  return { ours, alone: slow.last - slow.first };
}
