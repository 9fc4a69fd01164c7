import { EventEmitter, once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { WorkspaceOptions } from '../../host/workspace';
import type { FORMATS } from '../output/reporter';
import type { Target } from '../targets';
import { terminalEnvironment } from '../terminal';
import type { Entry } from './entry';

/** The build puts it beside the bundle. */
const SCRIPT = new URL('check-worker.mjs', import.meta.url);

export interface Assignment {
  readonly options: WorkspaceOptions;
  readonly format: keyof typeof FORMATS;
  /** Those that a worker may take, by their place in the run. */
  readonly targets: ReadonlyMap<number, Target>;
  /** Of the run's `Claims`. */
  readonly memory: SharedArrayBuffer;
}

export interface Delivery {
  readonly index: number;
  readonly entry?: Entry;
}

/** Threads that check files until none is left. One that fails only leaves its file undelivered. */
export class Workers {
  private readonly running = new Set<Worker>();
  private readonly events = new EventEmitter();

  constructor(count: number, workerData: Assignment, deliver: (delivery: Delivery) => void) {
    while (this.running.size < count) {
      const worker = new Worker(SCRIPT, { workerData, env: terminalEnvironment() });
      this.running.add(worker);
      worker.on('message', deliver).on('error', () => undefined);
      worker.on('exit', () => this.running.delete(worker));
      for (const event of ['message', 'exit']) worker.on(event, () => this.events.emit('change'));
    }
  }

  get areRunning(): boolean {
    return this.running.size > 0;
  }

  /** Until a file is delivered or a worker ends. */
  async change(): Promise<void> {
    await once(this.events, 'change');
  }

  async stop(): Promise<void> {
    await Promise.all([...this.running].map((worker) => worker.terminate()));
  }
}
