import { ReportRequest } from '../../../../shared/src/protocol';
import type { Feature } from '../context';
import { reportViewOf } from '../report/view';

/** The report view's data. It is built only on request, never on the way from an edit to its diagnostics. */
export const report: Feature = (context) => {
  context.connection.onRequest(ReportRequest, async ({ uri }) => {
    const { result } = await context.documents.outcome(uri);
    return result ? reportViewOf(context, result) : null;
  });
  return {};
};
