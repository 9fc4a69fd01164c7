import { commands, Disposable, l10n, window, workspace, type CancellationToken, type ExtensionContext } from 'vscode';
import type { LanguageClient } from 'vscode-languageclient/node';
import {
  ReviewRequest,
  RewriteRequest,
  type ModelParams,
  type RewriteTarget,
} from '../../../shared/src/model-protocol';
import { Drafting } from '../monitor/drafting';
import { asPlainText, showFailure, showWarning } from '../notices';
import { withServerProgress } from '../progress';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { addRoute } from './add-route';
import { askForConsent, withdrawConsent } from './consent';
import { lendEditorModels } from './editor-models';
import { RewritePanel } from './rewrite-panel';
import { RouteStore, setUserSetting, tokenCap } from './routes';

/** The commands that set up or use a model. */
export class Models implements Disposable {
  readonly routes: RouteStore;
  readonly panel: RewritePanel;
  private readonly drafting = new Drafting();
  private readonly subscriptions: Disposable;

  constructor(
    private readonly context: ExtensionContext,
    private readonly server: Server,
    private readonly statuses: Statuses,
  ) {
    this.routes = new RouteStore(context.secrets, server);
    this.panel = new RewritePanel(context.extensionUri, server);
    const handlers = {
      addRoute: () => this.add(),
      chooseRoute: () => this.choose(),
      removeRoute: () => this.remove(),
      review: () => this.review(),
      rewrite: (target?: RewriteTarget) => this.rewrite(target),
      draft: () => this.draft(),
      acceptRewrite: () => this.panel.accept(),
      discardRewrite: () => Promise.resolve().then(() => this.panel.dispose()),
    };
    this.subscriptions = Disposable.from(
      this.panel,
      this.drafting,
      askForConsent(server, context.globalState),
      lendEditorModels(server),
      workspace.onDidChangeConfiguration(() => this.announceRoutes()),
      ...Object.entries(handlers).map(([name, handler]) =>
        commands.registerCommand(`plumbline.${name}`, (target?: RewriteTarget) => handler(target).catch(showFailure)),
      ),
    );
    this.announceRoutes();
  }

  dispose(): void {
    this.subscriptions.dispose();
  }

  /** The palette offers to choose or remove a route only when there are some. */
  private announceRoutes(): void {
    void commands.executeCommand('setContext', 'plumbline.routeCount', this.routes.names.length);
  }

  private async add(): Promise<string | undefined> {
    const earlier = this.routes.preferred;
    const name = await addRoute(this.server, this.routes);
    if (!name) return undefined;
    await setUserSetting('defaultRoute', earlier ?? name);
    const inUse = asPlainText(earlier ?? name);
    void window.showInformationMessage(l10n.t('The route is saved. Rewrites and reviews use {0}.', inUse));
    return name;
  }

  private async choose(): Promise<string | undefined> {
    if (!this.routes.names.length) return this.add();
    const name = await this.pick(l10n.t('Which route should rewrites and reviews use?'));
    if (name) await setUserSetting('defaultRoute', name);
    return name;
  }

  private async remove(): Promise<void> {
    const name = await this.pick(l10n.t('Which route should be removed, with its key?'));
    if (!name) return;
    await this.routes.remove(name);
    await withdrawConsent(this.context.globalState);
  }

  private async pick(placeHolder: string): Promise<string | undefined> {
    const { names, preferred } = this.routes;
    const items = names.map((label) => ({ label, description: label === preferred ? l10n.t('in use') : undefined }));
    return (await window.showQuickPick(items, { placeHolder }))?.label;
  }

  private async review(): Promise<void> {
    const summary = await this.request(
      this.statuses.required.toString(),
      l10n.t('Plumbline: reviewing'),
      (client, params, token) => client.sendRequest(ReviewRequest, params, token),
    );
    if (!summary) return;
    const actions = summary.hasFindings ? [l10n.t('Show Problems')] : [];
    if (!summary.isComplete) {
      showWarning(summary.notes);
      return;
    }
    void window
      .showInformationMessage(asPlainText(summary.notes.join(' ')), ...actions)
      .then((answer) => answer && commands.executeCommand('workbench.panel.markers.view.focus'));
  }

  private async rewrite(target?: RewriteTarget): Promise<void> {
    const uri = target?.uri ?? this.statuses.required.toString();
    const proposal = await this.request(uri, l10n.t('Plumbline: rewriting'), (client, params, token) =>
      client.sendRequest(RewriteRequest, { ...params, around: target?.around }, token),
    );
    if (proposal?.hunks.length) this.panel.show(proposal);
    else if (proposal) showWarning([...proposal.notes, proposal.usage]);
  }

  private async draft(): Promise<void> {
    return this.request(this.statuses.required.toString(), l10n.t('Plumbline: drafting'), (client, params, token) =>
      this.drafting.run(client, params, token),
    );
  }

  /** A user with no route adds one first, and then carries on. */
  private async request<T>(
    uri: string,
    title: string,
    send: (client: LanguageClient, params: ModelParams, token: CancellationToken) => Promise<T>,
  ): Promise<T | undefined> {
    const name = this.routes.preferred ?? (await this.choose());
    if (!name) return undefined;
    const route = await this.routes.open(name);
    return withServerProgress(this.server, title, (client, workDoneToken, token) =>
      send(client, { uri, route, tokenCap: tokenCap(), workDoneToken }, token),
    );
  }
}
