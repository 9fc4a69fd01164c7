import type { WebRecord } from '../../../../../shared/src/web';
import type { Document } from '../../documents/document';
import { isHomePage, webAddressesIn } from '../../text/web/addresses';
import type { Entry } from '../citations/reference-list';
import type { Source } from '../source';
import { citedAddressesOf, type CitedAddress } from './cited-addresses';

/** What an earlier fetch found of an address that a draft cites. Its page is evidence only for the sentences that cite it. */
export interface LookedUp {
  readonly record: WebRecord;
  readonly source?: Source;
}

/** Each place where the draft cites an address that was looked up. */
export function lookedUpIn(document: Document, cited: ReadonlyMap<string, LookedUp>): (CitedAddress & LookedUp)[] {
  if (!cited.size) return [];
  return citedAddressesOf(document).flatMap((place) => {
    const known = cited.get(place.address);
    return known ? { ...place, ...known } : [];
  });
}

/** The fetched page that a reference leads to. A home page stands for a whole site, of which it shows little. */
export function pageCitedBy({ text, targets }: Entry, cited: ReadonlyMap<string, LookedUp>) {
  const written = cited.size ? webAddressesIn([...targets.map((target) => `<${target}>`), text].join(' ')) : [];
  const { record, source } = written.map(({ address }) => cited.get(address)).find((known) => known?.source) ?? {};
  if (!record) return undefined;
  return { name: record.address, source, isCited: true, isPartial: record.page?.isShell ?? isHomePage(record.address) };
}
