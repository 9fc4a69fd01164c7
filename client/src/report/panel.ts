import { commands, Disposable, l10n, Uri, window } from 'vscode';
import type { Location } from 'vscode-languageserver-protocol';
import { ReportRequest } from '../../../shared/src/protocol';
import { LivePanel } from '../pages/live-panel';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { renderReport } from './render';

/** The report is built only while it is visible, and at most this often while the user types. */
const REFRESH_MS = 250;

/** The report view. It follows the checked document that was active last. */
export class ReportPanel implements Disposable {
  private readonly panel: LivePanel<'attach'>;
  private timer?: NodeJS.Timeout;
  private shown?: Uri;
  /** Evidence that was opened from the report. The report stays with its draft meanwhile. */
  private visited?: string;
  private readonly subscription: Disposable;

  constructor(
    root: Uri,
    private readonly server: Server,
    private readonly statuses: Statuses,
  ) {
    this.panel = new LivePanel({
      type: 'plumbline.report',
      title: l10n.t('Plumbline Report'),
      root,
      onAction: () => commands.executeCommand('plumbline.attachSource'),
      onJump: (location) => this.jumpTo(location),
      onViewChange: () => this.refreshSoon(),
    });
    this.subscription = statuses.onDidChange(() => this.refreshSoon());
  }

  get content(): string {
    return this.panel.content;
  }

  async show(): Promise<void> {
    this.visited = undefined;
    this.panel.reveal();
    await this.refresh();
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscription.dispose();
    this.panel.dispose();
  }

  private async jumpTo({ uri, range }: Location): Promise<void> {
    const isShowing = (wanted?: string) =>
      window.visibleTextEditors.find(({ document }) => document.uri.toString() === wanted)?.viewColumn;
    this.visited = uri;
    await window.showTextDocument(Uri.parse(uri), {
      selection: this.server.client.protocol2CodeConverter.asRange(range),
      viewColumn: isShowing(uri) ?? isShowing(this.shown?.toString()) ?? this.panel.otherColumn,
      // A preview would take the place of the draft, if that is a preview too.
      preview: false,
    });
  }

  private refreshSoon(): void {
    if (this.panel.isVisible) this.timer ??= setTimeout(() => void this.refresh(), REFRESH_MS);
  }

  private async refresh(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    const { current } = this.statuses;
    if (current?.toString() !== this.visited || !this.statuses.of(this.shown)) this.shown = current;
    const uri = this.shown?.toString();
    const view = uri ? await this.server.client.sendRequest(ReportRequest, { uri }) : null;
    if (uri === this.shown?.toString()) await this.panel.show(renderReport(view));
  }
}
