import { MessageType, ShowMessageNotification } from 'vscode-languageserver';
import { VisibleNotification } from '../../../../shared/src/local-protocol';
import { limitHeapGrowth } from '../../host/heap';
import type { Feature } from '../context';
import { recheckAll } from '../local/recheck';
import { backlogOf } from '../local/backlog';

/** In per cent. The worker takes half of the memory that the server may have. */
const HEAP_GROWTH = 30;

/** Refines each result with the encoder, in the background. */
export const localTier: Feature = (context) => {
  const { connection, documents, tell, workspace } = context;
  const backlog = backlogOf(context);
  documents.on('checked', (document, { result }) => {
    const { uri, text } = document;
    if (result)
      backlog.follow({ uri, result, offsetAt: (at) => text.offsetAt(at), renew: () => documents.recheck(document) });
  });
  documents.on('stale', ({ uri }, isEdited) => {
    backlog.drop(uri);
    if (isEdited) backlog.noteTyping();
  });
  documents.on('closed', ({ uri }) => backlog.drop(uri));
  connection.onNotification(VisibleNotification, ({ editors }) => backlog.show(editors));

  workspace.model.onFailure = (reason) => {
    void connection.sendNotification(ShowMessageNotification.type, {
      type: MessageType.Warning,
      message: tell(reason),
    });
    recheckAll(context);
  };
  if (workspace.model.isInstalled) limitHeapGrowth(HEAP_GROWTH);
  workspace.model.watch(() => {
    limitHeapGrowth(HEAP_GROWTH);
    recheckAll(context);
  });
  return {};
};
