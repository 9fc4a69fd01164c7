import { commands, Disposable, l10n, ProgressLocation, Uri, window, workspace, type WebviewPanel } from 'vscode';
import { CONFIG_FILE } from '../../../shared/src/config';
import {
  LearningActionRequest,
  LearnRequest,
  MARK_COMMAND,
  WRONG_COMMAND,
  type MarkParams,
} from '../../../shared/src/learning-protocol';
import { RootRequest } from '../../../shared/src/protocol';
import { nameOf } from '../extracted-text';
import { showFailure } from '../models/models';
import { createLivePanel } from '../report/page-frame';
import type { PageMessage } from '../report/page/messages';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { renderLearning, type PanelAction } from './render';

/** The view of what a workspace's records propose, and the question that "This is wrong" asks. */
export class Learning implements Disposable {
  /** The markup on show. */
  private content = '';
  private shown?: { panel: WebviewPanel; root: Uri; corpora: string[] };
  /** Each action builds on the settings that the one before it left. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly extension: Uri,
    private readonly server: Server,
    private readonly statuses: Statuses,
  ) {
    this.subscriptions = Disposable.from(
      commands.registerCommand('plumbline.learn', () => this.show().catch(showFailure)),
      commands.registerCommand(WRONG_COMMAND, (params: MarkParams) => markWrong(params).catch(showFailure)),
    );
  }

  dispose(): void {
    this.shown?.panel.dispose();
    this.subscriptions.dispose();
  }

  private async show(): Promise<void> {
    const root = await this.chooseRoot();
    if (!root) return;
    const panel = this.shown?.panel ?? this.createPanel();
    this.shown = { panel, root, corpora: [] };
    panel.reveal();
    await this.refresh();
  }

  /** That of the current document, or else of one of the editor's folders. */
  private async chooseRoot(): Promise<Uri | undefined> {
    const { current } = this.statuses;
    const folders = workspace.workspaceFolders ?? [];
    const folder = async () => (folders.length > 1 ? await window.showWorkspaceFolderPick() : folders[0])?.uri;
    const place = current?.scheme === 'file' ? Uri.joinPath(current, '..') : await folder();
    const client = await this.server.running();
    const root = place && (await client.sendRequest(RootRequest, { uri: configIn(place) }));
    return root ? Uri.parse(root) : undefined;
  }

  private createPanel(): WebviewPanel {
    const panel = createLivePanel('plumbline.learning', l10n.t('Plumbline Learning'), this.extension);
    panel.onDidDispose(() => ([this.shown, this.content] = [undefined, '']));
    panel.webview.onDidReceiveMessage((message: PageMessage) => {
      if (message.kind === 'ready') void panel.webview.postMessage(this.content);
      else if (message.kind === 'action')
        this.queue = this.queue.then(() => this.act(message.action as PanelAction)).catch(showFailure);
    });
    return panel;
  }

  private async act(action: PanelAction): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    if (action.do === 'refresh') return this.refresh();
    if (action.do === 'corpus') {
      const filters = { [l10n.t('Labelled rows')]: ['jsonl'] };
      const files = await window.showOpenDialog({ defaultUri: shown.root, canSelectMany: true, filters });
      return files && this.refresh(files.map(String));
    }
    const client = await this.server.running();
    const exported = await client.sendRequest(LearningActionRequest, { uri: configIn(shown.root), ...action });
    await (exported ? window.showTextDocument(Uri.parse(exported)) : this.refresh());
  }

  private async refresh(corpora = this.shown?.corpora ?? []): Promise<void> {
    const { shown } = this;
    if (!shown) return;
    const client = await this.server.running();
    const progress = { location: ProgressLocation.Window, title: l10n.t('Plumbline Learning') };
    const view = await window.withProgress(progress, () =>
      client.sendRequest(LearnRequest, { uri: configIn(shown.root), corpora }),
    );
    if (shown !== this.shown) return;
    shown.corpora = corpora;
    this.content = renderLearning(nameOf(shown.root), view, view.records).markup;
    await shown.panel.webview.postMessage(this.content);
  }
}

const configIn = (folder: Uri) => Uri.joinPath(folder, CONFIG_FILE).toString();

const NOTICE_MS = 4000;

async function markWrong(params: MarkParams): Promise<void> {
  // An input box has one line.
  const value = params.words.replace(/\s*\n\s*/g, ' ');
  const prompt = l10n.t('Correct the words, delete them, or leave them as they are to only mark them as wrong.');
  const answer = await window.showInputBox({ title: l10n.t('This is wrong'), prompt, value });
  if (answer === undefined) return;
  await commands.executeCommand(MARK_COMMAND, { ...params, instead: answer === value ? undefined : answer });
  window.setStatusBarMessage(l10n.t('Plumbline recorded it as wrong.'), NOTICE_MS);
}
