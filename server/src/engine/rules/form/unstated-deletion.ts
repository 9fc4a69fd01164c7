import { repliesOf, type Block, type Document, type Turn } from '../../documents/document';
import { isShownAsWrong } from '../../documents/examples';
import { fileNameOf } from '../../text/addresses';
import {
  deletingCommandIn,
  deletionsOf,
  isCleanUpTitle,
  namesCleanUpPlan,
  saysForGood,
} from '../../text/form/deletion';
import { defineMessages } from '../../text/message';
import { shift, slice, type Span } from '../../text/span';
import type { DocumentRule } from '../rule';
import { flaw } from './check';

const say = defineMessages('form/unstated-deletion', {
  unstated: {
    en: '“{words}” deletes for good, but the plan never says so. Say in plain words that this cannot be undone.',
    zh: '“{words}”会永久删除，但方案中没有明说。请用直白的话写明此操作无法恢复。',
  },
});

/** The plan gate: whoever approves a clean-up must be able to read that it cannot be taken back. */
export const unstatedDeletion: DocumentRule = {
  id: 'form/unstated-deletion',
  *check({ document }) {
    for (const turn of repliesOf(document)) {
      const deletions = planIn(turn).flatMap((block) => deletionsIn(block, document));
      if (!deletions.length || turn.sentences.some(({ prose }) => saysForGood(prose))) continue;
      for (const span of deletions) yield flaw(span, say.unstated({ words: slice(document.text, span) }));
    }
  },
};

/** The whole text, if its file name or first sentence calls it a clean-up plan; else the sections that are so headed. */
function planIn({ file, blocks, sentences: [opening] }: Turn): readonly Block[] {
  if (namesCleanUpPlan(fileNameOf(file.path)) || (opening && isCleanUpTitle(opening.prose))) return blocks;
  const isTitled = ({ kind, sentences }: Block) =>
    kind === 'heading' && sentences.some(({ prose }) => isCleanUpTitle(prose));
  const isUnderTitle = ({ heading }: Block): boolean => !!heading && (isTitled(heading) || isUnderTitle(heading));
  return blocks.some(isTitled) ? blocks.filter(isUnderTitle) : [];
}

function deletionsIn({ kind, span, sentences }: Block, document: Document): Span[] {
  if (kind === 'heading') return [];
  if (kind === 'code') {
    // In a JSON transcript, a line starts after an escape.
    const command = deletingCommandIn(slice(document.text, span).replaceAll('\\n', ' \n'));
    return command ? [shift(command, span.start)] : [];
  }
  return sentences.flatMap((sentence) =>
    isShownAsWrong(sentence) ? [] : deletionsOf(sentence.prose).map((found) => sentence.locate(found)),
  );
}
