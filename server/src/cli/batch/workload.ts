import { statSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { limitByName } from '../../host/read-document';
import { sum } from '../../engine/text/collections';
import type { Target } from '../targets';

const MEGABYTE = 2 ** 20;
/** A thread has to load and compile the engine again, which pays only with this much work left for each. */
const LEAST_MS_PER_THREAD = 1000;
/** Low guesses, which hold until the run has gone on for long enough to be timed. Most of a log is tool output. */
const MS_PER_FILE = 0.5;
const MS_PER_MEGABYTE = { draft: 1000, transcript: 100 };
const WARM_UP_MS = 1000;
/** What a thread needs at most: for itself, and for each byte of the file that it checks. */
const THREAD_BYTES = 200 * MEGABYTE;
const BYTES_PER_BYTE = 20;

/** Judges, as a run goes, how many threads the rest of it is worth. */
export class Workload {
  private readonly costs: number[];
  private readonly mostThreads: number;
  /** When the first file was done. It also paid for loading the sources that the others share. */
  private first?: { readonly ms: number; readonly cost: number };
  private readonly total: number;
  private done = 0;
  private filesLeft: number;

  constructor(targets: readonly Target[]) {
    const sizes = targets.map(sizeOf);
    this.costs = targets.map(({ path }, index) => {
      const rate = MS_PER_MEGABYTE[limitByName(path) === 'transcript' ? 'transcript' : 'draft'];
      return MS_PER_FILE + (rate * (sizes[index] ?? 0)) / MEGABYTE;
    });
    [this.total, this.filesLeft] = [sum(this.costs), targets.length];
    this.mostThreads = threadsThatFit(sizes);
  }

  /** The main thread among them. */
  get threads(): number {
    const { first } = this;
    const spent = first ? processorMs() - first.ms : 0;
    const pace = first && spent > WARM_UP_MS ? Math.max(1, spent / (this.done - first.cost)) : 1;
    const worth = Math.floor((pace * (this.total - this.done)) / LEAST_MS_PER_THREAD);
    // Threads start once, so a run that is worth a second gets all that it can use.
    return worth < 2 ? 1 : Math.min(this.mostThreads, this.filesLeft, 2 * worth);
  }

  finish(index: number): void {
    this.done += this.costs[index] ?? 0;
    this.filesLeft--;
    this.first ??= { ms: processorMs(), cost: this.done };
  }
}

/** Time spent waiting for a core is no reason for more threads. */
const processorMs = () => process.cpuUsage().user / 1000;

/** A core each, and memory enough even if the largest files come together. */
function threadsThatFit(sizes: readonly number[]): number {
  let memory = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const largest = sizes.toSorted((a, b) => b - a).slice(0, availableParallelism());
  return Math.max(1, largest.filter((size) => (memory -= THREAD_BYTES + BYTES_PER_BYTE * size) > 0).length);
}

/** The check itself reports a file that cannot be read. */
function sizeOf({ path }: Target): number {
  try {
    return statSync(path).size;
  } catch {
    return 0;
  }
}
