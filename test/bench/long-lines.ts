import { join } from 'node:path';
import { Workspace } from '../../server/src/host/workspace';
import { folderWith } from '../support/folder';
import { PLACEMENTS } from '../support/placements';
import { KB } from './corpus';

const [SHORT, LONG] = [3 * KB, 30 * KB];
const MOST_SLOWER = 12;
/** Below this, a ratio is noise. */
const LEAST_MS = 250;

/** What patterns and parsers trip over when it is repeated: each opens something that never closes. */
const UNITS = [' ', 'A', '1', 'a/', '*a', '[', '(', '"', '{{ '];

async function timeOf(files) {
  const path = join(folderWith(files), Object.keys(files)[0]);
  const before = process.cpuUsage();
  // A refusal is a fine answer.
  await new Workspace({ settings: { tier: 'rules' } }).check(path).catch(() => undefined);
  return process.cpuUsage(before).user / 1000;
}

/** One long line in each place that users' text can stand in, against a tenth of it. Gives the slowest of each place. */
export async function* longLines() {
  for (const [name, place] of Object.entries(PLACEMENTS)) {
    await timeOf(place('Warm up.'));
    const runs = [];
    for (const unit of UNITS) {
      const timeAt = (size) => timeOf(place(`x${unit.repeat(size / unit.length)}y`));
      const long = await timeAt(LONG);
      runs.push({ unit, long, ratio: long < LEAST_MS ? undefined : long / (await timeAt(SHORT)) });
    }
    const faulty = runs.filter(({ ratio }) => ratio > MOST_SLOWER);
    for (const { unit, long, ratio } of faulty.length ? faulty : runs.sort((a, b) => b.long - a.long).slice(0, 1))
      yield {
        label: `30 KB of \`${unit}\` against 3 KB: ${name}`,
        ours: `${long.toFixed(0)} ms`,
        ratio,
        target: `≤ ${MOST_SLOWER}×, or under ${LEAST_MS} ms`,
        isMet: !faulty.length,
      };
  }
}
