import assert from 'node:assert/strict';
import { availableParallelism } from 'node:os';
import { plumbline } from '../support/cli';
import { folderWith } from '../support/folder';
import { generate, KB, MB } from './corpus';
import { sessionWriter } from './session';
import { median, timed } from './timing';
import { WORDINGS } from './wordings';

const ROUNDS = 3;
/** What deciding against a pool may cost, noise included. */
const MOST_SLOWER = 1.1;

function logs(count, bytes) {
  const logOf = (nextTurn = sessionWriter(), text = '') =>
    text.length < bytes ? logOf(nextTurn, text + nextTurn()) : text;
  return Object.fromEntries(Array.from({ length: count }, (_, n) => [`logs/${n}.jsonl`, logOf()]));
}

function drafts(count, bytes) {
  const folders = Object.values(WORDINGS).map((wording) => Object.entries(generate(wording, bytes, bytes).files));
  const filesOf = (_, n) => folders[n % folders.length].map(([name, text]) => [`${n}/${name}`, text]);
  return {
    ...Object.fromEntries(Array.from({ length: count }, filesOf).flat()),
    'plumbline.json': '{"include": ["**/draft.md"]}',
  };
}

/** A folder checked with the default number of threads, beside the same on one thread. */
export async function* pool() {
  for (const [label, files] of [
    ['10 drafts of 10 KB', drafts(10, 10 * KB)],
    ['100 drafts of 20 KB', drafts(100, 20 * KB)],
    ['40 agent logs of 1 MB', logs(40, MB)],
  ]) {
    const root = folderWith(files);
    const [times, reports] = [[[], []], new Set()];
    for (let round = 0; round < ROUNDS; round++)
      for (const [side, jobs] of [[], ['--jobs=1']].entries()) {
        const args = ['check', '.', '--tier=rules', '--format=json', ...jobs];
        times[side].push(await timed(() => reports.add(plumbline(root, args).stdout)));
      }
    assert.equal(reports.size, 1);
    const [pooled, alone] = times.map(median);
    yield {
      label: `${label}, ${availableParallelism()} cores against one thread`,
      ours: `${pooled.toFixed(0)} ms against ${alone.toFixed(0)} ms`,
      ratio: alone / pooled,
      target: 'no slower',
      isMet: pooled <= MOST_SLOWER * alone,
    };
  }
}
