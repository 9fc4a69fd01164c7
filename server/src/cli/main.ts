#!/usr/bin/env node
import { checkCommand } from './commands/check';
import { lspCommand } from './commands/lsp';
import { run } from './program';

await run([checkCommand, lspCommand]);
