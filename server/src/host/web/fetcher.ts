import type { WebRecord, WebSettings } from '../../../../shared/src/web';
import { citedAddressesOf } from '../../engine/evidence/web/cited-addresses';
import type { Snapshot } from '../../engine/scoring/checker';
import { defineMessages, type Message } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { doiOf, isExample, urlOf } from '../../engine/text/web/addresses';
import { WebFailure, type WebClient } from './client';
import { lookUpDoi } from './doi';
import { fetchPage } from './pages';
import { WebSnapshots, type Page } from './snapshots';

const say = defineMessages('web/fetch', {
  tooMany: {
    en: 'The document names {count} URLs and DOIs, over the limit of {limit}. Nothing was fetched for it.',
    zh: '文档中有 {count} 个网址和 DOI，超过了 {limit} 个的上限，因此未获取其中任何一个。',
  },
  summary: {
    en: 'URLs and DOIs: {found} found, {gone} gone, {failed} not reached.',
    zh: '网址和 DOI：{found} 个有效，{gone} 个已失效，{failed} 个未能访问。',
  },
});

const MOST_ADDRESSES = 500;

/** The URLs among a document's sources. */
export const declaredUrlsOf = ({ evidence }: Snapshot): string[] =>
  evidence.declared.flatMap(({ name }) => urlOf(name) ?? []);

/** What a fetch for the document asks for. Throws a Refusal if that is too much. */
export function addressesOf(snapshot: Snapshot): string[] {
  const cited = citedAddressesOf(snapshot.document).map(({ address }) => address);
  const all = new Set([
    ...declaredUrlsOf(snapshot),
    ...cited.filter((address) => doiOf(address) ?? !isExample(address)),
  ]);
  if (all.size > MOST_ADDRESSES) throw new Refusal(say.tooMany({ count: all.size, limit: MOST_ADDRESSES }));
  return [...all];
}

export const destinationOf = (address: string, { doiResolver }: WebSettings): string =>
  new URL(doiOf(address) ? doiResolver : address).host;

export function summaryOf(records: readonly WebRecord[]): Message {
  const failed = records.filter(({ failure }) => failure).length;
  const gone = records.filter((record) => record.gone && !record.failure).length;
  return say.summary({ found: records.length - gone - failed, gone, failed });
}

/** The day in the user's time zone. Swedish writes dates as ISO does. */
const today = (): string => new Date().toLocaleDateString('sv');

/** Asks for URLs and DOIs, and keeps what comes of each in one root's snapshots. */
export class Fetcher {
  readonly snapshots: WebSnapshots;

  constructor(
    private readonly client: WebClient,
    root: string,
    /** URLs that the user gave, rather than a document. */
    private readonly usersUrls: readonly string[] = [],
  ) {
    this.snapshots = new WebSnapshots(root);
  }

  /** Each record is saved as it comes, so a fetch that is cancelled keeps what it had. */
  async fetchAll(addresses: readonly string[], onProgress?: (done: number) => void): Promise<WebRecord[]> {
    let done = 0;
    const records = await Promise.all(
      addresses.map(async (address) => {
        const record = await this.saved(await this.ask(address));
        onProgress?.(++done);
        return record;
      }),
    );
    // Only by now is it known whether other hosts could be found.
    return Promise.all(records.map(async (record) => (this.hasNoHost(record) ? this.saved(goneOf(record)) : record)));
  }

  /** Keeps a page that came by another way, such as an API. */
  async keep(address: string, page: Page, shownAs = address): Promise<WebRecord> {
    return this.saved(await this.withPage(address, page, shownAs));
  }

  /** A failure leaves what was known before. */
  private async ask(address: string): Promise<WebRecord> {
    const earlier = await this.snapshots.recordOf(address);
    const fresh = { version: 1, address, tried: today() } as const;
    const doi = doiOf(address);
    try {
      if (doi) {
        const work = await lookUpDoi(this.client, doi);
        return work ? { ...fresh, work } : goneOf(fresh, 404);
      }
      const { page, goneStatus } = await fetchPage(this.client, address, this.usersUrls.includes(address));
      if (goneStatus) return goneOf({ ...fresh, page: earlier?.page }, goneStatus);
      return page ? await this.withPage(address, page, address) : fresh;
    } catch (error) {
      if (error instanceof WebFailure) return { ...earlier, ...fresh, failure: error.failure };
      throw error;
    }
  }

  private async withPage(address: string, page: Page, shownAs: string): Promise<WebRecord> {
    const [earlier, tried] = [await this.snapshots.recordOf(address), today()];
    return {
      version: 1,
      address,
      tried,
      page: await this.snapshots.savePage(shownAs, page, tried, earlier?.page?.file),
    };
  }

  private hasNoHost({ address, failure }: WebRecord): boolean {
    return failure?.detail === 'ENOTFOUND' && this.client.isOnline && !doiOf(address);
  }

  private async saved(record: WebRecord): Promise<WebRecord> {
    await this.snapshots.save(record);
    return record;
  }
}

const goneOf = (record: WebRecord, status?: number): WebRecord => ({
  ...record,
  failure: undefined,
  gone: { on: record.tried, status },
});
