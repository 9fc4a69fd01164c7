import { isAbsolute } from 'node:path';
import { AttachSourceRequest, LocalSourcesNotification, RootRequest } from '../../../../shared/src/protocol';
import { attachmentOf, canAttach } from '../../host/project-edits';
import type { Feature } from '../context';
import type { OpenDocument } from '../documents';
import { applyFileEdit, explained } from '../edits';
import { fileUri, pathOf } from '../uris';

/** Attach Source: in `plumbline.json`, or for this machine only, in which case the client stores the list. */
export const sources: Feature = (context) => {
  const { connection, documents, options, workspace } = context;
  let local = options.localSources ?? {};
  const apply = ({ uri, path }: Pick<OpenDocument, 'uri' | 'path'>) =>
    workspace.setLocalSources(
      path,
      (local[uri] ?? []).map((source) => ({ path: pathOf(source) })),
    );
  const applyTo = (uris: readonly string[]) => {
    const drafts = uris.map((uri) => documents.get(uri) ?? { uri, path: pathOf(uri) });
    drafts.forEach(apply);
    documents.invalidate(drafts.map(({ path }) => path));
  };

  applyTo(Object.keys(local));
  documents.on('opened', apply);
  connection.onNotification(LocalSourcesNotification, (latest) => {
    const uris = Object.keys({ ...local, ...latest });
    local = latest;
    applyTo(uris);
  });

  connection.onRequest(RootRequest, async ({ uri }) => {
    const path = pathOf(uri);
    return isAbsolute(path) ? fileUri(await workspace.rootOf(path)) : null;
  });
  connection.onRequest(AttachSourceRequest, (uris) => {
    const [draft, source] = [pathOf(uris.draft), pathOf(uris.source)];
    return explained(context, source, async () => {
      if (!(await canAttach(workspace, draft, source))) return 'outside' as const;
      await applyFileEdit(context, await attachmentOf(workspace, draft, source));
      return 'attached' as const;
    });
  });
  return {};
};
