import { mkdir } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type { JSONPath } from 'jsonc-parser';
import * as z from 'zod';
import type { HookHost } from '../../../../shared/src/hook-hosts';
import { Refusal } from '../../engine/text/refusal';
import { Files, writeAtomically } from '../files';
import { SettingsFile } from '../settings-file';
import { CONFIGS } from './configs';
import { commandFor, placeHook } from './launcher';

export interface HookChange {
  /** The host's config file. */
  readonly path: string;
  readonly isChanged: boolean;
}

/** All else in the file is the host's business. */
const HostFile = z.looseObject({ hooks: z.record(z.string(), z.array(z.unknown())).optional() });
const Group = z.object({ hooks: z.array(z.unknown()) });
const Entry = z.object({ command: z.string(), bash: z.string(), powershell: z.string() }).partial();

const RUNS_OUR_HOOK = /plumbline(?:\.cmd|\.mjs)?["']? hook ([a-z-]+)/;

type Change = [JSONPath, unknown];

/** Adds the hook to a host's config in the project at `root`, or else in the user's. All that is there stays. */
export async function installHook(host: HookHost, root?: string): Promise<HookChange> {
  const config = CONFIGS[host];
  const file = await load(host, root);
  const { hooks = {}, version } = file.value;
  const wanted = Object.entries(config.entries(commandFor(host, config.onWindows)));
  const changes = wanted.flatMap(([event, entry]): Change[] => {
    const list = hooks[event] ?? [];
    if (list.some((known) => isDeepStrictEqual(structuredClone(known), entry))) return [];
    return [...removalsFrom(list, ['hooks', event], host), [['hooks', event, -1], entry]];
  });
  if (config.isVersioned && version === undefined) changes.unshift([['version'], 1]);
  await placeHook();
  return save(file, changes);
}

/** Takes our entries out, and leaves all others. */
export async function uninstallHook(host: HookHost, root?: string): Promise<HookChange> {
  const file = await load(host, root);
  const changes = Object.entries(file.value.hooks ?? {}).flatMap(([event, list]): Change[] =>
    list.length && list.every((item) => isOurs(item, host))
      ? [[['hooks', event], undefined]]
      : removalsFrom(list, ['hooks', event], host),
  );
  return save(file, changes);
}

async function load(host: HookHost, root?: string) {
  const { inProject, ofUser } = CONFIGS[host];
  const file = await SettingsFile.load(new Files(), root ? join(root, inProject) : ofUser(), HostFile);
  if (file.faults[0]) throw new Refusal(file.faults[0].message);
  return file;
}

async function save(file: SettingsFile<typeof HostFile>, changes: Change[]): Promise<HookChange> {
  const { path } = file.file;
  if (changes.length) {
    await mkdir(dirname(path), { recursive: true });
    await writeAtomically(path, file.textWith(...changes));
  }
  return { path, isChanged: changes.length > 0 };
}

/** Last first, so that the indexes hold. The user may have put hooks of their own into our group. */
function removalsFrom(list: readonly unknown[], key: JSONPath, host: HookHost): Change[] {
  const ofItem = (item: unknown, index: number): Change[] =>
    isOurs(item, host)
      ? [[[...key, index], undefined]]
      : removalsFrom(Group.safeParse(item).data?.hooks ?? [], [...key, index, 'hooks'], host);
  return list.map(ofItem).reverse().flat();
}

function isOurs(item: unknown, host: HookHost): boolean {
  const members = Group.safeParse(item).data?.hooks;
  if (members?.length) return members.every((member) => isOurs(member, host));
  return Object.values(Entry.safeParse(item).data ?? {}).some((command) => RUNS_OUR_HOOK.exec(command)?.[1] === host);
}
