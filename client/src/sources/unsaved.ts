import { Disposable, workspace, type TextDocument, type TextDocumentChangeEvent } from 'vscode';
import {
  DidChangeTextDocumentNotification,
  DidCloseTextDocumentNotification,
  DidOpenTextDocumentNotification,
} from 'vscode-languageclient/node';
import { isSelected, type Server } from '../server';

/**
 * A source can be in any language, but selecting them all would put our hovers and menus into every file. So the server
 * is shown the other files by hand, and only once they have been edited.
 */
export function syncUnsavedSources({ client }: Server): Disposable {
  const converter = client.code2ProtocolConverter;
  const shown = new Set<TextDocument>();

  function open(document: TextDocument): void {
    if (!client.isRunning() || document.uri.scheme !== 'file' || isSelected(document)) return;
    shown.add(document);
    void client.sendNotification(DidOpenTextDocumentNotification.type, converter.asOpenTextDocumentParams(document));
  }

  function change(event: TextDocumentChangeEvent): void {
    const { document, contentChanges } = event;
    if (!contentChanges.length) return;
    if (shown.has(document)) {
      const params = converter.asChangeTextDocumentParams(event, document.uri, document.version);
      void client.sendNotification(DidChangeTextDocumentNotification.type, params);
    } else open(document);
  }

  function close(document: TextDocument): void {
    if (!shown.delete(document)) return;
    void client.sendNotification(DidCloseTextDocumentNotification.type, converter.asCloseTextDocumentParams(document));
  }

  return Disposable.from(
    workspace.onDidChangeTextDocument(change),
    workspace.onDidCloseTextDocument(close),
    client.onDidChangeState(() => {
      shown.clear();
      // The client reports that it runs just before it tells the server so.
      setTimeout(() => workspace.textDocuments.filter((file) => file.isDirty && !shown.has(file)).forEach(open));
    }),
  );
}
