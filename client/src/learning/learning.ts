import { commands, Disposable, l10n, ProgressLocation, Uri, window, workspace } from 'vscode';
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
import { showFailure } from '../notices';
import { LivePanel } from '../pages/live-panel';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { renderLearning, type PanelAction } from './render';

/** The view of what a workspace's records propose, and the question that "This is wrong" asks. */
export class Learning implements Disposable {
  private readonly panel: LivePanel<PanelAction>;
  private shown?: { root: Uri; corpora: string[] };
  /** Each action builds on the settings that the one before it left. */
  private queue: Promise<unknown> = Promise.resolve();
  private readonly subscriptions: Disposable;

  constructor(
    extension: Uri,
    private readonly server: Server,
    private readonly statuses: Statuses,
  ) {
    this.panel = new LivePanel({
      type: 'plumbline.learning',
      title: l10n.t('Plumbline Learning'),
      root: extension,
      onAction: (action) => (this.queue = this.queue.then(() => this.act(action)).catch(showFailure)),
      onClose: () => (this.shown = undefined),
    });
    this.subscriptions = Disposable.from(
      this.panel,
      commands.registerCommand('plumbline.learn', () => this.show().catch(showFailure)),
      commands.registerCommand(WRONG_COMMAND, (params: MarkParams) => markWrong(params).catch(showFailure)),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  private async show(): Promise<void> {
    const root = await this.chooseRoot();
    if (!root) return;
    this.shown = { root, corpora: [] };
    this.panel.reveal();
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
    await this.panel.show(renderLearning(nameOf(shown.root), view, view.records));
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
