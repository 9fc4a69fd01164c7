import { Disposable, l10n, Uri, ViewColumn, commands, window, type WebviewPanel } from 'vscode';
import type { Location } from 'vscode-languageserver-protocol';
import { ReportRequest } from '../../../shared/src/protocol';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { createLivePanel } from './page-frame';
import type { PageMessage } from './page/messages';
import { renderReport } from './render';

/** The report is built only while it is visible, and at most this often while the user types. */
const REFRESH_MS = 250;

/** The report view. It follows the checked document that was active last. */
export class ReportPanel implements Disposable {
  /** The markup on show. */
  content = '';
  private panel?: WebviewPanel;
  private timer?: NodeJS.Timeout;
  private shown?: Uri;
  /** Evidence that was opened from the report. The report stays with its draft meanwhile. */
  private visited?: string;
  private readonly subscription: Disposable;

  constructor(
    private readonly root: Uri,
    private readonly server: Server,
    private readonly statuses: Statuses,
  ) {
    this.subscription = statuses.onDidChange(() => this.refreshSoon());
  }

  async show(): Promise<void> {
    this.visited = undefined;
    if (this.panel) this.panel.reveal();
    else this.panel = this.createPanel();
    await this.refresh();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscription.dispose();
    this.panel?.dispose();
  }

  private createPanel(): WebviewPanel {
    const panel = createLivePanel('plumbline.report', l10n.t('Plumbline Report'), this.root);
    panel.webview.onDidReceiveMessage((message: PageMessage) => this.receive(message));
    panel.onDidChangeViewState(() => this.refreshSoon());
    panel.onDidDispose(() => (this.panel = undefined));
    return panel;
  }

  private async receive(message: PageMessage): Promise<void> {
    if (message.kind === 'ready') await this.panel?.webview.postMessage(this.content);
    else if (message.kind === 'attach') await commands.executeCommand('plumbline.attachSource');
    else if (message.kind === 'jump') await this.jumpTo(message.location);
  }

  private async jumpTo({ uri, range }: Location): Promise<void> {
    const isShowing = (wanted?: string) =>
      window.visibleTextEditors.find(({ document }) => document.uri.toString() === wanted)?.viewColumn;
    const free = this.panel?.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
    this.visited = uri;
    await window.showTextDocument(Uri.parse(uri), {
      selection: this.server.client.protocol2CodeConverter.asRange(range),
      viewColumn: isShowing(uri) ?? isShowing(this.shown?.toString()) ?? free,
      // A preview would take the place of the draft, if that is a preview too.
      preview: false,
    });
  }

  private refreshSoon(): void {
    if (this.panel?.visible) this.timer ??= setTimeout(() => void this.refresh(), REFRESH_MS);
  }

  private async refresh(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { current } = this.statuses;
    if (current?.toString() !== this.visited || !this.statuses.of(this.shown)) this.shown = current;
    const uri = this.shown?.toString();
    const view = uri ? await this.server.client.sendRequest(ReportRequest, { uri }) : null;
    const { markup } = renderReport(view);
    if (uri !== this.shown?.toString() || markup === this.content) return;
    this.content = markup;
    await this.panel?.webview.postMessage(markup);
  }
}
