import { hasUnevenHeader, unclosedFenceOf } from '../../text/form/markup';
import { lineSpan, positionAt } from '../../text/lines';
import { defineMessages } from '../../text/message';
import { cover, slice } from '../../text/span';
import { flaw, shownBlocksOf, type FormCheck } from './check';

const say = defineMessages('form/markup', {
  fence: {
    en: 'This code block is never closed, so all that follows shows as code.',
    zh: '此代码块没有闭合，其后的内容都会显示为代码。',
  },
  row: {
    en: 'The cells of this row number {cells}, but those of the header number {columns}.',
    zh: '此行有 {cells} 个单元格，而表头有 {columns} 个。',
  },
  header: {
    en: 'The header and the line under it differ in their number of columns, so this does not show as a table.',
    zh: '表头与其下分隔行的列数不同，因此不会显示为表格。',
  },
});

export const openFence: FormCheck = {
  id: 'form/open-fence',
  needs: ['markdown'],
  *check({ document }) {
    for (const { kind, span } of shownBlocksOf(document).flat()) {
      const fence = kind === 'code' && unclosedFenceOf(slice(document.text, span));
      if (fence) yield flaw({ start: span.start, end: span.start + fence.length }, say.fence());
    }
  },
};

export const raggedTable: FormCheck = {
  id: 'form/ragged-table',
  needs: ['markdown'],
  *check({ document }) {
    for (const block of shownBlocksOf(document).flat()) {
      if (block.kind !== 'code' && hasUnevenHeader(slice(document.text, block.span))) {
        yield flaw(block.span, say.header());
        continue;
      }
      const [header = [], ...rows] = block.rows ?? [];
      for (const row of rows.filter(({ length }) => length !== header.length)) {
        const span = row.map((cell) => cell.span).reduce(cover);
        // A line of text right under a table is read as a row, but was never meant as one.
        if (
          row.length === 1 &&
          !slice(document.text, lineSpan(document, positionAt(document, span.start).line)).includes('|')
        )
          continue;
        yield flaw(span, say.row({ cells: row.length, columns: header.length }));
      }
    }
  },
};
