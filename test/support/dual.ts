import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { modelServer, reviewOf } from './model-server';

export const DEPOT =
  'The Leith depot holds 420 pallets. Its night shift starts at ten. The roof was mended in spring.\n';
export const BODY =
  'The Leith depot holds 420 pallets. Its night shift starts at ten.\n\nThe roof was mended in spring.';
export const draftWith = (body = BODY) => `---\nsources: [depot.md]\n---\n\n# Depot\n\n${body}\n`;
const MODELS = { a: 'deepseek-chat', b: 'llama3.1' };

/** What an attentive reader sees in a probe: the changed figure, or the added sum. */
const PLANTED = ['920', 'items in all', '两批合计'].map((quote) => ({ quote }));

/** A reviewer that raises the given issues, and catches a planted fault unless it is `lazy`. */
export function reviewer(issues = [], { lazy = false, confidence = 90, ...answer } = {}) {
  return (request) => {
    if (!request.data) return 'OK';
    return { ...reviewOf(request, [...issues, ...(lazy ? [] : PLANTED)], confidence), ...answer };
  };
}

/** Two endpoints on loopback, and their entries for a routes file. */
export async function twoServers(a = reviewer(), b = reviewer()) {
  const servers = { a: await modelServer(a), b: await modelServer(b) };
  const routeOf = (side) => ({ baseUrl: servers[side].baseUrl, model: MODELS[side], concurrency: 2 });
  const close = () => Object.values(servers).forEach((server) => server.close());
  return { ...servers, routes: { a: routeOf('a'), b: routeOf('b') }, close };
}

/** The requests that held any of the text. */
export const reviewsAsked = (server) => server.requests.filter(({ data }) => data);

/** All that the files under a folder hold. */
export const contentsUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join('\n');
