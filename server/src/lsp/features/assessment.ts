import { AssessmentPageRequest, AssessmentsRequest, AssessRequest } from '../../../../shared/src/assessment-protocol';
import type { Feature } from '../context';
import { explained } from '../edits';

/** Assessments of the checker itself. Their code loads on first use. */
export const assessment: Feature = (context) => {
  const { connection } = context;
  const loaded = () => import('../assessments');
  connection.onRequest(AssessmentsRequest, ({ near }) =>
    explained(context, near, async () => (await loaded()).storedNear(context, near)),
  );
  connection.onRequest(AssessRequest, (params, token) =>
    explained(context, params.near, async () => (await loaded()).assessOffline(context, params, token)),
  );
  connection.onRequest(AssessmentPageRequest, ({ uri }) =>
    explained(context, uri, async () => (await loaded()).pageOf(context, uri)),
  );
  return {};
};
