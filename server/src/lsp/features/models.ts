import {
  AcceptRewriteRequest,
  ListModelsRequest,
  ReviewRequest,
  RewriteRequest,
  TestRouteRequest,
} from '../../../../shared/src/model-protocol';
import type { Feature } from '../context';
import { explained } from '../edits';
import type { ModelCommands } from '../models/commands';

/** Requests that reach a model. Each follows a command of the user's, and nothing else in the server sends text. */
export const models: Feature = (context) => {
  const { connection } = context;
  let loaded: Promise<ModelCommands> | undefined;
  const run = <T>(name: string, work: (commands: ModelCommands) => Promise<T>) =>
    explained(context, name, async () =>
      work(await (loaded ??= import('../models/commands').then(({ ModelCommands }) => new ModelCommands(context)))),
    );

  connection.onRequest(ListModelsRequest, (params, token) =>
    run(params.baseUrl, (commands) => commands.listModels(params, token)),
  );
  connection.onRequest(TestRouteRequest, (choice, token) =>
    run(choice.name, (commands) => commands.test(choice, token)),
  );
  connection.onRequest(ReviewRequest, (params, token) => run(params.uri, (commands) => commands.review(params, token)));
  connection.onRequest(RewriteRequest, (params, token) =>
    run(params.uri, (commands) => commands.rewrite(params, token)),
  );
  connection.onRequest(AcceptRewriteRequest, ({ id }) => run(id, (commands) => commands.accept(id)));
  return {};
};
