import type { Block, Document, Sentence } from '../../documents/document';
import { isShownAsWrong } from '../../documents/examples';
import { commandsIn, isShell, type Command } from '../../text/repository/commands';
import { codeIn, isDisowned, PATH, STATEMENT, wordsAroundCode } from '../../text/repository/cues';
import { perObject, perProse } from '../../text/prose';
import { shift, slice, type Span } from '../../text/span';
import { statementsOf } from './subject';

/** A command that the text tells its reader to run. */
export interface WrittenCommand {
  readonly command: Command;
  /** From the command's offsets to the file's. */
  readonly locate: (span: Span) => Span;
  /** The sentence that holds it, or that leads into its code block. */
  readonly sentence?: Sentence;
}

/** A code block, with the sentence that leads into it. Offsets in `text` count from `start` in the file. */
export interface Listing {
  readonly block: Block;
  readonly text: string;
  readonly start: number;
  readonly lead?: Sentence;
}

export const writtenCommandsOf = perObject((document: Document): WrittenCommand[] => [
  ...statementsOf(document).flatMap((sentence) =>
    ownCommandsOf(sentence.prose).map((command) => ({
      command,
      sentence,
      locate: (span: Span) => sentence.locate(span),
    })),
  ),
  ...codeBlocksOf(document)
    .filter(({ block }) => isShell(block.label))
    .flatMap(({ text, start, lead }) =>
      commandsIn(text).map((command) => ({ command, sentence: lead, locate: (span: Span) => shift(span, start) })),
    ),
]);

/** Those that are not shown as wrong, nor said to belong elsewhere. */
export const codeBlocksOf = perObject(({ turns, text }: Document): Listing[] =>
  turns.flatMap(({ blocks }) =>
    blocks.flatMap((block, index) => {
      if (block.kind !== 'code') return [];
      const lead = blocks[index - 1]?.sentences.at(-1);
      if (lead && (isShownAsWrong(lead) || leadsAway(lead.prose))) return [];
      return [{ block, lead, text: slice(text, block.span), start: block.span.start }];
    }),
  ),
);

const ownCommandsOf = perProse((prose) =>
  codeIn(prose).flatMap((code) =>
    code.text.includes(' ') && !isDisowned(prose, code) ? commandsIn(code.text, code.start) : [],
  ),
);

const leadsAway = perProse((prose) => {
  const words = wordsAroundCode(prose);
  return PATH.ELSEWHERE.test(words) || STATEMENT.WARNS_OFF.test(words);
});
