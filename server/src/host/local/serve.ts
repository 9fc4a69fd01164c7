/** What a worker sends back for each job, in the order of the jobs. */
export type Reply<Value> = { readonly value: Value } | { readonly error: { message: string; code?: string } };

/** The worker's side of a `WorkerProcess`: does one job at a time, and ends with its parent. */
export function serve(work: (job: never) => Promise<unknown>): void {
  let last = Promise.resolve();
  const replyTo = (job: never): Promise<Reply<unknown>> =>
    work(job).then(
      (value) => ({ value }),
      (thrown: unknown) => {
        const { message = String(thrown), code } = thrown as Partial<NodeJS.ErrnoException>;
        return { error: { message, code } };
      },
    );
  process.on('message', (job: unknown) => {
    last = last.then(async () => void process.send?.(await replyTo(job as never)));
  });
  process.on('disconnect', () => process.exit());
}
