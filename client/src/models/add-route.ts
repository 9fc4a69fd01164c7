import { l10n, lm, QuickPickItemKind, window, type LanguageModelChat, type QuickPickItem } from 'vscode';
import { ListModelsRequest, TestRouteRequest } from '../../../shared/src/model-protocol';
import { BaseUrl, destinationOf, isLoopback, normalisedUrl } from '../../../shared/src/routes';
import { VENDORS, type Vendor } from '../../../shared/src/vendors';
import { asPlainText, messageOf } from '../notices';
import { withServerProgress } from '../progress';
import type { Server } from '../server';
import type { RouteSettings, RouteStore } from './routes';

interface Draft {
  readonly name: string;
  readonly settings: RouteSettings;
  readonly key?: string;
}

/** The user fetches a key from another window in the middle of this. */
const step = (placeHolder: string) => ({ title: l10n.t('Plumbline: Add Route'), placeHolder, ignoreFocusOut: true });

/** Vendor, region, key, model, test. Gives the new route's name, or `undefined` if the user backs out. */
export async function addRoute(server: Server, routes: RouteStore): Promise<string | undefined> {
  const picked = await pickProvider();
  for (;;) {
    const draft = picked?.model ? draftOfEditor(picked.model) : picked && (await askForEndpoint(server, picked.vendor));
    if (!draft) return undefined;
    const { name, settings, key } = draft;
    const choice = await routes.choiceOf(name, settings, key);
    const failure = await withServerProgress(
      server,
      l10n.t('Plumbline: testing {0}', asPlainText(name)),
      (client, _, token) => client.sendRequest(TestRouteRequest, choice, token).catch(messageOf),
    );
    const [again, anyway] = [l10n.t('Try Again'), l10n.t('Save Anyway')];
    const answer = failure ? await window.showErrorMessage(failure, { modal: true }, again, anyway) : anyway;
    if (answer === again) continue;
    if (!answer) return undefined;
    await routes.add(name, settings, key);
    return name;
  }
}

async function pickProvider() {
  const group = (label: string) => ({ label, kind: QuickPickItemKind.Separator });
  const isLocal = ({ regions }: Vendor) => regions.some(({ baseUrl }) => isLoopback(baseUrl));
  const itemOf = (vendor: Vendor) => ({ label: vendor.name, vendor });
  const items: (QuickPickItem & { model?: LanguageModelChat; vendor?: Vendor })[] = [
    group(l10n.t('In this editor, with no key')),
    ...(await lm.selectChatModels()).map((model) => ({ label: model.name, description: model.vendor, model })),
    group(l10n.t('With your own key')),
    ...VENDORS.filter((vendor) => !isLocal(vendor)).map(itemOf),
    group(l10n.t('On this machine')),
    ...VENDORS.filter(isLocal).map(itemOf),
    group(''),
    { label: l10n.t('Another OpenAI-compatible endpoint') },
  ];
  return window.showQuickPick(items, step(l10n.t('Where does your model run?')));
}

const draftOfEditor = ({ name, vendor, id }: LanguageModelChat): Draft => ({
  name: `${name} (${vendor})`,
  settings: { editorModel: { vendor, id } },
});

async function askForEndpoint(server: Server, vendor?: Vendor): Promise<Draft | undefined> {
  const baseUrl = await askForAddress(vendor);
  if (!baseUrl) return undefined;
  const destination = destinationOf(baseUrl);
  const entered = await window.showInputBox({
    ...step(vendor?.needsKey ? '' : l10n.t('Leave empty if it needs none')),
    prompt: l10n.t('Your API key for {0}. It is kept in the secret storage of the editor.', destination),
    password: true,
    validateInput: (text) => (vendor?.needsKey && !text.trim() ? l10n.t('{0} needs a key.', vendor.name) : undefined),
  });
  if (entered === undefined) return undefined;
  const key = entered.trim();
  const model = await askForModel(server, baseUrl, key);
  return model ? { name: `${model} (${destination})`, settings: { baseUrl, model }, key } : undefined;
}

async function askForAddress(vendor?: Vendor): Promise<string | undefined> {
  const names = {
    international: l10n.t('International'),
    china: l10n.t('Mainland China'),
    us: l10n.t('United States'),
  };
  const regions = (vendor?.regions ?? []).map(({ name, baseUrl }) => ({
    label: name ? names[name] : '',
    description: baseUrl,
  }));
  if (regions.length > 1)
    return (await window.showQuickPick(regions, step(l10n.t('Which region is your key for?'))))?.description;
  const value = regions[0]?.description ?? '';
  const blank = value.indexOf('{');
  if (vendor?.needsKey && blank < 0) return value;
  const isValid = (text: string) => BaseUrl.safeParse(text).success && !text.includes('{');
  const entered = await window.showInputBox({
    ...step('https://example.com/v1'),
    prompt: l10n.t('The base URL of the endpoint'),
    value,
    valueSelection: blank < 0 ? undefined : [blank, value.indexOf('}') + 1],
    validateInput: (text) =>
      isValid(text) ? undefined : l10n.t('Enter a whole http(s) address, with no login or query.'),
  });
  return entered && normalisedUrl(entered.trim());
}

/** Not every endpoint lists its models, and no list has them all. */
async function askForModel(server: Server, baseUrl: string, key: string): Promise<string | undefined> {
  const listed = await withServerProgress(
    server,
    l10n.t('Plumbline: asking {0} for its models', destinationOf(baseUrl)),
    (client, _, token) =>
      client.sendRequest(ListModelsRequest, { baseUrl, sealedKey: server.sealed(key) }, token).catch(messageOf),
  );
  const other = { label: l10n.t('Type a name…'), alwaysShow: true };
  const items = typeof listed === 'string' ? [] : listed.map((label) => ({ label }));
  const picked = items.length ? await window.showQuickPick([...items, other], step(l10n.t('Which model?'))) : other;
  if (picked !== other) return picked?.label;
  const prompt = typeof listed === 'string' ? asPlainText(listed) : undefined;
  return (await window.showInputBox({ ...step(l10n.t('The name of the model')), prompt }))?.trim();
}
