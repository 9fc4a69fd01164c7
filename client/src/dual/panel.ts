import { l10n, Uri, window, type Disposable, type ViewColumn } from 'vscode';
import type { Location } from 'vscode-languageserver-protocol';
import type { DualView } from '../../../shared/src/dual-protocol';
import { LivePanel } from '../pages/live-panel';
import type { Server } from '../server';
import { renderDual, type DualAction } from './render';

/** The two reviews of one document, side by side. */
export class DualPanel implements Disposable {
  view?: DualView;
  private readonly panel: LivePanel<DualAction>;

  constructor(
    root: Uri,
    private readonly server: Server,
    act: (action: DualAction, view: DualView) => unknown,
  ) {
    this.panel = new LivePanel({
      type: 'plumbline.dual',
      title: l10n.t('Dual Verification'),
      root,
      onAction: (action) => this.view && act(action, this.view),
      onJump: (location) => this.jumpTo(location),
      onClose: () => (this.view = undefined),
    });
  }

  show(view: DualView): void {
    this.panel.reveal();
    this.view = view;
    this.update(view);
  }

  /** Changes nothing unless that document is still on show. */
  update(view: DualView): void {
    if (view.uri !== this.view?.uri) return;
    this.view = view;
    void this.panel.show(renderDual(view));
  }

  /** Where the document or a deliverable opens without covering the panel. */
  get otherColumn(): ViewColumn {
    return this.panel.otherColumn;
  }

  dispose(): void {
    this.panel.dispose();
  }

  private async jumpTo({ uri, range }: Location): Promise<void> {
    const selection = this.server.client.protocol2CodeConverter.asRange(range);
    await window.showTextDocument(Uri.parse(uri), { selection, viewColumn: this.otherColumn });
  }
}
