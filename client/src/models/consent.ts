import { l10n, window, type Disposable, type Memento } from 'vscode';
import { ConsentRequest } from '../../../shared/src/model-protocol';
import type { Server } from '../server';

const AGREED = 'agreedDestinations';

/** Asks before text goes to a destination, until the user says that it always may. */
export function askForConsent({ client }: Server, state: Memento): Disposable {
  return client.onRequest(ConsentRequest, async ({ name, sendings, sources }) => {
    const agreed = state.get<string[]>(AGREED, []);
    const destinations = sendings.map(({ destination }) => destination);
    if (destinations.every((destination) => agreed.includes(destination))) return true;
    const detail = [
      ...sendings.map(({ model, destination, tokens }) =>
        l10n.t('{0} at {1}: about {2} tokens.', model, destination, tokens.toLocaleString()),
      ),
      sources === 'whole'
        ? l10n.t(
            'The prompt is sent, with the instructions in force and its whole sources, as far as the model has room.',
          )
        : l10n.t(
            'The sentences concerned are sent, with matching passages of their sources and the instructions in force.',
          ),
    ].join('\n');
    const [once, always] = [l10n.t('Send'), l10n.t('Send, and Do Not Ask Again')];
    const question = l10n.t('Send text from {0} to {1}?', name, destinations.join(', '));
    const answer = await window.showInformationMessage(question, { modal: true, detail }, once, always);
    if (answer === always) await state.update(AGREED, [...new Set([...agreed, ...destinations])]);
    return answer !== undefined;
  });
}

export const withdrawConsent = (state: Memento): Thenable<void> => state.update(AGREED, undefined);
