import type { Declared, Document, Problem, Role, Turn } from '../engine/documents/document';
import { readFrontMatter } from '../engine/documents/front-matter';
import { readTurn } from '../engine/documents/markdown/reader';
import { promptFormatOf } from '../engine/documents/prompts/names';
import { textStartOf } from '../engine/text/lines';
import type { Reference, TextFile } from '../engine/text/reference';
import { shift, slice, type Span } from '../engine/text/span';
import type { Files } from './files';
import { pathIn, type Locator } from './locator';
import { problemAt } from '../engine/documents/problem';
import { isFolder } from './paths';
import { reasonOf } from './refusal';

const DOCUMENT_EXTENSION = String.raw`\.(?:md|markdown|mdx|mdc|txt|text|prompt|prompty|prompt\.ya?ml|pdf|docx)`;
/** One word with a document's extension, or anything that starts like a path. "Summarise notes.md" is neither. */
const PATH_LIKE = new RegExp(String.raw`^(?:[!-~]+|(?:[\w.-]+|\p{Script=Han}+)[/\\].+)${DOCUMENT_EXTENSION}$`, 'iu');
const WORD = /[^\s"'\\]+/g;
const LONGEST_PATH = 1000;

/** The front matter's `prompt:` as a turn: the file that it names, or else its own words. */
export async function promptOf(
  document: Document,
  prompt: Declared,
  files: Files,
  locator: Locator,
): Promise<{ turns?: Turn[]; problem?: Problem }> {
  const name = prompt.value.trim();
  const scope = locator.scopeOf(document.path);
  const canBePath = name.length < LONGEST_PATH && !name.includes('\n');
  const found = canBePath ? await locator.existing(name, scope) : undefined;
  if (found ? await isFolder(found) : !(canBePath && PATH_LIKE.test(name))) {
    const file = { path: document.path, text: document.text };
    return { turns: [quotedTurn('user', prompt.value, { file, span: prompt.span })] };
  }
  try {
    const path = found ?? pathIn(scope, name);
    await locator.admit(path, name, scope);
    const { file } = await files.read(path, 'draft');
    if (!promptFormatOf(path)) return { turns: [wholeTurn('user', file)] };
    const { turnsOfPromptFile } = await import('./prompts/prompt-file');
    return { turns: await turnsOfPromptFile(file, (imported, by) => importOf(imported, by, files, locator)) };
  } catch (error) {
    return { problem: problemAt(prompt, 'input/prompt', reasonOf(error, name)) };
  }
}

async function importOf(name: string, by: TextFile, files: Files, locator: Locator): Promise<TextFile | undefined> {
  const scope = locator.scopeOf(by.path);
  const path = await locator.existing(name, scope);
  if (!path || (await isFolder(path))) return undefined;
  await locator.admit(path, name, scope);
  return (await files.read(path, 'draft')).file;
}

/** A constraint from the settings. One that no file holds is a little file of its own. */
export const constraintTurn = (text: string, place?: Reference): Turn =>
  place ? quotedTurn('system', text, place) : wholeTurn('system', { path: 'constraints', text });

export function wholeTurn(role: Role, file: TextFile): Turn {
  const start = readFrontMatter(file.text).raw.length || textStartOf(file.text);
  return readTurn({ role, file, text: file.text.slice(start), locate: (span) => shift(span, start) });
}

/** `text` is the value of a YAML or JSON string. Quoting, indents and folding move its words, but keep their order. */
function quotedTurn(role: Role, text: string, { file, span }: Reference): Turn {
  const raw = slice(file.text, span);
  const offsets = new Uint32Array(text.length + 1);
  let [filled, cursor] = [0, 0];
  for (const { 0: word, index } of text.matchAll(WORD)) {
    const at = raw.indexOf(word, cursor);
    // Written with escapes: the whole string is the nearest true place.
    if (at < 0) return readTurn({ role, file, text, locate: () => span });
    for (; filled < index + word.length; filled++) offsets[filled] = Math.max(cursor, at + filled - index);
    cursor = at + word.length;
  }
  for (; filled <= text.length; filled++) offsets[filled] = Math.min(cursor++, raw.length - 1);
  const locate = ({ start, end }: Span) => {
    const from = offsets[start] ?? 0;
    return shift({ start: from, end: end > start ? (offsets[end - 1] ?? 0) + 1 : from }, span.start);
  };
  return readTurn({ role, file, text, locate });
}
