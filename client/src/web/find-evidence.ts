import { l10n, window } from 'vscode';
import type { Range } from 'vscode-languageclient/node';
import {
  AttachPassagesRequest,
  SearchPlanRequest,
  SearchRequest,
  type FoundPassage,
  type Search,
  type SearchResult,
} from '../../../shared/src/web-protocol';
import { asLabel, asPlainText } from '../notices';
import { withServerProgress } from '../progress';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { unlessCancelled, webParams } from './requests';

/** A quick fix names the claim. The editor's menu passes the file, and means the claim at the cursor. */
export interface ClaimTarget {
  readonly range?: Range;
}

export async function findEvidence(server: Server, statuses: Statuses, target?: ClaimTarget): Promise<void> {
  const { client } = server;
  const params = webParams(statuses);
  const editor = window.activeTextEditor;
  const selection = editor?.document.uri.toString() === params.uri ? editor.selection : undefined;
  const isHere = selection && (target ?? !selection.isEmpty);
  const range = target?.range ?? (isHere ? client.code2ProtocolConverter.asRange(selection) : undefined);
  const planned = await client.sendRequest(SearchPlanRequest, { ...params, range });
  if (!planned[0]) {
    void window.showInformationMessage(l10n.t('No claim here lacks evidence.'));
    return;
  }
  const searches = planned.length === 1 ? await confirmWords(planned[0]) : await chooseClaims(planned);
  if (!searches.length) return;

  const results = await withServerProgress(server, l10n.t('Plumbline: searching'), (_, workDoneToken, token) =>
    unlessCancelled(client.sendRequest(SearchRequest, { ...params, searches, workDoneToken }, token), token),
  );
  const passages = results ? await choosePassages(results) : [];
  if (!passages.length) return;
  const files = await client.sendRequest(AttachPassagesRequest, { uri: params.uri, passages });
  void window.showInformationMessage(l10n.t('Attached {0}.', asPlainText(files.join(', '))));
}

async function confirmWords(search: Search): Promise<Search[]> {
  const words = await window.showInputBox({
    title: l10n.t('Find Evidence'),
    value: search.words,
    prompt: l10n.t('Only these words are sent, to {0}.', search.destination),
  });
  return words?.trim() ? [{ ...search, words }] : [];
}

async function chooseClaims(planned: readonly Search[]): Promise<Search[]> {
  const items = planned.map((search) => {
    const detail = l10n.t('To {0}: {1}', search.destination, search.words);
    return { search, label: asLabel(search.claim), detail, picked: true };
  });
  const chosen = await window.showQuickPick(items, {
    canPickMany: true,
    title: l10n.t('Find Evidence'),
    placeHolder: l10n.t('Only the words under each claim are sent.'),
  });
  return chosen?.map(({ search }) => search) ?? [];
}

async function choosePassages(results: readonly SearchResult[]): Promise<FoundPassage[]> {
  const [error, ...others] = results.flatMap((result) => result.error ?? []);
  if (error) {
    const count = l10n.t('Searches that failed: {0} of {1}.', others.length + 1, results.length);
    void window.showWarningMessage(asPlainText(`${count} ${error}`), l10n.t('Close'));
  }
  const items = results.flatMap(({ claim, passages }) =>
    passages.map((passage) => ({
      passage,
      label: asLabel(passage.text),
      detail: asLabel([passage.title, new URL(passage.url).host, claim].join(' · ')),
    })),
  );
  if (!items.length && !error) void window.showInformationMessage(l10n.t('No passage was found.'));
  if (!items.length) return [];
  const chosen = await window.showQuickPick(items, {
    canPickMany: true,
    ignoreFocusOut: true,
    matchOnDetail: true,
    title: l10n.t('Find Evidence'),
    placeHolder: l10n.t('Choose the passages to attach. They are saved in sources/.'),
  });
  return chosen?.map(({ passage }) => passage) ?? [];
}
