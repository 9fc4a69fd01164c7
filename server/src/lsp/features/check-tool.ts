import { CheckToolRequest } from '../../../../shared/src/check-tool-protocol';
import type { CheckTool } from '../../host/text-check/check-tool';
import type { Feature } from '../context';
import { explained } from '../edits';

/** The check behind the editor's language-model tool. Its code loads on first use. */
export const checkTool: Feature = (context) => {
  let tool: CheckTool | undefined;
  context.connection.onRequest(CheckToolRequest, (input) =>
    explained(context, input.path ?? 'text', async () => {
      const { CheckTool, answerOf } = await import('../../host/text-check/check-tool');
      return answerOf(await (tool ??= new CheckTool(context.locale)).run(input, [...context.folders]));
    }),
  );
  return {};
};
