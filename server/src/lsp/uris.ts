import { extname, isAbsolute } from 'node:path';
import { URI } from 'vscode-uri';
import { CONVERSATION } from '../../../shared/src/conversation';
import { CHECKED_LANGUAGES, EXTRACTED } from '../../../shared/src/protocol';
import { promptFormatOf } from '../engine/documents/prompts/names';

/** Editors call every file that they do not know plain text, CSV and logs among them, so there the name decides. */
const PROSE_EXTENSIONS = ['.md', '.markdown', '.mdx', '.txt', '.text', '.docx', '.pdf'];
const LOG_EXTENSIONS = ['.jsonl', '.ndjson', '.traj'];
const PROMPT_ENDINGS: Partial<Record<string, string>> = {
  prompt: 'prompt.md',
  instructions: 'instructions.md',
  chatagent: 'agent.md',
};

export const isCheckable = (path: string, languageId: string): boolean =>
  [...PROSE_EXTENSIONS, ...LOG_EXTENSIONS].includes(extname(path).toLowerCase()) ||
  promptFormatOf(path) !== undefined ||
  (languageId !== 'plaintext' && CHECKED_LANGUAGES.includes(languageId));

/** What the workspace calls a document. A buffer with no file gets a name whose extension says how to read it. */
export function pathOf(address: string, languageId = 'markdown'): string {
  const uri = URI.parse(address);
  if (uri.scheme === 'file') return uri.fsPath;
  const shown = [EXTRACTED, CONVERSATION].find(({ scheme }) => scheme === uri.scheme);
  if (shown) return uri.with({ scheme: 'file' }).fsPath.slice(0, -shown.suffix.length);
  const name = isAbsolute(uri.path) || uri.query ? address : uri.path;
  return `${name}.${languageId.startsWith('json') ? languageId : (PROMPT_ENDINGS[languageId] ?? 'md')}`;
}

export const fileUri = (path: string): string => URI.file(path).toString();

export const extractedUri = (path: string): string =>
  URI.file(path + EXTRACTED.suffix)
    .with({ scheme: EXTRACTED.scheme })
    .toString();
