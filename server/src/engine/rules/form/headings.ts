import { declaresTitle, hasHtml } from '../../text/form/markup';
import { defineMessages } from '../../text/message';
import { flaw, shownBlocksOf, titleOf, type FormCheck } from './check';

const say = defineMessages('form/headings', {
  title: {
    en: 'The document has no title. Open it with one top-level heading.',
    zh: '文档没有标题。请在开头加一个一级标题。',
  },
  empty: { en: 'The section “{title}” has nothing in it.', zh: '“{title}”一节没有内容。' },
  order: {
    en: 'This heading is of level {level}, but the one before it is of level {before}. A level was skipped.',
    zh: '此标题为 {level} 级，而上一个标题为 {before} 级，中间跳过了一级。',
  },
});

export const missingTitle: FormCheck = {
  id: 'form/missing-title',
  needs: ['draft', 'markdown', 'whole', 'length'],
  *check({ document }) {
    const [blocks = []] = shownBlocksOf(document);
    const first = blocks.find(({ sentences }) => sentences.length);
    if (!first || declaresTitle(document.text.slice(0, first.span.start))) return;
    const headings = blocks.filter(({ kind }) => kind === 'heading');
    const outranksAll = headings[0] === first && headings.slice(1).every(({ level }) => level > first.level);
    if (!outranksAll && headings[0]?.level !== 1) yield flaw(first.sentences[0]?.span ?? first.span, say.title());
  },
};

export const emptySection: FormCheck = {
  id: 'form/empty-section',
  needs: ['markdown'],
  *check({ document }) {
    for (const blocks of shownBlocksOf(document)) {
      for (const [index, block] of blocks.entries()) {
        const next = blocks[index + 1];
        const isTitle = index === 0 && block.level === 1;
        if (block.kind !== 'heading' || isTitle || (next && (next.kind !== 'heading' || next.level > block.level)))
          continue;
        const end = next?.span.start ?? block.sentences[0]?.turn.span.end;
        if (!hasHtml(document.text.slice(block.span.end, end)))
          yield flaw(block.span, say.empty({ title: titleOf(block) }));
      }
    }
  },
};

export const headingOrder: FormCheck = {
  id: 'form/heading-order',
  needs: ['markdown'],
  *check({ document }) {
    for (const blocks of shownBlocksOf(document)) {
      const headings = blocks.filter(({ kind }) => kind === 'heading');
      for (const [index, { level, span }] of headings.entries()) {
        const before = headings[index - 1]?.level ?? level;
        if (level > before + 1) yield flaw(span, say.order({ level, before }));
      }
    }
  },
};
