import { randomUUID } from 'node:crypto';
import { CancellationTokenSource, type Connection } from 'vscode-languageserver';
import { makerOf } from '../../../../shared/src/makers';
import { EditorChatRequest, EditorPieces, type RouteChoice } from '../../../../shared/src/model-protocol';
import { SEAL_VARIABLE, unseal } from '../../../../shared/src/seal';
import { endpointRoute } from '../../host/routes/endpoint';
import { RouteFailure } from '../../workflows/routes/failure';
import type { Route } from '../../workflows/routes/route';

/** The editor tells only how much a model reads. */
const EDITOR_OUTPUT_TOKENS = 4096;

export const keyIn = (sealedKey?: string): string | undefined =>
  sealedKey && unseal(sealedKey, process.env[SEAL_VARIABLE] ?? '');

export function routeOf(connection: Connection, choice: RouteChoice): Route {
  if ('endpoint' in choice) return endpointRoute(choice.name, choice.endpoint, keyIn(choice.sealedKey));
  const { name, editorModel: model, family, inputTokens } = choice;
  return {
    name,
    model: model.id,
    maker: makerOf(family, choice.maker) ?? makerOf(model.id),
    endpoint: `vscode.lm:${model.vendor}`,
    destination: model.vendor,
    contextTokens: inputTokens + EDITOR_OUTPUT_TOKENS,
    outputTokens: EDITOR_OUTPUT_TOKENS,
    concurrency: 2,
    async chat({ messages, signal, onText }) {
      const cancellation = new CancellationTokenSource();
      const cancel = () => cancellation.cancel();
      signal?.addEventListener('abort', cancel);
      const piecesToken = randomUUID();
      const pieces = onText && connection.onProgress(EditorPieces, piecesToken, onText);
      const reply = await connection
        .sendRequest(EditorChatRequest, { model, messages, piecesToken: pieces && piecesToken }, cancellation.token)
        .catch((error: unknown) => ({ failure: 'server', detail: String(error) }) as const);
      pieces?.dispose();
      signal?.removeEventListener('abort', cancel);
      if (signal?.aborted) throw new RouteFailure('cancelled', name);
      if ('failure' in reply) throw new RouteFailure(reply.failure, name, reply.detail);
      // The editor answers with the very model that was selected, and fails where a stream does not end.
      return { text: reply.text, model: model.id, finishReason: 'stop' };
    },
  };
}
