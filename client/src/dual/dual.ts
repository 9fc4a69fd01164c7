import { commands, Disposable, l10n, Uri, window, type TextEditor } from 'vscode';
import {
  DualRulingRequest,
  DualVerifyRequest,
  DualViewRequest,
  EvidenceRequest,
  type DualParams,
  type DualView,
} from '../../../shared/src/dual-protocol';
import { isView } from '../conversation/addresses';
import { fileOf, nameOf } from '../extracted-text';
import { tokenCap, userSetting, type RouteStore } from '../models/routes';
import { asPlainText, showFailure } from '../notices';
import { withServerProgress } from '../progress';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { RoutePair } from './pair';
import { DualPanel } from './panel';
import type { DualAction } from './render';

/** While the user types, the panel learns this often whether its verdict still holds. */
const REFRESH_MS = 400;

type Job = Pick<DualParams, 'uri' | 'selection' | 'isResend'>;

/** The commands of dual verification. */
export class Dual implements Disposable {
  private readonly panel: DualPanel;
  private readonly pair: RoutePair;
  private readonly subscriptions: Disposable;
  private timer?: NodeJS.Timeout;

  constructor(
    root: Uri,
    private readonly server: Server,
    private readonly statuses: Statuses,
    private readonly routes: RouteStore,
  ) {
    this.panel = new DualPanel(root, server, (action, view) => this.act(action, view).catch(showFailure));
    this.pair = new RoutePair(server, routes);
    this.subscriptions = Disposable.from(
      this.panel,
      server.client.onRequest(EvidenceRequest, askForEvidence),
      statuses.onDidChange(() => this.refreshSoon()),
      commands.registerCommand('plumbline.dualVerify', () => this.verify().catch(showFailure)),
      commands.registerCommand('plumbline.showDual', () => this.showLast().catch(showFailure)),
    );
  }

  dispose(): void {
    clearTimeout(this.timer);
    this.subscriptions.dispose();
  }

  private get current(): Uri {
    const { required } = this.statuses;
    // A conversation view stands for its log.
    return isView(required) ? fileOf(required) : required;
  }

  private async verify(): Promise<void> {
    const uri = this.current.toString();
    const editor = window.activeTextEditor;
    const selection = editor?.document.uri.toString() === uri ? this.selectionIn(editor) : undefined;
    await this.run({ uri, selection });
  }

  /** Select All is the whole document. */
  private selectionIn({ document, selections, selection }: TextEditor): Job['selection'] {
    const ranges = selections.filter(({ isEmpty }) => !isEmpty);
    if (!ranges.length || document.getText(selection).trim() === document.getText().trim()) return undefined;
    return ranges.map((range) => this.server.client.code2ProtocolConverter.asRange(range));
  }

  private async run(job: Job): Promise<void> {
    const [a, b] = (await this.pair.get()) ?? [];
    if (!a || !b) return;
    const routes = { a: await this.routes.open(a), b: await this.routes.open(b) };
    const settings = { routes, tokenCap: tokenCap(), allowSharedGateway: userSetting('allowSharedGateway') === true };
    const title = job.selection ? l10n.t('Dual Verify (selection)') : l10n.t('Dual Verify');
    const outcome = await withServerProgress(this.server, title, (client, workDoneToken, token) =>
      client.sendRequest(DualVerifyRequest, { ...job, ...settings, workDoneToken }, token),
    );
    if ('view' in outcome) this.panel.show(outcome.view);
    else if (outcome.isCancelled) void window.showInformationMessage(outcome.refusal);
    else if (!outcome.remedy) void window.showErrorMessage(asPlainText(outcome.refusal));
    else if (await this.pair.offer(outcome.refusal, outcome.remedy)) await this.run(job);
  }

  private async showLast(): Promise<void> {
    const { current } = this;
    const view = await this.server.client.sendRequest(DualViewRequest, { uri: current.toString() });
    if (view) this.panel.show(view);
    else
      void window.showInformationMessage(l10n.t('{0} has not been dual-verified yet.', asPlainText(nameOf(current))));
  }

  private async act(action: DualAction, { uri, deliverables }: DualView): Promise<void> {
    const viewColumn = this.panel.otherColumn;
    if (action.do === 'rule') {
      const ruling = { uri, subject: action.subject, decision: action.decision };
      this.panel.update(await this.server.client.sendRequest(DualRulingRequest, ruling));
    } else if (action.do === 'brief' || action.do === 'report') {
      const file = Uri.parse(deliverables[action.do]);
      await commands.executeCommand('vscode.openWith', file, 'vscode.markdown.preview.editor', { viewColumn });
    } else {
      await window.showTextDocument(Uri.parse(uri), { viewColumn });
      await this.run({ uri, isResend: action.do === 'resend' });
    }
  }

  private refreshSoon(): void {
    const uri = this.panel.view?.uri;
    if (!uri) return;
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      void this.server.client.sendRequest(DualViewRequest, { uri }).then(
        (view) => view && this.panel.update(view),
        () => undefined,
      );
    }, REFRESH_MS);
  }
}

async function askForEvidence(): Promise<boolean> {
  const attach = { label: l10n.t('Attach a source…'), detail: l10n.t('The models hold the text against it.') };
  const none = {
    label: l10n.t('No evidence'),
    detail: l10n.t('The models judge from their own knowledge. No fact counts as verified.'),
  };
  const placeHolder = l10n.t('This text has no source. What should it be held against?');
  const picked = await window.showQuickPick([attach, none], { placeHolder, ignoreFocusOut: true });
  if (picked === attach) await commands.executeCommand('plumbline.attachSource');
  return picked !== undefined;
}
