import { HAN } from './language';

const NOT_ASCII = /\P{ASCII}/gu;
const HAN_CHARACTERS = new RegExp(`[${HAN}]`, 'g');

/** Tokenisers differ, so this is on the high side: parts that are cut by it fit their context. */
export const estimateTokens = (text: string): number => Math.ceil(count(text, NOT_ASCII, 3.3, 1));

const REPEATS = /(\D)\1+/g;

/** No tokeniser needs fewer than this, so a server that reports fewer has not read it all. */
export const leastTokens = (text: string): number =>
  Math.floor(count(text.replace(REPEATS, '$1'), HAN_CHARACTERS, 5.5, 2.1));

function count(text: string, wide: RegExp, narrowPerToken: number, widePerToken: number): number {
  const narrow = text.replace(wide, '').length;
  return narrow / narrowPerToken + (text.length - narrow) / widePerToken;
}

const THOUGHT_START = /^\s*<think(?:ing)?>/i;
const THOUGHT_END = /<\/think(?:ing)?>/i;

/** A reply without the reasoning before it. Some servers drop the opening tag. */
export function withoutThoughts(reply: string): string {
  const end = THOUGHT_END.exec(reply);
  const isOpen = THOUGHT_START.test(reply);
  if (!end) return isOpen ? '' : reply.trim();
  const isAnswer = !isOpen && reply.trimStart().startsWith('{');
  return (isAnswer ? reply : reply.slice(end.index + end[0].length)).trim();
}

/** The outermost stretches between matching braces, in order: the JSON objects in a reply that also has prose or fences. */
export function bracedIn(reply: string): string[] {
  const opened: number[] = [];
  const found: { start: number; end: number }[] = [];
  let isInString = false;
  for (let at = 0; at < reply.length; at++) {
    const character = reply[at];
    if (isInString && character === '\\') at++;
    else if (character === '"') isInString = !isInString && opened.length > 0;
    else if (isInString) continue;
    else if (character === '{') opened.push(at);
    else if (character === '}' && opened.length) {
      const start = opened.pop() ?? 0;
      while ((found.at(-1)?.start ?? -1) > start) found.pop();
      found.push({ start, end: at + 1 });
    }
  }
  return found.map(({ start, end }) => reply.slice(start, end));
}

const FENCED = /^```(?:markdown|md|text)?\n([^]*)\n```$/;

export const withoutFence = (reply: string): string => FENCED.exec(reply)?.[1] ?? reply;
