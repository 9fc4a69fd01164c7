// code-server is VS Code with its window in a browser, which lets the editor tests run without a display or a download.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { chromium } from 'playwright-core';
import { scratchFolder } from './scratch.mjs';

const onPath = (...names) =>
  names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name))).find(existsSync);

const codeServer = process.env.PLUMBLINE_CODE_SERVER ?? onPath('code-server');
const browserPath = process.env.PLUMBLINE_CHROMIUM ?? onPath('chromium', 'chromium-browser', 'google-chrome');

export const hasCodeServer = !!codeServer && !!browserPath;

export const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'workbench.tips.enabled': false,
  'chat.disableAIFeatures': true,
  'json.schemaDownload.enable': false,
  'security.workspace.trust.startupPrompt': 'never',
  'files.autoSave': 'off',
  'git.enabled': false,
  'plumbline.model.offer': false,
};

const SERVER_FLAGS = ['--disable-telemetry', '--disable-update-check', '--disable-proxy', '--bind-addr=127.0.0.1:0'];
const BROWSER_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
];
const LISTENING = /listening on http:\/\/([\d.:]+)/;

/** Starts VS Code with a new profile, and a browser page for it. `open` loads a folder or a `.code-workspace` file. */
export async function startCodeServer({ vsix, isTrusted = true, settings = {}, pageOptions = {} } = {}) {
  const { args, env } = newProfile(settings, vsix ? extensionsWith(vsix) : scratchFolder());
  const flags = [...args, ...SERVER_FLAGS, ...(isTrusted ? ['--disable-workspace-trust'] : [])];
  // In a process group of its own, so that its extension hosts end with it.
  const server = spawn(codeServer, flags, { env, detached: true, stdio: ['ignore', 'pipe', 'ignore'] });
  const stopServer = () => server.exitCode ?? server.signalCode ?? process.kill(-server.pid, 'SIGKILL');
  process.prependListener('exit', stopServer);

  const [host, browser] = await Promise.all([
    addressOf(server),
    chromium.launch({ executablePath: browserPath, args: BROWSER_FLAGS }),
  ]);
  const page = await browser.newPage({
    viewport: { width: 1280, height: 800 },
    permissions: ['clipboard-read', 'clipboard-write'],
    ...pageOptions,
  });
  return {
    page,
    /** `paths` are VS Code's start-up options, such as `openFile`. */
    async open(workspace, paths = {}) {
      const payload = Object.entries(paths).map(([option, path]) => [option, `vscode-remote://${host}${path}`]);
      const kind = workspace.endsWith('.code-workspace') ? 'workspace' : 'folder';
      await page.goto(
        `http://${host}/?${new URLSearchParams({ [kind]: workspace, payload: JSON.stringify(payload) })}`,
      );
    },
    async close() {
      await browser.close();
      process.off('exit', stopServer);
      stopServer();
      await once(server, 'exit');
    },
  };
}

const extensionFolders = new Map();

/** A folder of extensions that holds the package. Profiles share it, since installing takes seconds. */
function extensionsWith(vsix) {
  if (!extensionFolders.has(vsix)) {
    const folder = scratchFolder();
    const { args, env } = newProfile({}, folder);
    execFileSync(codeServer, [...args, `--install-extension=${vsix}`], { env });
    extensionFolders.set(vsix, folder);
  }
  return extensionFolders.get(vsix);
}

function newProfile(settings, extensions) {
  const home = scratchFolder();
  mkdirSync(join(home, 'data/User'), { recursive: true });
  writeFileSync(join(home, 'data/User/settings.json'), JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  writeFileSync(join(home, 'config.yaml'), 'auth: none\n');
  const args = [`--config=${home}/config.yaml`, `--user-data-dir=${home}/data`, '--extensions-dir', extensions];
  const env = {
    ...process.env,
    // It needs the Node that came with it: on an older one its extension host dies without a word.
    PATH: dirname(codeServer) + delimiter + process.env.PATH,
    EXTENSIONS_GALLERY: '{}',
    ...Object.fromEntries(['CONFIG', 'DATA', 'CACHE'].map((kind) => [`XDG_${kind}_HOME`, join(home, kind)])),
  };
  return { args, env };
}

function addressOf(server) {
  return new Promise((resolve, reject) => {
    createInterface(server.stdout).on('line', (line) => LISTENING.test(line) && resolve(LISTENING.exec(line)[1]));
    server.on('error', reject).on('exit', (code) => reject(new Error(`code-server ended with code ${code}.`)));
  });
}
