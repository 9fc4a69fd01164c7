import { Uri, ViewColumn, window, type Disposable, type WebviewPanel } from 'vscode';
import type { Location } from 'vscode-languageserver-protocol';
import type { Html } from '../../../shared/src/html';
import { pageOf } from './frame';
import type { PageMessage } from './script/messages';

interface Options<Action> {
  readonly type: string;
  readonly title: string;
  /** The extension's folder. */
  readonly root: Uri;
  readonly onAction: (action: Action) => unknown;
  readonly onJump?: (location: Location) => unknown;
  /** It was shown, hidden or moved. */
  readonly onViewChange?: () => void;
  readonly onClose?: () => void;
}

/** A panel that is sent new markup without losing its scroll position, folds or focus. It can be opened again once closed. */
export class LivePanel<Action> implements Disposable {
  /** The markup on show. */
  content = '';
  private panel?: WebviewPanel;

  constructor(private readonly options: Options<Action>) {}

  get isVisible(): boolean {
    return this.panel?.visible ?? false;
  }

  /** Where a document opens without covering the panel. */
  get otherColumn(): ViewColumn {
    return this.panel?.viewColumn === ViewColumn.One ? ViewColumn.Two : ViewColumn.One;
  }

  reveal(): void {
    if (this.panel) this.panel.reveal();
    else this.panel = this.create();
  }

  async show({ markup }: Html): Promise<void> {
    if (markup === this.content) return;
    this.content = markup;
    await this.panel?.webview.postMessage(markup);
  }

  dispose(): void {
    this.panel?.dispose();
  }

  private create(): WebviewPanel {
    const { type, title, root, onAction, onJump, onViewChange, onClose } = this.options;
    const panel = window.createWebviewPanel(type, title, ViewColumn.Beside, {
      enableScripts: true,
      enableFindWidget: true,
      retainContextWhenHidden: true,
      localResourceRoots: [Uri.joinPath(root, 'dist')],
    });
    panel.webview.html = pageOf(panel, root, { script: 'dist/report.js' });
    panel.webview.onDidReceiveMessage((message: PageMessage) => {
      if (message.kind === 'ready') return panel.webview.postMessage(this.content);
      return message.kind === 'jump' ? onJump?.(message.location) : onAction(message.action as Action);
    });
    panel.onDidChangeViewState(() => onViewChange?.());
    panel.onDidDispose(() => {
      [this.panel, this.content] = [undefined, ''];
      onClose?.();
    });
    return panel;
  }
}
