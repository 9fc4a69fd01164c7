import type { Turn } from '../../engine/documents/document';
import { isGuide, promptFormatOf } from '../../engine/documents/prompts/names';
import { PromptReader } from '../../engine/documents/prompts/reader';
import { engineFor } from '../../engine/documents/prompts/templates/template';
import { instructionsOf } from '../../engine/state/prompt-orders';
import type { TextFile } from '../../engine/text/reference';
import { importsOf } from '../../engine/text/repository/paths';

/** As deep as the agents themselves follow imports. */
const DEEPEST_IMPORT = 5;

/** What a draft is held to when its `prompt:` names a prompt file. `imported` reads a file that another one names. */
export async function turnsOfPromptFile(
  file: TextFile,
  imported: (name: string, by: TextFile) => Promise<TextFile | undefined>,
): Promise<Turn[]> {
  const format = promptFormatOf(file.path) ?? 'plain';
  const reader = new PromptReader();
  reader.engine = await engineFor(format, file.text);
  const seen = new Set([file.path]);

  async function turnsOf(current: TextFile, depth: number): Promise<Turn[]> {
    const document = { ...reader.read(current), format };
    const turns = instructionsOf(document);
    const sentences = isGuide(format) && depth < DEEPEST_IMPORT ? document.turns.flatMap((turn) => turn.sentences) : [];
    for (const { path } of sentences.flatMap(({ prose }) => importsOf(prose))) {
      const next = await imported(path, current);
      if (!next || seen.has(next.path)) continue;
      seen.add(next.path);
      turns.push(...(await turnsOf(next, depth + 1)));
    }
    return turns;
  }
  return turnsOf(file, 0);
}
