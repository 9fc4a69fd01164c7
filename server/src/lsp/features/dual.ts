import { DualRulingRequest, DualVerifyRequest, DualViewRequest } from '../../../../shared/src/dual-protocol';
import type { Feature } from '../context';
import type { DualRuns } from '../dual/runs';
import { explained } from '../edits';

/** Dual verification. Its code loads on first use. */
export const dual: Feature = (context) => {
  const { connection } = context;
  let runs: Promise<DualRuns> | undefined;
  const loaded = () => (runs ??= import('../dual/runs').then(({ DualRuns }) => new DualRuns(context)));

  connection.onRequest(DualVerifyRequest, (params, token) =>
    explained(context, params.uri, async () => (await loaded()).verify(params, token)),
  );
  connection.onRequest(DualViewRequest, ({ uri }) => explained(context, uri, async () => (await loaded()).view(uri)));
  connection.onRequest(DualRulingRequest, (params) =>
    explained(context, params.uri, async () => (await loaded()).rule(params)),
  );
  return {};
};
