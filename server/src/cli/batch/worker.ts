import { parentPort, workerData } from 'node:worker_threads';
import { Workspace } from '../../host/workspace';
import { outcomeOf } from '../outcome';
import { FORMATS } from '../output/reporter';
import { Claims } from './claims';
import { entryOf } from './entry';
import type { Assignment, Delivery } from './workers';

const { options, format, targets, memory } = workerData as Assignment;
// The encoder and the routes belong to the main thread: a worker never starts either.
const workspace = new Workspace({ ...options, settings: { ...options.settings, tier: 'rules' } });
const reporter = await FORMATS[format]();
const claims = new Claims(memory);
for (const [index, target] of targets) {
  if (!claims.take(index)) continue;
  const entry = entryOf(await outcomeOf(target, workspace), reporter);
  parentPort?.postMessage({ index, entry } satisfies Delivery);
}
