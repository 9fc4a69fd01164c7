import { l10n, window } from 'vscode';
import * as z from 'zod';
import type { Remedy } from '../../../shared/src/dual-protocol';
import { addRoute } from '../models/add-route';
import { setUserSetting, userSetting, type RouteStore } from '../models/routes';
import type { Server } from '../server';

type Pair = [string, string];

/** Which two routes review. It leads a user who has fewer through adding one. */
export class RoutePair {
  constructor(
    private readonly server: Server,
    private readonly routes: RouteStore,
  ) {}

  /** `undefined` if the user backs out. */
  async get(): Promise<Pair | undefined> {
    while (this.routes.names.length < 2) if (!(await this.addMissing())) return undefined;
    const { names } = this.routes;
    const known = z.enum(names);
    const pair = z.tuple([known, known]);
    return pair.safeParse(userSetting('dual')).data ?? pair.safeParse(names).data ?? this.choose();
  }

  /** Offers what would lift a refusal. Answers whether the user took it, so that the run is worth another try. */
  async offer(refusal: string, remedy: Remedy): Promise<boolean> {
    const [allow, name, other] = [
      l10n.t('Allow Shared Gateway'),
      l10n.t('Name the Maker'),
      l10n.t('Choose Other Routes'),
    ];
    const offers = { gateway: [other, allow], maker: [name, other], routes: [other] }[remedy.kind];
    const options = { modal: true, detail: refusal };
    const answer = await window.showWarningMessage(l10n.t('Dual verification cannot run'), options, ...offers);
    if (answer === other) return !!(await this.choose());
    if (answer === name && remedy.kind === 'maker') return this.askForMaker(remedy.route);
    if (answer === allow) await setUserSetting('allowSharedGateway', true);
    return answer === allow;
  }

  private async addMissing(): Promise<string | undefined> {
    const [only] = this.routes.names;
    const question = l10n.t('Dual verification needs two models from different makers.');
    const detail = only
      ? l10n.t('You have {0}. Add a route to a second one.', only)
      : l10n.t('Add a route to the first one. A model on this machine or in this editor needs no key.');
    const answer = await window.showInformationMessage(question, { modal: true, detail }, l10n.t('Add Route'));
    return answer && this.add();
  }

  /** A second route must not take away the one that rewrites were using. */
  private async add(): Promise<string | undefined> {
    const { preferred } = this.routes;
    if (preferred) await setUserSetting('defaultRoute', preferred);
    return addRoute(this.server, this.routes);
  }

  private async choose(): Promise<Pair | undefined> {
    const first = await this.pick(l10n.t('The first reviewer'));
    const second = first && (await this.pick(l10n.t('The second reviewer, from another maker'), first));
    if (!first || !second) return undefined;
    await setUserSetting('dual', [first, second]);
    return [first, second];
  }

  private async pick(placeHolder: string, taken?: string): Promise<string | undefined> {
    const another = { label: l10n.t('Add a route…') };
    const items = this.routes.names.filter((name) => name !== taken).map((label) => ({ label }));
    const picked = await window.showQuickPick([...items, another], { placeHolder, ignoreFocusOut: true });
    return picked === another ? this.add() : picked?.label;
  }

  private async askForMaker(route: string): Promise<boolean> {
    const prompt = l10n.t('Who trained the model of {0}? Name its maker, not its host.', route);
    const maker = (await window.showInputBox({ prompt, placeHolder: 'meta', ignoreFocusOut: true }))?.trim();
    const all = userSetting('routes') as Record<string, object>;
    if (maker) await setUserSetting('routes', { ...all, [route]: { ...all[route], maker } });
    return !!maker;
  }
}
