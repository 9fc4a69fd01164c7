import type { Reference } from '../../text/reference';
import type { Manager } from '../../text/repository/commands';
import { folderOf, foldersAbove, joined, nameOf } from './listing';
import { dataOf, lineWith, manifestAt, valueAt } from './manifests';
import { perRepository, type Place } from './repository';

/** The package manager that a folder is set up for, and the file that shows it. */
export interface Setup {
  readonly manager: Manager;
  readonly file: string;
  readonly evidence?: Reference;
}

const NODE_LOCKS: Record<string, Manager> = {
  'package-lock.json': 'npm',
  'npm-shrinkwrap.json': 'npm',
  'pnpm-lock.yaml': 'pnpm',
  'pnpm-workspace.yaml': 'pnpm',
  'yarn.lock': 'yarn',
  'bun.lock': 'bun',
  'bun.lockb': 'bun',
};
const PYTHON_LOCKS: Record<string, Manager> = {
  'uv.lock': 'uv',
  'poetry.lock': 'poetry',
  'pdm.lock': 'pdm',
  'Pipfile.lock': 'pipenv',
};

/** The setup that rules out `manager` here: the nearest, unless some part of the workspace does use that manager. */
export const setupAgainst = ({ repository, path }: Place, manager: Manager): Setup | 'agrees' | undefined =>
  rivalFrom(repository, path, manager);

const rivalFrom = perRepository((repository, path: string, manager: Manager): Setup | 'agrees' | undefined => {
  const { listing } = repository;
  const locks = Object.values(NODE_LOCKS).includes(manager) ? NODE_LOCKS : PYTHON_LOCKS;
  const found = Object.keys(locks).flatMap((name) => listing.named(name));
  const above = foldersAbove(path);
  const isOwn = (lock: string) => locks[nameOf(lock)] === manager;
  if (found.some((lock) => isOwn(lock) && !above.includes(folderOf(lock)))) return undefined;

  for (const folder of above) {
    const file = locks === NODE_LOCKS ? manifestAt(repository, folder, 'package.json')?.file : undefined;
    const declared = file && valueAt(dataOf(file), 'packageManager');
    if (file && typeof declared === 'string') {
      const own = declared.split('@')[0] as Manager;
      const evidence = lineWith(file, '"packageManager"');
      return own === manager ? 'agrees' : { manager: own, file: joined(folder, 'package.json') ?? '', evidence };
    }
    const here = found.filter((lock) => folderOf(lock) === folder);
    if (here.some(isOwn)) return 'agrees';
    const own = here[0] && locks[nameOf(here[0])];
    if (here[0] && own) return { manager: own, file: here[0] };
  }
  return undefined;
});
