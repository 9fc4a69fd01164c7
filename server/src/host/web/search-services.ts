import * as z from 'zod';
import type { WebRecord, WebSettings } from '../../../../shared/src/web';
import type { Search } from '../../../../shared/src/web-protocol';
import { MarkdownWriter } from '../../engine/text/markdown-writer';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { urlOf } from '../../engine/text/web/addresses';
import { jsonOf, WebFailure, type WebClient } from './client';
import type { Fetcher } from './fetcher';

const say = defineMessages('web/search', {
  noJson: {
    en: 'SearXNG answered 403. Add "json" to search.formats in its settings.yml',
    zh: 'SearXNG 返回 403。请在其 settings.yml 的 search.formats 中加入“json”',
  },
});

type Language = Search['language'];

/** A page that a search found. It is fetched only when asked for. */
export interface Hit {
  readonly url: string;
  readonly title: string;
  fetch(fetcher: Fetcher): Promise<WebRecord | undefined>;
}

const PAGES_READ = 3;
const AS_JSON = { accept: 'application/json', isUsers: true };

export const searchEndpoint = ({ searxng, wikipedia }: WebSettings, language: Language): string =>
  searxng ?? wikipedia.replaceAll('{language}', language);

/** The best pages for the words, from the user's SearXNG if there is one, and else from Wikipedia. Throws a Refusal. */
export const searchPages = (client: WebClient, words: string, language: Language): Promise<Hit[]> =>
  (client.settings.searxng ? askSearxng : askWikipedia)(client, words, language);

const SearxngReply = z.object({ results: z.array(z.object({ url: z.string(), title: z.string().catch('') })) });
const SEARCH_PATH = /(?:\/search)?\/?$/;

/** Its snippets are cut and joined, so the pages themselves are read. Their URLs are strangers', and are guarded. */
async function askSearxng(client: WebClient, q: string, language: Language): Promise<Hit[]> {
  const endpoint = new URL(searchEndpoint(client.settings, language));
  endpoint.pathname = endpoint.pathname.replace(SEARCH_PATH, '/search');
  const parameters = { q, format: 'json', language: language === 'zh' ? 'zh-CN' : language };
  const answer = await client.get(withParameters(endpoint.href, parameters), AS_JSON);
  if (answer.status === 403) throw new Refusal(say.noJson());
  const hits = jsonOf(answer, SearxngReply).results.flatMap(({ url: written, title }) => {
    const url = urlOf(written);
    return url ? { url, title, fetch: async (fetcher: Fetcher) => (await fetcher.fetchAll([url]))[0] } : [];
  });
  return hits.slice(0, PAGES_READ);
}

const WikiPage = z.object({
  pageid: z.number(),
  title: z.string(),
  index: z.number().default(0),
  fullurl: z.url({ protocol: /^https?$/ }).optional(),
  extract: z.string().default(''),
});
const WikiReply = z.object({
  error: z.object({ code: z.string() }).optional(),
  query: z.object({ pages: z.array(WikiPage) }).optional(),
});
const WIKI_HEADING = /^(={2,6}) (.*) \1$/;

async function askWikipedia(client: WebClient, gsrsearch: string, language: Language): Promise<Hit[]> {
  // Chinese articles are stored in a mix of scripts, and converted on request.
  const common = {
    action: 'query',
    format: 'json',
    formatversion: '2',
    ...(language === 'zh' && { variant: 'zh-cn' }),
  };
  const urlWith = (parameters: object) =>
    withParameters(searchEndpoint(client.settings, language), { ...common, ...parameters });
  const pagesAt = async (url: string) => {
    const { error, query } = jsonOf(await client.get(url, AS_JSON), WikiReply);
    if (error) throw new WebFailure('reply', error.code);
    return query?.pages.sort((a, b) => a.index - b.index) ?? [];
  };
  const search = { generator: 'search', gsrsearch, gsrlimit: String(PAGES_READ), prop: 'info', inprop: 'url' };
  return (await pagesAt(urlWith(search))).slice(0, PAGES_READ).map(({ pageid, title, fullurl }) => {
    // The API gives the whole text of only one article at a time.
    const address = urlWith({ pageids: String(pageid), prop: 'extracts', explaintext: '1', exsectionformat: 'wiki' });
    const url = fullurl ?? address;
    const fetch = async (fetcher: Fetcher) => {
      const [article] = await pagesAt(address);
      return fetcher.keep(address, { content: markdownOf(title, article?.extract ?? ''), extension: 'md' }, url);
    };
    return { url, title, fetch };
  });
}

function markdownOf(title: string, extract: string): string {
  const writer = new MarkdownWriter('en').heading(1, title);
  for (const line of extract.split('\n')) {
    const [, marks, heading = ''] = WIKI_HEADING.exec(line) ?? [];
    if (marks) writer.heading(marks.length, heading);
    else writer.paragraph(line);
  }
  return writer.toString();
}

function withParameters(endpoint: string, parameters: Record<string, string>): string {
  const url = new URL(endpoint);
  for (const [name, value] of Object.entries(parameters)) url.searchParams.set(name, value);
  return url.href;
}
