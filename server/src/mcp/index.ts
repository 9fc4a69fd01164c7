import { Console } from 'node:console';
import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { version } from '../../../package.json';
import { CHECK_TOOL_DESCRIPTION, CheckToolInput } from '../../../shared/src/check-tool';
import { FileReport } from '../../../shared/src/report';
import { render } from '../engine/text/message';
import { userLocale } from '../host/locale';
import { reasonOf } from '../host/refusal';
import { answerOf, CheckTool } from '../host/text-check/check-tool';
import { Workspace } from '../host/workspace';

/** Serves MCP on standard input and output. Without `root`, the roots are the client's, or else that of the working directory. */
export async function startMcpServer(root?: string): Promise<void> {
  // Standard output carries the protocol, so a library's warning must not land in it.
  globalThis.console = new Console(process.stderr);
  const locale = userLocale();
  const tool = new CheckTool(locale);
  const mcp = new McpServer({ name: 'plumbline', title: 'Plumbline', version });
  const definition = {
    title: 'Check with Plumbline',
    description: CHECK_TOOL_DESCRIPTION,
    inputSchema: CheckToolInput,
    outputSchema: FileReport,
    annotations: { readOnlyHint: true, openWorldHint: false },
  };
  mcp.registerTool('check', definition, async (input) => {
    try {
      const report = await tool.run(input, root === undefined ? await rootsOf(mcp) : [resolve(root)]);
      return { content: [{ type: 'text', text: answerOf(report) }], structuredContent: report };
    } catch (error) {
      return { content: [{ type: 'text', text: render(reasonOf(error, 'check'), locale) }], isError: true };
    }
  });
  await mcp.connect(new StdioServerTransport());
}

async function rootsOf({ server }: McpServer): Promise<string[]> {
  const offered = server.getClientCapabilities()?.roots ? (await server.listRoots()).roots : [];
  if (offered.length) return offered.map(({ uri }) => fileURLToPath(uri));
  return [await new Workspace().rootOfFolder()];
}
