import { env, l10n, Uri, ViewColumn, window, type Disposable, type WebviewPanel } from 'vscode';
import { AcceptRewriteRequest, type Proposal } from '../../../shared/src/model-protocol';
import { pageOf } from '../pages/frame';
import type { Server } from '../server';
import { PROPOSAL_COMMANDS, renderProposal } from './proposal';

/** Shows the latest rewrite beside its text, until the user accepts or discards it. */
export class RewritePanel implements Disposable {
  /** The markup on show. */
  content = '';
  private shown?: { panel: WebviewPanel; proposal: Proposal };

  constructor(
    private readonly root: Uri,
    private readonly server: Server,
  ) {}

  show(proposal: Proposal): void {
    this.dispose();
    const panel = window.createWebviewPanel('plumbline.rewrite', l10n.t('Plumbline Rewrite'), ViewColumn.Beside, {
      enableCommandUris: Object.values(PROPOSAL_COMMANDS),
      localResourceRoots: [Uri.joinPath(this.root, 'dist')],
    });
    const body = renderProposal(proposal);
    panel.webview.html = pageOf(panel, this.root, { body });
    panel.onDidDispose(() => ([this.shown, this.content] = [undefined, '']));
    [this.shown, this.content] = [{ panel, proposal }, body.markup];
  }

  /** Throws if the text has changed meanwhile. The rewrite then stays on show, for its words. */
  async accept(): Promise<void> {
    if (!this.shown) return;
    const { id, toCopy } = this.shown.proposal;
    const accepted = this.server.client.sendRequest(AcceptRewriteRequest, { id });
    if (toCopy === undefined) await accepted;
    else {
      // For a copy the server only makes a record, which a restart may have made impossible.
      await Promise.all([env.clipboard.writeText(toCopy), accepted.catch(() => undefined)]);
      void window.showInformationMessage(l10n.t('The corrected text is on the clipboard.'));
    }
    this.dispose();
  }

  dispose(): void {
    this.shown?.panel.dispose();
  }
}
