import { perProse } from '../prose';
import { codeIn, NAME, sidesOf, wordsAroundCode, type Code } from './cues';

/** A function, flag or setting that documentation names. */
export interface NameMention extends Code {
  readonly kind: keyof typeof SHAPES;
  /** What the code may call it. */
  readonly keys: readonly string[];
  /** Its shape or the words beside it say what kind of thing it is. */
  readonly isAnnounced: boolean;
}

const SHAPES = {
  function: /^(?:await |new )?(?:(?<owner>[\w$]+)?\.)?(?<name>[A-Za-z_$][\w$]{3,60})\([^()]*\);?$/d,
  flag: /^(?<name>--[a-z][\w-]{2,60})(?:[= ][\w<>[\].|-]*)?$/d,
  setting: /^(?:\w+\.)*(?<name>[a-z]+(?:[A-Z][a-z\d]+|_[a-z\d]+){1,8}|[A-Z]+(?:_[A-Z\d]+){1,8})$/d,
};
const WORD = /[A-Za-z][\w-]{2,80}/g;
const JOINTS = /[_$-]/g;
const NEGATED = /^--no-/;
const PREFIX = /^[A-Z]+_/;
const ACCESSOR = /^(?:get|set|is|on|with)(?=[A-Z_])|Sync$|Async$/;
const STAND_IN = /^(?:--)?(?:my|your|foo|bar|some|example|MY|YOUR)(?![a-z])|^--(?:help|version)$/;
/** Names that the platform gives every program. */
const OF_PLATFORM =
  /^(?:require|import|postMessage|alert|addEventListener|print|open|fs|os|path|util|sys|window|document|std)$/;
const NEAR = 30;

/** `--dry-run`, `dryRun` and `DRY_RUN` are one name to the parsers that programs use. */
const nameKey = (name: string): string => name.replace(JOINTS, '').toLowerCase();

/** The keys of all names in a file. */
export function nameKeysIn(text: string): Set<string> {
  const keys = new Set<string>();
  for (const word of new Set(text.match(WORD))) {
    keys.add(nameKey(word));
    if (word.includes('-')) for (const part of word.split('-')) keys.add(nameKey(part));
  }
  return keys;
}

/** The names that a sentence does not put down to someone else. */
export const namesOf = perProse((prose): NameMention[] =>
  codeIn(prose).flatMap((code) => {
    const mention = nameIn(code);
    if (!mention || NAME.FOREIGN.test(wordsAroundCode(prose))) return [];
    const { before, after } = sidesOf(prose, code);
    const near = `${before.slice(-NEAR)} ${after.slice(0, NEAR)}`;
    const isAnnounced = mention.isAnnounced || NAME[mention.kind === 'flag' ? 'FLAG' : 'SETTING'].test(near);
    return [{ ...mention, isAnnounced }];
  }),
);

export function nameIn({ text, start }: Code): NameMention | undefined {
  const kind = (Object.keys(SHAPES) as NameMention['kind'][]).find((shape) => SHAPES[shape].test(text));
  const hit = kind && SHAPES[kind].exec(text);
  const name = hit?.groups?.name;
  const [from = 0, to = 0] = hit?.indices?.groups?.name ?? [];
  if (!kind || !name || STAND_IN.test(name)) return undefined;
  const keys = [name, name.replace(NEGATED, ''), name.replace(PREFIX, ''), name.replace(ACCESSOR, '')].map(nameKey);
  if (isOfPlatform(hit.groups?.owner ?? name)) return undefined;
  return { kind, text: name, start: start + from, end: start + to, keys, isAnnounced: kind === 'function' };
}

const isOfPlatform = (name: string): boolean =>
  OF_PLATFORM.test(name) ||
  [globalThis, Array.prototype, String.prototype, Promise.prototype].some((holder) => name in holder);
