import { WorkDoneProgress, type CancellationToken, type Connection, type ProgressToken } from 'vscode-languageserver';

/** Tells the client how far a request has come, if it asked to know. `share` lies in 0..1. */
export function reportProgress(
  connection: Connection,
  token: ProgressToken | undefined,
  message: string,
  share?: number,
): void {
  if (token === undefined) return;
  const percentage = share && Math.floor(100 * share);
  void connection.sendProgress(WorkDoneProgress.type, token, { kind: 'report', message, percentage });
}

export function signalOf(token: CancellationToken): AbortSignal {
  const stop = new AbortController();
  if (token.isCancellationRequested) stop.abort();
  token.onCancellationRequested(() => stop.abort());
  return stop.signal;
}
