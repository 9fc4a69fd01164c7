import {
  AttachPassagesRequest,
  FetchPlanRequest,
  FetchRequest,
  SearchPlanRequest,
  SearchRequest,
} from '../../../../shared/src/web-protocol';
import type { Feature } from '../context';
import { explained } from '../edits';
import type { WebCommands } from '../web/commands';

/** Fetch Web Sources and Find Evidence. Each request follows a command of the user's. */
export const web: Feature = (context) => {
  const { connection } = context;
  const run = <T>(uri: string, work: (commands: WebCommands) => Promise<T>) =>
    explained(context, uri, async () => work(new (await import('../web/commands')).WebCommands(context, uri)));

  connection.onRequest(FetchPlanRequest, (params) => run(params.uri, (commands) => commands.planFetch(params)));
  connection.onRequest(FetchRequest, (params, token) => run(params.uri, (commands) => commands.fetch(params, token)));
  connection.onRequest(SearchPlanRequest, (params) => run(params.uri, (commands) => commands.planSearches(params)));
  connection.onRequest(SearchRequest, (params, token) => run(params.uri, (commands) => commands.search(params, token)));
  connection.onRequest(AttachPassagesRequest, ({ uri, passages }) => run(uri, (commands) => commands.attach(passages)));
  return {};
};
