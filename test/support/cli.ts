import { execFile, spawnSync } from 'node:child_process';
import { resolve } from 'node:path';
import { Report } from '../../shared/src/report';

export const BIN = resolve('dist/plumbline.mjs');

/** Runs the built command line, in English and without colours unless `env` says otherwise. */
export function plumbline(cwd, args, { input = '', env = {} } = {}) {
  const options = { cwd, input, env: { ...process.env, LC_ALL: 'C', FORCE_COLOR: '0', ...env }, maxBuffer: 2 ** 28 };
  return spawnSync(process.execPath, [BIN, ...args], { ...options, encoding: 'utf8' });
}

/** The same without blocking, for a test whose own process must answer as a model meanwhile. */
export function plumblineAsync(cwd, args, { env = {} } = {}) {
  const options = { cwd, env: { ...process.env, LC_ALL: 'C', FORCE_COLOR: '0', ...env } };
  return new Promise((resolve) => {
    execFile(process.execPath, [BIN, ...args], options, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
}

/** `plumbline check --format json`, held against the report's schema. */
export function checkAsJson(cwd, args, options) {
  const { status, stdout, stderr } = plumbline(cwd, ['check', '--format', 'json', ...args], options);
  if (!stdout) throw new Error(`no report: ${stderr}`);
  return { status, files: Report.parse(JSON.parse(stdout)).files };
}
