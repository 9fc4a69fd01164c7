import { access, constants, readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Document } from '../engine/documents/document';
import type { Result } from '../engine/scoring/checker';
import { applyFixes, safeFixes } from '../engine/scoring/fixes';
import { defineMessages } from '../engine/text/message';
import { decode, writeKeepingLinks } from './files';
import { Refusal } from '../engine/text/refusal';
import { encodeLike, isExtracted } from './sources';
import type { Workspace } from './workspace';

const say = defineMessages('fix', {
  changed: {
    en: '{name} changed during the check, so it was not fixed.',
    zh: '{name} 在检查期间被改动，因此未作修正。',
  },
  encoding: {
    en: '{name} was not fixed: it cannot be written back unharmed in its encoding. Save it as UTF-8.',
    zh: '未修正 {name}：无法按原编码无损写回。请将其另存为 UTF-8。',
  },
});

/** One fix can bring the next to light, as in a chain of calculations. */
const MAX_PASSES = 10;

/** Transcripts are records, and the text of a PDF or DOCX is only a copy. */
export const isWritable = ({ kind, path }: Document): boolean => kind !== 'transcript' && !isExtracted(path);

/** Writes the safe fixes of a result to its file, in one step. Gives their number, and the result of the new text. */
export async function fixFile(original: Result, workspace: Workspace): Promise<{ result: Result; fixed: number }> {
  const { document } = original.snapshot;
  let [result, fixed] = [original, 0];
  const passes: Result[] = [];
  const seen = new Set([document.text]);
  while (isWritable(document) && seen.size <= MAX_PASSES) {
    const fixes = safeFixes(result.findings);
    const text = applyFixes(result.snapshot.document.text, fixes);
    const next = seen.has(text) ? undefined : await workspace.check(document.path, text);
    if (!next) break;
    seen.add(text);
    passes.push(result);
    [result, fixed] = [next, fixed + fixes.length];
  }
  if (!fixed) return { result, fixed };
  await replaceText(document, result.snapshot.document.text);
  const { recordEdits } = await import('./learning/recorder');
  for (const pass of passes) await recordEdits(workspace, pass, 'fix', safeFixes(pass.findings));
  return { result, fixed };
}

/** Writes a new text in the file's own encoding, unless the file has changed since it was read. */
export async function replaceText({ path, text: checked }: Document, text: string): Promise<void> {
  const name = basename(path);
  const bytes = await readFile(path);
  if ((await decode(path, bytes)).file.text !== checked) throw new Refusal(say.changed({ name }));
  const encoded = await encodeLike(bytes, text);
  if (!encoded) throw new Refusal(say.encoding({ name }));
  // An atomic write replaces the file, which its being read-only would not prevent.
  await access(path, constants.W_OK);
  await writeKeepingLinks(path, Buffer.from(encoded));
}
