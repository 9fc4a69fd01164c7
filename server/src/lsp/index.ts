import { Console } from 'node:console';
import { createConnection, type ServerCapabilities } from 'vscode-languageserver/node';
import { contextOf, type Feature } from './context';
import { assessment } from './features/assessment';
import { checkTool } from './features/check-tool';
import { checkWorkspace } from './features/check-workspace';
import { codeActions } from './features/code-actions';
import { conversation } from './features/conversation';
import { definition } from './features/definition';
import { diagnostics } from './features/diagnostics';
import { dual } from './features/dual';
import { extractedText } from './features/extracted-text';
import { hover } from './features/hover';
import { localTier } from './features/local-tier';
import { modelInstall } from './features/model-install';
import { learning } from './features/learning';
import { models } from './features/models';
import { monitor } from './features/monitor';
import { report } from './features/report';
import { sources } from './features/sources';
import { status } from './features/status';
import { sync } from './features/sync';
import { watching } from './features/watching';
import { web } from './features/web';

const FEATURES: readonly Feature[] = [
  sync,
  watching,
  diagnostics,
  status,
  hover,
  definition,
  codeActions,
  sources,
  extractedText,
  checkWorkspace,
  report,
  conversation,
  localTier,
  modelInstall,
  models,
  monitor,
  dual,
  checkTool,
  web,
  learning,
  assessment,
];

/** Serves LSP on standard input and output, until the client says to exit or goes away. */
export function startServer(): void {
  // Standard output carries the protocol, so a library's warning must not land in it.
  globalThis.console = new Console(process.stderr);
  const connection = createConnection(process.stdin, process.stdout);
  connection.onInitialize((params) => {
    const context = contextOf(connection, params);
    const capabilities = Object.assign({}, ...FEATURES.map((feature) => feature(context))) as ServerCapabilities;
    return { capabilities, serverInfo: { name: 'Plumbline' } };
  });
  connection.listen();
}
