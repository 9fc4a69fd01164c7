import { watch, type FSWatcher } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { DidChangeWatchedFilesNotification } from 'vscode-languageserver';
import type { Evidence } from '../../engine/evidence/evidence';
import { isInside } from '../../host/paths';
import type { Feature } from '../context';
import { pathOf } from '../uris';

/**
 * Checks drafts again when a file changes on disk. A client watches only its own folders, and some watch nothing, so the
 * server itself watches the other folders that an open draft reads from.
 */
export const watching: Feature = ({ connection, client, documents, folders, workspace }) => {
  const isClientWatching = !!client.workspace?.didChangeWatchedFiles?.dynamicRegistration;
  const changed = (paths: string[]) => documents.invalidate(paths.flatMap((path) => workspace.changed(path)));
  const needs = new Map<string, { evidence: Evidence; folders: string[] }>();
  const watchers = new Map<string, FSWatcher | undefined>();

  function rewatch(): void {
    const isCovered = (folder: string) => isClientWatching && [...folders].some((own) => isInside(own, folder));
    const wanted = new Set([...needs.values()].flatMap((need) => need.folders).filter((folder) => !isCovered(folder)));
    for (const [folder, watcher] of watchers) if (!wanted.has(folder) && watchers.delete(folder)) watcher?.close();
    for (const folder of wanted) if (!watchers.get(folder)) watchers.set(folder, watchFolder(folder, changed));
  }

  async function follow(draft: string, evidence: Evidence): Promise<void> {
    const files = [draft, ...evidence.sources.map(({ path }) => path)].filter((path) => isAbsolute(path));
    const need = { evidence, folders: files.map((path) => dirname(path)) };
    needs.set(draft, need);
    if (isAbsolute(draft)) need.folders.push(await workspace.rootOf(draft));
    rewatch();
  }

  workspace.onStale = (paths) => documents.invalidate(paths);
  connection.onDidChangeWatchedFiles(({ changes }) => changed(changes.map(({ uri }) => pathOf(uri))));
  documents.on('checked', ({ path }, { result }) => {
    if (result && result.snapshot.evidence !== needs.get(path)?.evidence) void follow(path, result.snapshot.evidence);
  });
  documents.on('closed', ({ path }) => needs.delete(path) && rewatch());
  documents.once('opened', () => {
    // Any file can be a source.
    const options = { watchers: [{ globPattern: '**/*' }] };
    if (isClientWatching)
      connection.client.register(DidChangeWatchedFilesNotification.type, options).catch(() => undefined);
  });
  return {};
};

/** `undefined` for a folder that is gone or closed to us. The check itself reports that. */
function watchFolder(folder: string, changed: (paths: string[]) => void): FSWatcher | undefined {
  try {
    return watch(folder, (_, name) => changed([join(folder, name ?? '')])).on('error', () => changed([folder]));
  } catch {
    return undefined;
  }
}
