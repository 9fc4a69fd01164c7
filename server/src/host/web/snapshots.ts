import { join } from 'node:path';
import { WebRecord } from '../../../../shared/src/web';
import type { Document } from '../../engine/documents/document';
import { citedAddressesOf } from '../../engine/evidence/web/cited-addresses';
import { sha256Of } from '../../engine/text/hash';
import { perWord } from '../../engine/text/prose';
import { fileNameFor } from '../../engine/text/web/addresses';
import { isInside } from '../paths';
import { Store } from '../store/store';

const RECORDS = 'web';
const PAGES = 'pages';
const HASH_LENGTH = 16;

const hashOf = (content: string | Buffer) => sha256Of(content, HASH_LENGTH);
const recordName = perWord((address) => `${RECORDS}/${hashOf(address)}.json`);

/** A page as it is to be kept. */
export interface Page {
  readonly content: string | Buffer;
  /** It chooses the reader. */
  readonly extension: string;
  readonly isShell?: boolean;
}

/** What fetches have left in one root: a record for each address, and a dated file for each version of a page. */
export class WebSnapshots {
  private readonly store: Store;
  private readonly records = new Map<string, Promise<WebRecord | undefined>>();
  private names?: Promise<Set<string>>;

  constructor(root: string) {
    this.store = new Store(root);
  }

  /** The records of what a draft cites. Where nothing was ever fetched, the text is not even searched. */
  async citedIn(document: Document): Promise<WebRecord[]> {
    const names = await this.listed();
    if (!names.size) return [];
    const addresses = [...new Set(citedAddressesOf(document).map(({ address }) => address))];
    const known = addresses.filter((address) => names.has(recordName(address)));
    return (await Promise.all(known.map((address) => this.recordOf(address)))).filter((record) => record !== undefined);
  }

  /** A record that is damaged, or of a later format, counts as never fetched. */
  recordOf(address: string): Promise<WebRecord | undefined> {
    const known = this.records.get(address) ?? this.read(address);
    this.records.set(address, known);
    return known;
  }

  /** Throws a Refusal if the record points out of the zone. */
  pathOf({ file }: NonNullable<WebRecord['page']>): Promise<string> {
    return this.store.pathOf('snapshots', file);
  }

  async save(record: WebRecord): Promise<void> {
    await this.store.write('snapshots', recordName(record.address), `${JSON.stringify(record, null, 2)}\n`);
    this.records.set(record.address, Promise.resolve(record));
  }

  /** Earlier versions stay. A page that has not changed keeps its file, which is named for the day it was first seen. */
  async savePage(url: string, { content, extension, isShell }: Page, on: string, earlier?: string) {
    const folder = `${PAGES}/${hashOf(content)}/`;
    const file = earlier?.startsWith(folder) ? earlier : `${folder}${fileNameFor(url)}.${on}.${extension}`;
    await this.store.write('snapshots', file, content);
    return { file, on, isShell };
  }

  private listed(): Promise<Set<string>> {
    return (this.names ??= this.store.list('snapshots', RECORDS).then(
      (names) => new Set(names),
      () => new Set(),
    ));
  }

  private async read(address: string): Promise<WebRecord | undefined> {
    const record = await this.store.readJson('snapshots', recordName(address), WebRecord);
    return record?.address === address ? record : undefined;
  }
}

/** Whether a change to this file or folder can alter one of the root's records. */
export function touchesRecords(root: string, path: string): boolean {
  const records = recordsIn(root);
  return isInside(records, path) || isInside(path, records);
}

export const recordsIn = (root: string): string => join(new Store(root).folder, 'snapshots', RECORDS);
