import { once } from 'node:events';
import { createServer } from 'node:http';

/**
 * A site on loopback. `pages` maps a path to an answer, or to a function of the request's URL that gives one. An answer is
 * HTML, or an object with any of `status`, `type`, `body`, `json`, `headers` and `hangs`. Any other path is a 404.
 */
export async function webServer(pages = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    const url = new URL(request.url, origin);
    requests.push({ url, headers: request.headers });
    const page = pages[decodeURIComponent(url.pathname)] ?? { status: 404 };
    const given = typeof page === 'function' ? page(url) : page;
    const { status = 200, json, hangs, headers, ...answer } = typeof given === 'string' ? { body: given } : given;
    response.writeHead(status, {
      'content-type': answer.type ?? (json ? 'application/json' : 'text/html'),
      ...headers,
    });
    if (hangs) response.write('<p>');
    else response.end(json ? JSON.stringify(json) : answer.body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  server.unref();
  const host = `127.0.0.1:${server.address().port}`;
  const origin = `http://${host}`;
  /** Every endpoint is this server, so that no test can reach a real one. */
  const settings = { privateHosts: [host], doiResolver: origin, wikipedia: `${origin}/{language}/api.php` };
  return { host, origin, pages, requests, settings, close: () => void server.close().closeAllConnections() };
}

export const redirect = (location) => ({ status: 302, headers: { location } });

export const article = (title, ...paragraphs) =>
  `<!doctype html><title>${title}</title><h1>${title}</h1>${paragraphs.map((text) => `<p>${text}</p>`).join('')}`;

/** The two MediaWiki requests. As on Wikipedia, an article is found only if it has every word. */
export const wiki = (articles) => (url) => {
  const pages = Object.entries(articles).map(([title, extract], index) => ({ pageid: index + 1, title, extract }));
  const { gsrsearch, pageids } = Object.fromEntries(url.searchParams);
  if (pageids) return { json: { query: { pages: [pages[pageids - 1]] } } };
  const found = pages
    .filter(({ extract }) => gsrsearch.split(' ').every((word) => extract.toLowerCase().includes(word)))
    .map(({ pageid, title }) => ({ pageid, title, index: pageid, fullurl: `${url.origin}/wiki/${encodeURI(title)}` }));
  return { json: found.length ? { query: { pages: found } } : { batchcomplete: true } };
};

export const LIGHTHOUSE = {
  'Skarven Lighthouse':
    'Skarven Lighthouse stands on a reef west of the town. It was automated in 1984.\n== Tower ==\n' +
    'The tower of Skarven Lighthouse is 38 metres tall. Keepers once lived at its foot.\nGulls nest on the reef.',
};
export const BRIDGE = { 青澜大桥: '青澜大桥位于临江市东郊。\n== 结构 ==\n青澜大桥全长2360米。桥面设有六条车道。' };
