import { DraftRequest, StepMarksRequest } from '../../../../shared/src/monitor-protocol';
import type { Feature } from '../context';
import { subjectAt } from '../conversation/views';
import { explained } from '../edits';
import { marksIn } from '../monitor/marks';

/** The step monitor. Steps are scored only on request, never on the way from an edit to its diagnostics. */
export const monitor: Feature = (server) => {
  server.connection.onRequest(StepMarksRequest, async ({ uri }) => {
    const { context, result } = await subjectAt(server, uri);
    return result ? marksIn(context, result) : [];
  });
  server.connection.onRequest(DraftRequest, (params, token) =>
    explained(server, params.uri, async () => (await import('../monitor/draft')).draft(server, params, token)),
  );
  return {};
};
