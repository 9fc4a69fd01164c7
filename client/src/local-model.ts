import { commands, Disposable, l10n, window, workspace, type ExtensionContext, type TextEditor } from 'vscode';
import {
  InstallModelRequest,
  ModelTermsRequest,
  ModelWouldHelp,
  RemoveModelRequest,
  VisibleNotification,
  type ModelOrigin,
  type ModelTerms,
} from '../../shared/src/local-protocol';
import { showFailure } from './notices';
import { withServerProgress } from './progress';
import type { Server } from './server';

const WAS_OFFERED = 'modelWasOffered';
const SCROLL_REST_MS = 100;

/** The model of the `local` tier: its one offer, its command, and what it should read first. */
export function localModel({ globalState }: ExtensionContext, server: Server): Disposable {
  let isInstalling = false;

  async function propose(): Promise<void> {
    const mirror = settings().get<string>('mirror');
    const terms = await (await server.running()).sendRequest(ModelTermsRequest, { mirror });
    if (terms.isInstalled) return offerRemoval(server);
    const origin = await chooseOrigin(terms, mirror);
    if (!origin || isInstalling) return;
    isInstalling = true;
    await install(server, origin).finally(() => (isInstalling = false));
  }

  async function offer(): Promise<void> {
    if (globalState.get(WAS_OFFERED) || !settings().get('offer')) return;
    await globalState.update(WAS_OFFERED, true);
    await propose();
  }

  return Disposable.from(
    commands.registerCommand('plumbline.installModel', () => (isInstalling ? undefined : propose().catch(showFailure))),
    server.client.onNotification(ModelWouldHelp, () => offer().catch(showFailure)),
    followVisibleText(server),
  );
}

const settings = () => workspace.getConfiguration('plumbline.model');

async function chooseOrigin(
  { megabytes, host, licence }: ModelTerms,
  mirror?: string,
): Promise<ModelOrigin | undefined> {
  const [download, fromFolder] = [l10n.t('Download'), l10n.t('Install from Folder…')];
  const choice = await window.showInformationMessage(
    l10n.t(
      'Plumbline can check meaning as well as wording, with a model that runs on this machine. It is one download of {0} MB from {1}, under the licence {2}. No text of yours is sent.',
      megabytes,
      host,
      licence,
    ),
    download,
    fromFolder,
    l10n.t('No Thanks'),
  );
  if (choice !== fromFolder) return choice === download ? { mirror } : undefined;
  const title = l10n.t('The folder that holds the model’s repositories');
  const [folder] = (await window.showOpenDialog({ canSelectFiles: false, canSelectFolders: true, title })) ?? [];
  return folder && { folder: folder.toString() };
}

async function install(server: Server, origin: ModelOrigin): Promise<void> {
  const isDone = await withServerProgress(
    server,
    l10n.t('Installing the local model'),
    (client, workDoneToken, token) => client.sendRequest(InstallModelRequest, { ...origin, workDoneToken }, token),
  );
  if (isDone)
    void window.showInformationMessage(l10n.t('The local model is installed, and is reading your open documents.'));
}

async function offerRemoval({ client }: Server): Promise<void> {
  if (
    await window.showInformationMessage(
      l10n.t('The local model is installed, and its files are whole.'),
      l10n.t('Remove'),
    )
  )
    await client.sendRequest(RemoveModelRequest);
}

function followVisibleText({ client }: Server): Disposable {
  let timer: NodeJS.Timeout | undefined;
  const send = () => {
    const converter = client.code2ProtocolConverter;
    const isActive = (editor: TextEditor) => Number(editor === window.activeTextEditor);
    const editors = window.visibleTextEditors
      .toSorted((a, b) => isActive(b) - isActive(a))
      .map(({ document, visibleRanges }) => ({
        uri: converter.asUri(document.uri),
        ranges: visibleRanges.map((range) => converter.asRange(range)),
      }));
    if (client.isRunning()) client.sendNotification(VisibleNotification, { editors }).catch(() => undefined);
  };
  const soon = () => {
    clearTimeout(timer);
    timer = setTimeout(send, SCROLL_REST_MS);
  };
  return Disposable.from(
    window.onDidChangeTextEditorVisibleRanges(soon),
    window.onDidChangeVisibleTextEditors(soon),
    window.onDidChangeActiveTextEditor(soon),
    client.onDidChangeState(soon),
    new Disposable(() => clearTimeout(timer)),
  );
}
