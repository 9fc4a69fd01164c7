import { commands, Disposable, env, l10n, Uri, window, workspace, type ExtensionContext } from 'vscode';
import { RawRecordRequest, RecentSessionsRequest } from '../../../shared/src/conversation';
import { asLabel } from '../notices';
import type { Server } from '../server';
import { isView, viewOf } from './addresses';
import { equipEditors } from './editor';
import { Views } from './views';

/** The conversation view and its commands. */
export function showConversations(context: ExtensionContext, server: Server): Disposable {
  const views = new Views(server);
  return Disposable.from(
    views,
    equipEditors(server, views),
    commands.registerCommand('plumbline.openConversation', openConversation),
    commands.registerCommand('plumbline.openRecentSession', () => openRecentSession(context, server)),
    commands.registerCommand('plumbline.showRawRecord', () => showRawRecord(server)),
  );
}

async function openConversation(chosen?: Uri): Promise<void> {
  // A file that is too large for extensions has a tab, but no editor.
  const { uri: inTab } = (window.tabGroups.activeTabGroup.activeTab?.input ?? {}) as { uri?: Uri };
  const isOnDisk = inTab && (inTab.scheme === 'file' || isView(inTab));
  const log =
    chosen ?? (isOnDisk ? inTab : (await window.showOpenDialog({ openLabel: l10n.t('Open as Conversation') }))?.[0]);
  if (log) await window.showTextDocument(await workspace.openTextDocument(viewOf(log)), { preview: false });
}

/** Only this command looks into the agents' folders. */
async function openRecentSession({ storageUri }: ExtensionContext, server: Server): Promise<void> {
  const sessions = await (
    await server.running()
  ).sendRequest(RecentSessionsRequest, { storage: storageUri?.toString() });
  if (!sessions.length) {
    void window.showInformationMessage(
      l10n.t('No agent sessions were found for this workspace. Open as Conversation takes a log from anywhere.'),
    );
    return;
  }
  const items = sessions.map(({ uri, agent, title, modified }) => ({
    uri,
    label: asLabel(title),
    description: `${agent} · ${new Date(modified).toLocaleString(env.language, { dateStyle: 'medium', timeStyle: 'short' })}`,
  }));
  const picked = await window.showQuickPick(items, {
    matchOnDescription: true,
    placeHolder: l10n.t('Choose a session to read and check'),
  });
  if (picked) await openConversation(Uri.parse(picked.uri));
}

async function showRawRecord({ client }: Server): Promise<void> {
  const editor = window.activeTextEditor;
  if (!editor) return;
  const place = client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
  const location = await client.sendRequest(RawRecordRequest, place);
  if (!location) return;
  const { uri, range } = client.protocol2CodeConverter.asLocation(location);
  // Unlike `showTextDocument`, this opens files of any size.
  await commands.executeCommand('vscode.open', uri, { selection: range });
}
