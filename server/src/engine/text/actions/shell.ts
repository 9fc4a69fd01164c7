import type { Span } from '../span';

/** A word of a command line, without its quotes. */
export interface ShellWord extends Span {
  readonly text: string;
}

/** One program with its arguments. Spans are in the command line. */
export interface Command extends Span {
  readonly words: readonly ShellWord[];
  /** The files that its output is sent to. */
  readonly outputs: readonly ShellWord[];
  /** The operator after it; empty for the last. A line break counts as `;`. */
  readonly then: string;
}

const QUOTED = String.raw`'[^']*'|"[^"\\]*(?:\\[^][^"\\]*)*"`;
const WORD = String.raw`(?:[^\s'"\\;&|<>()]+|\\.|${QUOTED})+`;
const HERE_DOCUMENT = String.raw`<<-?[ ]?['"\\]?(?<marker>\w+)['"]?`;
const REDIRECT = String.raw`(?<redirect>[\d&]?>>?(?:&[\d-])?|<)`;
const OPERATOR = String.raw`(?<operator>&&|\|\||\|&?|[;&\n])`;
const TOKEN = new RegExp(String.raw`#.*|\\\n|${HERE_DOCUMENT}|${REDIRECT}|${OPERATOR}|(?<word>${WORD})`, 'g');
const QUOTES = /['"]/g;
const SHELL = /(?:^|\/)(?:ba|z|da)?sh$/;
const SCRIPT_FLAG = /^-\w*c$/;
/** What lies further into a command line is the content of a file, not commands. */
const MOST_READ = 20_000;

/** The commands of a command line, in order. The script of `bash -c` is read in its place. */
export function commandsIn(line: string, offset = 0): Command[] {
  const text = line.slice(0, MOST_READ);
  const commands: Command[] = [];
  let words: ShellWord[] = [];
  let outputs: ShellWord[] = [];
  let redirect: string | undefined;
  let marker: string | undefined;
  const close = (then: string) => {
    const [first] = words;
    const end = Math.max(words.at(-1)?.end ?? 0, outputs.at(-1)?.end ?? 0);
    if (first) commands.push({ start: first.start, end, words, outputs, then });
    words = [];
    outputs = [];
  };
  TOKEN.lastIndex = 0;
  for (let token = TOKEN.exec(text); token; token = TOKEN.exec(text)) {
    const { word, operator, ...others } = token.groups as Partial<Record<string, string>>;
    if (word) {
      const start = offset + token.index;
      const read = { start, end: start + word.length, text: word.replace(QUOTES, '') };
      if (!redirect) words.push(read);
      else if (redirect !== '<') outputs.push(read);
    }
    redirect = others.redirect?.includes('>&') ? undefined : others.redirect;
    marker ??= others.marker;
    if (operator) close(operator === '\n' ? ';' : operator.replace('|&', '|'));
    if (operator === '\n' && marker) {
      const end = text.indexOf(`\n${marker}`, token.index);
      TOKEN.lastIndex = end < 0 ? text.length : end + 1 + marker.length;
      marker = undefined;
    }
  }
  close('');
  const last = commands.at(-1);
  if (last?.then === ';') commands[commands.length - 1] = { ...last, then: '' };
  return offset ? commands : commands.flatMap((command) => scriptOf(command, text) ?? command);
}

function scriptOf({ words: [shell, flag, script] }: Command, line: string): Command[] | undefined {
  if (!shell || !flag || !script || !SHELL.test(shell.text) || !SCRIPT_FLAG.test(flag.text)) return undefined;
  return commandsIn(line.slice(script.start + 1, script.end - 1), script.start + 1);
}
