import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { text } from 'node:stream/consumers';
import { scratchFolder } from './scratch.mjs';

export const REPORTER = resolve('test/editor/harness/tally-reporter.cjs');

export const newTallyFile = () => join(scratchFolder(), 'tally.json');

/** Runs mocha in a process of its own, and returns `{ passed, failed, skipped }`. Its report is shown whole, since two may run at once. */
export async function runMocha(args, show = console.log) {
  const file = newTallyFile();
  const mocha = spawn(process.execPath, ['node_modules/mocha/bin/mocha.js', '--reporter', REPORTER, ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
    env: { ...process.env, PLUMBLINE_TALLY: file },
  });
  const [report, [status]] = await Promise.all([text(mocha.stdout), once(mocha, 'exit')]);
  show(report);
  return readTally(file, status === 0);
}

/** A run that crashed, or that found no test, counts as one failure. */
export function readTally(file, exitedCleanly) {
  const tally = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : { passed: 0, failed: 0, skipped: 0 };
  const isBroken = !exitedCleanly || tally.passed + tally.skipped === 0;
  return { ...tally, failed: Math.max(tally.failed, isBroken ? 1 : 0) };
}

/** Counts the tests without running them, all as skipped. */
export async function skipMocha(args) {
  const { passed, failed, skipped } = await runMocha(['--dry-run', ...args], () => {});
  return { passed: 0, failed, skipped: passed + skipped };
}
