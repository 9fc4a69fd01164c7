import { commands, l10n, QuickPickItemKind, ViewColumn, window, workspace, type Disposable } from 'vscode';
import { AssessmentPageRequest, AssessmentsRequest, AssessRequest } from '../../shared/src/assessment-protocol';
import { showFailure } from './notices';
import { withServerProgress } from './progress';
import type { Server } from './server';

/** One command, which opens a stored assessment or makes a new one. */
export const assessments = (server: Server): Disposable =>
  commands.registerCommand('plumbline.assess', () => chooseAndShow(server).catch(showFailure));

async function chooseAndShow(server: Server): Promise<void> {
  const near = await placeOfWork();
  const uri = near && (await choose(server, near));
  if (!uri) return;
  const page = await server.client.sendRequest(AssessmentPageRequest, { uri });
  const options = { enableFindWidget: true, localResourceRoots: [] };
  window.createWebviewPanel('plumbline.assessment', l10n.t('Assessment'), ViewColumn.Active, options).webview.html =
    page;
}

async function placeOfWork(): Promise<string | undefined> {
  const active = window.activeTextEditor?.document.uri;
  if (active?.scheme === 'file' && workspace.getWorkspaceFolder(active)) return active.toString();
  const [first, second] = workspace.workspaceFolders ?? [];
  return (second ? await window.showWorkspaceFolderPick() : first)?.uri.toString();
}

async function choose(server: Server, near: string): Promise<string | undefined> {
  const stored = await (await server.running()).sendRequest(AssessmentsRequest, { near });
  const onCorpus = {
    label: l10n.t('Assess on labelled rows…'),
    detail: l10n.t('JSON Lines files of texts that are marked faulty or clean.'),
  };
  const onRecords = {
    label: l10n.t('Assess on my own decisions'),
    detail: l10n.t('The fixes that you accepted, and what you marked as right or wrong.'),
  };
  const reports = stored.map(({ uri, created, subject, grade }) => {
    return { uri, label: grade, description: new Date(created).toLocaleString(), detail: subject };
  });
  const heading = { label: l10n.t('Earlier reports'), kind: QuickPickItemKind.Separator };
  const placeHolder = l10n.t('Measure Plumbline itself. Nothing leaves this machine.');
  const picked = await window.showQuickPick([onCorpus, onRecords, heading, ...reports], { placeHolder });
  if (picked !== onCorpus && picked !== onRecords) return reports.find((report) => report === picked)?.uri;

  const files =
    picked === onRecords
      ? []
      : await window.showOpenDialog({ canSelectMany: true, filters: { 'JSON Lines': ['jsonl', 'ndjson'] } });
  if (!files) return undefined;
  const corpora = files.map((file) => file.toString());
  return withServerProgress(server, l10n.t('Plumbline: assessing'), (client, workDoneToken, token) =>
    client.sendRequest(AssessRequest, { near, corpora, workDoneToken }, token),
  );
}
