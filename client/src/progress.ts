import { randomUUID } from 'node:crypto';
import { ProgressLocation, window, type CancellationToken } from 'vscode';
import { WorkDoneProgress, type LanguageClient } from 'vscode-languageclient/node';
import { asPlainText } from './notices';
import type { Server } from './server';

/** Shows a request's progress as a notification that can be cancelled. */
export function withServerProgress<T>(
  server: Server,
  title: string,
  request: (client: LanguageClient, workDoneToken: string, token: CancellationToken) => Promise<T>,
): Thenable<T> {
  return window.withProgress(
    { location: ProgressLocation.Notification, title, cancellable: true },
    async (progress, token) => {
      const client = await server.running();
      const workDoneToken = randomUUID();
      let shown = 0;
      const reports = client.onProgress(WorkDoneProgress.type, workDoneToken, (report) => {
        if (report.kind !== 'report') return;
        const { message, percentage } = report;
        progress.report({ message: message && asPlainText(message), increment: percentage && percentage - shown });
        shown = percentage ?? shown;
      });
      try {
        return await request(client, workDoneToken, token);
      } finally {
        reports.dispose();
      }
    },
  );
}
