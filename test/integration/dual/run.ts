import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { subjectOf } from '../../../server/src/host/dual-subject';
import { endpointRoute } from '../../../server/src/host/routes/endpoint';
import { replyCache } from '../../../server/src/host/routes/reply-cache';
import { Workspace } from '../../../server/src/host/workspace';
import { verify } from '../../../server/src/workflows/dual/verify';
import { DEPOT, draftWith, twoServers } from '../../support/dual';
import { folderWith } from '../../support/folder';

const open = [];
export const closeServers = () => open.splice(0).forEach((servers) => servers.close());

/** A draft on disk and two reviewers over HTTP. `routes` and `keys` change the two routes; `user` the front end's answers. */
export async function setUp(a, b, { text = draftWith(), name = 'draft.md', files, routes, keys, ...user } = {}) {
  const servers = await twoServers(a, b);
  open.push(servers);
  const root = folderWith({ 'depot.md': DEPOT, ...files, [name]: text });
  const path = join(root, name);
  const routeOf = (side) => endpointRoute(side, { ...servers.routes[side], ...routes?.(servers)[side] }, keys?.[side]);
  const reviewers = {
    routes: { a: routeOf('a'), b: routeOf('b') },
    cache: replyCache(join(root, 'cache')),
    consent: async () => true,
    ...user,
  };
  const subject = await subjectOf(path, new Workspace());
  const run = async (selection) => withTexts(await verify(subject, reviewers, selection));
  return { ...servers, root, path, subject, reviewers, run };
}

export const verified = async (...args) => (await setUp(...args)).run();

export const withTexts = ({ record, files }) => ({
  ...record,
  brief: readFileSync(files.brief, 'utf8'),
  report: readFileSync(files.report, 'utf8'),
});

export const signalsOf = ({ reviews }) =>
  ['a', 'b'].flatMap((side) => reviews[side].signals.map(({ code, cause }) => `${side} ${code} ${cause}`));
