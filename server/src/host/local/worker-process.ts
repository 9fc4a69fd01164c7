import { fork, type ChildProcess } from 'node:child_process';
import type { Socket } from 'node:net';
import { extname } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Reply } from './serve';

/** A job takes seconds at most, so a worker that is silent for this long is stuck. */
const STUCK_MS = 180_000;
/** An idle worker ends and gives its memory back. The next job starts another. */
const IDLE_MS = 600_000;
const SMALL_HEAP = ['--max-semi-space-size=2'];
const LOG_KEPT = 4000;
const ERROR_LINE = /^.*(?:error|exception|fatal).*$/im;

/** A worker's script lies beside this file, as source or as bundle. */
export const workerScript = (name: string): string =>
  fileURLToPath(new URL(name + extname(import.meta.url), import.meta.url));

/** Runs jobs in a process of its own. A thread would not do: a crash in native code takes its whole process down. */
export class WorkerProcess<Job extends object, Value> {
  private child?: ChildProcess;
  private waiting: { resolve(value: Value): void; reject(error: Error): void }[] = [];
  private timer?: NodeJS.Timeout;

  constructor(
    private readonly script: string,
    private readonly stuckMs = STUCK_MS,
  ) {}

  /** Rejects with the job's own error, or with the cause of the worker's end. */
  run(job: Job): Promise<Value> {
    return new Promise((resolve, reject) => {
      const child = (this.child ??= this.start());
      if (this.waiting.push({ resolve, reject }) === 1) this.watch();
      // If the worker is gone, its end gives the better reason.
      child.send(job, () => undefined);
    });
  }

  stop(cause = 'stopped'): void {
    clearTimeout(this.timer);
    this.child?.kill('SIGKILL');
    this.child = undefined;
    for (const job of this.waiting.splice(0)) job.reject(new Error(cause));
  }

  private start(): ChildProcess {
    const child = fork(this.script, {
      // Source needs the parent's loader; a bundle must not inherit a flag such as --inspect.
      execArgv: [...SMALL_HEAP, ...(this.script.endsWith('.ts') ? ['--import', import.meta.resolve('tsx')] : [])],
      // Otherwise glibc keeps the 100 MB that loading a model needs for a moment.
      env: { ...process.env, MALLOC_MMAP_THRESHOLD_: '1048576' },
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    let log = '';
    const end = (cause: string) => child === this.child && this.stop(cause);
    child.stderr?.setEncoding('utf8').on('data', (text: string) => (log = (log + text).slice(-LOG_KEPT)));
    child.on('error', ({ message }) => end(message));
    child.on('close', (code, signal) =>
      end([signal ?? `exit code ${String(code)}`, ERROR_LINE.exec(log)?.[0].trim()].filter(Boolean).join(', ')),
    );
    child.on('message', (reply: Reply<Value>) => {
      if (child !== this.child) return;
      const job = this.waiting.shift();
      this.watch();
      if ('error' in reply) job?.reject(Object.assign(new Error(), reply.error));
      else job?.resolve(reply.value);
    });
    // Only the timer of a job under way keeps this process alive.
    for (const handle of [child, child.channel, child.stderr as Socket | null]) handle?.unref();
    return child;
  }

  private watch(): void {
    clearTimeout(this.timer);
    this.timer = this.waiting.length
      ? setTimeout(() => this.stop(`no answer in ${this.stuckMs / 1000} s`), this.stuckMs)
      : setTimeout(() => this.stop(), IDLE_MS).unref();
  }
}
