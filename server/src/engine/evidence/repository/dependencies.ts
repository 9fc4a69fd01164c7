import { perObject } from '../../text/prose';
import type { Reference, TextFile } from '../../text/reference';
import { nameOf } from './listing';
import { dataOf, lineWith, manifestsAround, tableAt, valueAt } from './manifests';
import { perRepository, type Place } from './repository';

/** A runtime, tool or package that a manifest names. */
export interface Dependency {
  /** In lower case. */
  readonly name: string;
  /** As the manifest writes it; empty for any. */
  readonly versions: string;
  /** The versions that the project runs on, not the one that it happens to use. */
  readonly isSupportRange: boolean;
  readonly place: Reference;
}

type Entry = readonly [name: string, versions: unknown, isSupportRange?: boolean];

const REQUIREMENT = /^([A-Za-z][\w.-]*)(?:\[.*?\])? *\(?([^;#)]*)/;
const GO_LINE = /^(?:require )?[ \t]*(go|toolchain|[\w.-]+\.\w+\/\S+) +(?:v|go)?(\d[\d.]*)/gm;
const GO_MAJOR = /\/v\d+$/;
const TOOL_LINE = /^([\w-]+) +(\d\S*)/gm;
const GEM_LINE = /^[ \t]*(?:gem ["']([\w-]+)["'],|ruby) *["']([^"']+)["']/gm;
const JAVA_LEVEL = /<(?:java\.version|maven\.compiler\.(?:release|source))>(\d+)<|JavaLanguageVersion\.of\((\d+)/g;
const TOOL_NAMES: Partial<Record<string, string>> = { nodejs: 'node', golang: 'go', toolchain: 'go' };

const entriesAt = (data: unknown, ...keys: string[]): Entry[] =>
  Object.entries(tableAt(data, ...keys)).map(([name, value]) => [name, valueAt(value, 'version') ?? value]);
const supported = ([name, versions]: Entry): Entry => [name, versions, true];
const pinned = (name: string) => (file: TextFile) => [[name, file.text.trim().split('\n')[0]] as const];
const matched =
  (pattern: RegExp, fallback = '') =>
  (file: TextFile) =>
    Array.from(file.text.matchAll(pattern), ([, name = fallback, versions]): Entry => [name, versions]);
const java = ({ text }: TextFile) => Array.from(text.matchAll(JAVA_LEVEL), ([, a, b]): Entry => ['java', a ?? b]);

const READERS: Record<string, (file: TextFile) => readonly Entry[]> = {
  'package.json'(file) {
    const data = dataOf(file);
    const manager = valueAt(data, 'packageManager');
    const [name = '', version = ''] = typeof manager === 'string' ? manager.split('@') : [];
    return [
      ...['engines', 'peerDependencies'].flatMap((table) => entriesAt(data, table).map(supported)),
      ...['dependencies', 'devDependencies', 'optionalDependencies', 'volta'].flatMap((table) =>
        entriesAt(data, table),
      ),
      [name, version.split('+')[0]],
    ];
  },
  'pyproject.toml'(file) {
    const data = dataOf(file);
    const lists = [
      valueAt(data, 'project', 'dependencies'),
      valueAt(data, 'tool', 'uv', 'dev-dependencies'),
      ...Object.values(tableAt(data, 'project', 'optional-dependencies')),
      ...Object.values(tableAt(data, 'dependency-groups')),
    ];
    const poetry = tableAt(data, 'tool', 'poetry');
    const groups = [poetry, ...Object.values(tableAt(poetry, 'group'))];
    return [
      ['python', valueAt(data, 'project', 'requires-python') ?? valueAt(poetry, 'dependencies', 'python'), true],
      ...lists.flat().flatMap(requirementOf),
      ...groups.flatMap((group) => entriesAt(group, 'dependencies')).filter(([name]) => name !== 'python'),
      ...entriesAt(poetry, 'dev-dependencies'),
    ];
  },
  'Cargo.toml': (file) =>
    [dataOf(file), valueAt(dataOf(file), 'workspace')].flatMap((data): Entry[] => [
      ['rust', prefixed('>=', valueAt(data, 'package', 'rust-version')), true],
      ['edition', valueAt(data, 'package', 'edition')],
      ...entriesAt(data, 'dependencies').map(([name, versions]): Entry => [name, prefixed('^', versions)]),
    ]),
  'go.mod': (file) =>
    matched(GO_LINE)(file).map(([name, version]) =>
      name === 'go' ? [name, prefixed('>=', version), true] : [nameOf(name.replace(GO_MAJOR, '')), version],
    ),
  'composer.json': (file) =>
    entriesAt(dataOf(file), 'require').map(([name, versions]) => [name.split('/')[0] ?? '', versions]),
  'requirements.txt': ({ text }) => text.split('\n').flatMap(requirementOf),
  Gemfile: matched(GEM_LINE, 'ruby'),
  'pom.xml': java,
  'build.gradle': java,
  'build.gradle.kts': java,
  '.tool-versions': matched(TOOL_LINE),
  '.nvmrc': pinned('node'),
  '.node-version': pinned('node'),
  '.python-version': pinned('python'),
  '.ruby-version': pinned('ruby'),
};

/** What all manifests of the workspace name. */
export const dependenciesOf = ({ repository, path }: Place): readonly Dependency[] =>
  dependenciesFrom(repository, path);

const dependenciesFrom = perRepository((repository, path: string) =>
  Object.keys(READERS).flatMap((name) =>
    manifestsAround({ repository, path }, name).flatMap(({ file }) => dependenciesIn(file)),
  ),
);

const dependenciesIn = perObject((file: TextFile): Dependency[] =>
  (READERS[nameOf(file.path.replaceAll('\\', '/'))]?.(file) ?? []).flatMap(
    ([name, versions, isSupportRange = false]) => {
      if (!name || typeof versions !== 'string') return [];
      const place = lineWith(file, `"${name}":`, `${name} =`, name + versions, versions, name);
      return [{ name: TOOL_NAMES[name] ?? name.toLowerCase(), versions: versions.trim(), isSupportRange, place }];
    },
  ),
);

function requirementOf(line: unknown): Entry[] {
  const [, name, versions] = (typeof line === 'string' && REQUIREMENT.exec(line)) || [];
  return name ? [[name, versions]] : [];
}

const prefixed = (operator: string, versions: unknown) =>
  typeof versions === 'string' && !Number.isNaN(parseInt(versions)) ? operator + versions : versions;
