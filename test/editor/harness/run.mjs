import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { downloadAndUnzipVSCode, runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { globSync } from 'tinyglobby';
import { hasCodeServer, QUIET_SETTINGS } from './code-server.mjs';
import { newTallyFile, readTally, runMocha, skipMocha } from './mocha.mjs';
import { scratchFolder } from './scratch.mjs';

/** These click through the installed package in a browser, so only code-server can run them. */
const WORKBENCH_TESTS = ['test/editor/workbench/*.test.ts'];

const HOW_TO_GET = `Some editor tests were skipped. To run them, do one of these:
  - Install Chromium, and code-server (micromamba create -p DIR -c conda-forge code-server=4.114), and put both on
    PATH or name them in PLUMBLINE_CHROMIUM and PLUMBLINE_CODE_SERVER. This runs all of them; .ci/run does it for you.
  - Run with a display and internet access, so that VS Code can be downloaded, or name its executable in PLUMBLINE_VSCODE.`;

/** The tallies of the tests that need VS Code. */
export async function runEditorTests() {
  const executable = await findVsCode();
  const tallies = [
    executable ? await runInHost(executable) : await skipMocha([await bundleSuite({ alias: { vscode: 'node:os' } })]),
    await (hasCodeServer ? runMocha : skipMocha)(WORKBENCH_TESTS),
  ];
  if (!hasCodeServer) console.log(HOW_TO_GET);
  return tallies;
}

async function findVsCode() {
  if (process.env.PLUMBLINE_VSCODE) return process.env.PLUMBLINE_VSCODE;
  if (hasCodeServer) return resolve('test/editor/harness/launcher.mjs');
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) return undefined;
  return downloadAndUnzipVSCode().catch((error) => console.log(`VS Code could not be downloaded: ${error.message}`));
}

async function runInHost(vscodeExecutablePath) {
  const home = scratchFolder();
  const [tally, log] = [newTallyFile(), join(home, 'mocha.log')];
  const folders = ['first', 'second'].map((name) => ({ path: join(home, name) }));
  for (const { path } of folders) mkdirSync(path);
  const workspace = join(home, 'tests.code-workspace');
  writeFileSync(workspace, JSON.stringify({ folders, settings: QUIET_SETTINGS }));

  const exitedCleanly = await runTests({
    vscodeExecutablePath,
    extensionDevelopmentPath: resolve('.'),
    extensionTestsPath: resolve('test/editor/harness/in-host.cjs'),
    launchArgs: [workspace, `--user-data-dir=${join(home, 'data')}`],
    extensionTestsEnv: {
      PLUMBLINE_SUITE: await bundleSuite(),
      PLUMBLINE_TALLY: tally,
      PLUMBLINE_LOG: log,
    },
  }).then(
    () => true,
    () => false,
  );
  if (existsSync(log)) console.log(readFileSync(log, 'utf8'));
  return readTally(tally, exitedCleanly);
}

/** The tests that run inside VS Code's extension host, as one CommonJS file. */
async function bundleSuite(options = {}) {
  // Inside the extension's folder, where it is handed the same `vscode` object as the extension.
  const outfile = resolve('.vscode-test/suite.cjs');
  const imports = globSync('test/editor/*.test.ts').map((file) => `import './${file}';`);
  const stdin = { contents: imports.sort().join('\n'), resolveDir: resolve('.') };
  await build({
    stdin,
    outfile,
    bundle: true,
    platform: 'node',
    format: 'cjs',
    packages: 'external',
    logLevel: 'error',
    ...options,
  });
  return outfile;
}
