import { posix } from 'node:path';
import { l10n, Uri, window, workspace } from 'vscode';
import { AttachSourceRequest, RootRequest } from '../../../shared/src/protocol';
import { fileOf, nameOf } from '../extracted-text';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { chooseSources, type Choice } from './choose';
import type { LocalSourceStore } from './local';

/** The Attach Source command. The Explorer's menu passes the file that was clicked and all that are selected. */
export function attachSource(server: Server, store: LocalSourceStore, statuses: Statuses) {
  async function share(draft: Uri, source: Uri): Promise<boolean> {
    const params = { draft: draft.toString(), source: source.toString() };
    return (await server.client.sendRequest(AttachSourceRequest, params)) === 'attached';
  }

  async function attach(draft: Uri, source: Choice): Promise<void> {
    const root = await server.client.sendRequest(RootRequest, { uri: draft.toString() });
    if (root && source instanceof Uri && (await share(draft, source))) return;
    const place = root ? await askWhereToKeep(source) : 'machine';
    if (root && place === 'workspace')
      await share(draft, await copyInto(Uri.joinPath(Uri.parse(root), 'sources'), source));
    if (place !== 'machine') return;
    await (source instanceof Uri ? store.add(draft, source) : store.addText(draft, source.name, source.text));
  }

  return async (clicked?: Uri, selected?: Uri[]): Promise<void> => {
    const given = selected?.length ? selected : clicked && [clicked];
    const draft = given ? await chooseDraft(statuses, given) : statuses.current;
    if (!draft) return;
    for (const source of given ?? (await chooseSources(draft, store))) await attach(draft, source);
  };
}

/** A click in the Explorer may have opened the source itself, so the active document need not be the draft. */
async function chooseDraft(statuses: Statuses, sources: readonly Uri[]): Promise<Uri | undefined> {
  const drafts = statuses.open.filter((uri) => !sources.some((source) => source.toString() === fileOf(uri).toString()));
  const [first] = drafts;
  if (!first) void window.showInformationMessage(l10n.t('Open the text to check first, then attach its source.'));
  if (drafts.length < 2 || first?.toString() === statuses.current?.toString()) return first;
  const items = drafts.map((uri) => ({ label: nameOf(uri), description: workspace.asRelativePath(fileOf(uri)), uri }));
  return (await window.showQuickPick(items, { placeHolder: l10n.t('Which text is this a source of?') }))?.uri;
}

async function askWhereToKeep(source: Choice): Promise<'workspace' | 'machine' | undefined> {
  const items = [
    {
      place: 'machine',
      label: l10n.t('Keep for This Machine'),
      detail: l10n.t('Nothing is added to the workspace. The command line and CI will not see it.'),
    },
    {
      place: 'workspace',
      label: l10n.t('Copy into the Workspace'),
      detail: l10n.t('Saved in sources/ and named in plumbline.json, so that others and CI see it too.'),
    },
  ] as const;
  const placeHolder = l10n.t('{0} is not in the workspace. Where should it be kept?', fileNameOf(source));
  return (await window.showQuickPick(items, { placeHolder, ignoreFocusOut: true }))?.place;
}

const fileNameOf = (source: Choice) => (source instanceof Uri ? nameOf(source) : source.name);

/** Never overwrites: a name that is taken gets a number. */
async function copyInto(folder: Uri, source: Choice): Promise<Uri> {
  await workspace.fs.createDirectory(folder);
  const taken = new Set((await workspace.fs.readDirectory(folder)).map(([name]) => name.toLowerCase()));
  const { name: stem, ext, base } = posix.parse(fileNameOf(source));
  let name = base;
  for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${stem}-${number}${ext}`;
  const copy = Uri.joinPath(folder, name);
  await workspace.fs.writeFile(
    copy,
    source instanceof Uri ? await workspace.fs.readFile(source) : Buffer.from(source.text),
  );
  return copy;
}
