import { commands, l10n, window } from 'vscode';
import { FetchPlanRequest, FetchRequest } from '../../../shared/src/web-protocol';
import { asLabel } from '../notices';
import { withServerProgress } from '../progress';
import type { Server } from '../server';
import type { Statuses } from '../statuses';
import { unlessCancelled, webParams } from './requests';

export async function fetchSources(server: Server, statuses: Statuses): Promise<void> {
  const params = webParams(statuses);
  const plan = await server.client.sendRequest(FetchPlanRequest, params);
  if (!plan.length) {
    void window.showInformationMessage(l10n.t('This document names no URL or DOI to fetch.'));
    return;
  }
  const items = plan.map(({ address, destination }) => {
    return {
      address,
      label: asLabel(address),
      description: address.includes(destination) ? '' : destination,
      picked: true,
    };
  });
  const chosen = await window.showQuickPick(items, {
    canPickMany: true,
    title: l10n.t('Fetch Web Sources'),
    placeHolder: l10n.t('Only these addresses are sent, and none of your text.'),
  });
  if (!chosen?.length) return;

  const addresses = chosen.map(({ address }) => address);
  const outcome = await withServerProgress(server, l10n.t('Plumbline: fetching'), (client, workDoneToken, token) =>
    unlessCancelled(client.sendRequest(FetchRequest, { ...params, addresses, workDoneToken }, token), token),
  );
  if (!outcome) return;
  const actions = outcome.hasTrouble ? [l10n.t('Show Problems')] : [];
  void window
    .showInformationMessage(outcome.summary, ...actions)
    .then((answer) => answer && commands.executeCommand('workbench.panel.markers.view.focus'));
}
