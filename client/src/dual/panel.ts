import { l10n, Uri, ViewColumn, window, type Disposable, type WebviewPanel } from 'vscode';
import type { Location } from 'vscode-languageserver-protocol';
import type { DualView } from '../../../shared/src/dual-protocol';
import { createLivePanel } from '../report/page-frame';
import type { PageMessage } from '../report/page/messages';
import type { Server } from '../server';
import { renderDual, type DualAction } from './render';

/** The two reviews of one document, side by side. */
export class DualPanel implements Disposable {
  view?: DualView;
  /** The markup on show. */
  private content = '';
  private panel?: WebviewPanel;

  constructor(
    private readonly root: Uri,
    private readonly server: Server,
    private readonly act: (action: DualAction, view: DualView) => unknown,
  ) {}

  show(view: DualView): void {
    if (this.panel) this.panel.reveal();
    else {
      this.panel = createLivePanel('plumbline.dual', l10n.t('Dual Verification'), this.root);
      this.panel.webview.onDidReceiveMessage((message: PageMessage) => this.receive(message));
      this.panel.onDidDispose(() => ([this.panel, this.view] = [undefined, undefined]));
    }
    this.view = view;
    this.update(view);
  }

  /** Changes nothing unless that document is still on show. */
  update(view: DualView): void {
    if (view.uri !== this.view?.uri) return;
    const { markup } = renderDual((this.view = view));
    if (markup !== this.content) void this.panel?.webview.postMessage((this.content = markup));
  }

  /** Where the document or a deliverable opens without covering the panel. */
  get otherColumn(): ViewColumn {
    return this.panel?.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private async receive(message: PageMessage): Promise<void> {
    if (message.kind === 'ready') await this.panel?.webview.postMessage(this.content);
    else if (message.kind === 'jump') await this.jumpTo(message.location);
    else if (message.kind === 'action' && this.view) await this.act(message.action as DualAction, this.view);
  }

  private async jumpTo({ uri, range }: Location): Promise<void> {
    const selection = this.server.client.protocol2CodeConverter.asRange(range);
    await window.showTextDocument(Uri.parse(uri), { selection, viewColumn: this.otherColumn });
  }
}
