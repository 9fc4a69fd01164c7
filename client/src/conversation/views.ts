import { Disposable, EventEmitter, languages, Uri, workspace, type TextDocument } from 'vscode';
import {
  CONVERSATION,
  ConversationChanged,
  ConversationClosed,
  ConversationRequest,
  type ConversationView,
} from '../../../shared/src/conversation';
import type { Server } from '../server';
import { isView } from './addresses';

/** The text and underlines of the open conversation views. Each follows its log. */
export class Views implements Disposable {
  private readonly byUri = new Map<string, ConversationView>();
  private readonly stale = new EventEmitter<Uri>();
  private readonly shown = new EventEmitter<TextDocument>();
  private readonly diagnostics = languages.createDiagnosticCollection('plumbline-conversation');
  private readonly subscriptions: Disposable;

  /** A document has caught up with its view. */
  readonly onDidShow = this.shown.event;

  constructor(private readonly server: Server) {
    const { client } = server;
    this.subscriptions = Disposable.from(
      this.stale,
      this.shown,
      this.diagnostics,
      workspace.registerTextDocumentContentProvider(CONVERSATION.scheme, {
        onDidChange: this.stale.event,
        provideTextDocumentContent: (uri) => this.fetch(uri),
      }),
      client.onNotification(ConversationChanged, ({ uri }) => this.renew(Uri.parse(uri))),
      // A server that has restarted knows of no views.
      client.onDidChangeState(() => {
        if (client.isRunning()) for (const uri of this.byUri.keys()) this.renew(Uri.parse(uri));
      }),
      workspace.onDidOpenTextDocument((document) => void this.show(document)),
      workspace.onDidChangeTextDocument(({ document }) => void this.show(document)),
      workspace.onDidCloseTextDocument(({ uri }) => this.close(uri)),
    );
  }

  /** `undefined` while the document lags behind, since lines would then be wrong. */
  of(document: TextDocument): ConversationView | undefined {
    const view = this.byUri.get(document.uri.toString());
    return view?.text === document.getText() ? view : undefined;
  }

  renew(uri: Uri): void {
    this.stale.fire(uri);
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async fetch(uri: Uri): Promise<string> {
    const view = await (await this.server.running()).sendRequest(ConversationRequest, { uri: uri.toString() });
    this.byUri.set(uri.toString(), view);
    // No event follows when only the findings have changed.
    const document = workspace.textDocuments.find((open) => open.uri.toString() === uri.toString());
    if (document) void this.show(document);
    return view.text;
  }

  private async show(document: TextDocument): Promise<void> {
    const view = this.of(document);
    if (!view) return;
    this.diagnostics.set(document.uri, await this.server.client.protocol2CodeConverter.asDiagnostics(view.diagnostics));
    this.shown.fire(document);
  }

  private close(uri: Uri): void {
    if (!isView(uri) || !this.byUri.delete(uri.toString())) return;
    this.diagnostics.delete(uri);
    const { client } = this.server;
    if (client.isRunning()) void client.sendNotification(ConversationClosed, { uri: uri.toString() });
  }
}
