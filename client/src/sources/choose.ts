import { posix } from 'node:path';
import { env, l10n, QuickPickItemKind, Uri, window, workspace, type QuickPickItem, type TextDocument } from 'vscode';
import { fileOf, nameOf } from '../extracted-text';
import type { LocalSourceStore } from './local';

/** Text with no file of its own: the clipboard, or an untitled tab. */
interface Pasted {
  readonly name: string;
  readonly text: string;
}

export type Choice = Uri | Pasted;

interface Item extends QuickPickItem {
  readonly choose?: () => Promise<readonly Choice[]> | readonly Choice[];
}

/** Asks for a file, an open tab or the clipboard. It also lets the user detach what is kept for this machine. */
export async function chooseSources(draft: Uri, store: LocalSourceStore): Promise<readonly Choice[]> {
  const detach = (source: Uri): Item => ({
    label: `$(close) ${l10n.t('Detach {0}', nameOf(source))}`,
    choose: () => store.remove(draft, source).then(() => []),
  });
  const items: Item[] = [
    { label: `$(folder-opened) ${l10n.t('Choose a File…')}`, choose: () => chooseFiles(draft) },
    { label: `$(clippy) ${l10n.t('Clipboard')}`, choose: readClipboard },
    ...group(l10n.t('Open tabs'), openTabs(draft).map(tabItem)),
    ...group(l10n.t('Kept for this machine'), store.of(draft).map(detach)),
  ];
  const item = await window.showQuickPick(items, { placeHolder: l10n.t('What was {0} written from?', nameOf(draft)) });
  return (await item?.choose?.()) ?? [];
}

const group = (label: string, items: Item[]): Item[] =>
  items.length ? [{ label, kind: QuickPickItemKind.Separator }, ...items] : [];

async function chooseFiles(draft: Uri): Promise<Uri[]> {
  const defaultUri = draft.scheme === 'untitled' ? undefined : Uri.joinPath(fileOf(draft), '..');
  return (await window.showOpenDialog({ canSelectMany: true, defaultUri, openLabel: l10n.t('Attach Source') })) ?? [];
}

async function readClipboard(): Promise<Pasted[]> {
  const text = await env.clipboard.readText();
  if (text.trim()) return [pasted('clipboard', text)];
  void window.showWarningMessage(l10n.t('The clipboard holds no text.'));
  return [];
}

/** Any tab that shows a file counts, a PDF viewer's too. */
function openTabs(draft: Uri): Uri[] {
  const inputs = window.tabGroups.all.flatMap(({ tabs }) =>
    tabs.map(({ input }) => input as { uri?: Uri } | undefined),
  );
  const uris = inputs.flatMap((input) => (input?.uri ? [fileOf(input.uri)] : []));
  const byName = new Map(uris.map((uri) => [uri.toString(), uri]));
  byName.delete(fileOf(draft).toString());
  return [...byName.values()].filter(({ scheme }) => scheme === 'file' || scheme === 'untitled');
}

function tabItem(uri: Uri): Item {
  const isUntitled = uri.scheme === 'untitled';
  return {
    label: `$(file) ${nameOf(uri)}`,
    description: isUntitled ? undefined : posix.dirname(workspace.asRelativePath(uri, true)),
    choose: async () => [isUntitled ? copyOf(await workspace.openTextDocument(uri)) : uri],
  };
}

const copyOf = (document: TextDocument): Pasted => pasted(nameOf(document.uri), document.getText());

/** Cells copied from a spreadsheet have a tab on every line. */
function pasted(stem: string, text: string): Pasted {
  const lines = text.split('\n').filter((line) => line.trim());
  const isTable = lines.length > 1 && lines.every((line) => line.includes('\t'));
  return { name: `${stem}.${isTable ? 'tsv' : 'md'}`, text };
}
