import minVersion from 'semver/ranges/min-version.js';
import intersects from 'semver/ranges/intersects.js';
import validRange from 'semver/ranges/valid.js';
import type { VersionMention } from '../../text/repository/versions';
import type { Dependency } from './dependencies';

const COMPATIBLE_MINOR = /~[=>] *(\d+\.\d+)(?![\d.])/g;
const COMPATIBLE_PATCH = /~[=>] */g;
const EXCLUDED = /!= *[\d.*]+/g;
const COMMA_OR_EQUALS = /,|===?/g;

/** Whether a version in the text agrees with a manifest; `undefined` when the manifest gives no number. */
export function agrees({ version, isMinimum }: VersionMention, dependency: Dependency): boolean | undefined {
  const range = rangeOf(dependency);
  if (!range || !validRange(version)) return undefined;
  // "18 or later" is true of a project that uses 20, but not of one that runs on nothing below 20.
  return intersects(isMinimum && !dependency.isSupportRange ? `>=${version}` : version, range);
}

/** The lowest version that a manifest allows, in as many parts as `like` has. */
export function lowestOf(dependency: Dependency, like: string): string | undefined {
  const lowest = minVersion(rangeOf(dependency) ?? '')?.version;
  return lowest?.split('.').slice(0, like.split('.').length).join('.');
}

/** Python's and Ruby's notations, in npm's. */
function rangeOf({ versions }: Dependency): string | undefined {
  const npm = versions
    .replace(COMPATIBLE_MINOR, '^$1')
    .replace(COMPATIBLE_PATCH, '~')
    .replace(EXCLUDED, '')
    .replace(COMMA_OR_EQUALS, ' ');
  const range = validRange(npm);
  return range && range !== '*' ? range : undefined;
}
