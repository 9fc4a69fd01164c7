import { l10n, LanguageModelTextPart, LanguageModelToolResult, lm, type Disposable } from 'vscode';
import type { CheckToolInput } from '../../../shared/src/check-tool';
import { CheckToolRequest } from '../../../shared/src/check-tool-protocol';
import type { Server } from '../server';

/** The check as a tool for the editor's agents. The MCP server is not registered as well, since it is the same tool. */
export const registerCheckTool = (server: Server): Disposable =>
  lm.registerTool<CheckToolInput>('plumbline_check', {
    prepareInvocation: () => ({ invocationMessage: l10n.t('Checking with Plumbline') }),
    async invoke({ input }, token) {
      const answer = await (await server.running()).sendRequest(CheckToolRequest, input, token);
      return new LanguageModelToolResult([new LanguageModelTextPart(answer)]);
    },
  });
