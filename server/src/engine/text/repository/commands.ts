import { cover, type Span } from '../span';
import type { Code } from './cues';
import { hasFileExtension, isPathLike } from './file-names';
import type { WrittenPath } from './paths';
import { BUILT_IN, INTERPRETERS, SHELL_LANGUAGES } from './programs';

export type Runner = 'node' | 'make' | 'just' | 'python' | 'composer';
export type Manager = 'npm' | 'pnpm' | 'yarn' | 'bun' | 'uv' | 'poetry' | 'pdm' | 'pipenv';

/** One program with its arguments. */
export interface Command extends Span {
  readonly words: readonly [Code, ...Code[]];
  /** The folder that a `cd` before it went to. */
  readonly folder?: string;
}

/** A call of a script, target or recipe. */
export interface Invocation {
  readonly runner: Runner;
  readonly name: Code;
  /** The folder or package that it is run in, if the command says. */
  readonly within?: string;
  /** The runner also runs the commands that dependencies bring. */
  readonly mayBeSupplied: boolean;
}

const TOKEN = /(?<=^|\s)#.*|\\\r?\n|&&|\|\|?|[;\n]|(?:"[^"\n]{0,500}"|'[^'\n]{0,500}'|[^\s;|&])+/g;
const SEPARATORS = ['&&', '||', '|', ';', '\n'];
const PRELUDE = /^(?:[$>%]|sudo|time|env|[A-Z_][A-Z_\d]*=.*)$/;
const SCRIPT_NAME = /^[A-Za-z][\w-]*(?:[:.][\w-]+)*$/;
const FOLDER_OPTIONS = [
  '-C',
  '--dir',
  '--cwd',
  '--prefix',
  '--directory',
  '--filter',
  '-F',
  '--workspace',
  'workspace',
];
const FILE_OPTIONS = ['-f', '--file', '--justfile'];
const DECORATION = /^["']?(?:\.\/)?|\/?["']?$/g;
const NODE_MANAGERS = ['npm', 'pnpm', 'yarn', 'bun'];
const PYTHON_MANAGERS = ['uv', 'poetry', 'pdm', 'pipenv'];
const PYTHON_RUNNERS = [...PYTHON_MANAGERS, 'hatch', 'rye'];
const PACKAGE_VERBS = ['install', 'i', 'add'];
const PROJECT_VERBS = [...PACKAGE_VERBS, 'ci', 'sync', 'lock', 'remove', 'uninstall', 'run', 'test', 'start'];

export const isShell = (language = ''): boolean => SHELL_LANGUAGES.includes(language.toLowerCase());

export const isManager = (name: string): name is Manager =>
  NODE_MANAGERS.includes(name) || PYTHON_MANAGERS.includes(name);

/** The commands of a code span or of a shell's code block. */
export function commandsIn(text: string, offset = 0): Command[] {
  const commands: Command[] = [];
  let words: Code[] = [];
  let folder: string | undefined;
  const finish = () => {
    const [program, ...rest] = words;
    if (program) commands.push({ ...cover(program, rest.at(-1) ?? program), words: [program, ...rest], folder });
    if (program?.text === 'cd') folder = rest[0]?.text.replace(DECORATION, '');
    words = [];
  };
  for (const { 0: token, index } of text.matchAll(TOKEN)) {
    if (SEPARATORS.includes(token)) finish();
    else if (!'#\\'.includes(token.charAt(0)) && (words.length || !PRELUDE.test(token)))
      words.push({ start: offset + index, end: offset + index + token.length, text: token });
  }
  finish();
  return commands;
}

export function invocationsOf(command: Command): Invocation[] {
  const program = command.words[0].text;
  const { operands, within } = argumentsOf(command);
  const [first, second] = operands;
  const call = (runner: Runner, name: Code | undefined, mayBeSupplied = false): Invocation[] =>
    name && SCRIPT_NAME.test(name.text) && !hasFileExtension(name.text)
      ? [{ runner, name, within, mayBeSupplied }]
      : [];
  const isRun = first?.text === 'run' || first?.text === 'run-script';
  const own = first && BUILT_IN[program]?.includes(first.text) ? undefined : first;

  if (command.words.some(({ text }) => text === '--if-present' || FILE_OPTIONS.includes(text))) return [];
  if (program === 'npm')
    return call('node', isRun ? second : ['test', 'start'].includes(first?.text ?? '') ? first : undefined);
  if (NODE_MANAGERS.includes(program)) return call('node', isRun ? second : own, !isRun || program !== 'pnpm');
  if (program === 'make') return operands.flatMap((target) => call('make', target));
  if (program === 'just') return call('just', first);
  if (program === 'composer') return call('composer', isRun ? second : own);
  if (program === 'poe') return call('python', first);
  const hasOptions = command.words[2] !== second;
  if (!PYTHON_RUNNERS.includes(program) || !isRun || hasOptions || second?.text.includes(':')) return [];
  if (second?.text === 'poe' || second?.text === 'task') return call('python', operands[2]);
  return INTERPRETERS.includes(second?.text ?? '') ? [] : call('python', second, true);
}

/** The package manager that a command works on the project with. `adds` when it names a package, as a user would too. */
export function managerOf(command: Command): { manager: Manager; adds: boolean } | undefined {
  const manager = command.words[0].text;
  if (!isManager(manager)) return undefined;
  const [verb, operand] = argumentsOf(command).operands;
  const isGlobal = command.words.some(({ text }) => ['-g', '--global', 'global'].includes(text));
  const isOnProject = PROJECT_VERBS.includes(verb?.text ?? '') || invocationsOf(command).length > 0;
  // Bun and uv also run single files, whatever manages the packages.
  const runsFile = verb?.text === 'run' && hasFileExtension(operand?.text ?? '');
  if (isGlobal || !isOnProject || runsFile) return undefined;
  return { manager, adds: PACKAGE_VERBS.includes(verb?.text ?? '') && !!operand };
}

/** The opening words of a command as another manager spells them, where it has one way to. */
export function respelt(command: Command, manager: Manager): { span: Span; text: string } | undefined {
  const [program, verb, next] = command.words;
  if (!verb || verb.text.startsWith('-')) return undefined;
  const adds = PACKAGE_VERBS.includes(verb.text) && (verb.text === 'add' || !!managerOf(command)?.adds);
  const installs = ['install', 'i', 'sync'].includes(verb.text) && !next;
  if (adds)
    return {
      span: cover(program, verb),
      text: `${manager} ${manager === 'npm' || manager === 'pipenv' ? 'install' : 'add'}`,
    };
  if (installs) return { span: cover(program, verb), text: `${manager} ${manager === 'uv' ? 'sync' : 'install'}` };
  if (verb.text !== 'run' && !invocationsOf(command).length) return undefined;
  const needsRun = verb.text !== 'run' && (manager === 'bun' || (manager === 'npm' && verb.text !== 'test'));
  return { span: program, text: needsRun ? `${manager} run` : manager };
}

/** The files that a command runs or reads, and so must find. */
export function filesOf({ words }: Command): WrittenPath[] {
  return words.flatMap(({ start, text }, index) => {
    const path = text.split('::')[0] ?? '';
    const previous = words[index - 1]?.text ?? '';
    const isRun = index === 0 ? text.includes('/') : INTERPRETERS.includes(previous) || previous === 'run';
    const isRead = ['-r', '--config'].includes(previous) || (index === 1 && ['cp', 'cat'].includes(previous));
    return (isRun || isRead) && hasFileExtension(path) && isPathLike(path)
      ? [{ start, end: start + path.length, path }]
      : [];
  });
}

function argumentsOf({ words: [program, ...rest], folder }: Command): { operands: Code[]; within?: string } {
  const operands: Code[] = [];
  let within = folder;
  for (let at = 0; at < rest.length; at++) {
    const word = rest[at] as Code;
    const [option = '', value] = word.text.split('=');
    if (option === '--' || option.startsWith('>')) break;
    if (FOLDER_OPTIONS.includes(option) || (option === '-w' && program.text === 'npm'))
      within = (value ?? rest[++at]?.text)?.replace(DECORATION, '');
    else if (!option.startsWith('-') && value === undefined) operands.push(word);
  }
  return { operands, within };
}
