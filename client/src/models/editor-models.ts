import {
  l10n,
  LanguageModelChatMessage,
  LanguageModelError,
  lm,
  type CancellationToken,
  type Disposable,
} from 'vscode';
import { EditorChatRequest, EditorPieces, type EditorChat, type EditorReply } from '../../../shared/src/model-protocol';
import { messageOf } from '../notices';
import type { Server } from '../server';

const FAILURES: Partial<Record<string, 'denied' | 'busy' | 'missing'>> = {
  NoPermissions: 'denied',
  Blocked: 'busy',
  NotFound: 'missing',
};

/** Lets the server use the editor's own models. */
export const lendEditorModels = ({ client }: Server): Disposable =>
  client.onRequest(EditorChatRequest, (request, token) => chat(client, request, token));

async function chat(
  client: Server['client'],
  { model: selector, messages, piecesToken }: EditorChat,
  token: CancellationToken,
): Promise<EditorReply> {
  const [model] = await lm.selectChatModels(selector);
  if (!model) return { failure: 'missing', detail: selector.id };
  // These models have no system role.
  const sent = messages.map(({ role, content }) =>
    LanguageModelChatMessage[role === 'assistant' ? 'Assistant' : 'User'](content),
  );
  const justification = l10n.t('Plumbline reviews and rewrites your text when you ask it to.');
  let text = '';
  try {
    for await (const piece of (await model.sendRequest(sent, { justification }, token)).text) {
      if (token.isCancellationRequested) break;
      text += piece;
      if (piecesToken) await client.sendProgress(EditorPieces, piecesToken, piece);
    }
    return { text };
  } catch (error) {
    const known = error instanceof LanguageModelError ? FAILURES[error.code] : undefined;
    return { failure: known ?? (text ? 'dropped' : 'server'), detail: messageOf(error) };
  }
}
