import { ConfigurationTarget, l10n, lm, workspace, type SecretStorage } from 'vscode';
import * as z from 'zod';
import type { RouteChoice } from '../../../shared/src/model-protocol';
import { EndpointSettings } from '../../../shared/src/routes';
import type { Server } from '../server';

const EditorSettings = z.strictObject({
  editorModel: z.strictObject({ vendor: z.string(), id: z.string() }),
  maker: z.string().optional(),
});

export type RouteSettings = EndpointSettings | z.infer<typeof EditorSettings>;

/** Only the user's own value counts, whatever a workspace sets. */
export const userSetting = (name: string): unknown =>
  workspace.getConfiguration('plumbline').inspect(name)?.globalValue;

export const setUserSetting = (name: string, value: unknown): Thenable<void> =>
  workspace.getConfiguration('plumbline').update(name, value, ConfigurationTarget.Global);

export const tokenCap = (): number | undefined => z.int().positive().safeParse(userSetting('tokenCap')).data;

/** The user's routes: settings of this machine, and keys in SecretStorage. */
export class RouteStore {
  constructor(
    private readonly secrets: SecretStorage,
    private readonly server: Server,
  ) {}

  get names(): string[] {
    return Object.keys(this.all());
  }

  /** The default route, or the only one. */
  get preferred(): string | undefined {
    const { names } = this;
    return names.length === 1 ? names[0] : names.find((name) => name === userSetting('defaultRoute'));
  }

  /** Throws, in the user's words, if the route's settings are wrong or its model is gone. */
  async open(name: string): Promise<RouteChoice> {
    const settings = this.settingsOf(name);
    if (!settings) throw new Error(l10n.t('The route "{0}" in the setting plumbline.routes is not valid.', name));
    return this.choiceOf(
      name,
      settings,
      'baseUrl' in settings ? await this.secrets.get(secretName(name, settings)) : undefined,
    );
  }

  /** Also for a route that is not yet stored. */
  async choiceOf(name: string, settings: RouteSettings, key?: string): Promise<RouteChoice> {
    if ('baseUrl' in settings) return { name, endpoint: settings, sealedKey: this.server.sealed(key) };
    const [model] = await lm.selectChatModels(settings.editorModel);
    if (!model)
      throw new Error(
        l10n.t('The editor no longer offers the model of "{0}". Sign in again, or add another route.', name),
      );
    return { name, ...settings, family: model.family, inputTokens: model.maxInputTokens };
  }

  /** A route of that name is replaced, its key too. */
  async add(name: string, settings: RouteSettings, key?: string): Promise<void> {
    await this.forgetKey(name);
    if (key && 'baseUrl' in settings) await this.secrets.store(secretName(name, settings), key);
    await setUserSetting('routes', { ...this.all(), [name]: settings });
  }

  async remove(name: string): Promise<void> {
    await this.forgetKey(name);
    await setUserSetting('routes', Object.fromEntries(Object.entries(this.all()).filter(([other]) => other !== name)));
  }

  private all(): Record<string, unknown> {
    return z.record(z.string(), z.unknown()).safeParse(userSetting('routes')).data ?? {};
  }

  private settingsOf(name: string): RouteSettings | undefined {
    return z.union([EndpointSettings, EditorSettings]).safeParse(this.all()[name]).data;
  }

  private async forgetKey(name: string): Promise<void> {
    const settings = this.settingsOf(name);
    if (settings && 'baseUrl' in settings) await this.secrets.delete(secretName(name, settings));
  }
}

/** A key belongs to the host that it was entered for, and does not follow an edited address. */
const secretName = (name: string, { baseUrl }: EndpointSettings) => `route ${new URL(baseUrl).origin} ${name}`;
