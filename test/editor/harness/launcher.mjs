#!/usr/bin/env node
// Takes the arguments that @vscode/test-electron gives to VS Code, and runs the same tests in code-server.
import { parseArgs } from 'node:util';
import { startCodeServer } from './code-server.mjs';

const TIME_LIMIT = 5 * 60_000;

const { values, positionals } = parseArgs({ strict: false });
const { extensionDevelopmentPath, extensionTestsPath } = values;
setTimeout(() => {
  console.error('VS Code did not finish the tests in time.');
  process.exit(1);
}, TIME_LIMIT);
process.on('SIGINT', () => process.exit(1));

const { page, open, close } = await startCodeServer();
await page.exposeFunction('codeAutomationLog', () => {});
await page.exposeFunction('codeAutomationExit', (code) => close().then(() => process.exit(code)));
await open(positionals[0], { extensionDevelopmentPath, extensionTestsPath });
