import { posix } from 'node:path';
import { Disposable, EventEmitter, l10n, RelativePattern, Uri, window, workspace } from 'vscode';
import { CONVERSATION } from '../../shared/src/conversation';
import { EXTRACTED, ExtractedTextRequest } from '../../shared/src/protocol';
import type { Server } from './server';

const extractedTextOf = (file: Uri): Uri => file.with({ scheme: EXTRACTED.scheme, path: file.path + EXTRACTED.suffix });

/** The file that a document shows: itself, unless it is extracted text or a conversation view. */
export function fileOf(uri: Uri): Uri {
  const shown = [EXTRACTED, CONVERSATION].find(({ scheme }) => scheme === uri.scheme);
  return shown ? uri.with({ scheme: 'file', path: uri.path.slice(0, -shown.suffix.length) }) : uri;
}

export const nameOf = (uri: Uri): string => posix.basename(fileOf(uri).path);

/** Shows PDF, DOCX and XLSX files as read-only text, which follows the file on disk. */
export function showExtractedText(server: Server): Disposable {
  const changes = new EventEmitter<Uri>();
  const watchers = new Map<string, Disposable>();

  function watch(uri: Uri): void {
    if (watchers.has(uri.toString())) return;
    const watcher = workspace.createFileSystemWatcher(new RelativePattern(Uri.joinPath(fileOf(uri), '..'), '*'));
    const reload = (file: Uri) => nameOf(file) === nameOf(uri) && changes.fire(uri);
    watchers.set(uri.toString(), Disposable.from(watcher, watcher.onDidChange(reload), watcher.onDidCreate(reload)));
  }

  return Disposable.from(
    changes,
    workspace.registerTextDocumentContentProvider(EXTRACTED.scheme, {
      onDidChange: changes.event,
      async provideTextDocumentContent(uri) {
        const text = await (await server.running()).sendRequest(ExtractedTextRequest, { uri: uri.toString() });
        watch(uri);
        return text;
      },
    }),
    workspace.onDidCloseTextDocument(({ uri }) => {
      watchers.get(uri.toString())?.dispose();
      watchers.delete(uri.toString());
    }),
    new Disposable(() => Disposable.from(...watchers.values()).dispose() as unknown),
  );
}

/** Opens a document's extracted text, which is then checked like any draft. */
export async function checkDocument(chosen?: Uri): Promise<void> {
  const filters = { [l10n.t('Word and PDF documents')]: ['docx', 'pdf'] };
  const file = chosen ?? (await window.showOpenDialog({ filters, openLabel: l10n.t('Check') }))?.[0];
  if (file) await window.showTextDocument(extractedTextOf(file), { preview: false });
}
