import { ReportRequest } from '../../../../shared/src/protocol';
import type { Feature } from '../context';
import { subjectAt } from '../conversation/views';
import { reportViewOf } from '../report/view';

/** The report view's data. It is built only on request, never on the way from an edit to its diagnostics. */
export const report: Feature = (server) => {
  server.connection.onRequest(ReportRequest, async ({ uri }) => {
    const { context, result } = await subjectAt(server, uri);
    return result ? reportViewOf(context, result) : null;
  });
  return {};
};
