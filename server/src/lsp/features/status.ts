import { StatusNotification, type Status } from '../../../../shared/src/protocol';
import type { Feature } from '../context';
import { failedStatus, statusOf } from '../report/status';

/** Tells the extension's status bar of each check. */
export const status: Feature = (context) => {
  const { connection, documents, options } = context;
  if (!options.isExtension) return {};
  const send = (uri: string, latest: Status | null) =>
    void connection.sendNotification(StatusNotification, { uri, status: latest });
  documents.on('checked', ({ uri }, { result, failure }) =>
    send(uri, result ? statusOf(context, result) : failure ? failedStatus(context) : null),
  );
  documents.on('closed', ({ uri }) => send(uri, null));
  return {};
};
