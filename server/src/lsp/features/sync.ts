import { DidChangeWatchedFilesNotification, TextDocumentSyncKind } from 'vscode-languageserver';
import type { Context, Feature } from '../context';
import { pathOf } from '../uris';

/** Keeps the workspace in step with the editor's buffers, its folders and the disk. */
export const sync: Feature = (context) => {
  const { connection, documents, workspace } = context;
  connection.onDidOpenTextDocument(({ textDocument }) => documents.open(textDocument));
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) =>
    documents.change(uri, version, contentChanges),
  );
  connection.onDidCloseTextDocument(({ textDocument }) => documents.close(textDocument.uri));
  connection.onDidChangeWatchedFiles(({ changes }) =>
    documents.invalidate(changes.flatMap(({ uri }) => workspace.changed(pathOf(uri)))),
  );
  connection.onInitialized(() => subscribe(context));
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
};

function subscribe({ connection, client, documents, folders, workspace }: Context): void {
  if (client.workspace?.didChangeWatchedFiles?.dynamicRegistration) {
    // Any file can be a source.
    const watchers = [{ globPattern: '**/*' }];
    connection.client.register(DidChangeWatchedFilesNotification.type, { watchers }).catch(() => undefined);
  }
  if (!client.workspace?.workspaceFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    for (const { uri } of removed) folders.delete(pathOf(uri));
    for (const { uri } of added) folders.add(pathOf(uri));
    documents.invalidate(workspace.configure({ folders: [...folders] }));
  });
}
