import {
  commands,
  DiagnosticSeverity,
  Disposable,
  l10n,
  languages,
  TabInputText,
  Uri,
  window,
  workspace,
  type Diagnostic,
} from 'vscode';
import { CheckWorkspaceRequest } from '../../shared/src/protocol';
import { fileOf } from './extracted-text';
import { withServerProgress } from './progress';
import { isSelected, type Server } from './server';
import { countsOf } from './wording';

/** Lists the findings of files that are not open. A file leaves the list when it opens or changes, lest it go stale. */
export class CheckWorkspace implements Disposable {
  private readonly listed = languages.createDiagnosticCollection('plumbline-workspace');
  private readonly subscriptions: Disposable;
  private watcher?: Disposable;

  constructor(private readonly server: Server) {
    this.subscriptions = Disposable.from(
      this.listed,
      window.tabGroups.onDidChangeTabs(() => this.dropOpenFiles()),
      window.onDidChangeVisibleTextEditors(() => this.dropOpenFiles()),
    );
  }

  async run(): Promise<void> {
    const title = l10n.t('Plumbline: checking the workspace');
    const { files, checked, total } = await withServerProgress(this.server, title, (client, workDoneToken, token) =>
      client.sendRequest(CheckWorkspaceRequest, { workDoneToken }, token),
    );
    const { protocol2CodeConverter: converter } = this.server.client;
    const entries = await Promise.all(
      files.map(async ({ uri, diagnostics }): Promise<[Uri, Diagnostic[]]> => [
        Uri.parse(uri),
        await converter.asDiagnostics(diagnostics),
      ]),
    );
    this.listed.clear();
    this.listed.set(entries);
    this.dropOpenFiles();
    this.watcher ??= this.dropChangedFiles();
    void announce(
      checked,
      total,
      entries.flatMap(([, diagnostics]) => diagnostics),
    );
  }

  dispose(): void {
    this.subscriptions.dispose();
    this.watcher?.dispose();
  }

  /** Those are checked live. */
  private dropOpenFiles(): void {
    const inputs = window.tabGroups.all.flatMap(({ tabs }) => tabs.map(({ input }) => input));
    const open = new Set(inputs.flatMap((input) => (input instanceof TabInputText ? input.uri.toString() : [])));
    for (const document of workspace.textDocuments) {
      if (open.has(document.uri.toString()) && isSelected(document)) this.listed.delete(document.uri);
    }
  }

  private dropChangedFiles(): Disposable {
    const watcher = workspace.createFileSystemWatcher('**/*', true);
    const drop = (changed: Uri) => {
      const isChanged = (uri: Uri) => fileOf(uri).toString() === changed.toString();
      for (const [uri, diagnostics] of [...this.listed]) {
        const evidence = diagnostics.flatMap(({ relatedInformation = [] }) => relatedInformation);
        if (isChanged(uri) || evidence.some(({ location }) => isChanged(location.uri))) this.listed.delete(uri);
      }
    };
    return Disposable.from(watcher, watcher.onDidChange(drop), watcher.onDidDelete(drop));
  }
}

async function announce(checked: number, total: number, diagnostics: readonly Diagnostic[]): Promise<void> {
  const count = (wanted: DiagnosticSeverity) => diagnostics.filter(({ severity }) => severity === wanted).length;
  const counts = countsOf({ errors: count(DiagnosticSeverity.Error), warnings: count(DiagnosticSeverity.Warning) });
  const found = counts.join(' · ') || l10n.t('no errors or warnings');
  const message = l10n.t('Plumbline checked {0} of {1} files: {2}.', checked, total, found);
  const actions = diagnostics.length ? [l10n.t('Show Problems')] : [];
  if (await window.showInformationMessage(message, ...actions)) {
    await commands.executeCommand('workbench.panel.markers.view.focus');
  }
}
