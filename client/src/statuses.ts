import { commands, Disposable, EventEmitter, l10n, window, workspace, type Uri } from 'vscode';
import { StatusNotification, type Status } from '../../shared/src/protocol';
import type { Server } from './server';

/** The latest status of each checked document, and which of them the user is working on. */
export class Statuses implements Disposable {
  private readonly byUri = new Map<string, Status>();
  private readonly changes = new EventEmitter<void>();
  private readonly subscriptions: Disposable;
  private contextKeys = '';
  private latest?: Uri;

  readonly onDidChange = this.changes.event;

  constructor({ client }: Server) {
    this.subscriptions = Disposable.from(
      this.changes,
      client.onNotification(StatusNotification, ({ uri, status }) => {
        if (status) this.byUri.set(uri, status);
        else this.byUri.delete(uri);
        this.announce();
      }),
      client.onDidChangeState(() => {
        if (!client.isRunning()) this.byUri.clear();
        this.announce();
      }),
      window.onDidChangeActiveTextEditor(() => this.announce()),
    );
  }

  /** The checked document that was active last. It stays so while the user is in the report view, or in a CSV file. */
  get current(): Uri | undefined {
    return this.of(this.latest) && this.latest;
  }

  /** For a command that cannot do without one. Throws in the user's words. */
  get required(): Uri {
    if (!this.current) throw new Error(l10n.t('Open a draft or a conversation first.'));
    return this.current;
  }

  /** Checked documents that are open, the current one first. */
  get open(): Uri[] {
    const uris = workspace.textDocuments.map(({ uri }) => uri).filter((uri) => this.of(uri));
    const isCurrent = (uri: Uri) => Number(uri.toString() === this.current?.toString());
    return uris.sort((a, b) => isCurrent(b) - isCurrent(a));
  }

  of(uri: Uri | undefined): Status | undefined {
    return uri && this.byUri.get(uri.toString());
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private announce(): void {
    const active = window.activeTextEditor?.document.uri;
    const status = this.of(active);
    if (status) this.latest = active;
    const current = this.of(this.current);
    this.setContextKeys({
      isChecked: !!status,
      isTranscript: !!status?.latest,
      hasDraft: !!current,
      hasFindings: !!current && current.errors + current.warnings > 0,
      canFetch: !!status?.canFetch,
      canFixAll: !!status?.canFixAll,
    });
    this.changes.fire();
  }

  /** Menus show a command only where these say that it applies. */
  private setContextKeys(keys: Record<string, boolean>): void {
    const serialised = JSON.stringify(keys);
    if (serialised === this.contextKeys) return;
    this.contextKeys = serialised;
    for (const [key, value] of Object.entries(keys))
      void commands.executeCommand('setContext', `plumbline.${key}`, value);
  }
}
