import { isAbsolute } from 'node:path';
import type { CancellationToken, Range } from 'vscode-languageserver';
import { WebSettings } from '../../../../shared/src/web';
import type { FoundPassage, Search, SearchResult, WebParams } from '../../../../shared/src/web-protocol';
import type { Result } from '../../engine/scoring/checker';
import { defineMessages } from '../../engine/text/message';
import { Refusal } from '../../engine/text/refusal';
import { portablePath } from '../../host/paths';
import { attachPassages } from '../../host/web/attach-passages';
import { withClient } from '../../host/web/client';
import { EvidenceFinder, searchesFor } from '../../host/web/evidence-finder';
import { addressesOf, destinationOf, Fetcher, summaryOf } from '../../host/web/fetcher';
import { recordsIn } from '../../host/web/snapshots';
import type { Context } from '../context';
import { resultOf } from '../documents';
import { applyFileEdit } from '../edits';
import { spanIn } from '../places';
import { reportProgress, signalOf } from '../progress';

const say = defineMessages('web/commands', {
  unsaved: {
    en: 'Save the draft first, so that its pages have a folder to be kept in.',
    zh: '请先保存文稿，以便存放获取到的网页。',
  },
  setting: { en: 'The setting plumbline.web.{name} is not valid.', zh: '设置 plumbline.web.{name} 无效。' },
});

/** The web commands for one document. */
export class WebCommands {
  constructor(
    private readonly context: Context,
    private readonly uri: string,
  ) {}

  async planFetch(params: WebParams) {
    const [{ result }, settings] = [await this.subject(), settingsOf(params)];
    return addressesOf(result.snapshot).map((address) => ({ address, destination: destinationOf(address, settings) }));
  }

  async fetch(params: WebParams & { addresses: readonly string[] }, token: CancellationToken) {
    const { documents, workspace, tell } = this.context;
    const { result, root } = await this.subject();
    const addresses = addressesOf(result.snapshot).filter((address) => params.addresses.includes(address));
    try {
      const records = await withClient(settingsOf(params), signalOf(token), (client) =>
        new Fetcher(client, root).fetchAll(addresses, this.progress(params, addresses.length)),
      );
      return { summary: tell(summaryOf(records)), hasTrouble: records.some(({ gone, failure }) => gone ?? failure) };
    } finally {
      documents.invalidate(workspace.changed(recordsIn(root)));
    }
  }

  async planSearches(params: WebParams & { range?: Range }): Promise<Search[]> {
    const { result } = await this.subject();
    const { document } = result.snapshot;
    const { range } = params;
    const within = range && spanIn(document, range);
    return searchesFor(result, settingsOf(params), within);
  }

  async search(params: WebParams & { searches: readonly Search[] }, token: CancellationToken): Promise<SearchResult[]> {
    const { root } = await this.subject();
    const found = await withClient(settingsOf(params), signalOf(token), (client) =>
      new EvidenceFinder(client, root).findAll(params.searches, this.progress(params, params.searches.length)),
    );
    return found.map(({ error, ...search }) => ({ ...search, error: error && this.context.tell(error) }));
  }

  async attach(passages: readonly FoundPassage[]): Promise<string[]> {
    const { context } = this;
    const { result, root } = await this.subject();
    const draft = result.snapshot.document.path;
    const paths = await attachPassages(context.workspace, draft, passages, (edit) => applyFileEdit(context, edit));
    return paths.map((path) => portablePath(root, path));
  }

  private async subject(): Promise<{ result: Result; root: string }> {
    const { documents, folders, workspace } = this.context;
    const result = resultOf(await documents.outcome(this.uri));
    const { path } = result.snapshot.document;
    if (!isAbsolute(path) && !folders.size) throw new Refusal(say.unsaved());
    return { result, root: await workspace.rootOf(path) };
  }

  private progress({ workDoneToken }: WebParams, total: number) {
    return (done: number) => reportProgress(this.context.connection, workDoneToken, `${done}/${total}`, done / total);
  }
}

/** A wrong setting must not fall back to a default, which would send the text elsewhere. */
function settingsOf({ settings }: WebParams): WebSettings {
  const { data, error } = WebSettings.safeParse(settings);
  if (!data) throw new Refusal(say.setting({ name: String(error.issues[0]?.path[0] ?? '*') }));
  return data;
}
