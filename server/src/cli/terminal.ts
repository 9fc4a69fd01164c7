import { once } from 'node:events';
import { styleText } from 'node:util';
import type { Display } from '../engine/scoring/report';
import { render, type Message } from '../engine/text/message';
import { userLocale } from '../host/locale';
import { portablePath } from '../host/paths';

const { env, stdout } = process;

export const display: Display = {
  locale: userLocale(),
  pathOf: (path) => portablePath(process.cwd(), path) || '.',
};

export const shownPaths = <Name extends string>(paths: Readonly<Record<Name, string>>) =>
  Object.fromEntries(Object.entries<string>(paths).map(([name, path]) => [name, display.pathOf(path)]));

export const inWords = (message: Message): string => render(message, display.locale);

const BREAK = /[\t\n\r\u2028\u2029]/g;
const BETWEEN_BREAKS = /[^\t\n]+/g;
const BYTE_ORDER_MARK = /\uFEFF/g;
/** Characters that a terminal would obey, or that reorder the line. */
const COMMAND = /[\p{Cc}\u202A-\u202E\u2066-\u2069]/gu;

/** Users' text, safe to print, on one line. */
export const asText = (text: string): string =>
  text.replace(BREAK, ' ').replace(BYTE_ORDER_MARK, '').replace(COMMAND, '\uFFFD');

/** A message, safe to print whatever text it quotes. */
export const asLine = (message: Message): string => asText(inWords(message));

/** The same for a text of several lines, which keeps its lines and tabs. */
export const asLines = (text: string): string => text.replaceAll('\r', '').replace(BETWEEN_BREAKS, asText);

/** With an empty line between them. Those without lines are left out. */
export const asParagraphs = (paragraphs: readonly (readonly string[])[]): string =>
  `${paragraphs.flatMap((lines) => lines.join('\n') || []).join('\n\n')}\n`;

/** For the person at the terminal, apart from the report. */
export const note = (message: Message): void => console.error(asLine(message));

/** A line of the report. */
export const tell = (message: Message): Promise<void> => print(`${asLine(message)}\n`);

export const printJson = (value: unknown): Promise<void> => print(`${JSON.stringify(value, null, 2)}\n`);

const hasColours = env.FORCE_COLOR ? env.FORCE_COLOR !== '0' : stdout.isTTY && stdout.hasColors();

export type Style = Parameters<typeof styleText>[0];

export const paint = (style: Style, text: string): string => (hasColours ? styleText(style, text) : text);

const DEFAULT_COLUMNS = 100;

export const columns = (): number => stdout.columns || Number(env.COLUMNS) || DEFAULT_COLUMNS;

/** A worker thread has no terminal of its own. With these variables it writes as the main thread would. */
export const terminalEnvironment = (): NodeJS.ProcessEnv => ({
  ...env,
  FORCE_COLOR: hasColours ? '1' : '0',
  COLUMNS: String(columns()),
});

let isClosed = false;

/** Waits for a slow reader, so that output does not pile up in memory. A reader that leaves, as `head` does, is no error. */
export async function print(text: string): Promise<void> {
  if (!stdout.listeners('error').includes(onError)) stdout.on('error', onError);
  if (!isClosed && !stdout.write(text)) await once(stdout, 'drain').catch(onError);
}

function onError(error: unknown): void {
  isClosed = true;
  if ((error as NodeJS.ErrnoException).code !== 'EPIPE') throw error;
}

/** Whether there is a person to put a question to. */
export const canAsk = (): boolean => process.stdin.isTTY && process.stderr.isTTY;

/** The line that the user types; `undefined` if they break off. */
export async function ask(question: Message): Promise<string | undefined> {
  const { createInterface } = await import('node:readline/promises');
  const terminal = createInterface(process.stdin, process.stderr);
  const answer = await terminal.question(inWords(question)).catch(() => undefined);
  terminal.close();
  return answer;
}
