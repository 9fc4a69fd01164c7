import { readFile } from 'node:fs/promises';
import type { WebSettings } from '../../../../shared/src/web';
import type { FoundPassage, Search } from '../../../../shared/src/web-protocol';
import { claimOf } from '../../engine/evidence/claims';
import type { Source } from '../../engine/evidence/source';
import { passagesFor } from '../../engine/evidence/web/passages-for';
import type { Result } from '../../engine/scoring/checker';
import { languageOf } from '../../engine/text/language';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { gap, type Span } from '../../engine/text/span';
import { plainWords, searchWordsOf } from '../../engine/text/web/search-words';
import { unreached } from '../../engine/text/web/wording';
import { readSource } from '../sources';
import type { WebClient } from './client';
import { Fetcher } from './fetcher';
import { searchEndpoint, searchPages, type Hit } from './search-services';

const say = defineMessages('web/find', {
  failed: { en: 'The search at {destination} failed: {why}.', zh: '在 {destination} 的搜索失败：{why}。' },
  tooMany: {
    en: '{count} claims are unchecked, over the limit of {limit} searches at a time. Choose a part of the text.',
    zh: '有 {count} 条陈述未检查，超过了每次 {limit} 次搜索的上限。请选择部分文本。',
  },
  draftsOnly: { en: 'Evidence can be found only for a draft.', zh: '只能为文稿查找证据。' },
});

const MOST_SEARCHES = 100;
const FEWEST_WORDS = 2;

/** A search for each unchecked or unsupported claim that `within` touches. Nothing is sent. Throws a Refusal. */
export function searchesFor({ claims, snapshot }: Result, settings: WebSettings, within?: Span): Search[] {
  if (snapshot.document.kind !== 'draft') throw new Refusal(say.draftsOnly());
  return claims.flatMap(({ sentence, verdict }): Search | [] => {
    const isOpen = verdict === 'unchecked' || verdict === 'unsupported';
    const language = languageOf(sentence.prose);
    if (!isOpen || language === 'other' || (within && gap(within, sentence.span) > 0)) return [];
    const { prose, before, headings } = claimOf(sentence, snapshot.evidence, snapshot.evidence);
    const words = searchWordsOf(prose, [...before, ...headings]);
    const destination = new URL(searchEndpoint(settings, language)).host;
    return words ? { claim: prose.text, words, language, destination } : [];
  });
}

type Found = Search & { readonly passages: FoundPassage[]; readonly error?: Message };
type FoundPage = Omit<FoundPassage, 'text'> & { readonly source: Source };

/** Runs searches, reads each page that they find once, and picks the passages on this machine. */
export class EvidenceFinder {
  private readonly fetcher: Fetcher;
  private readonly pages = new Map<string, Promise<FoundPage | Message | undefined>>();

  constructor(
    private readonly client: WebClient,
    root: string,
  ) {
    this.fetcher = new Fetcher(client, root);
  }

  /** One at a time, as public services ask. A search that failed has an error, unlike one that found nothing. */
  async findAll(searches: readonly Search[], onProgress: (done: number) => void): Promise<Found[]> {
    if (searches.length > MOST_SEARCHES)
      throw new Refusal(say.tooMany({ count: searches.length, limit: MOST_SEARCHES }));
    const found: Found[] = [];
    for (const search of searches) onProgress(found.push({ ...search, ...(await this.find(search)) }));
    return found;
  }

  private async find(search: Search): Promise<Omit<Found, keyof Search>> {
    try {
      const read = await Promise.all((await this.hitsOf(search)).map((hit) => this.pageOf(hit)));
      const pages = read.filter((page) => page && 'source' in page) as FoundPage[];
      const passages = passagesFor(search.claim, search.words, pages).map(
        ({ page: { title, url, fetched }, ...words }) => ({ ...words, title, url, fetched }),
      );
      return { passages, error: pages.length ? undefined : (read.find(Boolean) as Message | undefined) };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      return { passages: [], error: say.failed({ destination: search.destination, why: error.reason }) };
    }
  }

  /** Wikipedia wants every word on the page, so a search that finds nothing is tried again with its first half. */
  private async hitsOf({ words, language }: Search): Promise<Hit[]> {
    const all = plainWords(words);
    const hits = all.length ? await searchPages(this.client, all.join(' '), language) : [];
    if (hits.length || all.length <= FEWEST_WORDS) return hits;
    return searchPages(this.client, all.slice(0, Math.ceil(all.length / 2)).join(' '), language);
  }

  private pageOf(hit: Hit): Promise<FoundPage | Message | undefined> {
    const known = this.pages.get(hit.url) ?? this.read(hit);
    this.pages.set(hit.url, known);
    return known;
  }

  private async read(hit: Hit): Promise<FoundPage | Message | undefined> {
    const record = await hit.fetch(this.fetcher);
    if (!record?.page) return record?.failure && unreached(record, record.failure);
    const path = await this.fetcher.snapshots.pathOf(record.page);
    const { value: source } = await readSource(path, await readFile(path));
    return source && { source, url: hit.url, title: hit.title || (source.title ?? hit.url), fetched: record.page.on };
  }
}
