import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { setFlagsFromString } from 'node:v8';
import { Script } from 'node:vm';
import { userFolders } from '../host/user-folders';
import type { Answer, HookEvent } from './event';

type Check = (event: HookEvent) => Promise<Answer>;

/** Each bundle opens with a comment that holds its hash. */
const STAMP_LENGTH = 32;

/** A pattern's compiled form cannot be kept. Optimising it, or compiling it twice, takes longer than a hook will use it. */
const OPTIMISERS = ['regexp-optimization', 'regexp-tier-up'];
const USED_TO_RECORD = ['node:tty', 'node:worker_threads'];

/**
 * Loads the bundle for one kind of event. A hook lives for a moment, and most of that would go into compiling, so
 * `keepCompiled` saves what a run has compiled for the next.
 */
export function loadCheck(kind: HookEvent['kind']): { check: Check; keepCompiled: () => void } {
  const filename = join(__dirname, `${kind}.js`);
  const source = readFileSync(filename, 'utf8');
  const stamp = Buffer.from(source.slice(0, STAMP_LENGTH));
  const path = join(userFolders().cache, 'hook', `${kind}-${process.versions.v8}.bin`);
  const cachedData = compiledAt(path, stamp);
  const script = new Script(source, { filename, cachedData });
  const open = script.runInThisContext() as (require: NodeJS.Require, filename: string) => { check: Check };
  const load = createRequire(filename);
  const { check } = open(load, filename);
  // Compiled code, Node's own too, loads only under the flags that it was saved with.
  if (kind === 'stop') for (const name of USED_TO_RECORD) load(name);
  for (const name of OPTIMISERS) setFlagsFromString(`--no-${name}`);
  const keepCompiled = () => {
    if (cachedData && !script.cachedDataRejected) return;
    for (const name of OPTIMISERS) setFlagsFromString(`--${name}`);
    keep(path, Buffer.concat([stamp, script.createCachedData()]));
  };
  return { check, keepCompiled };
}

/** V8 would take the code of any source of the same length. */
function compiledAt(path: string, stamp: Buffer): Buffer | undefined {
  try {
    const kept = readFileSync(path);
    return stamp.equals(kept.subarray(0, stamp.length)) ? kept.subarray(stamp.length) : undefined;
  } catch {
    return undefined;
  }
}

function keep(path: string, content: Buffer): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, content);
    renameSync(`${path}.${process.pid}`, path);
  } catch {
    // The next run compiles again.
  }
}
