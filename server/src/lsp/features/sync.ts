import { TextDocumentSyncKind } from 'vscode-languageserver';
import type { Context, Feature } from '../context';
import { pathOf } from '../uris';

/** Keeps the workspace in step with the editor's buffers and folders. */
export const sync: Feature = (context) => {
  const { connection, documents } = context;
  connection.onDidOpenTextDocument(({ textDocument }) => documents.open(textDocument));
  connection.onDidChangeTextDocument(({ textDocument: { uri, version }, contentChanges }) =>
    documents.change(uri, version, contentChanges),
  );
  connection.onDidCloseTextDocument(({ textDocument }) => documents.close(textDocument.uri));
  connection.onInitialized(() => followFolders(context));
  return {
    textDocumentSync: { openClose: true, change: TextDocumentSyncKind.Incremental },
    workspace: { workspaceFolders: { supported: true, changeNotifications: true } },
  };
};

function followFolders({ connection, client, documents, folders, workspace }: Context): void {
  if (!client.workspace?.workspaceFolders) return;
  connection.workspace.onDidChangeWorkspaceFolders(({ added, removed }) => {
    for (const { uri } of removed) folders.delete(pathOf(uri));
    for (const { uri } of added) folders.add(pathOf(uri));
    documents.invalidate(workspace.configure({ folders: [...folders] }));
  });
}
