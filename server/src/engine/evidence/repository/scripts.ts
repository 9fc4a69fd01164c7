import type { Invocation, Runner } from '../../text/repository/commands';
import { perObject } from '../../text/prose';
import type { TextFile } from '../../text/reference';
import { dependenciesOf } from './dependencies';
import { foldersAbove } from './listing';
import { dataOf, hasUnreadManifests, manifestsAround, tableAt, valueAt, type Manifest } from './manifests';
import type { Place } from './repository';

/** What a manifest lets its runner run. */
export interface Scripts extends Manifest {
  readonly names: readonly string[];
  /** It may have more than can be read here: it is empty or broken, includes other files, or computes its targets. */
  readonly isOpen: boolean;
}

const FILES: Record<Runner, readonly [string, ...string[]]> = {
  node: ['package.json'],
  make: ['Makefile', 'GNUmakefile'],
  just: ['justfile', '.justfile'],
  python: ['pyproject.toml'],
  composer: ['composer.json'],
};
const MAKE_RULE = /^([^\s:#=][^:#=\n]*)::?(?![:=])/gm;
const MAKE_IS_OPEN = /^[-s]?include |^(?:%|\.DEFAULT) ?:|^\$[({][^:=\n]*:(?!=)|\$\(eval /m;
const RECIPE = /^(?:@?([\w-]+)(?: [^:\n]*)?:(?!=)|alias ([\w-]+))/gm;
const JUST_IS_OPEN = /^(?:import|mod|set fallback)\b/m;
const SPACES = /\s+/;
const PYTHON_TABLES = ['project.scripts', 'project.gui-scripts', 'tool.poetry.scripts', 'tool.pdm.scripts']
  .concat('tool.poe.tasks', 'tool.taskipy.tasks', 'tool.rye.scripts', 'tool.hatch.envs.default.scripts')
  .map((table) => table.split('.'));
/** Commands whose package has another name. */
const PACKAGES_OF: Partial<Record<string, string>> = { tsc: 'typescript', ng: 'angular', nest: 'nestjs', sv: 'svelte' };

/** The manifests that a command may run from. `undefined` when there are too many to read. */
export function scriptsFor(place: Place, { runner, within }: Invocation): Scripts[] | undefined {
  if (hasUnreadManifests(place.repository, FILES[runner][0])) return undefined;
  const all = manifestsAround(place, ...FILES[runner]).map((manifest) => ({
    ...manifest,
    ...scriptsIn(manifest.file),
  }));
  if (within === undefined) return all;
  const isMeant = ({ folder, file }: Manifest) =>
    `/${folder}`.endsWith(`/${within}`) || valueAt(dataOf(file), 'name') === within;
  return all.filter(isMeant);
}

/** Whether a dependency may bring a command of this name. */
export function isSupplied(place: Place, command: string): boolean {
  const name = PACKAGES_OF[command] ?? command;
  const isInstalled = foldersAbove(place.path).some((folder) => place.repository.listing.kindOf(`${folder}/${name}`));
  return (
    isInstalled ||
    dependenciesOf(place).some((dependency) => dependency.name.includes(name) || name.startsWith(dependency.name))
  );
}

export const hasScript = ({ names }: Scripts, name: string): boolean =>
  names.some((own) => {
    const [before = '', after] = own.split('%');
    return after === undefined ? own === name : name.startsWith(before) && name.endsWith(after);
  });

const scriptsIn = perObject((file: TextFile): Pick<Scripts, 'names' | 'isOpen'> => {
  const { text } = file;
  const path = file.path.toLowerCase();
  if (!text.trim()) return { names: [], isOpen: true };
  if (path.endsWith('makefile')) {
    const names = [...text.matchAll(MAKE_RULE)].flatMap(([, targets = '']) => targets.trim().split(SPACES));
    return { names: names.filter((name) => !name.startsWith('.')), isOpen: MAKE_IS_OPEN.test(text) };
  }
  if (path.endsWith('justfile')) {
    const names = Array.from(text.matchAll(RECIPE), ([, recipe, alias]) => recipe ?? alias ?? '');
    return { names, isOpen: JUST_IS_OPEN.test(text) };
  }
  const data = dataOf(file);
  const tables = path.endsWith('.toml') ? PYTHON_TABLES : [['scripts']];
  return { names: tables.flatMap((keys) => Object.keys(tableAt(data, ...keys))), isOpen: data === undefined };
});
