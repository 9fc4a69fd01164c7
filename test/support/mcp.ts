import { pathToFileURL } from 'node:url';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { ListRootsRequestSchema } from '@modelcontextprotocol/sdk/types.js';
import { BIN } from './cli';

/** A real client of `plumbline mcp`. With `roots`, it offers those folders. */
export async function connectMcp(cwd, { args = [], roots = undefined } = {}) {
  const client = new Client({ name: 'test', version: '1' }, { capabilities: roots ? { roots: {} } : {} });
  if (roots) {
    const offered = roots.map((root) => ({ uri: pathToFileURL(root).href }));
    client.setRequestHandler(ListRootsRequestSchema, () => ({ roots: offered }));
  }
  const env = { ...process.env, LC_ALL: 'C' };
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [BIN, 'mcp', ...args], cwd, env }));
  return { client, check: (input) => client.callTool({ name: 'check', arguments: input }) };
}
