import { setFlagsFromString } from 'node:v8';
import { baselineCommand } from './commands/baseline';
import { assessCommand } from './commands/assess';
import { checkCommand } from './commands/check';
import { draftCommand } from './commands/draft';
import { dualCommand } from './commands/dual';
import { hookCommand } from './commands/hook';
import { learnCommand } from './commands/learn';
import { findEvidenceCommand } from './commands/find-evidence';
import { lspCommand } from './commands/lsp';
import { mcpCommand } from './commands/mcp';
import { modelCommand } from './commands/model';
import { rewriteCommand } from './commands/rewrite';
import { routesCommand } from './commands/routes';
import { storeCommands } from './commands/store';
import { run } from './program';

// A pattern becomes machine code on its second use, so polishing its bytecode only adds a tenth to a short check.
setFlagsFromString('--no-regexp-peephole-optimization');

await run([
  checkCommand,
  baselineCommand,
  findEvidenceCommand,
  rewriteCommand,
  draftCommand,
  dualCommand,
  learnCommand,
  assessCommand,
  storeCommands,
  modelCommand,
  routesCommand,
  hookCommand,
  mcpCommand,
  lspCommand,
]);
