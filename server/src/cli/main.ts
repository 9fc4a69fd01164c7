#!/usr/bin/env node
import { checkCommand } from './commands/check';
import { lspCommand } from './commands/lsp';
import { rewriteCommand } from './commands/rewrite';
import { routesCommand } from './commands/routes';
import { run } from './program';

await run([checkCommand, rewriteCommand, routesCommand, lspCommand]);
