import { globsOf } from '../../documents/prompts/declarations';
import { fieldAt } from '../../documents/prompts/header';
import { isGuide, promptFormatOf } from '../../documents/prompts/names';
import { readCompanion, type PromptDocument } from '../../documents/prompts/reader';
import { importsOf } from '../../text/repository/paths';
import type { Span } from '../../text/span';
import { folderOf, foldersAbove, joined, nameOf } from './listing';
import { perRepository, type Place } from './repository';

/** A file that a model is given together with the one under check. */
export interface Companion {
  readonly document: PromptDocument;
  readonly path: string;
  /** Where it applies, against where the file under check does. */
  readonly reach: 'same' | 'wider';
}

/** Agents keep their files in these, for the folder above. */
const TOOL_FOLDERS = ['.github', '.claude', '.cursor', '.gemini'];
const RULE_FOLDERS = ['', '.github', '.claude', '.github/instructions', '.cursor/rules'];
const EVERY_FILE = ['**', '**/*', '*'];
const MOST_IMPORTED = 100;

export function companionsOf(document: PromptDocument, place: Place): Companion[] {
  const { repository, path: own } = place;
  const companions = new Map<string, Companion>();
  const add = (path: string, reach: Companion['reach']) => {
    const file =
      path === own || companions.has(path) || companions.size >= MOST_IMPORTED ? undefined : repository.read(path);
    if (!file || file.text === document.text) return;
    const companion = readCompanion(file);
    companions.set(path, { document: companion, path, reach });
    for (const { target } of importsIn(companion, path)) add(target, reach);
  };
  for (const { target } of importsIn(document, own)) add(target, 'same');
  if (['prompty', 'dotprompt', 'github-models', 'plain'].includes(document.format)) return [...companions.values()];

  const files = filesOf(document);
  for (const path of guidesAbove(repository, own)) {
    const file = repository.read(path);
    const theirs = file && filesOf(readCompanion(file));
    if (theirs === undefined || (theirs !== '' && theirs !== files)) continue;
    add(path, theirs === files && homeOf(path) === homeOf(own) ? 'same' : 'wider');
  }
  return [...companions.values()];
}

/** The files that a guide imports with `@path`, from the root. */
export function importsIn({ turns, format }: PromptDocument, path: string): { target: string; span: Span }[] {
  if (!isGuide(format) && format !== 'plain') return [];
  return turns.flatMap(({ sentences }) =>
    sentences.flatMap((sentence) =>
      importsOf(sentence.prose).flatMap((mention) => {
        const target = joined(folderOf(path), mention.path);
        return target ? [{ target, span: sentence.locate(mention) }] : [];
      }),
    ),
  );
}

/** The folder that a prompt file speaks for. */
export function homeOf(path: string): string {
  const toolFolder = foldersAbove(path).findLast((folder) => TOOL_FOLDERS.includes(nameOf(folder)));
  return folderOf(toolFolder ?? path);
}

const guidesAbove = perRepository(({ listing }, path: string) =>
  [homeOf(path), ...foldersAbove(homeOf(path))]
    .flatMap((home) => RULE_FOLDERS.flatMap((folder) => listing.childrenOf(joined(home, folder) ?? '')))
    .filter((other) => other !== path && isGuide(promptFormatOf(other) ?? 'plain')),
);

/** The files that it applies to: empty for all, `undefined` when it applies only on request. */
function filesOf(document: PromptDocument): string | undefined {
  const globs = globsOf(document).map(({ value }) => value);
  const isAlways = document.format === 'guide' || fieldAt(document.header.fields, 'alwaysApply')?.value === true;
  if (isAlways || globs.some((glob) => EVERY_FILE.includes(glob))) return '';
  return globs.length ? globs.sort().join() : undefined;
}
