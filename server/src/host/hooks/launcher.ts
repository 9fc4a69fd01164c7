import { chmod, mkdir, readdir, readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { HookHost } from '../../../../shared/src/hook-hosts';
import { writeAtomically } from '../files';
import { isFolder, isInside, portablePath, withSlashes } from '../paths';
import { userFolders } from '../user-folders';
import type { Shell } from './configs';

const isWindows = process.platform === 'win32';
const EXECUTABLE = 0o755;
const SPECIAL_IN_SH = /["$`\\]/g;

/** An extension's folder goes with each update, so hosts run a copy of the hook that lies here. */
const folder = () => join(userFolders().data, 'hook');
const launcher = () => join(folder(), isWindows ? 'plumbline.cmd' : 'plumbline');

/** Copies this version's hook, with a script that starts it on the runtime that runs us now. */
export async function placeHook(): Promise<void> {
  const built = fileURLToPath(new URL('hook', import.meta.url));
  await mkdir(folder(), { recursive: true });
  for (const name of await readdir(built))
    await writeAtomically(join(folder(), name), await readFile(join(built, name)));
  await writeAtomically(launcher(), isWindows ? batchFile() : shellScript());
  await chmod(launcher(), EXECUTABLE);
}

export const isHookPlaced = (): Promise<boolean> => isFolder(folder());

/** It cannot fail: a teammate may have the config without the hook, and Copilot denies every call on a failure. */
export function commandFor(host: HookHost, onWindows: Shell): string {
  const path = launcher();
  const shell = isWindows ? onWindows : 'sh';
  if (shell === 'cmd') return `"${path}" hook ${host} || exit 0`;
  if (shell === 'powershell') return `& '${path.replaceAll("'", "''")}' hook ${host}; exit 0`;
  const written = isInside(homedir(), path)
    ? `$HOME/${escaped(portablePath(homedir(), path))}`
    : escaped(isWindows ? withSlashes(path) : path);
  return `"${written}" hook ${host} || true`;
}

const escaped = (path: string) => path.replace(SPECIAL_IN_SH, '\\$&');

// The runtime may be VS Code's own, which an update can move. Node reads all extra certificates as it starts, and the
// hook opens no connection.
const shellScript = () => `#!/bin/sh
# Written by Plumbline's Install Hook, format 1.
runtime="${escaped(process.execPath)}"
[ -x "$runtime" ] || runtime=node
unset NODE_EXTRA_CA_CERTS
ELECTRON_RUN_AS_NODE=1 exec "$runtime" "${escaped(join(folder(), 'start.cjs'))}" "$@"
`;

const batchFile = () =>
  [
    '@echo off',
    "rem Written by Plumbline's Install Hook, format 1.",
    'setlocal',
    'chcp 65001 >nul',
    `set "runtime=${process.execPath.replaceAll('%', '%%')}"`,
    'if not exist "%runtime%" set "runtime=node"',
    'set NODE_EXTRA_CA_CERTS=',
    'set ELECTRON_RUN_AS_NODE=1',
    '"%runtime%" "%~dp0start.cjs" %*',
    '',
  ].join('\r\n');
