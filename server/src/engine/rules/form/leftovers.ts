import { isShownAsWrong } from '../../documents/examples';
import { sentencesWith } from '../../documents/selections';
import { isReferenceEntry } from '../../evidence/citations/reference-list';
import { asksForGaps, endingOf, isHandover, placeholdersOf, residueOf } from '../../text/form/leftovers';
import { hasHtml, imagesIn } from '../../text/form/markup';
import { defineMessages } from '../../text/message';
import { overlaps } from '../../text/span';
import { flawIn, isInSources, type FormCheck } from './check';

const say = defineMessages('form/leftovers', {
  placeholder: { en: '“{words}” is a placeholder that was never filled in.', zh: '“{words}”是尚未填写的占位内容。' },
  cutOff: {
    en: 'The text stops in mid-sentence. It may have been cut off.',
    zh: '文本在句子中间结束，可能被截断了。',
  },
  residue: {
    en: '“{words}” belongs to the chat that this text came from, not to the text.',
    zh: '“{words}”是聊天对话的残留，不属于正文。',
  },
});

/** How much of an unfinished sentence is underlined. */
const TAIL = 24;

const withPlaceholders = sentencesWith(placeholdersOf);
const withResidue = sentencesWith(residueOf);

export const placeholder: FormCheck = {
  id: 'form/placeholder',
  needs: [],
  *check(context) {
    for (const sentence of withPlaceholders(context.sentences)) {
      for (const span of placeholdersOf(sentence.prose)) {
        if (context.instructions.some(({ sentences }) => sentences.some(({ prose }) => asksForGaps(prose)))) return;
        const words = sentence.prose.slice(span);
        const isLink = sentence.links.some((link) => overlaps(link, span));
        if (!isLink && !isShownAsWrong(sentence) && !isInSources(context, words))
          yield flawIn(sentence, span, say.placeholder({ words }));
      }
    }
  },
};

export const cutOff: FormCheck = {
  id: 'form/cut-off',
  needs: ['whole'],
  *check({ document, sentences }) {
    const last = sentences.at(-1);
    if (!last) return;
    const { block, prose, turn, links } = last;
    const isRunningText = block.kind === 'paragraph' || block.kind === 'item';
    if (!isRunningText || turn.blocks.findLast(({ kind }) => kind !== 'comment') !== block) return;
    const rest = document.text.slice(last.span.end, turn.span.end);
    if (hasHtml(rest) || imagesIn(rest).length || links.at(-1)?.end === prose.text.length) return;
    // A reply may end on a colon before it calls a tool.
    if (document.turns.at(-1) !== turn || isReferenceEntry(last)) return;

    // A missing full stop tells only where the writer has been setting them.
    const before = block.sentences.at(-2) ?? block.list?.at(-2)?.sentences.at(-1);
    const ending = endingOf(prose);
    if (ending === 'open' || (ending === 'bare' && before && endingOf(before.prose) === 'closed')) {
      const start = Math.max(0, prose.text.length - TAIL);
      const wordStart = start && Math.max(start, prose.text.indexOf(' ', start) + 1);
      yield flawIn(last, { start: wordStart, end: prose.text.length }, say.cutOff());
    }
  },
};

export const chatbotResidue: FormCheck = {
  id: 'form/chatbot-residue',
  needs: ['draft'],
  *check(context) {
    for (const sentence of new Set([...context.sentences.slice(0, 1), ...withResidue(context.sentences)])) {
      const { prose, index, block } = sentence;
      for (const span of index === 0 && isHandover(prose) ? [prose.whole] : residueOf(prose)) {
        const words = prose.slice(span);
        if (block.kind !== 'quote' && !isShownAsWrong(sentence) && !isInSources(context, words))
          yield flawIn(sentence, span, say.residue({ words }));
      }
    }
  },
};
