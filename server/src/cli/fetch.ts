import type { DocumentKind } from '../../../shared/src/config';
import type { WebRecord } from '../../../shared/src/web';
import { defineMessages } from '../engine/text/message';
import { urlOf } from '../engine/text/web/addresses';
import { decode } from '../host/files';
import { reasonOf } from '../host/refusal';
import { withClient } from '../host/web/client';
import { addressesOf, declaredUrlsOf, destinationOf, Fetcher, summaryOf } from '../host/web/fetcher';
import { loadWebSettings } from '../host/web/settings';
import { Workspace } from '../host/workspace';
import { EXIT } from './exit-code';
import { Progress } from './output/progress';
import type { Target } from './targets';
import { display, note } from './terminal';

const say = defineMessages('cli/fetch', {
  fetching: { en: 'Asking {destination} for {address}', zh: '正在向 {destination} 请求 {address}' },
  about: { en: '{name}: {reason}', zh: '{name}：{reason}' },
});

interface Options {
  readonly webSettings?: string;
  readonly source?: readonly string[];
  readonly kind?: DocumentKind;
}

/**
 * Fetches what the files declare or cite, each address once for a root, so that the check after it finds the snapshots.
 * Gives the exit code so far: a declared source that could not be reached, and has no snapshot, is work not done.
 */
export async function fetchFor(targets: readonly Target[], options: Options): Promise<number> {
  const settings = await loadWebSettings(options.webSettings);
  const { byRoot, declared, isWhole } = await plan(targets, options);
  const usersUrls = options.source?.flatMap((source) => urlOf(source) ?? []);
  const records: WebRecord[] = [];
  await withClient(settings, undefined, async (client) => {
    for (const [root, addresses] of byRoot) {
      for (const address of addresses) note(say.fetching({ address, destination: destinationOf(address, settings) }));
      const progress = new Progress(addresses.size);
      records.push(
        ...(await new Fetcher(client, root, usersUrls).fetchAll([...addresses], (done) => progress.show(done, ''))),
      );
      progress.clear();
    }
  });
  note(summaryOf(records));
  const lacksSource = records.some(({ address, failure, page }) => failure && !page && declared.has(address));
  return lacksSource || !isWhole ? EXIT.incomplete : EXIT.passed;
}

async function plan(targets: readonly Target[], { source: sources, kind }: Options) {
  const workspace = new Workspace({ sources, settings: { kind, tier: 'rules' } });
  const byRoot = new Map<string, Set<string>>();
  const declared = new Set<string>();
  let isWhole = true;
  for (const { path, bytes } of targets) {
    const read = async () => workspace.check(path, bytes && (await decode(path, bytes)).file.text);
    // The check itself reports a file that cannot be read.
    const { snapshot } = (await read().catch(() => undefined)) ?? {};
    if (!snapshot) continue;
    try {
      const root = await workspace.rootOf(path);
      const addresses = byRoot.get(root) ?? new Set();
      for (const address of addressesOf(snapshot)) addresses.add(address);
      for (const url of declaredUrlsOf(snapshot)) declared.add(url);
      byRoot.set(root, addresses);
    } catch (error) {
      const name = display.pathOf(path);
      note(say.about({ name, reason: reasonOf(error, name) }));
      isWhole = false;
    }
  }
  return { byRoot, declared, isWhole };
}
