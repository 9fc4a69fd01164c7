import type { Workspace } from '../../host/workspace';
import type { Progress } from '../output/progress';
import type { Target } from '../targets';
import { Claims } from './claims';
import type { Entry } from './entry';
import type { Assignment, Workers } from './workers';
import { Workload } from './workload';

export interface Batch extends Pick<Assignment, 'options' | 'format'> {
  readonly targets: readonly Target[];
  readonly workspace: Workspace;
  readonly progress: Progress;
  /** The number of threads. By default, as many as pay. */
  readonly jobs?: number;
  /** Checks a file on the main thread. */
  readonly check: (target: Target) => Promise<Entry | undefined>;
}

/**
 * Each file's entry, in the order of the targets, however many threads make them. The main thread checks files too, and
 * takes over those of a worker that fails.
 */
export async function* entriesOf(batch: Batch): AsyncGenerator<[Target, Entry]> {
  const { targets, jobs, progress, check } = batch;
  const claims = new Claims(new SharedArrayBuffer(targets.length));
  const workload = jobs ? undefined : new Workload(targets);
  const ready = new Map<number, Entry | undefined>();
  let workers: Workers | undefined;
  try {
    for (const [index, target] of targets.entries()) {
      progress.advance(target.path);
      const threads = workload?.threads ?? jobs ?? 1;
      if (!workers && threads > 1) workers = await startWorkers(batch, index, threads - 1, claims, ready);
      while (!ready.has(index)) {
        const next = claims.takeNext() ?? (workers?.areRunning ? undefined : index);
        if (next === undefined) await workers?.change();
        else ready.set(next, await check(targets[next] as Target));
      }
      const entry = ready.get(index);
      ready.delete(index);
      workload?.finish(index);
      if (entry) yield [target, entry];
    }
  } finally {
    progress.clear();
    await workers?.stop();
  }
}

/** Workers get only files of the `rules` tier: the encoder uses all cores itself, and reviews share one token cap. */
async function startWorkers(
  { targets: all, workspace, options, format }: Batch,
  from: number,
  count: number,
  { memory }: Claims,
  ready: Map<number, Entry | undefined>,
): Promise<Workers> {
  const targets = new Map<number, Target>();
  for (const [index, target] of all.entries())
    if (index > from && !target.bytes && (await workspace.tierOf(target.path)) === 'rules') targets.set(index, target);
  const { Workers } = await import('./workers');
  return new Workers(Math.min(count, targets.size), { options, format, targets, memory }, ({ index, entry }) =>
    ready.set(index, entry),
  );
}
