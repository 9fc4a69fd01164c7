import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { glob, isDynamicPattern } from 'tinyglobby';
import { defineMessages } from '../engine/text/message';
import { bytesAllowed, overLimit, readWithin } from '../host/limits';
import { NEVER_MATCHED } from '../host/locator';
import { isFolder, withSlashes } from '../host/paths';
import { Refusal } from '../engine/text/refusal';
import type { Workspace } from '../host/workspace';

const say = defineMessages('cli/check', {
  nothingNamed: {
    en: 'Name a file or folder to check, such as "plumbline check report.md", or pipe text in.',
    zh: '请指定要检查的文件或文件夹，例如“plumbline check report.md”，或通过管道传入文本。',
  },
});

export const STDIN = '-';
const STDIN_NAME = '<stdin>';

export interface Target {
  readonly path: string;
  /** On the command line, rather than found in a folder. It is then always in the report. */
  readonly isNamed: boolean;
  /** For standard input. */
  readonly bytes?: Uint8Array;
}

/** The files that the arguments stand for, each once. With no arguments, standard input. */
export async function targetsOf(names: readonly string[], workspace: Workspace, stdinName?: string): Promise<Target[]> {
  const targets = new Map<string, Target>();
  for (const name of new Set(names.length ? names : [STDIN])) {
    if (name === STDIN) {
      const bytes = names.length || !process.stdin.isTTY ? await readStdin() : undefined;
      // A script whose list of files came out empty must not pass.
      if (!names.length && !bytes?.length) throw new Refusal(say.nothingNamed());
      const path = stdinName ? resolve(stdinName) : STDIN_NAME;
      targets.set(path, { path, isNamed: true, bytes });
    } else {
      for (const target of await expand(name, workspace)) {
        if (!targets.get(target.path)?.isNamed) targets.set(target.path, target);
      }
    }
  }
  return [...targets.values()];
}

async function expand(name: string, workspace: Workspace): Promise<Target[]> {
  const written = existsSync(name) ? name : withSlashes(name);
  const path = resolve(written);
  if (await isFolder(path)) return (await workspace.list(path)).map((found) => ({ path: found, isNamed: false }));
  // Shells on Windows leave globs to the program.
  const matches = !existsSync(path) && isDynamicPattern(written) ? await glob(written, { ignore: NEVER_MATCHED }) : [];
  return (matches.length ? matches.sort() : [path]).map((found) => ({ path: resolve(found), isNamed: true }));
}

async function readStdin(): Promise<Uint8Array> {
  const bytes = await readWithin(bytesAllowed('transcript'), process.stdin);
  if (!bytes) throw new Refusal(overLimit('transcript', STDIN_NAME));
  return bytes;
}
