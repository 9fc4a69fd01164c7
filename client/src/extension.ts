import { commands, type ExtensionContext } from 'vscode';
import { assessments } from './assessment';
import { CheckWorkspace } from './check-workspace';
import { Dual } from './dual/dual';
import { showConversations } from './conversation';
import { checkDocument, showExtractedText } from './extracted-text';
import { fixAll } from './fix-all';
import { registerCheckTool } from './gate/check-tool';
import { manageHooks } from './gate/hooks';
import { localModel } from './local-model';
import { Learning } from './learning/learning';
import { Models } from './models/models';
import { Gutter } from './monitor/gutter';
import { ReportPanel } from './report/panel';
import { Server } from './server';
import { attachSource } from './sources/attach';
import { LocalSourceStore } from './sources/local';
import { syncUnsavedSources } from './sources/unsaved';
import { StatusBar } from './status-bar';
import { Statuses } from './statuses';
import { Walkthrough } from './walkthrough';
import { webCommands } from './web';

let server: Server | undefined;

/** Returns the parts that VS Code's API gives no way to look at, for the editor tests. */
export function activate(context: ExtensionContext) {
  const localSources = new LocalSourceStore(context);
  const started = (server = new Server(context, localSources));
  const statuses = new Statuses(started);
  const statusBar = new StatusBar(started, statuses);
  const report = new ReportPanel(context.extensionUri, started, statuses);
  const gutter = new Gutter(started, statuses);
  const workspaceCheck = new CheckWorkspace(started);
  const models = new Models(context, started, statuses);
  const attach = attachSource(started, localSources, statuses);

  const handlers = {
    showReport: () => report.show(),
    attachSource: () => attach(),
    attachAsSource: attach,
    checkDocument: () => checkDocument(),
    checkThisDocument: checkDocument,
    fixAll,
    checkWorkspace: () => workspaceCheck.run(),
    restart: () => started.restart(),
  };
  context.subscriptions.push(
    localSources,
    statuses,
    statusBar,
    report,
    gutter,
    workspaceCheck,
    models,
    new Dual(context.extensionUri, started, statuses, models.routes),
    localModel(context, started),
    new Walkthrough(context, statuses),
    webCommands(started, statuses),
    new Learning(context.extensionUri, started, statuses),
    syncUnsavedSources(started),
    showExtractedText(started),
    showConversations(context, started),
    registerCheckTool(started),
    manageHooks(context),
    assessments(started),
    started.startWhenNeeded(),
    ...Object.entries(handlers).map(([name, handler]) => commands.registerCommand(`plumbline.${name}`, handler)),
  );
  return { server: started, statusBar, report, gutter, models };
}

export const deactivate = (): Promise<void> | undefined => server?.stop();
