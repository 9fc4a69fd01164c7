import { unwatchFile, watchFile } from 'node:fs';
import { dirname } from 'node:path';
import { URI } from 'vscode-uri';
import {
  ConversationClosed,
  ConversationRequest,
  RawRecordRequest,
  RecentSessionsRequest,
} from '../../../../shared/src/conversation';
import { StatusNotification } from '../../../../shared/src/protocol';
import type { Feature } from '../context';
import { announceChange, closeView, renewView, viewsOf } from '../conversation/views';
import { explained } from '../edits';
import { diagnosticsOf } from '../findings';
import { backlogOf } from '../local/backlog';
import { offsetOf } from '../places';
import { statusOf } from '../report/status';
import { fileUri, pathOf } from '../uris';

/** An agent writes many lines a second, and the view need not follow each. */
const POLL = { interval: 1000, persistent: false };

/** The readable view of a log, which follows the log as it grows, and the list of recent sessions. */
export const conversation: Feature = (context) => {
  const { connection, documents, folders, places } = context;
  const listeners = new Map<string, () => void>();

  function follow(uri: string): void {
    if (listeners.has(uri)) return;
    const announce = () => announceChange(context, pathOf(uri));
    listeners.set(uri, announce);
    watchFile(pathOf(uri), POLL, announce);
  }

  function close(uri: string): void {
    const listener = listeners.get(uri);
    if (listener) unwatchFile(pathOf(uri), listener);
    listeners.delete(uri);
    backlogOf(context).drop(uri);
    closeView(context, uri);
    void connection.sendNotification(StatusNotification, { uri, status: null });
  }

  connection.onRequest(ConversationRequest, ({ uri }) =>
    explained(context, pathOf(uri), async () => {
      const view = await renewView(context, uri).catch((error: unknown) => {
        if (!listeners.has(uri)) close(uri);
        throw error;
      });
      const { page, folds, turns, result } = view;
      follow(uri);
      backlogOf(context).follow({
        uri,
        result,
        offsetAt: (position) => page.toLog(offsetOf(page.file, position))?.offset ?? 0,
        renew: () => announceChange(context, pathOf(uri)),
      });
      void connection.sendNotification(StatusNotification, { uri, status: statusOf(context, result) });
      return { text: page.file.text, folds, turns, diagnostics: diagnosticsOf(view.context, { result }) };
    }),
  );
  connection.onNotification(ConversationClosed, ({ uri }) => close(uri));
  documents.on('checked', ({ path }) => announceChange(context, path));

  connection.onRequest(RawRecordRequest, ({ textDocument, position }) => {
    const view = viewsOf(context).get(textDocument.uri);
    if (!view) return null;
    const { offset = 0 } = view.page.toLog(offsetOf(view.page.file, position)) ?? {};
    return places.locationOf({ file: view.result.snapshot.document, span: { start: offset, end: offset } }) ?? null;
  });

  connection.onRequest(RecentSessionsRequest, async ({ storage }) => {
    const { recentSessions } = await import('../../host/agent-sessions');
    // Each extension has a folder of its own inside the workspace's.
    const sessions = await recentSessions([...folders], storage && dirname(URI.parse(storage).fsPath));
    return sessions.map(({ path, ...session }) => ({ ...session, uri: fileUri(path) }));
  });
  return {};
};
